"""What only the players can settle when two copies of a campaign are merged."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.campaign.progress import Unlock
from companion.rules.records.campaign import Game, PaperCopy
from companion.rules.records.limits import MAX_REMINDER


class Answer(Enum):
    HERE = auto()
    THERE = auto()
    # They are two games, or both reminders hold.
    BOTH = auto()


@dataclass(frozen=True)
class EditedTwice:
    """A game that both phones changed. None means that the phone deleted it."""

    here: Game | None
    there: Game | None


@dataclass(frozen=True)
class SameEvening:
    here: Game
    there: Game


@dataclass(frozen=True)
class TwoRoutes:
    """Two routes that differ. Each side lists the circles that only its copy has checked."""

    here: tuple[str, ...]
    there: tuple[str, ...]


@dataclass(frozen=True)
class TakenBack:
    """What is unlocked here and would not be after the merge. Answering HERE keeps it."""

    lost: tuple[Unlock, ...]


@dataclass(frozen=True)
class TwoNames:
    """Two names for the group, or for the player who was called `player`."""

    here: str
    there: str
    player: str = ""


@dataclass(frozen=True)
class TwoReminders:
    here: str
    there: str
    achievement: str

    @property
    def both(self) -> str | None:
        """Returns both reminders as one text, or None if that would be too long."""
        text = "\n".join(sorted((self.here, self.there)))
        return text if len(text) <= MAX_REMINDER else None


@dataclass(frozen=True)
class TwoCollectors:
    here: str
    there: str


@dataclass(frozen=True)
class TwoPapers:
    """Two paper copies, each with its number of games. None means that it was removed."""

    here: PaperCopy | None
    there: PaperCopy | None
    games_here: int
    games_there: int


Conflict = (
    EditedTwice
    | SameEvening
    | TwoRoutes
    | TakenBack
    | TwoNames
    | TwoReminders
    | TwoCollectors
    | TwoPapers
)
Answers = Mapping[Conflict, Answer]


def answers_to(conflict: Conflict) -> tuple[Answer, ...]:
    fits_both = isinstance(conflict, TwoReminders) and conflict.both
    has_both = fits_both or isinstance(conflict, SameEvening)
    return tuple(Answer) if has_both else (Answer.HERE, Answer.THERE)
