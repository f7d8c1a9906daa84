"""The limits of a file, and the wording that refusals and questions share."""

from companion.messages import Counted, Message, Refusal

MAX_MEGABYTES = 20
MAX_GAMES = 20_000
MAX_COLUMNS = 200
# This many rows may stand above the header, or below the games.
SPARE_ROWS = 50


def at_place(place: Message | str, reason: Message, count: int = 1) -> Message:
    """Puts a place before a reason. Of `count` places, only that first one is named."""
    if count > 1:
        place = Message("{place} and {n} more", place=place, n=count - 1)
    return Message("{place}: {reason}", place=place, reason=reason)


def quoted(text: str) -> str:
    """Returns enough of a value to find it again, on one line."""
    line = "".join(c if c.isprintable() else " " for c in text.strip()[:41])
    return line if len(line) <= 40 else f"{line[:40]}…"


def too_many_games() -> Refusal:
    limit = Counted(
        "A file can have {n} game; this one has more.",
        "A file can have {n} games; this one has more.",
    )
    return Refusal(limit.given(n=MAX_GAMES))


def too_many_columns() -> Refusal:
    limit = Counted("A spreadsheet can have {n} column.", "A spreadsheet can have {n} columns.")
    return Refusal(limit.given(n=MAX_COLUMNS))


def too_complex() -> Refusal:
    return Refusal(Message("This file is too large or too complicated to read."))


def unknown_kind() -> Refusal:
    return Refusal(
        Message(
            "This is not a backup, a spreadsheet (CSV, TSV or xlsx), a BG Stats export "
            "or a BoardGameGeek plays file."
        )
    )
