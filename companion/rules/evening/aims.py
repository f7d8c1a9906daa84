"""What a group can aim for tonight, with the pieces that it has."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules.campaign import destinations
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Rank
from companion.rules.edition.lines import TOTAL, Input, Section
from companion.rules.evening import reach
from companion.rules.sheet.goal_verdicts import earned_on
from companion.rules.sheet.kit import Kit
from companion.rules.stats.statistics import RECENT_GAMES

AIMS_SHOWN = 2
# Goals are ranked by the share of their need that the group's best game reached.
# A goal that opens a box gets this share on top.
BOX_BONUS = 0.25
# A need that no sheet has measured counts as this share.
UNMEASURED_SHARE = 0.7


@dataclass(frozen=True)
class GoalAim:
    goal: str


@dataclass(frozen=True)
class ScoreAim:
    """A total that reaches a rank, or without one sets a new record."""

    score: int
    rank: Rank | None = None


@dataclass(frozen=True)
class TerrainAim:
    """The aim of completing every marker of one line."""

    line: str


Aim = GoalAim | ScoreAim | TerrainAim


def tonight(progress: Progress) -> tuple[Aim, ...]:
    """Picks the aims for the next game: goals first, then a score, then a terrain's markers."""
    goals = (goal for goal in progress.kit.open_goals if _is_within_reach(goal, progress.kit))
    best_first = sorted(goals, key=lambda goal: -_nearness(progress, goal))
    aims: list[Aim] = [*map(GoalAim, best_first)]
    if len(aims) < AIMS_SHOWN:
        aims += (*_scores(progress, best_first), *_terrains(progress))
    return tuple(aims[:AIMS_SHOWN])


def _is_within_reach(key: str, kit: Kit) -> bool:
    edition, goal = kit.edition, kit.edition.goals[key]
    on_flags = any(edition.pad.lines[on].input is Input.ZONES for on in earned_on(goal, edition))
    if goal.always_ask and on_flags:
        # It may take more flags than the app knows of, so it is sure only with every other piece.
        return kit.achievements | {key} >= set(edition.with_pieces)
    return reach.lack(key, kit) is None


def _nearness(progress: Progress, key: str) -> float:
    """Rates a goal by how near the group's best game came to it."""
    goal = progress.edition.goals[key]
    shares = (
        min(1, value / need.least) if value else UNMEASURED_SHARE
        for value, need in zip(progress.best_shown(key), goal.needs, strict=False)
    )
    return min(shares, default=UNMEASURED_SHARE) + (BOX_BONUS if goal.opens else 0)


def _scores(progress: Progress, goals: list[str]) -> Iterator[ScoreAim]:
    """Yields the next score to beat, unless a goal or the way ahead names that score already."""
    edition, best = progress.edition, progress.best.total if progress.best else 0
    asks_for_total = any(n.measure == TOTAL for goal in goals for n in edition.goals[goal].needs)
    if asks_for_total or (progress.untold and not best):
        return
    if progress.ways_ahead:
        way = destinations.heading(progress)
        named = way and destinations.rank_to_reach(progress, way)
        if rank := next((r for r in edition.ranks if r.score > best and r != named), None):
            yield ScoreAim(rank.score, rank)
            return
    # With the map finished, the way ahead shows the next rank.
    if best and not progress.untold:
        yield ScoreAim(best + 1)


def _terrains(progress: Progress) -> Iterator[TerrainAim]:
    """Yields the terrains that no open goal is about, first where most points were missed."""
    kit, edition = progress.kit, progress.edition
    recent = [one for one in progress.counted if one.game.has_lines][-RECENT_GAMES:]

    def missed(line: str) -> int:
        scored = (one for one in recent if one.game.entry(line))
        return sum(sum(progress.kit_for(o).markers(line)) - o.game.points(line) for o in scored)

    taken = {earned_on(edition.goals[goal], edition) for goal in kit.open_goals}
    lines = (line for line in kit.lines_in(Section.OBJECTIVES) if line in edition.pad.base_lines)
    yield from map(TerrainAim, sorted(lines, key=lambda line: ((line,) in taken, -missed(line))))


def most_completed(progress: Progress, lines: tuple[str, ...]) -> int:
    """Counts the most markers of these lines that one game is known to have completed."""
    counts = (sum(len(one.game.parts(line)) for line in lines) for one in progress.counted)
    return max(counts, default=0)


def goal_waiting_for_a_heart(progress: Progress) -> str | None:
    """Returns an open goal that the group's red hearts are too few to meet."""
    kit = progress.kit
    lacks = ((goal, reach.lack(goal, kit)) for goal in kit.open_goals)
    return next((goal for goal, lack in lacks if lack and reach.lacks_hearts(lack, kit)), None)
