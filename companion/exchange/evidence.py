"""Which rows are games.

A game has a score, and a date or a number. A row without those is a game while it stands among the
games or looks like them, and does not hold their sum, count, average, best or worst.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf

from companion.exchange import cells, dates, titles
from companion.exchange.headings import COUNTS, DATE, GROUP, NUMBER, PLAYERS, TITLE, TOTAL, scores
from companion.exchange.source import another_game, no_score, second_table
from companion.exchange.table import Row, Table
from companion.messages import Message
from companion.rules.limits import MAX_NUMBER

_SUMMARY = re.compile(
    r"\b(grand |sub-?|sous-|zwischen)?(totals?|totaux|sum|somme|summe|gesamt(summe)?|insgesamt|avg"
    r"|average|mean|mediane?|moyenne|durchschnitt|mittelwert|schnitt|best(es|wert|leistung)?|record"
    r"|rekord|max(imum)?|min(imum)?|high(est)?|low(est)?|worst|meilleure?|pire|hochst\w*|count"
    r"|niedrigst\w*|anzahl|games( played)?|parties( jouees)?|spiele|partien|target|goal|ziel"
    r"|objectif)( ?(score|points|punkte|general|game|partie|spiel|ergebnis|resultat))?\b|^[øσ∑]$"
)
_GAME_NUMBER = re.compile(
    r"(?:game|play|round|partie|manche|spiel|runde|no|nr|n°)?[ .#]*([0-9]{1,6})"
    r"(?:[.,]0*|[a-z]{1,3})?(?: (?:game|partie|spiel))?"
)
# Summaries stand at the foot of a table, in at most this many rows.
_FOOT = 8


def number_of(table: Table, row: Row) -> int | None:
    cell = table.cell(row, NUMBER)
    if number := _GAME_NUMBER.fullmatch(cells.plain(cell[:40]).strip()):
        return int(number[1])
    match cells.terms(cell):
        case (typed,):
            return typed
    return None


def is_score(cell: str) -> bool:
    """A prepared row's formula gives 0 or an error, or has not been worked out."""
    if cells.is_blank(cell) or re.fullmatch(r"=[a-z]+\(.*|#[a-z/0]+[!?]", cell.strip().lower()):
        return False
    return any(cells.terms(cell) or [True])


@dataclass
class _Tally:
    count: int = 0
    sum: float = 0
    low: float = inf
    high: float = 0

    def add(self, value: float) -> None:
        self.count, self.sum = self.count + 1, self.sum + value
        self.low, self.high = min(self.low, value), max(self.high, value)

    def explains(self, value: float) -> bool:
        figures = (self.count, self.sum, self.low, self.high)
        return self.count > 1 and (value in figures or abs(value - self.sum / self.count) < 1)


def sifted(table: Table) -> Iterator[tuple[Row, Message | None]]:
    """Each row, with the reason why it is no game."""
    sieve, title = _Sieve(table), list[str]()
    part, parts, above = "", set[str](), table.header
    for row in table.rows:
        # A title that is written once holds for the rows below.
        title = [cell for cell in table.cells(row, TITLE) if re.search(r"\w", cell)] or title
        if title and not any(titles.is_edition(cell, table.edition) for cell in title):
            yield row, another_game(next((c for c in title if not c.isdecimal()), title[0]))
        elif not sieve.has_score(row):
            if len(row.cells) == 1 and (
                part or above is table.header or row.number > above.number + 1
            ):
                part = sieve.stray_label(row) or part
            yield row, None if _is_listed(table, row) else no_score()
        else:
            if not (reason := sieve.reason_to_skip(row)):
                parts.add("" if titles.may_head_games(part, table.edition) else part)
                if len(parts) > 1:
                    raise second_table(row.number, part)
            yield row, reason
        above = row


def _is_listed(table: Table, row: Row) -> bool:
    """Export numbers every game and says whether it counts, even one without a score."""
    is_numbered = number_of(table, row) and not cells.is_blank(table.cell(row, COUNTS))
    return bool(is_numbered) and (table.is_export or cells.is_blank(table.cell(row, TOTAL)))


def _label(cell: str) -> str:
    label = cells.plain(cell[:60]).strip(" :.")
    return label if re.search(r"[^\W\d]|∑", label) and not cells.is_blank(label) else ""


class _Sieve:
    """Reads from the top. A date or a game's number anchors a row."""

    def __init__(self, table: Table) -> None:
        self.table, columns = table, table.columns
        self.scores = [p for m in columns.keys() & scores(table.edition) for p in columns[m]]
        self.anchors = (*columns.get(DATE, ()), *columns.get(NUMBER, ()))
        self.names = (*columns.get(PLAYERS, ()), *columns.get(GROUP, ()))
        # Where a summary has its label.
        self.front = sorted({*range(max(self.scores, default=0)), *self.anchors} - {*self.scores})
        self.scored = [row for row in table.rows if self.has_score(row)]
        self.anchored = {row.number for row in self.scored if self._is_anchored(row)}
        self.first, self.last = min(self.anchored, default=0), max(self.anchored, default=0)
        self.games: list[Row] = []
        self.seen: set[object] = set()
        self.has_gaps = False
        # Of all the games above, and of those since the last summary.
        self.all, self.recent = _Tally(), _Tally()

    def has_score(self, row: Row) -> bool:
        return any(map(is_score, map(row.cell, self.scores)))

    def reason_to_skip(self, row: Row) -> Message | None:
        value = self._figure(row)
        follows_gap = bool(self.games) and row.number > self.games[-1].number + 1
        is_apart = follows_gap and not (self.has_gaps and self.recent.count)
        identity = (value, *map(row.cell, (*self.anchors, *self.names)))
        if not self.table.is_export or cells.is_blank(self.table.cell(row, COUNTS)):
            if is_apart and identity in self.seen and dates.is_date(self.table.cell(row, DATE)):
                return Message("This row repeats an earlier one.")
            if self._is_summary(row, value, is_apart):
                self.recent = _Tally()
                return Message("This row sums up other rows.")
            if row.number not in self.anchored and self._is_unlike(row, is_apart):
                return Message("This row has no date or number, and is unlike the games.")
        self.has_gaps |= follows_gap
        self.games.append(row)
        self.seen.add(identity)
        self.all.add(value)
        self.recent.add(value)
        return None

    def _is_summary(self, row: Row, value: float, is_apart: bool) -> bool:
        is_anchored = row.number in self.anchored
        if not (self.all.explains(value) or self.recent.explains(value)):
            return not is_anchored and self._is_called_summary(row)
        if self._is_called_summary(row) or self.stray_label(row):
            return True
        # No game scores as much as three others together.
        if any(value == tally.sum and tally.count > 2 for tally in (self.all, self.recent)):
            return True
        if is_anchored:
            return self._has_false_anchor(row, value)
        if value in (self.all.sum, self.recent.sum):
            lacks_names = any(self.games[0].cell(p) and not row.cell(p) for p in self.names)
            if self.anchored or lacks_names or value > MAX_NUMBER:
                return True
        own = (name for name in self._names(row) if self._uses[name] == 1 and name != "max")
        if any(map(_SUMMARY.search, own)):
            return True
        return row.number in self._foot and (is_apart or self._is_one_off(row))

    def _has_false_anchor(self, row: Row, value: float) -> bool:
        """As "Record (24.01.2026)" is no date, and a count of the games is no game's number."""
        table, last = self.table, self.games[-1]
        if day := table.cell(row, DATE).strip():
            has_label = _label(day) and not _label(table.cell(last, DATE))
            return bool(has_label and (value == self.all.sum or _SUMMARY.search(_label(day))))
        is_count = number_of(table, row) == number_of(table, last) == self.all.count
        return is_count and row == self.scored[-1] and not self._names(row)

    def _is_unlike(self, row: Row, is_apart: bool) -> bool:
        if self.first < row.number < self.last:
            return False
        has_label = self._names(row) if self.anchored else self._is_one_off(row)
        return bool(self.stray_label(row) or (is_apart and has_label and row.number in self._foot))

    def _is_called_summary(self, row: Row) -> bool:
        labels = ((position, _label(row.cell(position))) for position in self.front)
        # Max is also a player.
        return any(
            _SUMMARY.fullmatch(label) and not (label == "max" and position in self.names)
            for position, label in labels
        )

    def stray_label(self, row: Row) -> str:
        """Words where games have a date, a number or none. A mistyped date is no label."""
        table, first = self.table, self.games[0] if self.games else None
        for position in self.front:
            if not _label(cell := row.cell(position)):
                continue
            if position in table.columns.get(DATE, ()):
                is_attempt = len(re.findall(r"\d+", cell)) > 1 or dates.lacks_year(cell)
                is_stray: object = self.anchored and not is_attempt
            elif position in self.anchors:
                is_stray = first and number_of(table, first) and number_of(table, row) is None
            else:
                is_stray = first and not _label(first.cell(position) + table.header.cell(position))
            if is_stray:
                return cell.strip()
        return ""

    def _is_anchored(self, row: Row) -> bool:
        return number_of(self.table, row) is not None or dates.is_date(self.table.cell(row, DATE))

    def _figure(self, row: Row) -> float:
        total = self.table.cell(row, TOTAL).strip().replace(",", ".")
        if re.fullmatch(r"\d{1,9}(\.\d*)?", total, re.ASCII):
            return float(total)
        positions = self.table.columns[TOTAL] if cells.terms(total) else self.scores
        return sum(sum(cells.terms(row.cell(position)) or ()) for position in positions)

    def _names(self, row: Row) -> set[str]:
        """Of players, places and the like."""
        texts = (cell for cell in row.cells if _label(cell) and not cells.terms(cell))
        return {_label(name) for cell in texts for name in cells.read_players(cell, True)} - {""}

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(name for row in self.scored for name in self._names(row))

    def _recurs(self, row: Row) -> bool:
        return any(self._uses[name] > 1 for name in self._names(row))

    def _is_one_off(self, row: Row) -> bool:
        """Whether it has a label of its own, where the games share their names."""
        is_labelled = any(_label(row.cell(position)) for position in self.front)
        return is_labelled and not self._recurs(row) and any(map(self._recurs, self.games[-_FOOT:]))

    @cached_property
    def _foot(self) -> set[int]:
        """The last rows, below all that have a date or a number, or else a name that recurs."""
        rows = self.scored[-_FOOT:]
        end = self.last or max((row.number for row in rows if self._recurs(row)), default=0)
        return {row.number for row in rows if row.number > end}
