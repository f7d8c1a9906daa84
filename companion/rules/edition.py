"""All that describes one game of the family."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion.rules.graph import Track
from companion.rules.pad import Pad
from companion.rules.vocabulary import Box, Goal, Prize, Rank, Reward


@dataclass(frozen=True, eq=False)
class Blossoms:
    """What an edition's blossoms are counted on, and what they buy."""

    line: str
    track: Track
    # The spaces that cost more than 1.
    prices: Mapping[str, int]
    # Goals whose missing points can be paid for. One of them is free.
    collectors: tuple[str, ...]
    single_use: tuple[str, ...]
    recharge_price: int
    # The card that gives a checkmark when its tile is surrounded, and sells further ones.
    calligrapher: str
    checkmark_price: int

    def price_of(self, *spaces: str) -> int:
        return sum(self.prices.get(space, 1) for space in spaces)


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
    blossoms: Blossoms | None = field(default=None, compare=False, repr=False)
    # Whether this is the reading in which a box's hexagon takes no checkmark.
    free_boxes: bool = field(default=False, compare=False, repr=False)
    # As on its box. It is not translated.
    title: str = field(default="Dorfromantik", compare=False, repr=False)

    @property
    def subtitle(self) -> str:
        """What sets it apart from the base game."""
        return self.title.partition(": ")[2]

    @property
    def short_title(self) -> str:
        return self.subtitle or self.title

    @cached_property
    def paid_boxes(self) -> frozenset[str]:
        prizes = self.track.prizes
        return frozenset(
            key for key in self.track.paid & prizes.keys() if prizes[key].prize is Prize.BOX
        )

    @cached_property
    def with_free_boxes(self) -> "Edition":
        track = replace(self.track, paid=self.track.paid - self.paid_boxes)
        return replace(self, track=track, free_boxes=True)

    @cached_property
    def map(self) -> Track:
        """All its tracks as one, to name and draw them. No move is made on it."""
        if not self.blossoms:
            return self.track
        main, other = self.track, self.blossoms.track
        return Track(
            main.paths + other.paths,
            {**main.prizes, **other.prizes},
            {**main.layout, **other.layout},
            paid=main.paid | other.paid,
        )

    @cached_property
    def pieces(self) -> dict[str, Reward]:
        """By their places on the track."""
        return {key: one for key, one in self.track.prizes.items() if one.prize is Prize.PIECE}

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """The achievements that the map gives."""
        rewards = self.map.prizes.items()
        return tuple(place for place, reward in rewards if reward.prize is Prize.ACHIEVEMENT)

    @cached_property
    def achievements(self) -> dict[str, int]:
        """Each with the box that holds it."""
        return {
            **{key: box.number for box in self.boxes.values() for key in box.gives},
            **{key: self.map.prizes[key].box for key in self.cards},
            **{goal.key: goal.box for goal in self.goals.values()},
        }

    @cached_property
    def with_pieces(self) -> tuple[str, ...]:
        """The other achievements change nothing on the table but the boxes that are open."""
        return (*self.cards, *(goal.key for goal in self.goals.values() if not goal.opens))

    @cached_property
    def taken_singly(self) -> dict[str, int]:
        """Cards and pieces, each with its box."""
        cards = {key: self.achievements[key] for key in self.with_pieces}
        return cards | {key: reward.box for key, reward in self.pieces.items()}

    @cached_property
    def revealing(self) -> frozenset[str]:
        """The places on the track that open goals."""
        boxes = {goal.box for goal in self.goals.values() if not goal.opened_by}
        cards = {goal.opened_by for goal in self.goals.values()}
        return frozenset(
            place
            for place, reward in self.track.prizes.items()
            if place in cards or (reward.prize is Prize.BOX and reward.box in boxes)
        )

    @cached_property
    def heart_box(self) -> int | None:
        """The box from which the track's hearts are taken."""
        return next((self.track.prizes[place].box for place in self.track.hearts), None)
