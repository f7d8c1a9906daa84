"""What boxes hold, and what a place on the map gives."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.edition.pieces import Pieces


class Prize(Enum):
    BOX = auto()
    ACHIEVEMENT = auto()
    HEART = auto()
    # One more playing piece for a card.
    PIECE = auto()


@dataclass(frozen=True)
class Box:
    number: int
    # What opening it brings at once.
    gives: tuple[str, ...] = ()
    hearts: int = 0
    # The tiles that belong to none of its cards.
    tiles: tuple[Pieces, ...] = ()
    # Whether it stays shut but for the single things that the track gives.
    piece_by_piece: bool = False


@dataclass(frozen=True)
class Reward:
    """What reaching a place gives: a box, or one thing from it.

    That thing is the card named like the place, a heart, or a further piece for `card`.
    """

    prize: Prize
    box: int
    card: str | None = None
