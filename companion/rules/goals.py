"""Whether one game's sheet proves a goal."""

from enum import Enum, auto

from companion.rules.campaign import Game
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import TOTAL, Goal, Hearts


class Verdict(Enum):
    MET = auto()
    NOT_MET = auto()
    ASK = auto()


def measure(game: Game, what: str, edition: Edition = DEFAULT) -> int:
    """How much of a goal's need the stored detail shows."""
    pad = edition.pad
    if what == TOTAL:
        return game.total or 0
    if what in pad.bests:
        return max(game.parts(pad.bests[what]), default=0)
    return game.points(*pad.sums.get(what, (what,)))


def judge(goal: Goal, game: Game, earned_before: int, edition: Edition = DEFAULT) -> Verdict:
    hearts, best_of = edition.pad.hearts, edition.pad.bests.get(goal.needs[0].measure)
    if hearts and best_of == hearts.line and not game.parts(hearts.line):
        return _judge_heart_points(hearts, game.points(hearts.line), earned_before)
    if any(measure(game, need.measure, edition) < need.least for need in goal.needs):
        return Verdict.NOT_MET
    return Verdict.ASK if goal.always_ask else Verdict.MET


def _judge_heart_points(hearts: Hearts, points: int, earned_before: int) -> Verdict:
    # Counting from checkmarks earned, not placed, keeps the track from deciding a goal.
    most_hearts = max(1, sum(earned_before >= least for least in hearts.thresholds))
    if points > (hearts.edges - 1) * most_hearts:
        return Verdict.MET
    return Verdict.NOT_MET if points < hearts.edges else Verdict.ASK


def earned_on(goal: Goal, edition: Edition) -> tuple[str, ...]:
    """The lines whose points decide a goal. There are none if only the total does."""
    pad = edition.pad
    measures = (need.measure for need in goal.needs if need.measure != TOTAL)
    return tuple(line for m in measures for line in pad.sums.get(m, (pad.bests.get(m, m),)))
