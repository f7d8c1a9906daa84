"""Which of the rows with a score are figures about the games, and which may be.

A row with the date or number that the games have is a game. A label in their place makes a summary.
Any other row that stands out at the head or the foot of the table is asked about.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from companion.exchange.sheets import dates, seats
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import DATE, GROUP, NOTES, NUMBER, PLAYERS
from companion.exchange.words import plain
from companion.rules.records.limits import MAX_NUMBER

_SUMMARY = re.compile(
    r"\b(grand |sub-?|sous-|zwischen)?(totals?|totaux|sum|somme|summe|gesamt(summe)?|insgesamt|avg"
    r"|averages?|mean|mediane?|moyenne|durchschnitt|mittelwert|schnitt|best(es|wert|leistung)?"
    r"|record|rekord|max(imum)?|min(imum)?|high(est)?|low(est)?|worst|meilleure?|pire|hochst\w*"
    r"|count|niedrigst\w*|anzahl|games( played)?|parties( jouees)?|spiele|partien|target|goal|ziel"
    r"|suma|media|promedio|totale|somma|totaal|gemiddelde?|razem|srednia"
    r"|objectif)( ?(score|points|punkte|general|game|partie|spiel|ergebnis|resultat))?\b|^[øσ∑]$"
)
_ALSO_NAMES = ("min", "max")
# Figures stand at the foot of a table, in at most this many rows.
_FOOT = 8
# A smaller figure under a label counts something else, such as checkmarks.
_LEAST_SCORE = 40


class Verdict(Enum):
    SUMMARY = auto()
    # These two are asked about.
    STANDS_OUT = auto()
    ADDS_UP = auto()


class _Games(NamedTuple):
    """The figures that a summary of some games would give."""

    number: int = 0
    sum: float = 0
    low: float = MAX_NUMBER
    high: float = 0

    def plus(self, points: float) -> "_Games":
        return _Games(
            self.number + 1, self.sum + points, min(self.low, points), max(self.high, points)
        )

    def add_up_to(self, points: float) -> bool:
        """As their sum or their average."""
        is_average = self.low < self.high and abs(points - self.sum / self.number) < 1
        return is_average or (self.number > 1 and points == self.sum)

    def explain(self, points: float) -> bool:
        return self.add_up_to(points) or (self.number > 0 and points in self)


def judged(table: Grid, rows: Sequence[Row], points: Mapping[int, float]) -> dict[int, Verdict]:
    """By row, for those that are no plain games."""
    anchors = {row.number: table.anchors(row) for row in rows}
    usual = set[str]().union(*anchors.values())
    uses = Counter(text.casefold() for row in rows for text in row.texts)
    called = {row.number for row in rows if _is_called_summary(table, row)}
    hinted = {r.number for r in rows if not anchors[r.number] and _is_hinted(table, r, uses)}
    rest = [row for row in rows if row.number not in called and row.number not in hinted]
    body = [row for row in rest if anchors[row.number]] or _above_the_foot(table, rest, points)
    everyone, sure = _games(body, points), {row.number for row in body}
    inside = range(body[0].number, body[-1].number + 1) if body else range(0)
    # Several undated rows above the others are the games from before anyone noted the date.
    is_long_head = sum(row.number < inside.start for row in rest) > 2
    verdicts, above, recent = dict[int, Verdict](), _Games(), _Games()
    for row in rows:
        own, has = points[row.number], anchors[row.number]
        tallies = (above, recent) if row.number in sure else (above, recent, everyone)
        is_explained = any(games.explain(own) for games in tallies)
        is_whole, is_last = bool(has) and has == usual, bool(rest) and row is rest[-1]
        is_sum = any(games.number > 1 + is_whole and games.sum == own for games in tallies)
        # A note such as "record" may be a game's, so it does not settle a tie with the best.
        is_noted = any(_SUMMARY.fullmatch(_words(note)) for note in table.cells(row, NOTES))
        is_labelled = _has_label(table, row, usual - has) or (
            row.number in hinted and (not is_noted or everyone.add_up_to(own))
        )
        verdict = None
        if row.number in called:
            verdict = None if is_whole and not is_explained else Verdict.SUMMARY
        elif (is_labelled and (is_explained or own < _LEAST_SCORE)) or (
            is_explained and (own % 1 or own > MAX_NUMBER)
        ):
            verdict = Verdict.SUMMARY
        elif is_sum and (is_last or not is_whole):
            verdict = Verdict.ADDS_UP
        elif has:
            is_odd = is_explained and is_last and (not is_whole or _has_words(table, row, body[0]))
            verdict = Verdict.STANDS_OUT if is_odd else None
        elif row.number in hinted or not (
            row.number in inside
            or (is_long_head and row.number < inside.start)
            or (not is_explained and _has_only_usual_names(table, row, uses))
        ):
            verdict = Verdict.ADDS_UP if everyone.add_up_to(own) else Verdict.STANDS_OUT
        if verdict:
            verdicts[row.number], recent = verdict, _Games()
        else:
            above, recent = above.plus(own), recent.plus(own)
    return dict.fromkeys(_repeats(table, rows), Verdict.STANDS_OUT) | verdicts


def _repeats(table: Grid, rows: Sequence[Row]) -> Iterator[int]:
    """As in a list of the best games, or where the players of one game have different scores."""
    seen = set[tuple[str, ...]]()
    for before, row in pairwise(rows):
        seen.add(tuple(before.texts))
        own, its = (
            (table.cell(one, DATE), table.number_of(one), table.cell(one, GROUP))
            for one in (row, before)
        )
        is_apart = row.number > before.number + 1 or own != its
        if (own[1] and own == its) or (own[0] and is_apart and tuple(row.texts) in seen):
            yield row.number


def _games(rows: Iterable[Row], points: Mapping[int, float]) -> _Games:
    return reduce(_Games.plus, (points[row.number] for row in rows), _Games())


def _words(cell: str) -> str:
    return plain(cell[:60]).strip(" :.")


def _is_called_summary(table: Grid, row: Row) -> bool:
    """A note may say anything, and a name only counts if it is such a word and no more."""
    for position, meaning in enumerate(table.meanings):
        words = _words(row.cell(position))
        if meaning in (DATE, NUMBER) and _SUMMARY.search(words):
            return True
        is_own = meaning == NOTES or (meaning in (PLAYERS, GROUP) and words in _ALSO_NAMES)
        if not is_own and position < table.last_score and _SUMMARY.fullmatch(words):
            return True
    return False


def _has_label(table: Grid, row: Row, lacking: set[str]) -> bool:
    """Words where the date or number belongs. A mistyped date is no label."""
    texts = (table.cell(row, meaning) for meaning in lacking)
    return any(re.search(r"[^\W\d]{2}", text) and not dates.lacks_year(text) for text in texts)


def _is_hinted(table: Grid, row: Row, uses: Counter[str]) -> bool:
    """By words that no other row has, such as "Best so far"."""
    for position, meaning in enumerate(table.meanings):
        words = _words(cell := row.cell(position))
        is_label = _SUMMARY.fullmatch(words) if meaning == NOTES else _SUMMARY.search(words)
        if is_label and uses[cell.casefold()] == 1 and is_label[0] not in _ALSO_NAMES:
            return True
    return False


def _has_only_usual_names(table: Grid, row: Row, uses: Counter[str]) -> bool:
    """It names a group, or the players as other rows do, and says nothing else."""
    words = {cell for cell in row.texts if any(map(str.isalpha, cell))}
    usual = {cell for cell in table.cells(row, PLAYERS) if uses[cell.casefold()] > 1}
    return bool(words) and words <= {*usual, table.cell(row, GROUP)}


def _has_words(table: Grid, row: Row, game: Row) -> bool:
    """Beside its date or under no heading, where a game has none: "As of 25.1.26"."""
    unheaded = (p for p in range(table.last_score) if not table.block.header.cell(p))
    return any(
        any(map(str.isalpha, row.cell(p))) and not any(map(str.isalpha, game.cell(p)))
        for p in (*unheaded, *table.at(DATE))
    )


def _above_the_foot(table: Grid, rows: Sequence[Row], points: Mapping[int, float]) -> Sequence[Row]:
    """For a table without dates and numbers: the rows before the last ones that stand out."""
    crews = {
        row.number: seats.players_of(table, row) or [*filter(None, table.cells(row, GROUP))]
        for row in rows
    }
    uses = Counter(name for crew in crews.values() for name in crew)

    def stands_out(row: Row, games: _Games, last: Row) -> bool:
        own, crew = points[row.number], crews[row.number]
        is_apart = row.number > last.number + 1 and last.number - rows[0].number < games.number
        if len(crew) > 1 or any(uses[name] > 1 for name in crew):
            return games.number > 2 and games.sum == own
        lacks_crew = not crew and bool(crews[last.number])
        is_alone = games.explain(own) and games.number > 1 and (is_apart or bool(crew))
        return games.add_up_to(own) or lacks_crew or is_alone

    for end in range(max(1, len(rows) - _FOOT), len(rows)):
        games = _games(rows[:end], points)
        if all(stands_out(row, games, rows[end - 1]) for row in rows[end:]):
            return rows[:end]
    return rows
