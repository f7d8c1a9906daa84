"""What a reader gives: the rows of a spreadsheet, or the plays of a log."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.importing.refusals import (
    MAX_COLUMNS,
    MAX_GAMES,
    SPARE_ROWS,
    too_many_columns,
    too_many_games,
)
from companion.messages import Message, Refusal
from companion.rules.records.limits import name_key

# BG Stats posts its stand-in for a stranger to BoardGameGeek under this name.
_NOBODY = {"anonymous player", "anonymer spieler", "joueur anonyme"}


class Row(NamedTuple):
    """A row's cells, and the number that a spreadsheet shows beside it."""

    number: int
    cells: list[str]
    # How many cells it was written with, counting the blank ones at its end.
    width: int = MAX_COLUMNS

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [cell for cell in self.cells if cell]


# The filled rows of each sheet that has any. A CSV's one sheet is named "".
Sheets = dict[str, list[Row]]


@dataclass(frozen=True)
class Logged:
    """A play as the log has it. `game_id` is the game's number on BoardGameGeek."""

    source_id: str | None
    game_id: str
    title: str
    date: str
    players: tuple[str, ...]
    scores: tuple[str, ...]
    comment: str
    counts: bool
    minutes: str = ""
    quantity: int = 1


class Log(NamedTuple):
    """The plays of all games in a play log, and what the player should know about the file."""

    plays: Sequence[Logged]
    notes: tuple[Message, ...] = ()


def number_namesakes(names: Iterable[str]) -> tuple[str, ...]:
    """Numbers namesakes, as "Alex" and "Alex (2)". The anonymous player gets no name."""
    seen, told = Counter[str](), []
    for given in map(str.strip, names):
        name = "" if given.lower() in _NOBODY else given
        seen[key := name_key(name)] += 1
        told.append(f"{name} ({seen[key]})" if name and seen[key] > 1 else name)
    return tuple(told)


def cut_short(line: int) -> Refusal:
    return Refusal(Message("The file is damaged or cut short at row {line}.", line=line))


def filled(rows: Iterable[Row]) -> list[Row]:
    """Strips the cells, and drops blank rows and trailing blank cells. Refuses at the limits."""
    kept = []
    for row in rows:
        if not "".join(row.cells).strip():
            continue
        cells = [cell.strip() for cell in row.cells]
        while not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise too_many_columns()
        kept.append(row._replace(cells=cells))
        if len(kept) > MAX_GAMES + SPARE_ROWS:
            raise too_many_games()
    return kept
