"""Where the waiting checkmarks can go, and what speaks for each way.

To spoil nothing, a reason uses only the printed sheet and the group's own cards.
"""

from dataclasses import dataclass
from math import ceil

from companion.rules.campaign import destinations
from companion.rules.campaign.progress import Progress
from companion.rules.edition.rewards import Prize
from companion.rules.evening import aims
from companion.rules.stats.statistics import RECENT_GAMES


@dataclass(frozen=True)
class Destination:
    place: str
    # The spaces still to check, and how many of them the waiting checkmarks pay for.
    way: tuple[str, ...]
    placed: int
    # The red hearts on the way or at its end, and an open goal that waits for one.
    hearts: int
    heart_for: str | None
    # The hexagons that are passed first, and those that lie next behind this place.
    passes: tuple[str, ...]
    leads_to: tuple[str, ...]
    # About how many more games it takes. It is 0 if it is in reach, or there is no pace yet.
    games_away: int

    @property
    def is_in_reach(self) -> bool:
        return self.placed == len(self.way)


@dataclass(frozen=True)
class Stretch:
    """The circles between two hexagons, in the direction in which the group walks them."""

    origin: str
    circles: tuple[str, ...]
    to: str


def offered(progress: Progress) -> list[Destination]:
    """Lists every hexagon within reach, each next one, and the nearest beyond. One is proposed.

    That one comes first, and the others nearest first. A heart is listed where the checkmarks
    would end between it and the next hexagon, or where no way to a hexagon passes it.
    """
    ways, hearts = progress.ways_ahead, progress.track.hearts
    hexagons = [_destination(progress, place) for place in ways if place not in hearts]
    beyond = [one for one in hexagons if not one.is_in_reach][:1]
    found = [
        one
        for one in hexagons
        if one.is_in_reach or one in beyond or not one.passes or one.place == progress.destination
    ]
    for heart in (_destination(progress, place) for place in ways if place in hearts):
        passing = [one for one in found if heart.place in one.way]
        is_last_stop = heart.is_in_reach and not any(one.is_in_reach for one in passing)
        if is_last_stop or heart.place == progress.destination or not (passing or heart.passes):
            found.append(heart)
    found.sort(key=lambda one: len(one.way))
    proposal = _proposed(found, progress)
    return sorted(found, key=lambda one: one is not proposal)


def _proposed(found: list[Destination], progress: Progress) -> Destination | None:
    """Picks the place on the group's way. At a fork: a box or heart in reach, else the nearest."""
    if heading := destinations.heading(progress):
        onwards = (one for one in found if one.way[: len(heading.way)] == heading.way)
        if proposal := next(onwards, None):
            return proposal
    boxes = {place for place, one in progress.track.prizes.items() if one.prize is Prize.BOX}
    next_places = (one for one in found if one.is_in_reach and not one.passes)
    best = (one for one in next_places if one.hearts or one.place in boxes)
    return next(best, next(iter(found), None))


def _destination(progress: Progress, place: str) -> Destination:
    track, ways = progress.track, progress.ways_ahead
    way, passed = ways[place], track.reached(ways[place][:-1])
    hearts = sum(space in track.hearts for space in way)
    ends = ({path.origin, path.to} for path in track.paths if place in (path.origin, path.to))
    behind = set[str]().union(*ends) - passed - {place}
    missing = len(way) - progress.to_place
    earned = [one.checkmarks for one in progress.counted if one.game.earns][-RECENT_GAMES:]
    return Destination(
        place,
        way,
        placed=min(len(way), progress.to_place),
        hearts=hearts,
        heart_for=aims.goal_waiting_for_a_heart(progress) if hearts else None,
        passes=tuple(one for one in ways if one in passed and one in track.hexagons),
        leads_to=tuple(one for one in ways if one in behind),
        games_away=ceil(missing * len(earned) / sum(earned)) if earned and missing > 0 else 0,
    )


def first_stretch(progress: Progress, way: tuple[str, ...]) -> Stretch:
    """Returns the stretch on which a way begins. A path can be entered from either end."""
    track = progress.track
    path = track.path_into(progress.checked, way[0])
    row = (path.origin, *path.circles, path.to)
    before = row[: row.index(way[0])]
    if before and before[-1] in track.reached(progress.checked):
        return Stretch(path.origin, path.circles, path.to)
    return Stretch(path.to, path.circles[::-1], path.origin)
