"""What a reader found in a file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime

from companion.messages import Day, Message, Refusal
from companion.rules.campaign import Game

MAX_MEGABYTES = 20
MAX_GAMES = 20_000
MAX_DEPTH = 40
_EXAMPLES = 3


@dataclass(frozen=True)
class Play:
    """A game in a file. `group` is empty where the file names none."""

    game: Game
    group: str = ""
    # Its kind of source and its id there, such as "bgg:123".
    source_id: str | None = None
    number: int | None = None
    # Its date if the month comes first, where the file leaves that open.
    month_first: date | None = None
    # Its time of day in minutes, where given.
    minute: int = 0
    # Names it within its file: its row, as "7" or "Sheet:7", or its position in a play log.
    row: str = ""


@dataclass(frozen=True)
class Column:
    """What a spreadsheet's column was taken for. An empty `meaning` is not used."""

    heading: str
    meaning: str


@dataclass(frozen=True)
class ColumnQuestion:
    """A column that only the player can explain, with the meanings that it may have."""

    heading: str
    question: Message
    answers: tuple[str, ...]


@dataclass(frozen=True)
class DateQuestion:
    """A date that can be read both ways, in a file that does not settle which."""

    place: Message
    text: str
    day_first: date
    month_first: date


@dataclass(frozen=True)
class Source:
    """The plays stand as in the file. `matching.in_order` puts them as they were played."""

    plays: tuple[Play, ...]
    skipped: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    unknown_columns: tuple[str, ...] = ()
    date_question: DateQuestion | None = None
    # A play log has no groups: its plays are grouped by who played.
    grouped_by_players: bool = False
    columns: tuple[Column, ...] = ()
    column_question: ColumnQuestion | None = None
    # Whether the app has written the file, with each game's edition.
    names_editions: bool = False


def placed(place: Message, reason: Message) -> Message:
    return Message("{place}: {reason}", place=place, reason=reason)


def by_reason(skipped: Iterable[Message]) -> Iterator[Message]:
    """One line for a reason that recurs, or a few examples where its values differ."""
    kinds: dict[str, list[Message]] = {}
    for message in skipped:
        reason = message.values.get("reason", message)
        kinds.setdefault(getattr(reason, "template", ""), []).append(message)
    for alike in kinds.values():
        first, reasons = alike[0].values, {str(one.values.get("reason", one)) for one in alike}
        if len(alike) <= _EXAMPLES + 1:
            yield from alike
        elif len(reasons) == 1 and "place" in first:
            many = Message("{place} and {n} more", place=first["place"], n=len(alike) - 1)
            yield alike[0].given(place=many)
        else:
            yield from alike[:_EXAMPLES]
            yield Message("{n} more of that kind.", n=len(alike) - _EXAMPLES)


@contextmanager
def at(place: Message) -> Iterator[None]:
    """Adds to a refusal where in the file its cause is."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(placed(place, refusal.message)) from refusal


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


def second_table(row: int, title: str) -> Refusal:
    return Refusal(
        Message(
            "Row {row} begins a second table, under “{title}”. Please keep one table, "
            "with a column for the group or the board game.",
            row=row,
            title=quoted(title),
        )
    )


def too_many_games() -> Refusal:
    return Refusal(Message("A file can have {most} games; this one has more.", most=MAX_GAMES))


def too_complex() -> Refusal:
    return Refusal(Message("This file is nested too deeply or unpacks to too much data."))


def unknown_kind() -> Refusal:
    return Refusal(
        Message(
            "This is not a backup, a spreadsheet (CSV, TSV or xlsx), a BG Stats export "
            "or a BoardGameGeek plays file."
        )
    )
