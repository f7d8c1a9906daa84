"""Gives each column a meaning: the player's choice, or else its heading's, or else a remark."""

import re
from collections.abc import Callable, Mapping

from companion.importing import cells, dates, words
from companion.importing import meanings as m
from companion.importing.refusals import quoted
from companion.importing.source import Play
from companion.importing.tables import Table, TableRow, all_lines
from companion.importing.words import titles
from companion.rules.edition.edition import Edition

_EXPORTED = frozenset((m.GROUP, m.NUMBER, m.DATE, m.PLAYERS, m.TOTAL, m.COUNTS, m.NOTES))
# A heading counts only if a cell confirms it: "Players" may be a head count, "Day" a weekday.
_FITS: dict[str, Callable[[str], object]] = {
    m.NUMBER: cells.read_number,
    m.PLAYERS: lambda cell: not cells.terms(cell),
    m.DATE: lambda cell: not re.fullmatch(r"\D+|\d{1,3}", cell),
    m.MINUTES: lambda cell: re.search(r"\d", cell),
    m.EDITION: titles.edition_named,
    m.PARTS: lambda cell: "=" in cell,
}


def is_export(table: Table) -> bool:
    """Whether the app exported the table. With its lines' keys, the headings' case is ignored."""
    has_keys = "longest_river" in map(str.lower, table.labels)
    return _EXPORTED.issubset(map(str.lower, table.labels) if has_keys else table.labels)


class Columns:
    """A table's columns with their meanings. `chosen` are the player's, by heading."""

    def __init__(self, table: Table, edition: Edition, chosen: Mapping[str, str]) -> None:
        self.labels, self.edition, self.chosen = table.labels, edition, chosen
        self.is_export = is_export(table)
        # A column without a heading of its own is named by its position.
        self.headings: list[str] = []
        for n, own in enumerate(map(quoted, table.labels), 1):
            self.headings.append(own if own and own not in self.headings else f"{own} #{n}".strip())
        self.named = [words.meaning(label, edition) for label in table.labels]
        self.meanings = [chosen.get(heading, m.REMARK) for heading in self.headings]
        # These go into the note only because nobody has said what they are.
        self.unknown: list[int] = []
        # Columns are judged by the rows that have figures, and then by those that are surely games.
        self.sample = [row for row in table.rows if any(map(cells.is_figure, row.cells))]
        self._preset_all()
        self._at = {
            own: [p for p, one in enumerate(self.meanings) if one == own]
            for own in {*self.meanings}
        }
        self.lines = self.at(*all_lines())
        self.sample = [row for row in self.sample if self.is_anchored(row)] or self.sample

    def _preset_all(self) -> None:
        free = [position for position, own in enumerate(self.headings) if own not in self.chosen]
        for position in sorted(free, key=self._rank):
            preset = self._preset(position)
            if preset and (preset in m.SEVERAL or preset not in self.meanings):
                self.meanings[position] = preset
            elif self.values(position):
                self.unknown.append(position)
        # Several columns of ticks say who played.
        ticks = [p for p in self.unknown if all(map(cells.is_tick, self.values(p)))]
        has_crosses = any(cell in "xX✓✔" for position in ticks for cell in self.values(position))
        if ticks[1:] and has_crosses and m.PLAYERS not in self.meanings:
            for position in ticks:
                self.meanings[position] = m.PLAYERS
        self.unknown = sorted(p for p in self.unknown if self.meanings[p] == m.REMARK)

    def _rank(self, position: int) -> tuple[bool, bool]:
        """Sorts columns that may claim the same meaning, the likeliest first.

        "Result" may hold ranks beside "Score", and a form adds a timestamp beside the date.
        """
        if self.named[position] == m.DATE:
            return False, any(":" in cell for cell in self.values(position))
        return not self.named[position], not self.holds_numbers(position)

    def _preset(self, position: int) -> str | None:
        """Returns what the heading means, if the cells confirm it."""
        named, values = self.named[position], self.values(position)
        label = self.labels[position].lower()
        if self.is_export and label in {*all_lines(), *_EXPORTED, m.EDITION}:
            return label
        if named in (m.NUMBER, None) and any(map(titles.is_a_board_game, values)):
            return m.TITLE if named or all(map(titles.is_a_board_game, values)) else None
        if named == m.TEAM:
            lists = (cells.read_players(cell, by_words=True)[1:] for cell in values)
            return m.PLAYERS if any(lists) else m.GROUP
        if named == m.TIME_OR_DURATION:
            named = m.MINUTES if all(map(cells.is_duration, values)) else m.TIME
        named = m.PLAYERS if named == m.ONE_PLAYER else named
        if named and (not values or any(map(_FITS.get(named, bool), values))):
            return named
        days = [dates.written(cell) for cell in values if not cells.terms(cell)]
        return m.DATE if 2 * sum(bool(day and day.has_year) for day in days) > len(values) else None

    def at(self, *meanings: str) -> list[int]:
        return [position for one in meanings for position in self._at.get(one, ())]

    def cell(self, row: TableRow | Play, meaning: str) -> str:
        return row.cells[self._at[meaning][0]] if meaning in self._at else ""

    def cells(self, row: TableRow, *meanings: str) -> list[str]:
        return [row.cells[position] for position in self.at(*meanings)]

    def is_anchored(self, row: TableRow) -> bool:
        """Whether the row has a date or a game's number."""
        day, number = self.cell(row, m.DATE), self.cell(row, m.NUMBER)
        return bool(dates.written(day) or cells.read_number(number))

    def values(self, position: int) -> list[str]:
        return [cell for row in self.sample if not words.is_blank(cell := row.cells[position])]

    def numbers(self, *positions: int) -> list[int]:
        """Returns each row's sum over these columns. What is no number counts as 0."""
        return [sum(sum(cells.terms(r.cells[p]) or ()) for p in positions) for r in self.sample]

    def holds_numbers(self, position: int) -> bool:
        values = self.values(position)
        return 2 * sum(bool(cells.terms(cell)) for cell in values) >= len(values) > 0
