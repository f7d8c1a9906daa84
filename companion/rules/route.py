"""Where a group is heading on the track, and where it could turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from companion.rules import placing
from companion.rules.campaign import Campaign
from companion.rules.graph import Track
from companion.rules.progress import Progress
from companion.rules.vocabulary import Rank


class OnTrack(Protocol):
    """A group on one track. `Progress` is that for the one that takes checkmarks."""

    @property
    def track(self) -> Track: ...
    @property
    def checked(self) -> tuple[str, ...]: ...
    @property
    def ways_ahead(self) -> Mapping[str, tuple[str, ...]]: ...
    @property
    def destination(self) -> str | None: ...


@dataclass(frozen=True)
class Heading:
    place: str
    # The spaces that are still to check, and how many were checked on the path that they begin on.
    way: tuple[str, ...]
    behind: int
    # Whether that path leads all the way.
    is_direct: bool

    @property
    def length(self) -> int:
        return self.behind + len(self.way)


def heading_for(progress: OnTrack, place: str) -> Heading:
    way = progress.ways_ahead[place]
    circles = set(progress.track.path_into(progress.checked, way[0]).circles)
    return Heading(
        place, way, len(circles.intersection(progress.checked)), set(way) <= {*circles, place}
    )


def choices(progress: OnTrack) -> list[Heading]:
    """The places that no other lies before, nearest first."""
    ahead = progress.ways_ahead
    return [
        heading_for(progress, place)
        for place, way in ahead.items()
        if progress.track.reached(way[:-1]).isdisjoint(ahead)
    ]


def heading(progress: OnTrack) -> Heading | None:
    """The group's destination, or else where its last circle leads. None at a fork or the end."""
    if progress.destination and progress.destination in progress.ways_ahead:
        return heading_for(progress, progress.destination)
    nearest, track, checked = choices(progress), progress.track, progress.checked
    last = {track.path_of[space] for space in checked[-1:] if space not in track.paid}
    begun = (one for one in nearest if track.path_into(checked, one.way[0]) in last)
    return next(begun, nearest[0] if len(nearest) == 1 else None)


def rank_to_reach(progress: Progress, goal: Heading) -> Rank | None:
    """The lowest that would get there in one game, with the checkmarks that are waiting."""
    missing = len(goal.way) - progress.to_place
    return next((rank for rank in progress.edition.ranks if rank.checkmarks >= missing), None)


def head_for(progress: Progress, place: str) -> Campaign:
    """Remembers the place, and spends the waiting checkmarks on the way there."""
    way = progress.ways_ahead[place][: progress.to_place]
    return replace(placing.check(progress, way), destination=place)


def must_place_first(progress: Progress) -> bool:
    """A place's goals count from the game after the one that paid, however late it is checked."""
    ways = progress.ways_ahead
    return any(
        len(ways[place]) <= progress.to_place for place in progress.edition.revealing & ways.keys()
    )
