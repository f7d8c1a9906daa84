"""Which rows are games.

A row with a score is one of three kinds. An anchored one has a date or a game's number, and is a
game. A labelled one has words in their place, and is a summary. A bare one has neither, and is a
game while it stands among the games. Where its figure speaks against that, a row is skipped if the
other rows explain it, and refused if nothing does.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from companion.exchange import cells, titles
from companion.exchange.headings import COUNTS, TITLE, TOTAL
from companion.exchange.signs import Signs, names_in, number_of, tell_of_summary
from companion.exchange.source import another_game, no_score, placed, second_table
from companion.exchange.table import Row, Table
from companion.messages import Message, Refusal
from companion.rules.limits import MAX_NUMBER

# A smaller figure under a label counts something else, such as checkmarks.
_LEAST_SCORE = 40

_SUMS_UP = Message("This row sums up other rows.")
_REPEATS = Message("This row repeats an earlier one.")
_UNCLEAR = Message(
    "This may be a game, or a figure about the games. Please give each game a date or a number, "
    "or remove the row."
)


def sifted(table: Table) -> Iterator[tuple[Row, Message | None]]:
    """Each row, with the reason why it is no game."""
    signs = Signs(table)
    sieve, title = _Sieve(table, signs), list[str]()
    part, parts, above = "", set[str](), table.header
    for row in table.rows:
        # A title that is written once holds for the rows below.
        title = [cell for cell in table.cells(row, TITLE) if re.search(r"\w", cell)] or title
        if title and not any(titles.is_edition(cell, table.edition) for cell in title):
            yield row, another_game(next((c for c in title if not c.isdecimal()), title[0]))
        elif not signs.has_score(row):
            is_first = above is table.header or row.number > above.number + 1
            if len(row.cells) == 1 and (part or is_first):
                part = signs.label(row, sieve.first) or part
            yield row, None if _is_listed(table, row) else no_score()
        else:
            reason = sieve.sift(row, is_under_title=bool(part))
            if reason is _UNCLEAR:
                raise Refusal(placed(table.place(row), reason))
            if not reason:
                parts.add("" if titles.may_head_games(part, table.edition) else part)
            if len(parts) > 1:
                raise second_table(row.number, part)
            yield row, reason
        above = row


def _is_listed(table: Table, row: Row) -> bool:
    """Export numbers every game and says whether it counts, even one without a score."""
    is_numbered = number_of(table, row) and not cells.is_blank(table.cell(row, COUNTS))
    return bool(is_numbered) and (table.is_export or cells.is_blank(table.cell(row, TOTAL)))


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


class _Figure(NamedTuple):
    """A row's points, against those of the games above it."""

    value: float
    # As their count, sum, average, best or worst.
    is_explained: bool
    # How many of them it adds up.
    summed: int

    @property
    def could_be_score(self) -> bool:
        return self.value % 1 == 0 and _LEAST_SCORE <= self.value <= MAX_NUMBER


class _Sieve:
    """Reads from the top, and remembers the games so far."""

    def __init__(self, table: Table, signs: Signs) -> None:
        self.table, self.signs = table, signs
        self.games: list[Row] = []
        self.seen: set[object] = set()
        self.has_gaps = self.has_bare_games = False
        # Of all the games above, and of those since the last summary.
        self.all, self.recent = _Tally(), _Tally()
        # A summary above the games is explained by those below it.
        self.body = _Tally()
        for row in signs.scored:
            if row.number in (signs.anchored or signs.body):
                self.body.add(signs.points(row))

    @property
    def first(self) -> Row | None:
        return self.games[0] if self.games else None

    def sift(self, row: Row, is_under_title: bool) -> Message | None:
        signs = self.signs
        tallies = (self.body,) if row.number < signs.body.start else (self.all, self.recent)
        points, label = signs.points(row), signs.label(row, self.first)
        summed = max((tally.count for tally in tallies if tally.sum == points), default=0)
        figure = _Figure(points, any(tally.explains(points) for tally in tallies), summed)
        follows_gap = bool(self.games) and row.number > self.games[-1].number + 1
        # A blank row sets a row apart, unless they stand between the games too.
        is_apart = follows_gap and not (self.has_gaps and self.recent.count)
        anchors = signs.anchors(row)
        identity = frozenset({points, *anchors, *signs.people(row)})
        may_tie = is_apart and not is_under_title and anchors == signs.anchors(self.games[-1])
        if self.table.is_export and not cells.is_blank(self.table.cell(row, COUNTS)):
            reason = None
        elif is_apart and row.number in signs.dated and identity in self.seen and not may_tie:
            reason = _REPEATS
        elif figure.is_explained and (points % 1 or points > MAX_NUMBER):
            reason = _SUMS_UP
        elif row.number in signs.anchored:
            reason = self._anchored(row, figure, label)
        elif summed > 2 or signs.is_called_summary(row):
            reason = _SUMS_UP
        elif label:
            reason = self._labelled(row, figure, label)
        else:
            reason = self._bare(row, figure, is_apart, is_under_title)
        if reason:
            self.recent = _Tally()
            return reason
        self.has_gaps |= follows_gap
        self.has_bare_games |= row.number not in signs.anchored
        self.games.append(row)
        self.seen |= {identity, *anchors}
        self.all.add(points)
        self.recent.add(points)
        return None

    def _anchored(self, row: Row, figure: _Figure, label: str) -> Message | None:
        """A summary may name the day of the record, or count the games under their numbers."""
        if not figure.is_explained:
            return None
        is_second = self.signs.anchors(row) & self.seen
        # Hardly a game scores as much as three others together.
        if figure.summed > 2 and (is_second or row.number not in self.signs.dated):
            return _SUMS_UP
        if label and (figure.summed > 1 or is_second or tell_of_summary(label)):
            return _SUMS_UP
        is_count = is_second and number_of(self.table, row) == self.all.count
        is_count = is_count and row.number not in self.signs.dated and not names_in(row)
        return _SUMS_UP if is_count or self.signs.is_called_summary(row) else None

    def _labelled(self, row: Row, figure: _Figure, label: str) -> Message | None:
        if figure.is_explained:
            return _SUMS_UP
        if row.number in self.signs.body:
            return None
        return _SUMS_UP if tell_of_summary(label) or not figure.could_be_score else _UNCLEAR

    def _bare(
        self, row: Row, figure: _Figure, is_apart: bool, is_under_title: bool
    ) -> Message | None:
        signs, names = self.signs, names_in(row)
        own = names - signs.shared_names
        lacks_people = len(signs.people(row)) < len(signs.people(self.first or row))
        follows_summary = self.games and not self.recent.count
        if figure.summed > 1 and (signs.anchored or lacks_people):
            return _SUMS_UP
        if figure.is_explained and tell_of_summary(*own):
            return _SUMS_UP
        # Where every game has an anchor, one without is no game on the strength of a tie.
        is_odd = signs.anchored and not (names or self.has_bare_games or row.number in signs.body)
        if figure.is_explained and is_odd and not is_apart:
            return _SUMS_UP if signs.numbered or lacks_people or follows_summary else _UNCLEAR
        if row.number not in signs.foot:
            return None
        is_one_off = signs.is_one_off(row)
        if figure.is_explained and (is_apart or is_one_off):
            may_be_tie = own == {"max"} or not (signs.anchored or names or figure.summed > 1)
            is_alone = not (follows_summary or any(map(signs.is_called_summary, signs.scored)))
            return _UNCLEAR if may_be_tie and is_alone else _SUMS_UP
        if is_apart and (names if signs.anchored else is_one_off):
            is_summary = is_under_title or tell_of_summary(*own) or not figure.could_be_score
            return _SUMS_UP if is_summary else _UNCLEAR
        return None
