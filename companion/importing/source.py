"""A file as it was read: its columns, and each row as the game that it would be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.importing.choices import Question
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records.campaign import Game


class Doubt(NamedTuple):
    """Why the player is asked about a row, and the label of the answer that imports it."""

    reason: Message
    keeping: Message


@dataclass(frozen=True)
class Play:
    """A row of a file, as the game that it would be."""

    game: Game
    edition: Edition
    # Names it within its file: its row, as "7" or "Sheet:7", or its position in a play log.
    row: str
    place: Message
    # What the file says, under each of the source's columns.
    cells: Sequence[str]
    # It is empty where the file names none.
    group: str = ""
    # Its kind of source and its id there, such as "bgg:123".
    source_id: str | None = None
    number: int | None = None
    # Its time of day, in minutes.
    minute: int | None = None
    doubt: Doubt | None = None
    # Why it is unticked at first.
    skipped: Message | None = None
    # The row of the game to which this row only adds a player.
    part_of: str | None = None


class Column(NamedTuple):
    heading: str
    meaning: str
    # Whether it goes into the note only because nobody has said what it is.
    is_unknown: bool = False


class SpreadsheetLayout(NamedTuple):
    """How a spreadsheet was read. A switch is None where it would change nothing."""

    # Whether each sheet is read. A file with one sheet lists none.
    sheets: Mapping[str, bool]
    header_row: int
    # By number, the texts of the first rows, any of which may be made the header.
    top_rows: Mapping[int, str]
    # The texts of the rows above the header, which hold no games.
    above: Sequence[str]
    row_per_player: bool | None
    date_per_evening: bool | None


class Source(NamedTuple):
    """A file as it was read, with its plays in file order. `edition` is for rows that name none."""

    plays: Sequence[Play]
    columns: Sequence[Column]
    edition: Edition
    questions: Sequence[Question]
    # A play log has none.
    layout: SpreadsheetLayout | None = None
    notes: Sequence[Message] = ()
    is_export: bool = False
    # Whether the rows say which edition they are of.
    names_editions: bool = True
