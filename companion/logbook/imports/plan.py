"""What an import would do."""

from dataclasses import dataclass, field
from typing import NamedTuple

from companion.exchange.choices import Order, Question
from companion.exchange.source import Play, Source
from companion.logbook.imports.appending import Addition
from companion.logbook.imports.last_time import LastTime
from companion.logbook.imports.reading import Games
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records.campaign import Campaign, Game


class Listed(NamedTuple):
    """A row of the file. It has a reason unless it is imported."""

    play: Play
    reason: Message | None = None
    # Whether it is a game that is stored, or was.
    is_known: bool = False


class ChangedRow(NamedTuple):
    """A row that seems to be a stored game with another total."""

    play: Play
    campaign: Campaign
    game: Game

    @property
    def described(self) -> Message:
        return Message(
            "Game {n} of “{name}” has {old}, and the file now says {new}.",
            n=self.campaign.number_of(self.game.id),
            name=self.campaign.name,
            old=self.game.total or 0,
            new=self.play.game.total or 0,
        )


class FileGroup(NamedTuple):
    """Games that belong together in the file. `key` is empty where it names no group."""

    key: str
    name: str
    games: int


@dataclass
class Plan:
    """While a question is open, the plan rests on a guess, and cannot be applied."""

    file: Games
    source: Source
    edition: Edition
    questions: list[Question] = field(default_factory=list)
    groups: list[FileGroup] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    # By `Play.row`, as they stand in the file.
    rows: dict[str, Listed] = field(default_factory=dict)
    corrections: list[ChangedRow] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    # None where the games' numbers have settled it.
    order: Order | None = None
    # What the next import of this file will start from.
    this_time: LastTime = field(default_factory=LastTime)

    @property
    def corrected(self) -> int:
        return sum(addition.corrected for addition in self.additions)

    @property
    def games(self) -> int:
        return sum(len(addition.games) for addition in self.additions)

    @property
    def known(self) -> int:
        return sum(row.is_known for row in self.rows.values())

    @property
    def found(self) -> int:
        """How many rows are stored with the totals that they have now."""
        return self.known - len(self.corrections)
