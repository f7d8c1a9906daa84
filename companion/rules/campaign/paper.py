"""A campaign sheet copied from paper."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from companion.rules.campaign.paper_marks import Marks
from companion.rules.campaign.placing import with_checked
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.edition.track import Path, with_open_gates
from companion.rules.records.campaign import Campaign, Game, PaperCopy, new_id
from companion.rules.sheet.kit import Kit


class Oddity(Enum):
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
    edition: Edition = field(kw_only=True)
    blossom_spaces: tuple[str, ...] = ()
    used_cards: frozenset[str] = frozenset()

    @property
    def checkmarks(self) -> int:
        return len(self.circles) + self.unplaced

    def toggle_place(self, place: str, end: str | None = None) -> Self:
        """Checks the way to a place, or unchecks it if it is reached.

        A hexagon is cleared with its paths. A circle clears those beyond it, or else itself.
        `end` is the hexagon from which to count a circle whose path can be entered from both.
        """
        blossoms = self.edition.blossoms
        if not blossoms:
            return replace(self, circles=self._checkmark_track.toggled(place, end))
        root = blossoms.track.start
        if place in blossoms.track.path_of:
            spaces = Marks(blossoms.track, self.blossom_spaces).toggled(place, end)
            way = self._checkmark_track.track.cheapest_way(self.circles, root)
            sheet = replace(self, blossom_spaces=spaces, circles=self.circles + way)
        else:
            sheet = replace(self, circles=self._checkmark_track.toggled(place, end))
        # Each track may depend on a place of the other.
        if root not in sheet._checkmark_track.track.reached(sheet.circles):
            sheet = replace(sheet, blossom_spaces=())
        return replace(sheet, circles=sheet._checkmark_track.track.connected(sheet.circles))

    @property
    def _checkmark_track(self) -> Marks:
        return Marks(with_open_gates(self.edition.track, self.blossom_spaces), self.circles)

    def ends_of(self, path: Path) -> tuple[str, ...]:
        """Lists the path's ends that are reached without it. An end it is begun from is first."""
        blossoms = self.edition.blossoms
        if blossoms and path in blossoms.track.paths:
            return Marks(blossoms.track, self.blossom_spaces).ends_of(path)
        return self._checkmark_track.ends_of(path)

    def from_track(self) -> frozenset[str]:
        """Returns the achievements that the circles give by themselves."""
        return self._kit_from_track().achievements

    def _kit_from_track(self) -> Kit:
        nobody = Campaign("", "", edition_key=self.edition.key, free_boxes=self.edition.free_boxes)
        return replay(replace(self, games=0)._copied(nobody, frozenset(), frozenset())).kit

    def copied_to(self, campaign: Campaign) -> Campaign:
        # What the track gives is left to the track, so that unchecking a circle still undoes it.
        given = self.from_track()
        return self._copied(campaign, self.ticked - given, self.used_cards & (given | self.ticked))

    def _copied(
        self, campaign: Campaign, achievements: frozenset[str], used: frozenset[str]
    ) -> Campaign:
        games = tuple(Game(new_id(), from_paper=True) for _ in range(self.games))
        spaces = frozenset(self.blossom_spaces)
        paper = PaperCopy(self.checkmarks, achievements, spaces, used)
        return with_checked(replace(campaign, games=games, paper=paper), self.circles)

    def doubts(self) -> list[tuple[Oddity, str]]:
        """Lists the sheet's oddities, each with the achievement that it is about, if any."""
        found, edition = [], self.edition
        if self.checkmarks > self.games * edition.ranks[-1].checkmarks:
            found.append((Oddity.TOO_MANY_CHECKMARKS, ""))
        if self.checkmarks < min(self.games, len(edition.track.spaces)):
            found.append((Oddity.TOO_FEW_CHECKMARKS, ""))
        bare = self._kit_from_track()
        opened = bare.boxes | {
            edition.goals[key].opens for key in self.ticked & edition.goals.keys()
        }
        for key in sorted(self.ticked - bare.achievements):
            if key in edition.cards:
                found.append((Oddity.HEXAGON_NOT_REACHED, key))
            elif edition.achievements[key] not in opened:
                found.append((Oddity.TOO_EARLY, key))
        return found


def kit_on_paper(progress: Progress) -> Kit:
    """Returns what the group held after its last game on paper."""
    later = progress.outcomes[progress.campaign.paper_games :]
    return later[0].kit if later else progress.kit


def tickable(progress: Progress, paper: PaperCopy) -> frozenset[str]:
    """Returns what a paper copy may list: what it has, and any goal, as the sheet names all."""
    return paper.achievements.union(progress.edition.goals)


def single_use_cards(progress: Progress) -> list[str]:
    """Lists the cards that a paper copy can list as used."""
    rules, held = progress.edition.blossoms, kit_on_paper(progress).achievements
    return [key for key in (rules.single_use if rules else ()) if key in held]


def can_list_spaces(progress: Progress, paper: PaperCopy) -> bool:
    """Whether a paper copy can list blossom spaces, as the group had blossoms on paper."""
    rules = progress.edition.blossoms
    return bool(
        rules and (paper.blossom_spaces or not kit_on_paper(progress).is_locked(rules.line))
    )


def with_space_toggled(paper: PaperCopy, edition: Edition, space: str) -> PaperCopy:
    """Checks the way to a blossom space, or unchecks the space and all that it cuts off."""
    track = edition.blossoms.track if edition.blossoms else edition.track
    checked = track.connected(sorted(paper.blossom_spaces))
    spaces = (
        track.without(checked, space)
        if space in checked
        else Marks(track, checked).toggled(space, None)
    )
    return replace(paper, blossom_spaces=frozenset(spaces))
