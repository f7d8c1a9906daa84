"""Setting up and packing up, as lists to tick off."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from companion.rules.campaign.progress import Progress
from companion.rules.shared_box.box_contents import (
    BoxContents,
    MovedPieces,
    set_for,
    to_put_back,
    to_take_out,
)
from companion.rules.sheet.kit import Kit


class ChecklistItem(StrEnum):
    """What a chore moves. The values are stored."""

    # All that came from a box, unnamed because the group may not know that box.
    EVERYTHING = "everything"
    # What opening a box brings: its loose pieces and its goal cards.
    CONTENTS = "contents"
    CARD = "card"
    HEARTS = "hearts"
    ADD_ON = "add_on"


@dataclass(frozen=True)
class Chore:
    """One item of a checklist: something to take out for the game, or else to put back."""

    take_out: bool
    thing: ChecklistItem
    # An add-on has no box.
    box: int | None = None
    # The card or the add-on.
    key: str = ""
    hearts: int = 0


@dataclass(frozen=True)
class Checklist:
    """A group's list for setting up or packing up. `start` is the box before the first tick."""

    progress: Progress
    packing: bool
    start: BoxContents
    ticked: frozenset[Chore] = frozenset()

    @property
    def aim(self) -> BoxContents:
        bare = BoxContents(kit=Kit(self.progress.edition))
        return bare if self.packing else set_for(self.progress)

    @property
    def chores(self) -> tuple[Chore, ...]:
        if self.packing and not self.start.can_be_packed_by(self.progress.campaign):
            return ()
        return (*self._to_put_back(), *self._to_take_out())

    @property
    def left(self) -> tuple[Chore, ...]:
        return tuple(chore for chore in self.chores if chore not in self.ticked)

    @property
    def hides_pieces(self) -> bool:
        """Whether the list leaves pieces unnamed, as they are another group's."""
        is_ours = self.start.is_set_for(self.progress.campaign)
        return not is_ours and any(not one.take_out and one.box for one in self.chores)

    @property
    def spoiling(self) -> tuple[Chore, ...]:
        """Lists all that goes back into the boxes by name, whether or not the group knows it."""
        moves = to_take_out(self.aim.kit, self.start.kit)
        return tuple(chore for move in moves for chore in _one_by_one(False, move, self.start.kit))

    def toggled(self, chore: Chore) -> "Checklist":
        """Ticks or unticks a chore. One that is no longer on the list is ignored."""
        return replace(self, ticked=(self.ticked ^ {chore}) & set(self.chores))

    @property
    def table(self) -> BoxContents:
        """Returns the box's contents after the ticks so far."""
        if not self.ticked:
            return self.start
        if not self.left:
            return self.aim
        table = self.start
        for chore in self.chores:
            if chore in self.ticked:
                table = _done(table, chore, self.aim.kit)
        mixes = any(chore.take_out for chore in self.ticked)
        if mixes and not table.is_set_for(self.progress.campaign):
            return replace(table, campaign_id=None, name="", group_deleted=False)
        return table

    def _to_put_back(self) -> Iterator[Chore]:
        start, aim = self.start, self.aim
        # The group at the table has seen every piece, even those that a correction took back.
        known = self.progress.kit.boxes
        if start.is_set_for(self.progress.campaign):
            known = frozenset(start.kit.edition.boxes)
        surplus = {move.box: move for move in to_take_out(aim.kit, start.kit)}
        for move in to_put_back(start.kit, aim.kit):
            if move.box in known:
                yield from _one_by_one(False, surplus[move.box], start.kit)
            else:
                yield Chore(False, ChecklistItem.EVERYTHING, move.box)
        yield from self._add_ons(False, start.add_ons - aim.add_ons)

    def _to_take_out(self) -> Iterator[Chore]:
        aim = self.aim
        sure = BoxContents(kit=Kit(aim.kit.edition)) if self.start.in_doubt else self.start
        for move in to_take_out(sure.kit, aim.kit):
            yield from _one_by_one(True, move, aim.kit)
        yield from self._add_ons(True, aim.add_ons - sure.add_ons)

    def _add_ons(self, take_out: bool, keys: Collection[str]) -> Iterator[Chore]:
        every = self.progress.edition.pad.add_ons
        return (Chore(take_out, ChecklistItem.ADD_ON, key=key) for key in every if key in keys)


def _one_by_one(take_out: bool, move: MovedPieces, source: Kit) -> Iterator[Chore]:
    if move.whole and move.box in source.boxes:
        yield Chore(take_out, ChecklistItem.CONTENTS, move.box)
    for card in move.cards:
        yield Chore(take_out, ChecklistItem.CARD, move.box, card)
    if move.hearts:
        yield Chore(take_out, ChecklistItem.HEARTS, move.box, hearts=move.hearts)


def _done(table: BoxContents, chore: Chore, aim: Kit) -> BoxContents:
    """Returns the box's contents after one chore."""

    def moved(pieces: frozenset[str]) -> frozenset[str]:
        return pieces | {chore.key} if chore.take_out else pieces - {chore.key}

    if chore.box is None:
        return replace(table, add_ons=moved(table.add_ons))
    edition = table.kit.edition
    cards, hearts = table.kit.things, table.kit.extra_hearts
    inside = {key for key, box in edition.taken_singly.items() if box == chore.box}
    has_hearts = chore.box == edition.heart_box
    is_out = chore.box in table.kit.boxes
    match chore.thing:
        case ChecklistItem.EVERYTHING:
            is_out, cards, hearts = False, cards - inside, 0 if has_hearts else hearts
        case ChecklistItem.CONTENTS:
            is_out = chore.take_out
        case ChecklistItem.CARD:
            cards = moved(cards)
        case ChecklistItem.HEARTS:
            hearts = max(hearts, aim.extra_hearts) if chore.take_out else aim.extra_hearts
    if edition.boxes[chore.box].piece_by_piece:
        is_out = bool(cards & inside or (has_hearts and hearts))
    boxes = table.kit.boxes | {chore.box} if is_out else table.kit.boxes - {chore.box}
    return replace(table, kit=Kit(edition, boxes, extra_hearts=hearts).with_things(cards))
