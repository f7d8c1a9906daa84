"""A header with its rows, and what each column means."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from companion.exchange import headings, titles
from companion.exchange.cells import is_blank, terms
from companion.exchange.dates import is_date, read_date
from companion.exchange.source import MAX_GAMES, Column, quoted, too_many_games
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS

MAX_COLUMNS = 200
# Rows that may stand above the header, or below the games.
SPARE_ROWS = 50
_EXPORTED = {
    *(headings.GROUP, headings.NUMBER, headings.DATE, headings.PLAYERS),
    *(headings.TOTAL, headings.COUNTS, headings.NOTES),
}
_SEVERAL = (headings.PLAYERS, headings.NOTES, headings.SEAT_SCORE, headings.TITLE)


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[str]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    # Each meaning with the positions of its columns. Only those in _SEVERAL have several.
    columns: dict[str, list[int]]
    unknown: list[int]
    # Named only when a workbook has several sheets of games.
    sheet: str = ""
    edition: Edition = DEFAULT

    def cell(self, row: Row, meaning: str) -> str:
        return row.cell(self.columns[meaning][0]) if meaning in self.columns else ""

    def cells(self, row: Row, meaning: str) -> list[str]:
        return [row.cell(position) for position in self.columns.get(meaning, ())]

    def value(self, row: Row, meaning: str) -> str:
        """Equal for 113 and 113,0, and for two times of one day."""
        cell = self.cell(row, meaning).strip()
        if meaning == headings.DATE and is_date(cell) and (written := read_date(cell)):
            return str(written.day_first or written.month_first)
        return "+".join(map(str, terms(cell) or [cell]))

    def heading(self, position: int) -> str:
        return quoted(self.header.cell(position)) or f"#{position + 1}"

    @property
    def is_export(self) -> bool:
        return self.columns.keys() >= _EXPORTED

    def described(self) -> list[Column]:
        meant = {p: meaning for meaning, positions in self.columns.items() for p in positions}
        return [Column(self.heading(p), meant.get(p, "")) for p in sorted((*meant, *self.unknown))]

    def place(self, row: Row) -> Message:
        if self.sheet:
            return Message("Sheet “{sheet}”, row {row}", sheet=self.sheet, row=row.number)
        return Message("Row {row}", row=row.number)


def filled(rows: Iterable[Row]) -> list[Row]:
    """Without blank rows and trailing blank cells. Stops reading at the limits."""
    kept = []
    for number, cells in rows:
        if not "".join(cells).strip():
            continue
        width = len(cells)
        while not cells[width - 1].strip():
            width -= 1
        if width > MAX_COLUMNS:
            raise Refusal(Message("A spreadsheet can have {most} columns.", most=MAX_COLUMNS))
        kept.append(Row(number, cells[:width]))
        if len(kept) > MAX_GAMES + SPARE_ROWS:
            raise too_many_games()
    return kept


def no_header() -> Refusal:
    return Refusal(
        Message("No column of scores was found. One heading should be “Total” or “Score”.")
    )


def meanings(row: Row, edition: Edition = DEFAULT) -> set[str]:
    known = (headings.meaning(cell, edition) for cell in row.cells[:MAX_COLUMNS])
    return set(filter(None, known))


def header_likeness(row: Row, edition: Edition = DEFAULT) -> tuple[int, int]:
    """Its known headings, then its width, which tells a header from a title above it."""
    known = meanings(row, edition)
    return (len(known), len(row.cells)) if known & headings.scores(edition) else (0, 0)


def find_header(rows: Sequence[Row], edition: Edition = DEFAULT) -> Row | None:
    """A released name. The app asks `layout.find_tables`."""
    best = max(rows[:SPARE_ROWS], key=lambda row: header_likeness(row, edition), default=None)
    return best if best and header_likeness(best, edition)[0] else None


def make_table(
    header: Row,
    rows: Sequence[Row],
    sheet: str = "",
    edition: Edition = DEFAULT,
    chosen: Mapping[str, str] | None = None,
) -> Table:
    """`chosen` are the meanings that the player has given, by heading."""
    body = [row for row in rows if row.number > header.number and not _repeats(row, header)]
    table, chosen = Table(header, body, {}, [], sheet, edition), chosen or {}
    for position in range(max(len(row.cells) for row in (header, *body))):
        meaning = chosen.get(table.heading(position))
        if meaning is None:
            meaning = _meaning(table, position)
            # What the player has put in a column's place takes its meaning from it.
            meaning = meaning if meaning in _SEVERAL or meaning not in chosen.values() else None
        if meaning:
            table.columns.setdefault(meaning, []).append(position)
        elif header.cell(position).strip() or _values(table, position):
            table.unknown.append(position)
    for meaning, positions in table.columns.items():
        if len(positions) > 1 and meaning not in _SEVERAL:
            one = _choose(table, meaning, positions)
            table.unknown.extend(position for position in positions if position != one)
            positions[:] = [one]
    for position in table.columns.pop(headings.PLAYERS, []):
        if _is_head_count(table, position):
            table.unknown.append(position)
        else:
            table.columns.setdefault(headings.PLAYERS, []).append(position)
    # Under an unknown heading, these two are known by what they hold.
    for meaning, holds in ((headings.DATE, _holds_dates), (headings.PLAYERS, _holds_seats)):
        for position in table.unknown:
            is_open = meaning not in table.columns and table.heading(position) not in chosen
            if is_open and holds(table, position):
                table.columns[meaning] = [position]
                table.unknown.remove(position)
    if _numbers_its_seats(table) and table.heading(table.columns[headings.NUMBER][0]) not in chosen:
        table.unknown.extend(table.columns.pop(headings.NUMBER))
    return table


def _meaning(table: Table, position: int) -> str | None:
    heading = table.header.cell(position)
    meaning = headings.meaning(heading, table.edition)
    # An export of two editions has a column for each one's line, though they may be named alike.
    is_a_line = any(heading in edition.pad.lines for edition in EDITIONS.values())
    if is_a_line and heading != meaning and meaning in table.header.cells:
        return None
    # A column of games is known by what it holds. "Title" may as well be the rank.
    if meaning in (None, headings.NUMBER):
        ours = filter(titles.is_of_family, _values(table, position))
        if any(meaning or titles.is_a_board_game(cell) for cell in ours):
            return headings.TITLE
    return meaning


def _holds_dates(table: Table, position: int) -> bool:
    values = _values(table, position)
    return 2 * sum(is_date(cell) and not terms(cell) for cell in values) > len(values)


def _holds_seats(table: Table, position: int) -> bool:
    """Whether most rows have a twin that differs in this name: one row for each player."""
    # Where the dates tell the games apart, the numbers may count the rows.
    anchor = headings.DATE if headings.DATE in table.columns else headings.NUMBER
    same = table.columns.keys() & {*headings.scores(table.edition), anchor}
    games = defaultdict(set)
    for row in table.rows:
        if (name := row.cell(position).strip())[:1].isalpha():
            games[tuple(table.value(row, meaning) for meaning in same)].add(name)
    shared = sum(len(names) for game, names in games.items() if len(names) > 1 and all(game))
    return shared > 2 and 2 * shared > len(table.rows)


def _numbers_its_seats(table: Table) -> bool:
    if table.is_export or {headings.NUMBER, headings.DATE, headings.PLAYERS} - table.columns.keys():
        return False
    numbers = _values(table, table.columns[headings.NUMBER][0])
    return len(set(numbers)) == len(numbers) and _holds_seats(
        table, table.columns[headings.PLAYERS][0]
    )


def _repeats(row: Row, header: Row) -> bool:
    return [cell.strip() for cell in row.cells] == [cell.strip() for cell in header.cells]


def _values(table: Table, position: int) -> list[str]:
    return [cell.strip() for row in table.rows if not is_blank(cell := row.cell(position))]


def holds_numbers(table: Table, position: int) -> bool:
    return any(terms(cell) for cell in _values(table, position))


def numbers_in(table: Table, *positions: int) -> list[int]:
    """Each row's sum over these columns. What is no number counts as 0."""
    return [sum(sum(terms(row.cell(p)) or ()) for p in positions) for row in table.rows]


def by_group(table: Table) -> list[Table]:
    rows = defaultdict(list)
    for row in table.rows:
        rows[table.cell(row, headings.GROUP).strip()].append(row)
    # A blank name may stand for the one above it.
    return [table] if "" in rows else [replace(table, rows=own) for own in rows.values()]


def runs_on(totals: Sequence[int], scores: Sequence[int]) -> bool:
    """Whether the totals rise by these scores, downwards or upwards, in most of the rows."""
    games = [pair for pair in zip(totals, scores, strict=True) if all(pair)]
    steps = [after - before in (new, -old) for (before, old), (after, new) in pairwise(games)]
    return 2 * sum(steps) >= max(1, len(steps)) and any(total != own for total, own in games)


def _is_head_count(table: Table, position: int) -> bool:
    """A column "Players" that says how many played, not who."""
    values = _values(table, position)
    is_export = headings.COUNTS in table.columns and headings.NUMBER in table.columns
    return bool(values) and not is_export and all(terms(cell) for cell in values)


def _choose(table: Table, meaning: str, positions: list[int]) -> int:
    """Of columns that mean the same, the one in use. "Result" may hold ranks beside "Score"."""
    in_use = [position for position in positions if _values(table, position)]
    if meaning in (*headings.scores(table.edition), headings.NUMBER):
        in_use = [position for position in in_use if holds_numbers(table, position)]
    elif meaning == headings.DATE:
        in_use = [p for p in in_use if any(is_date(cell) for cell in _values(table, p))]
    if meaning == headings.TOTAL:
        columns = {position: numbers_in(table, position) for position in in_use}
        in_use = [p for p in in_use if not any(runs_on(columns[p], o) for o in columns.values())]
    first, *others = in_use or positions[:1]
    for other in others:
        if any(row.cell(first).strip() != row.cell(other).strip() for row in table.rows):
            raise Refusal(
                Message(
                    "The columns “{one}” and “{other}” mean the same but differ. "
                    "Please rename or remove one.",
                    one=table.heading(first),
                    other=table.heading(other),
                )
            )
    return first
