"""A campaign sheet copied from paper."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from companion.rules.campaign import Campaign, Checkpoint, Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.kit import Kit
from companion.rules.placing import with_checked
from companion.rules.replay import replay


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

    def toggle_place(self, place: str) -> Self:
        """Checks the way to a new place. Clears a reached hexagon with its paths, and the circles
        beyond a checked circle, or that circle itself if it is the last.
        """
        circles, track = self.circles, self.edition.track
        if place not in track.reached(circles):
            circles += track.cheapest_way(circles, place)
        elif place not in track.path_of:
            ways_in = {track.path_of[c] for c in circles if place in track.hexagons_touching(c)}
            circles = track.connected(c for c in circles if track.path_of[c] not in ways_in)
        else:
            before = track.without(circles, place)
            circles = before if len(before) == len(circles) - 1 else (*before, place)
        return replace(self, circles=circles)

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
