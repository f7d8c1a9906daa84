"""What a player can decide about a file, and the questions that ask for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

from companion.exchange.sheets.headings import SEVERAL
from companion.messages import Message

# In `Choices.first_new`, this says that no row is new.
NO_ROW = "none"


class Order(StrEnum):
    DATES = "dates"
    FILE = "file"
    REVERSED = "reversed"


@dataclass(frozen=True)
class Choices:
    """Whatever is None or empty is left to the file."""

    edition: str | None = None
    # For the key of a group in the file, the group that its games go to. Equal names merge.
    names: Mapping[str, str] = field(default_factory=dict)
    sheets: tuple[str, ...] | None = None
    # The number of the row with the headings. 0 says that there is none.
    header_row: int | None = None
    # For a heading, its meaning. The empty meaning leaves the column out.
    columns: Mapping[str, str] = field(default_factory=dict)
    order: Order | None = None
    row_per_player: bool | None = None
    day_first: bool | None = None
    # Whether a total such as "118 + 127" is two games.
    sums_are_games: bool | None = None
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
        values = ((one.name, getattr(self, one.name)) for one in fields(self))
        return {name: value for name, value in values if value != getattr(_NONE, name)}

    def then(self, later: "Choices") -> "Choices":
        """Later choices win. A column loses a meaning that only one can have to a later one."""
        taken = set(later.columns.values()) - {"", *SEVERAL}
        columns = {heading: one for heading, one in self.columns.items() if one not in taken}
        return replace(
            replace(self, **later.given()),
            names={**self.names, **later.names},
            columns={**columns, **later.columns},
            ticks={**self.ticks, **later.ticks},
            first_new=self.first_new | later.first_new,
        )


_NONE = Choices()


class Answer(NamedTuple):
    label: Message | str
    choices: Choices


class Question(NamedTuple):
    """Nothing is imported while one is open."""

    text: Message
    answers: tuple[Answer, ...]


def ask(text: Message, *answers: tuple[Message | str, Choices]) -> Question:
    return Question(text, tuple(Answer(*answer) for answer in answers))
