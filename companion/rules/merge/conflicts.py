"""The questions that a merge of two copies of a campaign asks the players."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.campaign.progress import Unlock
from companion.rules.records.both_texts import both_reminders
from companion.rules.records.campaign import Game, PaperCopy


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
    """Two games that were each saved on their own phone, and may be one."""

    here: Game
    there: Game


@dataclass(frozen=True)
class SameAsSheet:
    """An arriving game that may be the one on the sheet here. Answering THERE clears the sheet."""

    here: Game
    there: Game


@dataclass(frozen=True)
class TwoPhotos:
    """The names of two photos of a game, which has room for one."""

    here: str
    there: str
    game_id: str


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
        return both_reminders(self.here, self.there)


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
    | SameAsSheet
    | TwoPhotos
    | TwoRoutes
    | TakenBack
    | TwoNames
    | TwoReminders
    | TwoCollectors
    | TwoPapers
)
Answers = Mapping[Conflict, Answer]


def answers_to(conflict: Conflict) -> tuple[Answer, ...]:
    if isinstance(conflict, SameAsSheet):
        return Answer.THERE, Answer.BOTH
    fits_both = isinstance(conflict, TwoReminders) and conflict.both
    has_both = fits_both or isinstance(conflict, SameEvening)
    return tuple(Answer) if has_both else (Answer.HERE, Answer.THERE)
