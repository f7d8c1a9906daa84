"""Where a group is heading on the track, and where it could turn."""

from dataclasses import dataclass, replace

from companion.rules import placing
from companion.rules.campaign import Campaign
from companion.rules.progress import Progress
from companion.rules.vocabulary import Rank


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


def heading_for(progress: Progress, place: str) -> Heading:
    way, track = progress.ways_ahead[place], progress.track
    begun = set(track.spaces_on(track.path_of[way[0]])).intersection(progress.checked)
    return Heading(place, way, len(begun), track.path_of[way[0]] == track.path_of[way[-1]])


def choices(progress: Progress) -> list[Heading]:
    """The places that no other lies before, nearest first."""
    ahead = progress.ways_ahead
    return [
        heading_for(progress, place)
        for place, way in ahead.items()
        if progress.track.reached(way[:-1]).isdisjoint(ahead)
    ]


def heading(progress: Progress) -> Heading | None:
    """The group's destination, or else where its last circle leads. None at a fork or the end."""
    if progress.campaign.destination in progress.ways_ahead:
        return heading_for(progress, progress.campaign.destination)
    nearest, paths = choices(progress), progress.track.path_of
    last = {paths[space] for space in progress.checked[-1:]}
    begun = (one for one in nearest if paths[one.way[0]] in last)
    return next(begun, nearest[0] if len(nearest) == 1 else None)


def rank_to_reach(progress: Progress, goal: Heading) -> Rank | None:
    """The lowest that would get there in one game, with the checkmarks that are waiting."""
    missing = len(goal.way) - progress.to_place
    return next((rank for rank in progress.edition.ranks if rank.checkmarks >= missing), None)


def head_for(progress: Progress, place: str) -> Campaign:
    """Remembers the place, and spends the waiting checkmarks on the way there."""
    way = progress.ways_ahead[place][: progress.to_place]
    return replace(placing.check(progress, way), destination=place)
