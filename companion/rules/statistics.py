"""Figures about a campaign. Only games that count and have a score go into them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from companion.rules.campaign import Game
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.limits import name_key
from companion.rules.progress import Outcome, Progress
from companion.rules.vocabulary import Rank, Section

RECENT_GAMES = 5

# A released name. The app asks a campaign's own `Pad`.
SOURCES = {section.value: lines for section, lines in DEFAULT.pad.sections.items()}


@dataclass(frozen=True)
class Record:
    value: int
    outcome: Outcome


@dataclass(frozen=True)
class PlayerResult:
    name: str
    games: int
    average: float
    best: int


def average(outcomes: Sequence[Outcome]) -> float | None:
    return sum(outcome.total for outcome in outcomes) / len(outcomes) if outcomes else None


def sources(*games: Game, edition: Edition = DEFAULT) -> dict[str, int]:
    points = {section.value: 0 for section in Section}
    for game in games:
        for entry in game.entries:
            points[edition.pad.lines[entry.line].section] += entry.points
    return points


def average_sources(progress: Progress) -> dict[str, float]:
    """Points a game from each part of the sheet, over the games that have lines."""
    games = [outcome.game for outcome in progress.counted if not outcome.game.total_only]
    summed = sources(*games, edition=progress.edition)
    return {source: points / len(games) for source, points in summed.items() if points}


def objectives_completed(progress: Progress) -> dict[str, tuple[int, int]]:
    """Per terrain, markers completed and markers held, over the games where both are known."""
    counts = {}
    for terrain in progress.edition.pad.sections[Section.OBJECTIVES]:
        completed = held = 0
        for outcome in progress.counted:
            entry = outcome.game.entry(terrain)
            if (
                entry
                and not outcome.game.from_paper
                and (entry.parts is not None or not entry.points)
            ):
                done = len(entry.parts or ())
                completed += done
                held += max(done, len(outcome.kit.markers(terrain)))
        if held:
            counts[terrain] = (completed, held)
    return counts


def _points(line: str, game: Game) -> int:
    return game.points(line)


def _biggest_zone(flags: tuple[str, ...], game: Game) -> int:
    # Plain points may be the sum of several flags, so only listed zones are known.
    return max((tiles for line in flags for tiles in game.parts(line)), default=0)


def record_measures(edition: Edition) -> dict[str, Callable[[Game], int]]:
    sections = edition.pad.sections
    return {
        "best_game": lambda game: game.total or 0,
        **{line: partial(_points, line) for line in sections[Section.LENGTHS]},
        "biggest_zone": partial(_biggest_zone, sections[Section.FLAGS]),
    }


def records(progress: Progress) -> dict[str, Record]:
    """A tie goes to the earlier game."""
    found = {}
    for key, value_of in record_measures(progress.edition).items():
        values = [value_of(outcome.game) for outcome in progress.counted]
        if any(values):
            found[key] = Record(max(values), progress.counted[values.index(max(values))])
    return found


def ladder(progress: Progress) -> dict[Rank, Outcome]:
    """Each rank reached or passed, with the first game that did so."""
    reached: dict[Rank, Outcome] = {}
    ranks = progress.edition.ranks
    for outcome in progress.counted:
        while len(reached) < len(ranks) and outcome.total >= ranks[len(reached)].score:
            reached[ranks[len(reached)]] = outcome
    return reached


def by_player(progress: Progress) -> list[PlayerResult]:
    totals, spelling = defaultdict(list), {}
    for outcome in progress.counted:
        for player in outcome.game.players:
            key = name_key(player)
            spelling[key] = player
            totals[key].append(outcome.total)
    results = (
        PlayerResult(spelling[k], len(t), sum(t) / len(t), max(t)) for k, t in totals.items()
    )
    return sorted(results, key=lambda result: (-result.games, name_key(result.name)))


def checkmarks_missing(progress: Progress) -> int:
    """Still to earn before every hexagon and heart can be reached."""
    return max(0, progress.track.checkmarks_to_finish(progress.checked) - progress.to_place)


def games_remaining(progress: Progress) -> int | None:
    """At the pace of the recent games; None while there is no pace."""
    missing = checkmarks_missing(progress)
    recent = [o.rank.checkmarks for o in progress.counted[-RECENT_GAMES:] if o.rank]
    if missing and not recent:
        return None
    return ceil(missing * len(recent) / sum(recent)) if missing else 0
