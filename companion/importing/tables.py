"""Joins a spreadsheet's sheets and repeated headers into one table."""

import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from companion.importing import cells, dates, words
from companion.importing import meanings as m
from companion.importing.readers.contents import Row
from companion.importing.refusals import MAX_COLUMNS, SPARE_ROWS, at_place, quoted, too_many_columns
from companion.languages import plain
from companion.messages import Message, Refusal
from companion.rules.editions import EDITIONS

_TOTALS = (m.TOTAL, m.RUNNING, m.SEAT_SCORE)


class TableRow(NamedTuple):
    # It is empty unless several sheets are read.
    sheet: str
    number: int
    cells: list[str]

    @property
    def key(self) -> str:
        return f"{self.sheet}:{self.number}".lstrip(":")

    @property
    def place(self) -> Message:
        if self.sheet:
            return Message("Sheet “{sheet}”, row {row}", sheet=self.sheet, row=self.number)
        return Message("Row {row}", row=self.number)


class Table:
    """Rows with a cell for each label. `header_row` is the player's choice, or None to guess."""

    def __init__(self, sheets: Mapping[str, Sequence[Row]], header_row: int | None) -> None:
        # Each column's heading as it is written, which may be empty or repeat another.
        self.labels: list[str] = []
        self.rows: list[TableRow] = []
        # The texts of the rows above the headings.
        self.above: list[str] = []
        self.header_row = 0
        self._positions: dict[Hashable, int] = {}
        for name, rows in sheets.items():
            number = _find_header(rows[:SPARE_ROWS]) if header_row is None else header_row
            self._add(name if len(sheets) > 1 else "", rows, number, header_row is None)
        for row in self.rows:
            row.cells.extend([""] * (len(self.labels) - len(row.cells)))

    def _add(self, sheet: str, rows: Sequence[Row], number: int, is_guess: bool) -> None:
        at = next((n for n, row in enumerate(rows) if row.number == number), -1)
        header = _with_upper_row(rows, at) if at >= 0 else Row(0, [])
        if is_guess:
            _expect_rows_of_games(header, rows[at + 1 : SPARE_ROWS])
        self.above += [" · ".join(row.texts) for row in rows[: max(at, 0)]]
        self.header_row = self.header_row or header.number
        width = max(len(row.cells) for row in rows[max(at, 0) :])
        positions = self._columns_for(header, width)
        for row in rows[at + 1 :]:
            if not has_figures(row) and (row.texts == header.texts or _names_scores(row, least=2)):
                header, positions = row, self._columns_for(row, width)
                continue
            if len(row.cells) > header.width:
                reason = Message(
                    "It has more cells than there are headings. Is a text missing its quotation "
                    "marks?"
                )
                raise Refusal(at_place(Message("Row {row}", row=row.number), reason))
            aligned = [""] * len(self.labels)
            for position, cell in zip(positions, row.cells, strict=False):
                aligned[position] = cell
            self.rows.append(TableRow(sheet, row.number, aligned))

    def _columns_for(self, header: Row, width: int) -> list[int]:
        """Returns the column of each of the header's cells, and adds those that are new."""
        seen, positions = Counter[str](), []
        for label in map(header.cell, range(width)):
            meaning = _meaning(label)
            name = meaning if meaning and meaning not in m.SEVERAL else plain(label)
            seen[name] += 1
            positions.append(self._positions.setdefault((name, seen[name]), len(self.labels)))
            if positions[-1] == len(self.labels):
                self.labels.append(label)
        if len(self.labels) > MAX_COLUMNS:
            raise too_many_columns()
        return positions


def all_lines() -> set[str]:
    return {line for edition in EDITIONS.values() for line in edition.pad.lines}


def known(row: Row) -> set[str]:
    """Returns what the row's cells would mean as headings."""
    return set(filter(None, map(_meaning, row.cells))) - {m.REMARK}


def has_figures(row: Row) -> bool:
    return any(map(cells.is_figure, row.cells))


def _meaning(heading: str) -> str | None:
    return next(filter(None, (words.meaning(heading, one) for one in EDITIONS.values())), None)


def _names_scores(row: Row, least: int) -> bool:
    return len(known(row)) >= least and not known(row).isdisjoint((*all_lines(), *_TOTALS))


def _find_header(rows: Sequence[Row]) -> int:
    """Returns the number of the last row above the games that names a score, or else the best."""
    scoring = [row.number for row in rows if _names_scores(row, least=1 + has_figures(row))]
    start = scoring[0] if scoring else rows[0].number
    end = next((r.number for r in rows if r.number > start and has_figures(r)), rows[-1].number + 1)
    if scoring:
        return max(number for number in scoring if number < end)
    wordy = [row for row in rows if row.number < end and (known(row) or not has_figures(row))]
    best = max(wordy, key=lambda row: (len(known(row)), len(row.texts), row.number), default=None)
    return best.number if best else 0


def _with_upper_row(rows: Sequence[Row], at: int) -> Row:
    """Returns the header, whose gaps are filled from a row of headings directly above it."""
    header, upper = rows[at], rows[at - 1]
    if upper.number != header.number - 1 or len(known(upper)) < 2:
        return header
    width = max(len(upper.cells), len(header.cells))
    labels = [header.cell(position) or upper.cell(position) for position in range(width)]
    return Row(header.number, labels, max(width, header.width))


def _expect_rows_of_games(header: Row, body: Sequence[Row]) -> None:
    """Refuses games that stand in columns, and the paper pad's layout."""
    games = [label for label in header.texts if words.game_column(label)]
    # The first of two may be called just "Score".
    if games[1:] or 2 in map(words.game_column, games):
        raise _in_columns(games[0])
    for row in body[: 1 if _names_scores(header, least=1) else None]:
        label = row.texts[0]
        if _meaning(header.cell(row.cells.index(label))) in (m.GROUP, m.PLAYERS, m.NOTES, m.TEAM):
            continue
        if words.is_pad_row(label) and known(header) & all_lines():
            text = Message(
                "This is laid out like the paper pad, with “{label}” as a row. Please "
                "write each game in one row, under headings such as “Date” and “Total”."
            )
            raise Refusal(text.given(label=quoted(label)))
        is_dated = any(map(dates.written, header.cells)) or not header.cells
        is_score = _meaning(label) in all_lines() or (_meaning(label) == m.TOTAL and is_dated)
        if is_score and len(row.texts) > 2:
            raise _in_columns(label)


def _in_columns(label: str) -> Refusal:
    text = Message(
        "The games seem to stand in columns, as “{label}” shows. Please turn the table so that "
        "each game has a row."
    )
    return Refusal(text.given(label=quoted(label)))


def no_scores(first: Row) -> Refusal:
    reason = Message("No column of scores was found. One heading should be “Total” or “Score”.")
    # A list from a notes app reads "3 Jan - 142".
    day = dates.written(re.split(r" [-–] |: ", first.texts[0])[0])
    if day and not day.has_year:
        no_year = Message("The date “{value}” has no year. Please write it like 2026-11-03.")
        reason = Message("{reason} {more}", reason=no_year.given(value=day.text), more=reason)
    return Refusal(reason)
