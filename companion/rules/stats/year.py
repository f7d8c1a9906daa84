"""One calendar year of one group's games, or of several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.records import players
from companion.rules.stats.feats import crowned_in
from companion.rules.stats.rounding import half_up
from companion.rules.stats.statistics import RECENT_GAMES, average
from companion.rules.stats.story import headlines

# Each further hundred points is a milestone, from this score on.
_FIRST_HUNDRED = 200


class Played(NamedTuple):
    progress: Progress
    outcome: Outcome


class MilestoneKind(Enum):
    FIRST_GAME = auto()
    HUNDRED = auto()
    FINISHED = auto()
    CROWNED = auto()


class Milestone(NamedTuple):
    """A notable game of the year. No milestone reveals what was in a box."""

    step: MilestoneKind
    played: Played
    points: int = 0


class Course(NamedTuple):
    """One group's games that count, in the order of their numbers."""

    progress: Progress
    outcomes: tuple[Outcome, ...]

    @property
    def span(self) -> int:
        """Returns how many games at each end are compared."""
        return min(RECENT_GAMES, len(self.outcomes) // 2)

    @property
    def ends(self) -> tuple[int, int]:
        """Returns the averages of the first and of the last games."""
        first, last = self.outcomes[: self.span], self.outcomes[-self.span :]
        return half_up(average(first) or 0), half_up(average(last) or 0)


@dataclass(frozen=True)
class Year:
    games: int
    # Days with a game, however many groups played on them.
    evenings: int
    unlocks: int
    # Over the games that have a duration, and how many those are.
    minutes: int
    timed: int
    # The games of each month, from January on.
    months: tuple[int, ...]
    # The best game of each edition, in the order in which they were played and not by score.
    bests: tuple[Played, ...]
    # Every player who shares the highest number of games.
    played_most: tuple[players.Player, ...]
    milestones: tuple[Milestone, ...]
    photographed: tuple[Played, ...]
    noted: tuple[Played, ...]
    # One for each group with two scores or more, the longest first.
    courses: tuple[Course, ...]
    # The number of games without a date, which belong to no year.
    undated: int


def year_to_tell(years: Sequence[int], today: date) -> int | None:
    """Picks the latest year with a game. January still looks back on the year just ended."""
    if today.month == 1 and today.year - 1 in years:
        return today.year - 1
    return max((year for year in years if year <= today.year), default=min(years, default=None))


def years_of(progress: Progress) -> set[int]:
    return {game.played_on.year for game in progress.campaign.games if game.played_on}


def _day(played: Played) -> date:
    return played.outcome.game.played_on or date.min


def year_of(everyone: Sequence[Progress], year: int) -> Year:
    every_game = [Played(one, outcome) for one in everyone for outcome in one.outcomes]
    games = sorted((one for one in every_game if _day(one).year == year), key=_day)
    bests: dict[str, Played] = {}
    for played in games:
        key = played.progress.edition.key
        is_best = key not in bests or played.outcome.total > bests[key].outcome.total
        if played.outcome.is_counted and is_best:
            bests[key] = played
    present = players.attendance(outcome.game for _, outcome in games)
    names, most = players.spellings(*(p.campaign for p in everyone)), max([0, *present.values()])
    durations = [outcome.game.minutes for _, outcome in games if outcome.game.minutes]
    months = Counter(_day(one).month for one in games)
    milestones = (m for one in everyone for m in _milestones(one) if _day(m.played).year == year)
    return Year(
        games=len(games),
        evenings=len(set(map(_day, games))),
        unlocks=sum(
            len(headlines(o.unlocks, o.kit.edition))
            for _, o in games
            if o.unlocks and not o.game.from_paper
        ),
        minutes=sum(durations),
        timed=len(durations),
        months=tuple(months[month] for month in range(1, 13)),
        bests=tuple(bests.values()),
        played_most=tuple(
            players.Player(names[key], most) for key in sorted(present) if present[key] == most
        ),
        milestones=tuple(
            sorted(milestones, key=lambda m: (_day(m.played), m.played.outcome.number))
        ),
        photographed=tuple(one for one in games if one.outcome.game.photo),
        noted=tuple(one for one in games if one.outcome.game.note),
        courses=tuple(sorted(_courses(games), key=lambda course: -len(course.outcomes))),
        undated=sum(outcome.game.played_on is None for _, outcome in every_game),
    )


def _courses(games: Sequence[Played]) -> Iterator[Course]:
    by_group: dict[Progress, list[Outcome]] = {}
    for progress, outcome in games:
        if outcome.is_counted:
            by_group.setdefault(progress, []).append(outcome)
    for progress, outcomes in by_group.items():
        if len(outcomes) > 1:
            yield Course(progress, tuple(sorted(outcomes, key=lambda one: one.number)))


def _milestones(progress: Progress) -> Iterator[Milestone]:
    for outcome in progress.outcomes[:1]:
        yield Milestone(MilestoneKind.FIRST_GAME, Played(progress, outcome))
    passed, crowned = _FIRST_HUNDRED - 100, crowned_in(progress)
    for outcome in progress.counted:
        if (hundred := outcome.total // 100 * 100) > passed:
            passed = hundred
            if outcome is not crowned and progress.knows_scores_before(outcome.number):
                yield Milestone(MilestoneKind.HUNDRED, Played(progress, outcome), hundred)
    if (number := progress.finished_in) and not progress.finished_on_paper:
        yield Milestone(MilestoneKind.FINISHED, Played(progress, progress.outcomes[number - 1]))
    if crowned:
        yield Milestone(MilestoneKind.CROWNED, Played(progress, crowned))
