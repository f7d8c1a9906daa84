"""A campaign sheet copied from paper."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile
from typing import Self

from companion.rules.campaign import Campaign, Checkpoint, Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.kit import Kit
from companion.rules.placing import with_checked
from companion.rules.replay import replay
from companion.rules.vocabulary import Path


class Doubt(Enum):
    """Something on a copied sheet that play by the rules could not have produced."""

    TOO_MANY_CHECKMARKS = auto()
    TOO_FEW_CHECKMARKS = auto()
    HEXAGON_NOT_REACHED = auto()
    TOO_EARLY = auto()


@dataclass(frozen=True)
class PaperSheet:
    games: int = 0
    circles: tuple[str, ...] = ()
    unplaced: int = 0
    ticked: frozenset[str] = frozenset()
    edition: Edition = DEFAULT

    @property
    def checkmarks(self) -> int:
        return len(self.circles) + self.unplaced

    def toggle_place(self, place: str, end: str | None = None) -> Self:
        """Checks the way to a new place. Clears a reached hexagon with its paths, and the circles
        beyond a checked circle, or that circle itself if it is the last.

        `end` is the hexagon from which to count a circle whose path can be entered from both.
        """
        circles, track = self.circles, self.edition.track
        path = track.path_of.get(place)
        if path and place in path.circles and (ends := self.ends_of(path)):
            return self._filled(path, end if end in ends else ends[0], place)
        if place not in track.reached(circles):
            circles += track.cheapest_way(circles, place)
        elif place not in track.path_of:
            ways_in = {track.path_of[c] for c in circles if place in track.hexagons_touching(c)}
            circles = track.connected(c for c in circles if track.path_of[c] not in ways_in)
        else:
            before = track.without(circles, place)
            circles = before if len(before) == len(circles) - 1 else (*before, place)
        return replace(self, circles=circles)

    def ends_of(self, path: Path) -> tuple[str, ...]:
        """Those that are reached without the path itself. One that it is begun from is first."""
        track = self.edition.track
        reached = track.reached(track.connected(c for c in self.circles if c not in path.circles))
        ends = (end for end in (path.origin, path.to) if end in reached)
        return tuple(sorted(ends, key=lambda end: not self._run(_counted_from(path, end))))

    def _run(self, row: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(takewhile(self.circles.__contains__, row))

    def _filled(self, path: Path, end: str | None, circle: str) -> Self:
        row = _counted_from(path, end)
        run, opposite = self._run(row), self._run(row[::-1])
        wanted = run[:-1] if run[-1:] == (circle,) else row[: row.index(circle) + 1]
        # Circles from the other end stay, unless this one was among them.
        cleared = {*run, *(opposite if circle in opposite else ())} - set(wanted)
        circles = dict.fromkeys(c for c in (*self.circles, *wanted) if c not in cleared)
        return replace(self, circles=self.edition.track.connected(circles))

    def from_track(self) -> frozenset[str]:
        """The achievements that the circles give by themselves."""
        return self._kit_from_track().achievements

    def _kit_from_track(self) -> Kit:
        nobody = Campaign("", "", edition=self.edition.key)
        return replay(replace(self, games=0)._copied(nobody, frozenset())).kit

    def copied_to(self, campaign: Campaign) -> Campaign:
        # What the track gives is left to the track, so that unchecking a circle still undoes it.
        return self._copied(campaign, self.ticked - self.from_track())

    def _copied(self, campaign: Campaign, achievements: frozenset[str]) -> Campaign:
        games = tuple(Game(new_id(), from_paper=True) for _ in range(self.games))
        checkpoint = Checkpoint(self.games, self.checkmarks, achievements, from_paper=True)
        copied = replace(campaign, games=games, checkpoints=(checkpoint,))
        return with_checked(copied, self.circles)

    def doubts(self) -> list[tuple[Doubt, str]]:
        """Each with the achievement that it is about, if any."""
        found, edition = [], self.edition
        if self.checkmarks > self.games * edition.ranks[-1].checkmarks:
            found.append((Doubt.TOO_MANY_CHECKMARKS, ""))
        if self.checkmarks < min(self.games, len(edition.track.spaces)):
            found.append((Doubt.TOO_FEW_CHECKMARKS, ""))
        bare = self._kit_from_track()
        opened = bare.boxes | {
            edition.goals[key].opens for key in self.ticked & edition.goals.keys()
        }
        for key in sorted(self.ticked - bare.achievements):
            if key in edition.cards:
                found.append((Doubt.HEXAGON_NOT_REACHED, key))
            elif edition.achievements[key] not in opened:
                found.append((Doubt.TOO_EARLY, key))
        return found


def _counted_from(path: Path, end: str | None) -> tuple[str, ...]:
    return path.circles[::-1] if end == path.to else path.circles
