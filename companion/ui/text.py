"""Translation into the language of the screen that is being drawn."""

import gettext
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache

import flet as ft

from companion import languages
from companion.messages import Day, Message

# Released here.
LANGUAGES = languages.LANGUAGES
best_language = languages.best_language

_load = cache(languages.catalog)


def _catalog() -> gettext.NullTranslations:
    # Each page has its own, in its shell: two phones on one computer may differ.
    return _load(ft.context.page.data.look.language)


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


def games(n: int) -> str:
    return ngettext("{n} game", "{n} games", n)


def checkmarks(n: int) -> str:
    return ngettext("{n} checkmark", "{n} checkmarks", n)


def red_hearts(n: int) -> str:
    return ngettext("{n} red heart", "{n} red hearts", n)


def game_number(n: int) -> str:
    return _("Game {n}", n=n)


def decimal(number: float) -> str:
    whole, _point, tenths = f"{number:.1f}".partition(".")
    return pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)


def short_date(day: date | None, today: date | None = None) -> str:
    """Given today's date, this leaves out what goes without saying."""
    if day is None:
        return _("no date")
    if day == today:
        return _("today")
    return said(Day(day, with_year=not today or day.year != today.year))


def date_and_time(moment: datetime) -> str:
    return f"{short_date(moment.date())}, {moment:%H:%M}"


def month_and_year(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return f"{months.split()[day.month - 1]} {day.year}"


def weekdays() -> list[str]:
    return _("Mo Tu We Th Fr Sa Su").split()
