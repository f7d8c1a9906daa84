"""Figures that say where a group could score more."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import Section
from companion.rules.stats import pieces_held
from companion.rules.stats.rounding import adding_up, half_up
from companion.rules.stats.statistics import RECENT_GAMES, average, sources

_MOST_MISSED = 3


class Trend(NamedTuple):
    """Average points in the last games, and in those before."""

    now: int
    before: int


class Trends(NamedTuple):
    total: Trend
    # Maps each part of the sheet to its points, over the games that have lines.
    parts: dict[str, Trend]
    # The numbers of the games that have only a total, and so are in no part.
    left_out: list[int]
    games_before: int

    @property
    def sum_of_parts(self) -> Trend:
        parts = self.parts.values()
        return Trend(sum(part.now for part in parts), sum(part.before for part in parts))


def trends(progress: Progress) -> Trends | None:
    """Compares the last five games with up to five before. Returns None until there are six."""
    compared = progress.counted[-2 * RECENT_GAMES :]
    last, before = compared[-RECENT_GAMES:], compared[:-RECENT_GAMES]
    if not before:
        return None
    now, then = _parts(progress, last), _parts(progress, before)
    return Trends(
        Trend(half_up(average(last) or 0), half_up(average(before) or 0)),
        {key: Trend(now[key], then[key]) for key in now if then and now[key] + then[key]},
        [outcome.number for outcome in compared if outcome.game.total_only],
        len(before),
    )


def _parts(progress: Progress, outcomes: Sequence[Outcome]) -> dict[str, int]:
    games = [outcome.game for outcome in outcomes if outcome.game.has_lines]
    summed = sources(*games, edition=progress.edition) if games else {}
    return adding_up({key: points / len(games) for key, points in summed.items()})


class Missed(NamedTuple):
    """In how many games a marker of that value stayed behind, and in how many it was in play."""

    line: str
    value: int
    games: int
    of: int


class LeftBehind(NamedTuple):
    points: float
    games: int
    most_missed: list[Missed]


def left_on_the_table(progress: Progress) -> LeftBehind | None:
    """Sums up the missed markers of the last five games whose markers are all known."""
    kits, lines = pieces_held.kits(progress), progress.edition.pad.sections[Section.OBJECTIVES]
    known = [
        outcome
        for outcome in progress.counted
        if outcome.game.has_lines and not outcome.game.from_paper
        if not any(outcome.game.points(line) and not outcome.game.parts(line) for line in lines)
        if all(map(outcome.game.entry, set(lines) & set(progress.edition.pad.base_lines)))
    ][-RECENT_GAMES:]
    points, missed, held = 0, Counter[tuple[str, int]](), Counter[tuple[str, int]]()
    for outcome in known:
        for line in lines:
            markers = Counter(kits[outcome.number].markers(line))
            left = markers - Counter(outcome.game.parts(line))
            points += sum(left.elements())
            missed.update((line, value) for value in left)
            held.update((line, value) for value in markers)
    ranked = sorted(missed, key=lambda marker: (-missed[marker], -marker[1]))[:_MOST_MISSED]
    most = [Missed(*marker, missed[marker], held[marker]) for marker in ranked]
    return LeftBehind(points / len(known), len(known), most) if known else None


class ByHeads(NamedTuple):
    players: int
    games: int
    average: float


def by_number_of_players(progress: Progress) -> list[ByHeads]:
    """Averages the totals for each number of players, without the games that name nobody."""
    totals = defaultdict(list)
    for outcome in progress.counted:
        totals[len(outcome.game.players)].append(outcome.total)
    return [ByHeads(n, len(own), sum(own) / len(own)) for n, own in sorted(totals.items()) if n]
