"""Placing checkmarks, and setting marks by hand and reminders on achievements."""

from collections.abc import Iterable
from dataclasses import replace

from companion.logbook.book import Change, Logbook
from companion.logbook.evening import advance
from companion.rules.campaign import corrections, destinations, placing
from companion.rules.campaign.progress import Progress
from companion.rules.records import limits


async def check_circles(book: Logbook, seen: Progress, circles: Iterable[str]) -> Change:
    return await advance(book, seen, placing.check(seen, circles))


async def head_for(book: Logbook, seen: Progress, place: str) -> Change:
    return await advance(book, seen, destinations.head_for(seen, place))


async def uncheck_circle(book: Logbook, seen: Progress, circle: str) -> Change:
    return await book.commit((seen.campaign, placing.uncheck(seen, circle)))


async def mark_by_hand(
    book: Logbook, seen: Progress, number: int, achievement: str, unlocked: bool | None
) -> Change:
    marked_by_hand = corrections.mark_by_hand(seen.campaign, number, achievement, unlocked)
    return await advance(book, seen, marked_by_hand)


async def remind(book: Logbook, seen: Progress, achievement: str, text: str) -> Change:
    """Stores a reminder on an achievement. An empty text removes it."""
    texts = {**dict(seen.campaign.reminders), achievement: limits.clean_reminder(text)}
    reminders = tuple(sorted(pair for pair in texts.items() if pair[1]))
    return await book.commit((seen.campaign, replace(seen.campaign, reminders=reminders)))
