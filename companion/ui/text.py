"""Translation into the language of the screen that is being drawn."""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from functools import cache

import flet as ft

from companion import languages
from companion.messages import Day, Message
from companion.rules.stats.rounding import half_up

# A list of game numbers names at most this many ranges.
MOST_RUNS = 6
# A note is shortened to this many letters.
FIRST_WORDS = 60

_load = cache(languages.catalog)
_without_page = ContextVar("language", default="")


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Translates into this language within the block, where there is no page to tell one."""
    token = _without_page.set(language)
    try:
        yield
    finally:
        _without_page.reset(token)


def language() -> str:
    # Each page has its own language, as two phones on one computer may differ.
    return _without_page.get() or ft.context.page.data.look.language


def _catalog() -> gettext.NullTranslations:
    return _load(language())


def _(template: str, /, **values: object) -> str:
    return _catalog().gettext(template).format(**values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    return _catalog().ngettext(singular, plural, n).format(n=n, **values)


def pgettext(context: str, template: str, /, **values: object) -> str:
    return _catalog().pgettext(context, template).format(**values)


def said(message: Message) -> str:
    return message.translate(_catalog())


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def listed(parts: Iterable[str]) -> str:
    return ", ".join(part for part in parts if part)


def first_few(parts: Sequence[str], most: int) -> str:
    """Lists at most so many parts, and ends in dots if there are more."""
    return listed([*parts[:most], "…" * (len(parts) > most)])


def and_more(n: int) -> str:
    """Words how many things a list leaves out, or returns an empty text for none."""
    return ngettext("and {n} more", "and {n} more", n) if n > 0 else ""


def unlocked(n: int, of: int) -> str:
    return ngettext("{n} of {all} unlocked", "{n} of {all} unlocked", n, all=of)


def games(n: int) -> str:
    return ngettext("{n} game", "{n} games", n)


def checkmarks(n: int) -> str:
    return ngettext("{n} checkmark", "{n} checkmarks", n)


def blossoms(n: int) -> str:
    return ngettext("{n} blossom", "{n} blossoms", n)


def red_hearts(n: int) -> str:
    return ngettext("{n} red heart", "{n} red hearts", n)


def duration(minutes: int | None) -> str:
    if minutes is None:
        return ""
    if minutes < 60:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def game_number(n: int) -> str:
    return _("Game {n}", n=n)


def game_numbers(numbers: Sequence[int]) -> str:
    """Words rising game numbers, each run as a range. A long list ends in a count of the rest."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    shown = listed(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:MOST_RUNS])
    if rest := sum(map(len, runs[MOST_RUNS:])):
        return _("games {numbers} and {n} more", numbers=shown, n=rest)
    return ngettext("game {numbers}", "games {numbers}", len(numbers), numbers=shown)


def first_words(note: str) -> str:
    line = " ".join(note.split())
    if len(line) <= FIRST_WORDS:
        return line
    return f"{line[: FIRST_WORDS + 1].rpartition(' ')[0] or line[:FIRST_WORDS]}…"


def decimal(number: float) -> str:
    whole, _point, tenths = f"{half_up(number * 10) / 10:.1f}".partition(".")
    return pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)


def short_date(day: date | None, today: date | None = None) -> str:
    """Words a date. Given `today`, it says "today" for that day and omits the present year."""
    if day is None:
        return _("no date")
    if day == today:
        return _("today")
    return said(Day(day, with_year=not today or day.year != today.year))


def date_or_blank(day: date | None) -> str:
    return short_date(day) if day else ""


def date_and_time(moment: datetime) -> str:
    return f"{short_date(moment.date())}, {moment:%H:%M}"


def month_names() -> list[str]:
    return _(
        "January February March April May June July August September October November December"
    ).split()


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=month_names()[day.month - 1], year=day.year)


def weekdays() -> list[str]:
    return _("Mo Tu We Th Fr Sa Su").split()
