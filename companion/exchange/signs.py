"""What a row shows by itself and among its table's rows: a score, an anchor, a label, names."""

import re
from collections import Counter
from functools import lru_cache

from companion.exchange import cells, dates
from companion.exchange.headings import DATE, GROUP, NUMBER, PLAYERS, TOTAL, scores
from companion.exchange.table import Row, Table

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
    typed = cells.terms(cell) or ()
    return typed[0] if len(typed) == 1 else None


def is_score(cell: str) -> bool:
    """A prepared row's formula gives 0 or an error, or has not been worked out."""
    if cells.is_blank(cell) or re.fullmatch(r"=[a-z]+\(.*|#[a-z/0]+[!?]", cell.strip().lower()):
        return False
    return any(cells.terms(cell) or [True])


@lru_cache(maxsize=4096)
def _words(cell: str) -> str:
    words = cells.plain(cell[:60]).strip(" :.")
    return words if re.search(r"[^\W\d]|∑", words) and not cells.is_blank(words) else ""


def _written(row: Row, positions: tuple[int, ...]) -> set[tuple[int, str]]:
    return {(position, text) for position in positions if (text := row.cell(position).strip())}


def names_in(row: Row) -> set[str]:
    """Of players, places and the like."""
    texts = (cell for cell in row.cells if _words(cell) and not cells.terms(cell))
    return {_words(name) for cell in texts for name in cells.read_players(cell, True)} - {""}


def tell_of_summary(*texts: str) -> bool:
    """Max is also a player."""
    return any(
        found[0] != "max" for found in filter(None, map(_SUMMARY.search, map(_words, texts)))
    )


class Signs:
    """A date or a game's number anchors a row. The sets hold rows' numbers."""

    def __init__(self, table: Table) -> None:
        self._table, columns = table, table.columns
        self._scores = [p for m in columns.keys() & scores(table.edition) for p in columns[m]]
        self._anchors = (*columns.get(DATE, ()), *columns.get(NUMBER, ()))
        self._people = (*columns.get(PLAYERS, ()), *columns.get(GROUP, ()))
        # Where a summary has its label.
        self._front = {*range(max(self._scores, default=0)), *self._anchors} - {*self._scores}
        self.scored = rows = [row for row in table.rows if self.has_score(row)]
        self.dated = {row.number for row in rows if dates.is_date(table.cell(row, DATE))}
        self.numbered = {row.number for row in rows if number_of(table, row) is not None}
        self.anchored = self.dated | self.numbered
        uses = Counter(name for row in rows for name in names_in(row))
        self.shared_names = {name for name in uses if uses[name] > 1}
        sure = self.anchored or {row.number for row in rows if self._has_players(row)}
        self.body = range(min(sure, default=0), max(sure, default=0) + 1)
        self.foot = {row.number for row in rows[-_FOOT:] if row.number >= self.body.stop}

    def has_score(self, row: Row) -> bool:
        return any(map(is_score, map(row.cell, self._scores)))

    def points(self, row: Row) -> float:
        total = self._table.cell(row, TOTAL).strip().replace(",", ".")
        if re.fullmatch(r"\d{1,9}(\.\d*)?", total, re.ASCII):
            return float(total)
        positions = self._table.columns[TOTAL] if cells.terms(total) else self._scores
        return sum(sum(cells.terms(row.cell(position)) or ()) for position in positions)

    def anchors(self, row: Row) -> set[tuple[int, str]]:
        return _written(row, self._anchors)

    def people(self, row: Row) -> set[tuple[int, str]]:
        return _written(row, self._people)

    def label(self, row: Row, game: Row | None) -> str:
        """Words where a game has a date, a number or nothing. A mistyped date is no label."""
        for position in sorted(self._front):
            if not _words(cell := row.cell(position)):
                continue
            if position in self._table.columns.get(NUMBER, ()):
                is_stray: object = self.numbered and row.number not in self.numbered
            elif position in self._anchors and row.number not in self.dated:
                is_attempt = len(re.findall(r"\d+", cell)) > 1 or dates.lacks_year(cell)
                is_stray = self.anchored and not is_attempt
            else:
                heading = "" if position in self._anchors else self._table.header.cell(position)
                is_stray = game and not _words(game.cell(position) + heading)
            if is_stray:
                return cell.strip()
        return ""

    def is_called_summary(self, row: Row) -> bool:
        return any(
            _SUMMARY.fullmatch(words) and not (words == "max" and position in self._people)
            for position in self._front
            if (words := _words(row.cell(position)))
        )

    def is_one_off(self, row: Row) -> bool:
        """Whether it has a name of its own, where the games share theirs."""
        is_named = any(_words(row.cell(position)) for position in self._front)
        return is_named and bool(self.shared_names) and not self._has_players(row)

    def _has_players(self, row: Row) -> bool:
        """A name that recurs, or several."""
        listed = (cells.read_players(cell, True) for cell in self._table.cells(row, PLAYERS))
        return sum(map(len, listed)) > 1 or not self.shared_names.isdisjoint(names_in(row))
