"""Joining two texts, such as those that were written on two phones."""

import re

from companion.rules.records import limits


def both_notes(one: str, other: str) -> str | None:
    """Returns both notes as one text, or None if that would be too long."""
    return _joined(one, other, limits.PARAGRAPH, limits.MAX_NOTE)


def both_reminders(one: str, other: str) -> str | None:
    """Returns both reminders as one text, or None if that would be too long."""
    return _joined(one, other, limits.LINE, limits.MAX_REMINDER)


def _joined(one: str, other: str, gap: str, most: int) -> str | None:
    """Joins two texts without repeating a piece. Their order makes no difference."""
    first, second = sorted((one, other))
    if not _missing_pieces(first, second, gap):
        return second
    text = gap.join((first, *_missing_pieces(second, first, gap)))
    return text if limits.fits(text, gap, most) else None


def _missing_pieces(text: str, other: str, gap: str) -> list[str]:
    """Lists the pieces of a text that the other does not hold, word for word."""
    pieces = filter(None, map(str.strip, text.split(gap)))
    return [one for one in pieces if not re.search(rf"(?<!\w){re.escape(one)}(?!\w)", other)]
