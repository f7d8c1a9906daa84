"""A header with its rows, and the columns that have a meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from companion.exchange.sheets import dates, headings
from companion.exchange.sheets.cells import is_blank, terms
from companion.exchange.source import MAX_GAMES, Column, quoted, too_many_games
from companion.exchange.words import plain
from companion.messages import Counted, Refusal
from companion.rules.edition.edition import Edition

MAX_COLUMNS = 200
# Rows that may stand above the header, or below the games.
SPARE_ROWS = 50
_EXPORTED = {
    *(headings.GROUP, headings.NUMBER, headings.DATE, headings.PLAYERS),
    *(headings.TOTAL, headings.COUNTS, headings.NOTES),
}
_GAME_NUMBER = re.compile(
    r"(?:game|play|round|partie|manche|spiel|runde|no|nr|n°)?[ .#]*([0-9]{1,6})"
    r"(?:[.,]0*|[a-z]{1,3})?(?: (?:game|partie|spiel))?"
)


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[str]
    # With the blank cells at its end.
    width: int = MAX_COLUMNS

    def cell(self, position: int) -> str:
        return self.cells[position].strip() if position < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def shown(self) -> str:
        """Enough to know it by. Its date is shown apart, in the reader's language."""
        return quoted(" · ".join(text for text in self.texts if not dates.is_date(text)))


@dataclass(frozen=True)
class Block:
    """A header with the rows below it."""

    sheet: str
    header: Row
    rows: list[Row]
    # A lone text that stands above the header.
    title: str = ""

    @cached_property
    def headings(self) -> list[str]:
        """What names each column. One without a heading of its own has its position."""
        names: dict[str, None] = {}
        for position in range(max(len(row.cells) for row in (self.header, *self.rows))):
            own = quoted(self.header.cell(position))
            names[own if own and own not in names else f"{own} #{position + 1}".strip()] = None
        return list(names)

    @property
    def is_export(self) -> bool:
        return _EXPORTED.issubset(self.header.texts)


@dataclass(frozen=True)
class Grid:
    block: Block
    edition: Edition
    # The rows from which its columns are judged.
    rows: list[Row]
    # For each position, its meaning. The empty one is not used.
    meanings: tuple[str, ...]

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, meaning in enumerate(self.meanings):
            positions.setdefault(meaning, []).append(position)
        return positions

    def at(self, *meanings: str) -> list[int]:
        return [position for meaning in meanings for position in self.columns.get(meaning, ())]

    @cached_property
    def lines(self) -> list[int]:
        return self.at(*self.edition.pad.lines)

    @cached_property
    def last_score(self) -> int:
        return max(self.at(*headings.scores(self.edition)), default=0)

    def cell(self, row: Row, meaning: str) -> str:
        return row.cell(self.columns[meaning][0]) if meaning in self.columns else ""

    def cells(self, row: Row, meaning: str) -> list[str]:
        return [row.cell(position) for position in self.columns.get(meaning, ())]

    def values(self, position: int) -> list[str]:
        return [cell for row in self.rows if not is_blank(cell := row.cell(position))]

    def numbers(self, *positions: int) -> list[int]:
        """Each row's sum over these columns. What is no number counts as 0."""
        return [sum(sum(terms(row.cell(p)) or ()) for p in positions) for row in self.rows]

    def number_of(self, row: Row) -> int | None:
        if not (cell := self.cell(row, headings.NUMBER)):
            return None
        if number := _GAME_NUMBER.fullmatch(plain(cell[:40])):
            return int(number[1])
        typed = terms(cell) or ()
        return typed[0] if len(typed) == 1 else None

    def anchors(self, row: Row) -> set[str]:
        """Which of a date and a game's number the row has."""
        has = {
            headings.DATE: dates.is_date(self.cell(row, headings.DATE)),
            headings.NUMBER: self.number_of(row) is not None,
        }
        return {meaning for meaning, is_there in has.items() if is_there}

    def heading(self, position: int) -> str:
        return self.block.headings[position]

    def described(self) -> list[Column]:
        return [
            Column(self.heading(position), meaning)
            for position, meaning in enumerate(self.meanings)
            if self.block.header.cell(position) or self.values(position)
        ]


def filled(rows: Iterable[Row]) -> list[Row]:
    """Without blank rows and trailing blank cells. Stops reading at the limits."""
    kept = []
    for row in rows:
        if not "".join(row.cells).strip():
            continue
        used = len(row.cells)
        while not row.cells[used - 1].strip():
            used -= 1
        if used > MAX_COLUMNS:
            raise Refusal(
                Counted(
                    "A spreadsheet can have {n} column.",
                    "A spreadsheet can have {n} columns.",
                    MAX_COLUMNS,
                )
            )
        kept.append(row._replace(cells=row.cells[:used]))
        if len(kept) > MAX_GAMES + SPARE_ROWS:
            raise too_many_games()
    return kept
