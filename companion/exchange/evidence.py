"""Which rows are games. A row must have a score, and must not be a figure about the others."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from companion.exchange import cells, dates, titles
from companion.exchange.headings import COUNTS, DATE, GROUP, NUMBER, PLAYERS, TITLE, TOTAL, scores
from companion.exchange.source import another_game, no_score
from companion.exchange.table import Row, Table
from companion.messages import Message
from companion.rules.limits import MAX_NUMBER

_SUMMARY = re.compile(
    r"(grand |sub-?|sous-|zwischen)?(totals?|totaux|sum|somme|summe|gesamt(summe)?|insgesamt|avg"
    r"|average|mean|mediane?|moyenne|durchschnitt|mittelwert|schnitt|best(es|wert|leistung)?|record"
    r"|rekord|max(imum)?|min(imum)?|high(est)?|low(est)?|worst|meilleure?|pire|hochst\w*|count"
    r"|niedrigst\w*|anzahl|games( played)?|parties( jouees)?|spiele|partien|ø|σ|∑)"
    r"( ?(score|points|punkte|general|game|partie|spiel|ergebnis|resultat))?"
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
    for row in table.rows:
        # A title that is written once holds for the rows below.
        title = [cell for cell in table.cells(row, TITLE) if cell.strip()] or title
        if title and not any(titles.is_edition(cell, table.edition) for cell in title):
            name = next((cell for cell in title if not cell.isdecimal()), title[0])
            yield row, another_game(name)
        elif not sieve.has_score(row):
            # Export numbers every game and says whether it counts, even one without a score.
            is_listed = number_of(table, row) and not cells.is_blank(table.cell(row, COUNTS))
            is_kept = is_listed and (table.is_export or cells.is_blank(table.cell(row, TOTAL)))
            yield row, None if is_kept else no_score()
        else:
            yield row, Message("This row sums up other rows.") if sieve.is_summary(row) else None


class _Sieve:
    """Reads from the top. A date or a game's number anchors a row."""

    def __init__(self, table: Table) -> None:
        self.table, columns = table, table.columns
        self.scores = [p for m in columns.keys() & scores(table.edition) for p in columns[m]]
        self.anchors = (*columns.get(DATE, ()), *columns.get(NUMBER, ()))
        self.names = (*columns.get(PLAYERS, ()), *columns.get(GROUP, ()))
        scored = [row for row in table.rows if self.has_score(row)]
        self.foot = {row.number for row in scored[-_FOOT:]}
        self.last_anchor = next((r.number for r in reversed(scored) if self._is_anchored(r)), 0)
        self.labels = Counter(row.cell(0) for row in scored)
        self.games: list[Row] = []
        # Of all the games above, and of those since the last summary.
        self.all, self.recent = _Tally(), _Tally()

    def has_score(self, row: Row) -> bool:
        """A prepared row's formula gives 0 or an error, or has not been worked out."""
        nothing = r"=[a-z]+\(.*|#[a-z/0]+[!?]"
        return any(
            not (cells.is_blank(cell) or re.fullmatch(nothing, cell.strip().lower()))
            and any(cells.terms(cell) or [True])
            for cell in map(row.cell, self.scores)
        )

    def is_summary(self, row: Row) -> bool:
        value = self._figure(row)
        if not self.table.is_export or cells.is_blank(self.table.cell(row, COUNTS)):
            is_figure = self.all.explains(value) or self.recent.explains(value)
            if self._is_labelled(row, is_figure) or (is_figure and self._stands_apart(row, value)):
                self.recent = _Tally()
                return True
        self.games.append(row)
        self.all.add(value)
        self.recent.add(value)
        return False

    def _figure(self, row: Row) -> float:
        total = self.table.cell(row, TOTAL).strip().replace(",", ".")
        if re.fullmatch(r"\d{1,9}(\.\d*)?", total, re.ASCII):
            return float(total)
        positions = self.table.columns[TOTAL] if cells.terms(total) else self.scores
        return sum(sum(cells.terms(row.cell(position)) or ()) for position in positions)

    def _is_anchored(self, row: Row) -> bool:
        return number_of(self.table, row) is not None or dates.is_date(self.table.cell(row, DATE))

    def _is_labelled(self, row: Row, is_figure: bool) -> bool:
        is_anchored = self._is_anchored(row)
        for position in {*range(max(self.scores)), *self.anchors}:
            label = cells.plain(row.cell(position)[:60]).strip(" :.")
            if not re.search(r"[^\W\d]|[∑σ]", label) or cells.is_blank(label):
                continue
            # Max is also a player, and Best Friends a group.
            is_word = _SUMMARY.fullmatch(label) and not (label == "max" and position in self.names)
            if is_word and (is_figure or not is_anchored):
                return True
            if self._is_stray(row, position) and (is_figure or not is_anchored):
                is_among_games = self.games and row.number < self.last_anchor
                return is_figure or not is_among_games
        return False

    def _is_stray(self, row: Row, position: int) -> bool:
        """Words where games have a date, a number or nothing. A mistyped date is none."""
        cell = row.cell(position)
        if position in self.table.columns.get(DATE, ()):
            is_attempt = len(re.findall(r"\d+", cell)) > 1 or dates.lacks_year(cell)
            return bool(self.last_anchor) and not is_attempt
        if position in self.anchors:
            is_numbered = any(number_of(self.table, game) for game in self.games[:1])
            return is_numbered and number_of(self.table, row) is None
        is_unused = bool(self.games) and not self.games[0].cell(position).strip()
        return is_unused and not self.table.header.cell(position).strip()

    def _stands_apart(self, row: Row, value: float) -> bool:
        """Whether a row without a label is unlike the games whose figure it holds."""
        if self._is_anchored(row):
            return False
        first, last = self.games[0], self.games[-1]
        if value in (self.all.sum, self.recent.sum):
            lacks_names = any(first.cell(p).strip() and not row.cell(p).strip() for p in self.names)
            if self._is_anchored(first) or lacks_names or value > MAX_NUMBER:
                return True
        are_close = last.number - first.number == len(self.games) - 1
        is_after_gap = are_close and row.number > last.number + 1
        is_one_off = 0 not in self.scores and self.labels[row.cell(0)] == 1 and row.cell(0).strip()
        others_recur = all(self.labels[game.cell(0)] > 1 for game in self.games[-_FOOT:])
        return row.number in self.foot and bool(is_after_gap or (is_one_off and others_recur))
