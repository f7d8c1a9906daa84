"""What a player can decide about a file, and the questions that ask for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from companion.importing.meanings import SEVERAL
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT

# In `Choices.first_new`, this says that no row is new.
NO_ROW = "none"


class Order(StrEnum):
    DATES = "dates"
    FILE = "file"
    REVERSED = "reversed"


@dataclass(frozen=True)
class Choices:
    """What the player has chosen for a file. Whatever is None or empty is guessed from the file."""

    edition: str | None = None
    encoding: str | None = None
    sheets: tuple[str, ...] | None = None
    # The number of the row with the headings. 0 says that there is none.
    header_row: int | None = None
    # For a heading, its meaning.
    columns: Mapping[str, str] = field(default_factory=dict)
    order: Order | None = None
    row_per_player: bool | None = None
    # Whether a row without a date takes that of the game above it.
    date_per_evening: bool | None = None
    day_first: bool | None = None
    # The year of the first date that has none.
    year: int | None = None
    # Whether a total such as "118 + 127" is two games.
    sums_are_games: bool | None = None
    # For the key of a group in the file, the group that its games go to. Equal names merge.
    names: Mapping[str, str] = field(default_factory=dict)
    # For a play's `row`, whether it is imported.
    ticks: Mapping[str, bool] = field(default_factory=dict)
    # Whether the games fill the scoreless ones of a campaign copied from paper.
    earlier: bool | None = None
    # Whether a row with a changed total corrects its game, or is a new one.
    correct: bool | None = None
    # Whether rows that share only their totals with stored games are new.
    ties_are_new: bool | None = None
    # The first new row of each group that has no other way to tell.
    first_new: frozenset[str] = frozenset()

    def given(self) -> dict[str, Any]:
        """Returns the fields that the player has set."""
        return {name: one for name, one in vars(self).items() if one not in (None, {}, frozenset())}

    def then(self, later: "Choices") -> "Choices":
        """Adds later choices, which win. A column loses a unique meaning that another is given."""
        taken = set(later.columns.values()) - SEVERAL
        columns = {heading: one for heading, one in self.columns.items() if one not in taken}
        return replace(
            replace(self, **later.given()),
            names={**self.names, **later.names},
            columns={**columns, **later.columns},
            ticks={**self.ticks, **later.ticks},
            first_new=self.first_new | later.first_new,
        )


class Option(NamedTuple):
    """One answer to a question."""

    label: Message | str
    choices: Choices


class Question(NamedTuple):
    """Something that the file leaves open. Nothing is imported until it is answered."""

    text: Message
    answers: tuple[Option, ...]


def ask(text: Message, *answers: tuple[Message | str, Choices]) -> Question:
    return Question(text, tuple(Option(*answer) for answer in answers))


def which_edition(other: Edition) -> Question:
    text = Message("This may be “{title}”. Which game did you play?", title=other.title)
    return ask(text, *((one.title, Choices(edition=one.key)) for one in (other, DEFAULT)))
