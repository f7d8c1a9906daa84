"""Placing checkmarks, and the table's rulings and reminders on achievements."""

from collections.abc import Iterable
from dataclasses import replace

from companion.logbook.book import Change, Logbook
from companion.rules import corrections, limits, placing, route
from companion.rules.progress import Progress


async def check_circles(book: Logbook, seen: Progress, circles: Iterable[str]) -> Change:
    return await book.commit((seen.campaign, placing.check(seen, circles)))


async def head_for(book: Logbook, seen: Progress, place: str) -> Change:
    return await book.commit((seen.campaign, route.head_for(seen, place)))


async def uncheck_circle(book: Logbook, seen: Progress, circle: str) -> Change:
    return await book.commit((seen.campaign, placing.uncheck(seen, circle)))


async def rule(
    book: Logbook, seen: Progress, number: int, achievement: str, unlocked: bool | None
) -> Change:
    ruled = corrections.rule(seen.campaign, number, achievement, unlocked)
    return await book.commit((seen.campaign, ruled))


async def remind(book: Logbook, seen: Progress, achievement: str, text: str) -> Change:
    """An empty text removes the reminder."""
    texts = {**dict(seen.campaign.reminders), achievement: limits.clean_reminder(text)}
    reminders = tuple(sorted(pair for pair in texts.items() if pair[1]))
    return await book.commit((seen.campaign, replace(seen.campaign, reminders=reminders)))
