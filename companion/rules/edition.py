"""All that describes one game of the family."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from companion.rules.graph import Track
from companion.rules.pad import Pad
from companion.rules.vocabulary import Box, Goal, Prize, Rank


@dataclass(frozen=True)
class Edition:
    """Its keys are stored, so they never change. Another edition may use them for other things."""

    key: str
    pad: Pad = field(compare=False, repr=False)
    # Lowest first.
    ranks: tuple[Rank, ...] = field(compare=False, repr=False)
    # The one that takes checkmarks.
    track: Track = field(compare=False, repr=False)
    boxes: Mapping[int, Box] = field(compare=False, repr=False)
    goals: Mapping[str, Goal] = field(compare=False, repr=False)
    # Its number on BoardGameGeek, by which play logs know it.
    bgg_id: str = field(compare=False, repr=False)

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """The achievements that the track gives."""
        rewards = self.track.prizes.items()
        return tuple(place for place, reward in rewards if reward.prize is Prize.ACHIEVEMENT)

    @cached_property
    def achievements(self) -> dict[str, int]:
        """Each with the box that holds it."""
        return {
            **{key: box.number for box in self.boxes.values() for key in box.gives},
            **{key: self.track.prizes[key].box for key in self.cards},
            **{goal.key: goal.box for goal in self.goals.values()},
        }

    @cached_property
    def with_pieces(self) -> tuple[str, ...]:
        """The other achievements change nothing on the table but the boxes that are open."""
        return (*self.cards, *(goal.key for goal in self.goals.values() if not goal.opens))

    @cached_property
    def heart_box(self) -> int | None:
        """The box from which the track's hearts are taken."""
        return next((self.track.prizes[place].box for place in self.track.hearts), None)
