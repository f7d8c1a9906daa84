"""The kinds of playing piece that a game, a box or a card brings."""

from dataclasses import dataclass
from enum import StrEnum, auto


class PieceKind(StrEnum):
    LANDSCAPE_TILE = auto()
    OBJECTIVE_TILE = auto()
    SPECIAL_TILE = auto()
    MARKER = auto()
    HEART = auto()
    # A board that takes the landscape tiles that are removed, and the tiles that belong to it.
    BOARD = auto()
    # Any other piece that joins no pile.
    LOOSE = auto()
    # Only the card tells what these are. They may be special tiles.
    UNKNOWN = auto()


@dataclass(frozen=True)
class Pieces:
    """Some pieces of one kind. `count` is None where only the card tells it."""

    kind: PieceKind
    count: int | None = 1
    # What they are called, if their kind does not say it.
    name: str = ""
    # How many flags of each colour these tiles carry, each on a tile of its own.
    flags: int = 0
    # What the tiles without a flag show, if players must pick them out by it.
    showing: tuple[str, ...] = ()
    # Each marker's line and value.
    markers: tuple[tuple[str, int], ...] = ()


UNKNOWN_PIECES = Pieces(PieceKind.UNKNOWN, None)
