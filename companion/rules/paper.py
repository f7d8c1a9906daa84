"""A campaign sheet copied from paper."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from companion.rules.campaign import Campaign, Checkpoint, Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.graph import with_open_gates
from companion.rules.kit import Kit
from companion.rules.marks import Marks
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
    blossom_spaces: tuple[str, ...] = ()
    used_cards: frozenset[str] = frozenset()

    @property
    def checkmarks(self) -> int:
        return len(self.circles) + self.unplaced

    def toggle_place(self, place: str, end: str | None = None) -> Self:
        """Checks the way to a new place. Clears a reached hexagon with its paths, and the circles
        beyond a checked circle, or that circle itself if it is the last.

        `end` is the hexagon from which to count a circle whose path can be entered from both.
        """
        blossoms = self.edition.blossoms
        if not blossoms:
            return replace(self, circles=self._main.toggled(place, end))
        root = blossoms.track.start
        if place in blossoms.track.path_of:
            spaces = Marks(blossoms.track, self.blossom_spaces).toggled(place, end)
            way = self._main.track.cheapest_way(self.circles, root)
            sheet = replace(self, blossom_spaces=spaces, circles=self.circles + way)
        else:
            sheet = replace(self, circles=self._main.toggled(place, end))
        # Each track may hang on the other.
        if root not in sheet._main.track.reached(sheet.circles):
            sheet = replace(sheet, blossom_spaces=())
        return replace(sheet, circles=sheet._main.track.connected(sheet.circles))

    @property
    def _main(self) -> Marks:
        return Marks(with_open_gates(self.edition.track, self.blossom_spaces), self.circles)

    def ends_of(self, path: Path) -> tuple[str, ...]:
        """Those that are reached without the path itself. One that it is begun from is first."""
        blossoms = self.edition.blossoms
        if blossoms and path in blossoms.track.paths:
            return Marks(blossoms.track, self.blossom_spaces).ends_of(path)
        return self._main.ends_of(path)

    def from_track(self) -> frozenset[str]:
        """The achievements that the circles give by themselves."""
        return self._kit_from_track().achievements

    def _kit_from_track(self) -> Kit:
        nobody = Campaign("", "", edition=self.edition.key, free_boxes=self.edition.free_boxes)
        return replay(replace(self, games=0)._copied(nobody, frozenset())).kit

    def copied_to(self, campaign: Campaign) -> Campaign:
        # What the track gives is left to the track, so that unchecking a circle still undoes it.
        return self._copied(campaign, self.ticked - self.from_track())

    def _copied(self, campaign: Campaign, achievements: frozenset[str]) -> Campaign:
        games = tuple(Game(new_id(), from_paper=True) for _ in range(self.games))
        checkpoint = Checkpoint(
            self.games,
            self.checkmarks,
            achievements,
            True,
            frozenset(self.blossom_spaces),
            self.used_cards,
        )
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
