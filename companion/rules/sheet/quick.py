"""A quick game: the pieces that its players have switched on, and how far it has come."""

from dataclasses import dataclass, replace
from typing import Self

from companion.rules.edition.edition import Edition
from companion.rules.sheet import clock
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.play_along import is_under_way
from companion.rules.sheet.sheet import Sheet


@dataclass(frozen=True)
class SwitchedOn:
    """What a quick game plays with. A thing counts only while its box is on too."""

    edition: Edition
    boxes: frozenset[int] = frozenset()
    # Cards by their keys, and pieces and hearts by their places on the track.
    things: frozenset[str] = frozenset()

    def toggle_box(self, box: int) -> Self:
        return replace(self, boxes=self.boxes ^ {box})

    def toggle_thing(self, key: str) -> Self:
        return replace(self, things=self.things ^ {key})

    def offered_in(self, box: int) -> tuple[str, ...]:
        """Lists what can be taken singly from a box that is on. A piece waits for its card."""
        edition, hearts = self.edition, self.edition.pad.hearts
        if box not in self.boxes:
            return ()
        waiting = {key for key, piece in edition.pieces.items() if piece.card not in self.things}
        single = (k for k, home in edition.taken_singly.items() if home == box and k not in waiting)
        has_hearts = hearts and box == edition.heart_box and hearts.line in self._given
        return (*single, *(sorted(edition.track.hearts) if has_hearts else ()))

    @property
    def _given(self) -> frozenset[str]:
        return frozenset(key for box in self.boxes for key in self.edition.boxes[box].gives)

    @property
    def taken(self) -> frozenset[str]:
        return self.things & {key for box in self.boxes for key in self.offered_in(box)}

    @property
    def kit(self) -> Kit:
        taken = self.taken
        hearts = taken.intersection(self.edition.track.hearts)
        kit = Kit(self.edition, self.boxes, extra_hearts=len(hearts))
        return kit.with_things(self._given | (taken - hearts))


def joined(one: Kit, other: Kit) -> Kit:
    """Returns the kit that has all that either has."""
    hearts = max(one.extra_hearts, other.extra_hearts)
    kit = Kit(one.edition, one.boxes | other.boxes, extra_hearts=hearts)
    return kit.with_things(one.things | other.things)


def is_played_along(sheet: Sheet) -> bool:
    """Whether Play along has drawn a marker since the counting began, or before any counting."""
    draws = clock.drawn(sheet).values()
    return any(not sheet.ended or (draw and draw > sheet.ended) for draw in draws)


def is_begun(sheet: Sheet) -> bool:
    return not sheet.is_blank or is_under_way(sheet)
