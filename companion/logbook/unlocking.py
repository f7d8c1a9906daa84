"""Placing checkmarks, and the table's rulings on achievements."""

from collections.abc import Iterable

from companion.logbook.book import Change, Logbook
from companion.rules import corrections, placing
from companion.rules.progress import Progress


async def check_circles(book: Logbook, seen: Progress, circles: Iterable[str]) -> Change:
    return await book.commit((seen.campaign, placing.check(seen, circles)))


async def uncheck_circle(book: Logbook, seen: Progress, circle: str) -> Change:
    return await book.commit((seen.campaign, placing.uncheck(seen, circle)))


async def rule(
    book: Logbook, seen: Progress, number: int, achievement: str, unlocked: bool | None
) -> Change:
    ruled = corrections.rule(seen.campaign, number, achievement, unlocked)
    return await book.commit((seen.campaign, ruled))
