"""Figures that say where a group could score more."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import TOTAL, Section
from companion.rules.stats import pieces_held
from companion.rules.stats.statistics import RECENT_GAMES, sources

_MOST_MISSED = 3


class Trend(NamedTuple):
    """Average points of one kind in the last games, and in those before. `kind` may be TOTAL."""

    kind: str
    now: float
    before: float


def trends(progress: Progress) -> list[Trend]:
    """The last five games against up to five before. A game with only a total has no kinds."""
    last, before = (
        progress.counted[-RECENT_GAMES:],
        progress.counted[-2 * RECENT_GAMES : -RECENT_GAMES],
    )
    now, then = _averages(progress, last), _averages(progress, before)
    return [
        Trend(kind, now[kind], then[kind])
        for kind in now
        if kind in then and now[kind] + then[kind]
    ]


def _averages(progress: Progress, outcomes: Sequence[Outcome]) -> dict[str, float]:
    games = [outcome.game for outcome in outcomes if outcome.game.has_lines]
    summed = sources(*games, edition=progress.edition) if games else {}
    by_kind = {kind: points / len(games) for kind, points in summed.items()}
    return {TOTAL: sum(o.total for o in outcomes) / len(outcomes), **by_kind} if outcomes else {}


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
    """Over the last five games whose markers are all known."""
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
    """Games that name nobody are left out."""
    totals = defaultdict(list)
    for outcome in progress.counted:
        totals[len(outcome.game.players)].append(outcome.total)
    return [ByHeads(n, len(own), sum(own) / len(own)) for n, own in sorted(totals.items()) if n]
