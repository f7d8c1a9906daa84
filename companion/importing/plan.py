"""What an import would do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.importing.amending import loses_lines
from companion.importing.appending import Addition
from companion.importing.choices import Order, Question
from companion.importing.files import GamesFile
from companion.importing.remembered_answers import LastTime
from companion.importing.source import Play, Source
from companion.messages import Message
from companion.rules.records.campaign import Campaign, Game


class Shelf(NamedTuple):
    """What an import needs of the logbook: names by id, a loader, and which group has each play."""

    names: Mapping[str, str]
    load: Callable[[str], Campaign]
    groups_by_source_id: Callable[[], Mapping[str, str]]


class Listed(NamedTuple):
    """A row of the file, with the reason why it is not imported, if it is not."""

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

    @property
    def warning(self) -> Message | None:
        text = Message(
            "Correcting game {n} of “{name}” erases its details, which add up to more than the "
            "new total."
        )
        return text.given(**self.described.values) if loses_lines(self.game, self.play) else None


class FileGroup(NamedTuple):
    """Games that belong together in the file. `key` is empty where it names no group."""

    key: str
    name: str
    games: int


@dataclass
class Plan:
    """What an import would do. While a question is open it is a guess, and cannot be applied."""

    file: GamesFile
    source: Source
    questions: list[Question]
    notes: list[Message]
    # Each has one answer, and may be passed over.
    offers: list[Question] = field(default_factory=list)
    groups: list[FileGroup] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    # By `Play.row`, as they stand in the file.
    rows: dict[str, Listed] = field(default_factory=dict)
    corrections: list[ChangedRow] = field(default_factory=list)
    # How many rows are surely stored.
    found: int = 0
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
        return sum(row.is_known and not row.play.part_of for row in self.rows.values())
