"""Whether one game's sheet proves a goal."""

from enum import Enum, auto

from companion.rules import base_game as base
from companion.rules.campaign import Game
from companion.rules.vocabulary import Goal


class Verdict(Enum):
    MET = auto()
    NOT_MET = auto()
    ASK = auto()


def measure(game: Game, what: str) -> int:
    """How much of a goal's need the stored detail shows."""
    match what:
        case base.TOTAL:
            return game.total or 0
        case base.OBJECTIVES:
            return game.points(*base.TERRAINS)
        case base.ALL_FLAGS:
            return game.points(*base.FLAGS)
        case base.BEST_HEART:
            return max(game.parts(base.RED_HEARTS), default=0)
        case _:
            return game.points(what)


def judge(goal: Goal, game: Game, earned_before: int) -> Verdict:
    if goal.needs[0].measure == base.BEST_HEART and not game.parts(base.RED_HEARTS):
        return _judge_heart_points(game.points(base.RED_HEARTS), earned_before)
    if any(measure(game, need.measure) < need.least for need in goal.needs):
        return Verdict.NOT_MET
    return Verdict.ASK if goal.always_ask else Verdict.MET


def _judge_heart_points(points: int, earned_before: int) -> Verdict:
    # Counting from checkmarks earned, not placed, keeps the track from deciding a goal.
    most_hearts = max(1, sum(earned_before >= least for least in base.HEART_THRESHOLDS))
    if points > (base.HEART_EDGES - 1) * most_hearts:
        return Verdict.MET
    return Verdict.NOT_MET if points < base.HEART_EDGES else Verdict.ASK
