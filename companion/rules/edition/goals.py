"""What a goal asks of one game."""

from dataclasses import dataclass
from enum import Enum, auto


class LooksAt(Enum):
    """What a goal looks at on its lines."""

    BEST_PART = auto()
    BEST_LINE = auto()
    FIRST_PART = auto()
    # Counts the markers. For plain points, it counts the fewest markers that reach them.
    MARKERS = auto()
    PLAIN_POINTS = auto()


@dataclass(frozen=True)
class Need:
    """A least value for a `measure`: a line, the total, or a pad's sum, best or reading."""

    measure: str
    least: int


@dataclass(frozen=True)
class Goal:
    key: str
    box: int
    needs: tuple[Need, ...]
    opens: int | None = None
    always_ask: bool = False
    # If the needs are not met but these are, the players are asked.
    asked_at: tuple[Need, ...] = ()
    # The achievement that opens it, if its box does not.
    opened_by: str | None = None
    # Blossoms to pay on top of its needs.
    fee: int = 0
