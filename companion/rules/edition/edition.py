"""All that describes one game of the family."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion.rules.edition.goals import Goal
from companion.rules.edition.pad import Pad
from companion.rules.edition.pieces import Pieces
from companion.rules.edition.rewards import Box, Prize, Reward
from companion.rules.edition.track import Track


@dataclass(frozen=True)
class Rank:
    key: str
    score: int
    checkmarks: int


@dataclass(frozen=True, eq=False)
class Blossoms:
    """What an edition's blossoms are counted on, and what they buy."""

    line: str
    track: Track
    # The spaces that cost more than 1.
    prices: Mapping[str, int]
    # Goals whose missing points can be paid for. The group's first collector is free.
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
    """One board game's facts. Keys are stored and never change; editions may reuse a key."""

    key: str
    pad: Pad = field(compare=False, repr=False)
    # The ranks are sorted from the lowest.
    ranks: tuple[Rank, ...] = field(compare=False, repr=False)
    # The track that takes checkmarks.
    track: Track = field(compare=False, repr=False)
    boxes: Mapping[int, Box] = field(compare=False, repr=False)
    goals: Mapping[str, Goal] = field(compare=False, repr=False)
    # The tiles of the first game, and each card's pieces. Markers are on the pad.
    first_tiles: tuple[Pieces, ...] = field(compare=False, repr=False)
    brings: Mapping[str, tuple[Pieces, ...]] = field(compare=False, repr=False)
    # Its number on BoardGameGeek, by which play logs know it.
    bgg_id: str = field(compare=False, repr=False)
    blossoms: Blossoms | None = field(default=None, compare=False, repr=False)
    # Whether a box's hexagon takes no checkmark. Groups read the rules both ways.
    free_boxes: bool = field(default=False, compare=False, repr=False)
    # The title as printed on the box. It is not translated.
    title: str = field(default="Dorfromantik", compare=False, repr=False)

    @property
    def subtitle(self) -> str:
        """Returns the part of the title after the colon. The base game has none."""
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
        """Combines all tracks into one, for naming and drawing. No move is made on the result."""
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
        """Maps each place on the track that gives a playing piece to its reward."""
        return {key: one for key, one in self.track.prizes.items() if one.prize is Prize.PIECE}

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """Lists the achievements that the map gives."""
        rewards = self.map.prizes.items()
        return tuple(place for place, reward in rewards if reward.prize is Prize.ACHIEVEMENT)

    @cached_property
    def achievements(self) -> dict[str, int]:
        """Maps each achievement to its box's number."""
        return {
            **{key: box.number for box in self.boxes.values() for key in box.gives},
            **{key: self.map.prizes[key].box for key in self.cards},
            **{goal.key: goal.box for goal in self.goals.values()},
        }

    @cached_property
    def with_pieces(self) -> tuple[str, ...]:
        """Lists the achievements that bring pieces. The others at most open a box."""
        return (*self.cards, *(goal.key for goal in self.goals.values() if not goal.opens))

    @cached_property
    def taken_singly(self) -> dict[str, int]:
        """Maps each card and piece that is taken out on its own to its box's number."""
        cards = {key: self.achievements[key] for key in self.with_pieces}
        return cards | {key: reward.box for key, reward in self.pieces.items()}

    @cached_property
    def revealing(self) -> frozenset[str]:
        """Returns the places on the track that open goals."""
        boxes = {goal.box for goal in self.goals.values() if not goal.opened_by}
        cards = {goal.opened_by for goal in self.goals.values()}
        return frozenset(
            place
            for place, reward in self.track.prizes.items()
            if place in cards or (reward.prize is Prize.BOX and reward.box in boxes)
        )

    @cached_property
    def heart_box(self) -> int | None:
        """Returns the box from which the track's hearts are taken."""
        return next((self.track.prizes[place].box for place in self.track.hearts), None)
