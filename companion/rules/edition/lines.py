"""The kinds of line that a score pad has."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

# Every edition has both: a line for points that fit no other, and the measure of all lines.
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
    # Any one of these achievements puts the line on the sheet. With none, it is always there.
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
