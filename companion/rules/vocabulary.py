"""The kinds of fact that describe a game."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

# Every edition has these: a line for points that belong on no other, and the measure of all lines.
OTHER = "other"
TOTAL = "total"


class Section(StrEnum):
    """The parts of a score pad, in their order."""

    OBJECTIVES = "objectives"
    FLAGS = "flags"
    LENGTHS = "lengths"
    BONUSES = "bonuses"
    ADD_ONS = "add_ons"
    OTHER = "other"


class Prize(Enum):
    BOX = auto()
    ACHIEVEMENT = auto()
    HEART = auto()
    # One more playing piece for a card.
    PIECE = auto()


class Input(Enum):
    """What players enter on a line."""

    MARKERS = auto()
    ZONES = auto()
    HEARTS = auto()
    BUILDING = auto()
    COUNT = auto()
    YES_NO = auto()
    POINTS = auto()


@dataclass(frozen=True)
class Line:
    """A line of the score sheet. Each thing entered on it is worth `each` points."""

    key: str
    input: Input
    each: int = 1
    terrain: str | None = None
    # The usual most: a number of points (per heart for hearts), or another line's points.
    ceiling: int | None = None
    capped_by: str | None = None
    section: Section = Section.BONUSES
    # The achievements of which any one puts the line on the sheet. With none, it is always there.
    opened_by: tuple[str, ...] = ()
    # The largest count that is offered as a key of its own.
    keys: int | None = None
    # How many counts are entered on it. With several, `ceiling` is the first one's usual most.
    counts: int = 1
    # Whether `ceiling` is lower by `each` for every piece of its card that is still to win.
    grows_with_pieces: bool = False


@dataclass(frozen=True)
class Markers:
    """Objective markers of one line, which a box or a card may bring."""

    line: str
    values: tuple[int, ...]
    box: int | None = None
    card: str | None = None


@dataclass(frozen=True)
class Hearts:
    """Pieces that each score their matching edges on one line."""

    line: str
    edges: int
    # The fewest checkmarks with which a group can hold 1, 2, 3 and more.
    thresholds: tuple[int, ...]


@dataclass(frozen=True)
class Box:
    number: int
    # What opening it brings at once.
    gives: tuple[str, ...] = ()
    hearts: int = 0
    # The kind and number of its loose tiles.
    tiles: tuple[str, int] | None = None
    # Whether it stays shut but for the single things that the track gives.
    piece_by_piece: bool = False
    # How many more flags of each colour it holds.
    flags: int = 0


@dataclass(frozen=True)
class Reward:
    """What reaching a place gives: a box, or from that box the card of its name, a heart, or a
    piece that waits for `card`.
    """

    prize: Prize
    box: int
    card: str | None = None


@dataclass(frozen=True)
class Rank:
    key: str
    score: int
    checkmarks: int


@dataclass(frozen=True)
class Path:
    """A row of circles between two hexagons. `heart` counts from the origin, starting at 1."""

    origin: str
    to: str
    length: int
    heart: int | None = None
    # The points through which it is drawn, in the units of its track's layout.
    bends: tuple[tuple[float, float], ...] = ()

    @cached_property
    def circles(self) -> tuple[str, ...]:
        return tuple(f"{self.origin}-{self.to}-{n}" for n in range(1, self.length + 1))


class Reading(Enum):
    """What a goal looks at on its lines."""

    BEST_PART = auto()
    BEST_LINE = auto()
    FIRST_PART = auto()
    # For plain points, the fewest that reach them.
    MARKERS = auto()
    PLAIN_POINTS = auto()


@dataclass(frozen=True)
class Need:
    """`measure` is a line's key, the total, or one of its pad's sums, bests or readings."""

    measure: str
    least: int


@dataclass(frozen=True)
class Goal:
    key: str
    box: int
    needs: tuple[Need, ...]
    opens: int | None = None
    always_ask: bool = False
    # Short of its needs, these are enough to ask the table.
    asked_at: tuple[Need, ...] = ()
    # The achievement that opens it, if its box does not.
    opened_by: str | None = None
    # Blossoms to pay on top of its needs.
    fee: int = 0
