"""What is left to strive for after the campaign. Feats are the app's own, and unlock nothing."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import Section

TOP = 10
# A strong game is within this many points of the top rank.
_STRONG = 75


class FeatKind(Enum):
    FIRST_LENGTH = auto()
    SECOND_LENGTH = auto()
    BOTH_LENGTHS = auto()
    EVERY_MARKER = auto()
    FLAG_POINTS = auto()
    ONE_ZONE = auto()
    EVERY_FLAG = auto()
    BONUSES = auto()
    STEADY = auto()
    CLIMB = auto()
    DOUBLE_BILL = auto()
    BEYOND = auto()


class Feat(NamedTuple):
    kind: FeatKind
    least: int
    best: int
    # The first game that proved it.
    done_in: Outcome | None


def strong_game(progress: Progress) -> int:
    return progress.edition.ranks[-1].score - _STRONG


def feats(progress: Progress) -> list[Feat]:
    found = []
    for kind, (least, values) in _measures(progress).items():
        reached = list(values)
        first = (o for o, value in zip(progress.counted, reached, strict=True) if value >= least)
        found.append(Feat(kind, least, max(reached, default=0), next(first, None)))
    return found


def _measures(progress: Progress) -> dict[FeatKind, tuple[int, Iterator[int]]]:
    """Maps each feat to the value that it needs, and to each counted game's value."""
    kit, sections = progress.kit, progress.edition.pad.sections
    games, runs = [outcome.game for outcome in progress.counted], partial(_runs, progress)
    lengths, flags, terrains = (
        sections[one] for one in (Section.LENGTHS, Section.FLAGS, Section.OBJECTIVES)
    )
    zones = [[zone for line in flags for zone in game.parts(line) if zone] for game in games]

    def is_same_day(last: Outcome, now: Outcome) -> bool:
        return now.game.played_on is not None and last.game.played_on == now.game.played_on

    return {
        FeatKind.FIRST_LENGTH: (18, (game.points(*lengths[:1]) for game in games)),
        FeatKind.SECOND_LENGTH: (18, (game.points(*lengths[-1:]) for game in games)),
        FeatKind.BOTH_LENGTHS: (15, (min(map(game.points, lengths), default=0) for game in games)),
        FeatKind.EVERY_MARKER: (
            sum(len(kit.markers(line)) for line in terrains),
            (sum(len(game.parts(line)) for line in terrains) for game in games),
        ),
        FeatKind.FLAG_POINTS: (70, (game.points(*flags) for game in games)),
        FeatKind.ONE_ZONE: (20, (max(own, default=0) for own in zones)),
        FeatKind.EVERY_FLAG: (kit.flags * len(flags), map(len, zones)),
        FeatKind.BONUSES: (150, (game.points(*sections[Section.BONUSES]) for game in games)),
        FeatKind.STEADY: (3, runs(lambda _last, _now: True)),
        FeatKind.CLIMB: (4, runs(lambda last, now: now.total > last.total)),
        FeatKind.DOUBLE_BILL: (2, runs(is_same_day)),
        FeatKind.BEYOND: (progress.edition.ranks[-1].score + 25, (g.total or 0 for g in games)),
    }


def _runs(progress: Progress, goes_on: Callable[[Outcome, Outcome], bool]) -> Iterator[int]:
    """Yields, for each game with a score, how many strong games in a row end with it.

    A game whose score is unknown ends the row, and so do two games for which `goes_on` is false.
    """
    run, played = 0, [outcome for outcome in progress.outcomes if outcome.game.counts]
    for position, outcome in enumerate(played):
        run = run if run and goes_on(played[position - 1], outcome) else 0
        run = run + 1 if outcome.total >= strong_game(progress) else 0
        if outcome.game.total is not None:
            yield run


def top_ten(progress: Progress) -> list[Outcome]:
    """Lists the ten best games. A tie goes to the earlier game."""
    return sorted(progress.counted, key=lambda outcome: -outcome.total)[:TOP]


def crowned_in(progress: Progress) -> Outcome | None:
    """Returns the first game that reached the top rank."""
    top = progress.edition.ranks[-1].score
    return next((outcome for outcome in progress.counted if outcome.total >= top), None)
