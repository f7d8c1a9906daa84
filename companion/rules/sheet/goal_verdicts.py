"""Whether one game's sheet proves a goal."""

from enum import Enum, auto
from itertools import accumulate

from companion.rules.edition.edition import Edition
from companion.rules.edition.goals import Goal, LooksAt, Need
from companion.rules.edition.lines import TOTAL, Hearts
from companion.rules.records.campaign import Game


class Verdict(Enum):
    MET = auto()
    NOT_MET = auto()
    ASK = auto()


def measure(game: Game, what: str, edition: Edition) -> int:
    """Returns the game's value for a goal's measure, as far as its stored detail shows."""
    pad = edition.pad
    if what == TOTAL:
        return game.total or 0
    if what in pad.bests:
        return max(game.parts(pad.bests[what]), default=0)
    if what in pad.readings:
        reading, lines = pad.readings[what]
        return max(_read(reading, game, line, edition) for line in lines)
    return game.points(*pad.sums.get(what, (what,)))


def _read(reading: LooksAt, game: Game, line: str, edition: Edition) -> int:
    parts, points = game.parts(line), game.points(line)
    match reading:
        case LooksAt.BEST_PART:
            return max(parts, default=0)
        case LooksAt.BEST_LINE:
            return points
        case LooksAt.FIRST_PART:
            return sum(parts[:1])
        case LooksAt.PLAIN_POINTS:
            return 0 if parts else points
        case LooksAt.MARKERS:
            values = (v for one in edition.pad.markers if one.line == line for v in one.values)
            sums = accumulate(sorted(values, reverse=True), initial=0)
            return len(parts) or sum(reached < points for reached in sums)


def shortfall(needs: tuple[Need, ...], game: Game, edition: Edition) -> int:
    return sum(max(0, need.least - measure(game, need.measure, edition)) for need in needs)


def judge(goal: Goal, game: Game, earned_before: int, edition: Edition) -> Verdict:
    """Says whether a game meets a goal. A goal with a fee is met only by paying it."""
    hearts, best_of = edition.pad.hearts, [edition.pad.bests.get(n.measure) for n in goal.needs]
    if hearts and hearts.line in best_of and not game.parts(hearts.line):
        return _judge_heart_points(hearts, game.points(hearts.line), earned_before)
    if goal.fee or shortfall(goal.needs, game, edition):
        is_close = goal.asked_at and not shortfall(goal.asked_at, game, edition)
        return Verdict.ASK if is_close else Verdict.NOT_MET
    return Verdict.ASK if goal.always_ask else Verdict.MET


def _judge_heart_points(hearts: Hearts, points: int, earned_before: int) -> Verdict:
    # Counting from checkmarks earned, not placed, keeps the track from deciding a goal.
    most_hearts = max(1, sum(earned_before >= least for least in hearts.thresholds))
    if points > (hearts.edges - 1) * most_hearts:
        return Verdict.MET
    return Verdict.NOT_MET if points < hearts.edges else Verdict.ASK


def earned_on(goal: Goal, edition: Edition) -> tuple[str, ...]:
    """Lists the lines whose points decide a goal. There are none if only the total does."""
    return tuple(line for need in goal.needs for line in lines_of(need.measure, edition))


def lines_of(what: str, edition: Edition) -> tuple[str, ...]:
    pad = edition.pad
    if what in pad.readings:
        return pad.readings[what][1]
    return () if what == TOTAL else pad.sums.get(what, (pad.bests.get(what, what),))
