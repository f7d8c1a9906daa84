"""Figures about a campaign. Only games that count and have a score go into them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.edition import Edition, Rank
from companion.rules.edition.lines import OTHER, Section
from companion.rules.edition.rewards import Prize
from companion.rules.records.campaign import Game
from companion.rules.stats import pieces_held

RECENT_GAMES = 5


@dataclass(frozen=True)
class Record:
    value: int
    outcome: Outcome


@dataclass(frozen=True)
class BonusResult:
    line: str
    games: int
    average: float
    best: int


def average(outcomes: Sequence[Outcome]) -> float | None:
    return sum(outcome.total for outcome in outcomes) / len(outcomes) if outcomes else None


def sources(*games: Game, edition: Edition) -> dict[str, int]:
    points = {section.value: 0 for section in Section}
    for game in games:
        for entry in game.entries:
            points[edition.pad.lines[entry.line].section] += entry.points
    return points


def average_sources(progress: Progress) -> dict[str, float]:
    """Returns the points per game from each part of the sheet, over the games that have lines."""
    games = [outcome.game for outcome in progress.counted if not outcome.game.total_only]
    summed = sources(*games, edition=progress.edition)
    return {source: points / len(games) for source, points in summed.items() if points}


def totals_only(progress: Progress) -> list[int]:
    """Lists the numbers of the counted games that have only a total."""
    return [outcome.number for outcome in progress.counted if outcome.game.total_only]


def not_counted(progress: Progress) -> list[int]:
    """Lists the numbers of the games that are left out of every figure."""
    counted = {outcome.number for outcome in progress.counted}
    return [outcome.number for outcome in progress.outcomes if outcome.number not in counted]


def objectives_completed(progress: Progress) -> dict[str, tuple[int, int]]:
    """Maps each terrain to its markers completed and held, over the games where both are known."""
    counts, kits = {}, pieces_held.kits(progress)
    for terrain in progress.edition.pad.sections[Section.OBJECTIVES]:
        completed = in_play = 0
        for outcome in progress.counted:
            entry = outcome.game.entry(terrain)
            is_known = entry and (entry.parts is not None or not entry.points)
            if is_known and not outcome.game.from_paper:
                done = len(outcome.game.parts(terrain))
                completed += done
                in_play += max(done, len(kits[outcome.number].markers(terrain)))
        if in_play:
            counts[terrain] = (completed, in_play)
    return counts


def has_unproven_markers(progress: Progress) -> bool:
    """Whether `objectives_completed` leaves out a marker that the group may have held."""
    kits, terrains = pieces_held.kits(progress), progress.edition.pad.sections[Section.OBJECTIVES]
    pairs = {(o.kit, kits[o.number]) for o in progress.counted if not o.game.total_only}
    return any(most.markers(t) != known.markers(t) for most, known in pairs for t in terrains)


def bonuses(progress: Progress) -> list[BonusResult]:
    """Lists the group's bonuses, each over the games that show its points since it was won."""
    results, kits = [], pieces_held.kits(progress)
    for line in progress.kit.bonus_lines:
        points, has_come = [], False
        for outcome in progress.counted:
            game = outcome.game
            has_come = has_come or game.points(line) > 0 or not kits[outcome.number].is_locked(line)
            # A blank line scored nothing, unless it may be among the other points.
            if has_come and (game.entry(line) or not game.entry(OTHER)):
                points.append(game.points(line))
        if points:
            results.append(BonusResult(line, len(points), sum(points) / len(points), max(points)))
    return results


def boxes_opened(progress: Progress) -> dict[int, int]:
    """Maps each box to the game that opened it. Paper and kept progress name no such game."""
    return {
        unlock.box: outcome.number
        for outcome in progress.outcomes
        for unlock in outcome.unlocks
        if unlock.prize is Prize.BOX and not outcome.game.from_paper
    }


def _points(line: str, outcome: Outcome) -> int:
    return outcome.game.points(line)


def _plain_flag_points(outcome: Outcome) -> int:
    """Returns the most flag points that one colour was given without listing its zones."""
    game, flags = outcome.game, outcome.kit.edition.pad.sections[Section.FLAGS]
    return max((game.points(line) for line in flags if not game.parts(line)), default=0)


def _biggest_zone(progress: Progress, outcome: Outcome) -> int:
    pad, game = progress.edition.pad, outcome.game
    flags = pad.sections[Section.FLAGS]
    zones = [tiles for line in flags for tiles in game.parts(line)]
    # With one flag of a colour its points are one zone. With more they may be a sum.
    if _plain_flag_points(outcome) and progress.kit_for(outcome).flags == 1:
        zones += (game.points(line) // pad.lines[line].each for line in flags)
    return max(zones, default=0)


def zones_left_out(progress: Progress, record: int) -> list[int]:
    """Lists the numbers of the games whose plain flag points may hide a bigger zone."""
    return [
        outcome.number
        for outcome in progress.counted
        if _plain_flag_points(outcome) > record and progress.kit_for(outcome).flags > 1
    ]


def record_measures(progress: Progress) -> dict[str, Callable[[Outcome], int]]:
    sections = progress.edition.pad.sections
    return {
        "best_game": lambda outcome: outcome.total,
        **{line: partial(_points, line) for line in sections[Section.LENGTHS]},
        "biggest_zone": partial(_biggest_zone, progress),
    }


def records(progress: Progress, among: Sequence[Outcome] | None = None) -> dict[str, Record]:
    """Finds the records of the games that count, or `among` some. A tie goes to the earlier one."""
    found, games = {}, progress.counted if among is None else among
    for key, value_of in record_measures(progress).items():
        values = [value_of(outcome) for outcome in games]
        if any(values):
            found[key] = Record(max(values), games[values.index(max(values))])
    return found


def ladder(progress: Progress) -> dict[Rank, Outcome]:
    """Maps each rank reached or passed to the first game that did so."""
    reached: dict[Rank, Outcome] = {}
    ranks = progress.edition.ranks
    for outcome in progress.counted:
        while len(reached) < len(ranks) and outcome.total >= ranks[len(reached)].score:
            reached[ranks[len(reached)]] = outcome
    return reached


def checkmarks_missing(progress: Progress) -> int:
    """Counts the checkmarks still to earn before every hexagon and heart can be reached."""
    to_finish = progress.track.checkmarks_to_finish(progress.checked)
    return max(0, to_finish - progress.to_place + progress.ahead)


def games_remaining(progress: Progress) -> int | None:
    """Estimates the games left at the recent games' pace. Returns None while there is no pace."""
    missing = checkmarks_missing(progress)
    recent = [o.rank.checkmarks for o in progress.counted[-RECENT_GAMES:] if o.rank]
    if missing and not recent:
        return None
    return ceil(missing * len(recent) / sum(recent)) if missing else 0
