"""What a reader found in a file."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from companion.exchange.choices import Choices, Order, Question
from companion.messages import Counted, Day, Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.records.campaign import Game

MAX_MEGABYTES = 20
MAX_GAMES = 20_000
MAX_DEPTH = 40


class Doubt(NamedTuple):
    """Why a row needs the player's word, and what would become of it if it is ticked."""

    reason: Message
    keeping: Message


@dataclass(frozen=True)
class Play:
    """A row of a file, as the game that it would be. `group` is empty where the file names none."""

    game: Game
    edition: Edition
    # Names it within its file: its row, as "7" or "Sheet:7", or its position in a play log.
    row: str
    place: Message
    group: str = ""
    # Its kind of source and its id there, such as "bgg:123".
    source_id: str | None = None
    number: int | None = None
    # Its time of day in minutes, where given.
    minute: int | None = None
    # Why it is unticked at first.
    skipped: Message | None = None
    doubt: Doubt | None = None
    # What a row that is no plain game says, by which it is shown and known again.
    text: str = ""

    @property
    def is_plain(self) -> bool:
        return not (self.skipped or self.doubt)


class Column(NamedTuple):
    """What a spreadsheet's column is taken for. An empty `meaning` is not used."""

    heading: str
    meaning: str


@dataclass(frozen=True)
class Layout:
    """How a spreadsheet was read."""

    columns: tuple[Column, ...]
    # Whether each sheet is read. A file with one sheet lists none.
    sheets: Mapping[str, bool]
    header_row: int
    # By number, the texts of the first rows, any of which may be made the header.
    top_rows: Mapping[int, str]
    # None where no rows could be one game's.
    row_per_player: bool | None


@dataclass(frozen=True)
class Source:
    """The plays stand as in the file. `order.as_played` sorts them."""

    plays: tuple[Play, ...]
    questions: tuple[Question, ...] = ()
    notes: tuple[Message, ...] = ()
    # A play log has none.
    layout: Layout | None = None
    # The order that the kind of file settles.
    order: Order | None = None
    # A play log has no groups: its plays are grouped by who played.
    grouped_by_players: bool = False
    # Whether the app has written the file, which then tells each game's edition and number.
    is_export: bool = False
    # The editions that the file names.
    editions: frozenset[Edition] = field(default_factory=frozenset)


class File(Protocol):
    """A file is parsed once, and read again whenever the choices change."""

    @property
    def heading(self) -> str:
        """What stays the same while the file grows."""

    def read(self, edition: Edition, choices: Choices) -> Source: ...


def placed(place: Message, reason: Message) -> Message:
    return Message("{place}: {reason}", place=place, reason=reason)


def and_more(first: Message, count: int) -> Message:
    """Names several places by the first of them."""
    return Message("{place} and {n} more", place=first, n=count - 1) if count > 1 else first


def quoted(text: str) -> str:
    """Enough of a value to find it again, on one line."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[:41])
    return line if len(line) <= 40 else f"{line[:40]}…"


def shown(text: str) -> Message | str:
    """As `quoted`, but a program's timestamp becomes a date in the reader's language."""
    with suppress(ValueError):
        if text[4:5] == "-":
            return Day(datetime.fromisoformat(text).date(), as_given=quoted(text))
    return quoted(text)


def no_score() -> Message:
    return Message("There is no score.")


def another_game(title: str) -> Message:
    return Message("“{title}” is another game.", title=quoted(title))


def too_many_games() -> Refusal:
    return Refusal(
        Counted(
            "A file can have {n} game; this one has more.",
            "A file can have {n} games; this one has more.",
            MAX_GAMES,
        )
    )


def too_complex() -> Refusal:
    return Refusal(Message("This file is nested too deeply or unpacks to too much data."))


def unknown_kind() -> Refusal:
    return Refusal(
        Message(
            "This is not a backup, a spreadsheet (CSV, TSV or xlsx), a BG Stats export "
            "or a BoardGameGeek plays file."
        )
    )
