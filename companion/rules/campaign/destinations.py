"""Where a group is heading on the track, and where it could turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from companion.rules.campaign import placing
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Rank
from companion.rules.edition.track import Track
from companion.rules.records.campaign import Campaign


class OnTrack(Protocol):
    """A group's position on one track. `Progress` is its position on the checkmark track."""

    @property
    def track(self) -> Track: ...
    @property
    def checked(self) -> tuple[str, ...]: ...
    @property
    def ways_ahead(self) -> Mapping[str, tuple[str, ...]]: ...
    @property
    def destination(self) -> str | None: ...


@dataclass(frozen=True)
class WayAhead:
    place: str
    # The spaces still to check.
    way: tuple[str, ...]
    # How many spaces of its first path are checked already.
    behind: int
    # Whether the first path leads all the way to the place.
    is_direct: bool

    @property
    def length(self) -> int:
        return self.behind + len(self.way)


def heading_for(progress: OnTrack, place: str) -> WayAhead:
    way = progress.ways_ahead[place]
    circles = set(progress.track.path_into(progress.checked, way[0]).circles)
    return WayAhead(
        place, way, len(circles.intersection(progress.checked)), set(way) <= {*circles, place}
    )


def choices(progress: OnTrack) -> list[WayAhead]:
    """Lists the ways to the next places, nearest first. No way passes another place ahead."""
    ahead = progress.ways_ahead
    return [
        heading_for(progress, place)
        for place, way in ahead.items()
        if progress.track.reached(way[:-1]).isdisjoint(ahead)
    ]


def heading(progress: OnTrack) -> WayAhead | None:
    """Returns the way to the destination, or else to where the last checked circle leads.

    Returns None at a fork or at the end of the track.
    """
    if progress.destination and progress.destination in progress.ways_ahead:
        return heading_for(progress, progress.destination)
    nearest, track, checked = choices(progress), progress.track, progress.checked
    last = {track.path_of[space] for space in checked[-1:] if space not in track.paid}
    begun = (one for one in nearest if track.path_into(checked, one.way[0]) in last)
    return next(begun, nearest[0] if len(nearest) == 1 else None)


def missing_for(progress: Progress, goal: WayAhead) -> int:
    """Counts the checkmarks that the group must still earn to reach the place."""
    return len(goal.way) - progress.to_place + progress.ahead


def rank_to_reach(progress: Progress, goal: WayAhead) -> Rank | None:
    """Returns the lowest rank that reaches the place in one game, counting waiting checkmarks."""
    missing = missing_for(progress, goal)
    return next((rank for rank in progress.edition.ranks if rank.checkmarks >= missing), None)


def head_for(progress: Progress, place: str) -> Campaign:
    """Stores the destination, and spends the waiting checkmarks on the way there."""
    way = progress.ways_ahead[place][: progress.to_place]
    return replace(placing.check(progress, way), destination=place)


def must_place_first(progress: Progress) -> bool:
    """Whether the waiting checkmarks could reach a place that opens goals.

    Such goals count from the game after the one that paid, however late the place is checked.
    """
    ways = progress.ways_ahead
    return any(
        len(ways[place]) <= progress.to_place for place in progress.edition.revealing & ways.keys()
    )
