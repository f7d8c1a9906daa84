"""What only the players can settle when two copies of a campaign are joined."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.campaign import Game
from companion.rules.progress import Unlock


class Answer(Enum):
    HERE = auto()
    THERE = auto()
    # Only for `SameEvening`: they are two games.
    BOTH = auto()


@dataclass(frozen=True)
class EditedTwice:
    """None is a game that was deleted."""

    here: Game | None
    there: Game | None


@dataclass(frozen=True)
class SameEvening:
    here: Game
    there: Game


@dataclass(frozen=True)
class TwoRoutes:
    """The circles that only one copy has checked."""

    here: tuple[str, ...]
    there: tuple[str, ...]


@dataclass(frozen=True)
class TakenBack:
    """What is unlocked here, and would not be after the join. HERE keeps it."""

    lost: tuple[Unlock, ...]


Conflict = EditedTwice | SameEvening | TwoRoutes | TakenBack
