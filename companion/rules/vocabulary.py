"""The kinds of fact that describe a game."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property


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

    @cached_property
    def circles(self) -> tuple[str, ...]:
        return tuple(f"{self.origin}-{self.to}-{n}" for n in range(1, self.length + 1))


@dataclass(frozen=True)
class Need:
    """`measure` is a line's key, or one of the sums that `goals.measure` knows."""

    measure: str
    least: int


@dataclass(frozen=True)
class Goal:
    key: str
    box: int
    needs: tuple[Need, ...]
    opens: int | None = None
    always_ask: bool = False
