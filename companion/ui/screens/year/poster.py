"""The year as a picture. It names no group, player or unlock."""

from math import ceil

import flet as ft

from companion.rules.editions import DEFAULT
from companion.rules.stats.rounding import half_up
from companion.rules.stats.year import Year
from companion.ui import text, theme
from companion.ui.cards.group.village import countryside
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import MIDDLE, column, icon, row
from companion.ui.widgets.texts import CENTRED, body, strong

# A month's stack has at most this many hexagons.
_STACK = 6


def poster(year: Year, title: str, width: float) -> tuple[ft.Control, str]:
    """Returns the year's picture, and its words for a screen reader and the shared message."""
    hours = half_up(year.minutes / 60)
    figures = [(year.games, ngettext("game", "games", year.games))]
    figures += [(hours, ngettext("hour", "hours", hours))] if hours else []
    for progress, outcome in year.bests:
        label = text.listed((_("best"), progress.edition.short_title if year.bests[1:] else ""))
        figures.append((outcome.total, label))
    numbers = (
        column(
            strong(value, 38 if len(figures) < 4 else 28, theme.ON_HERO, text_align=CENTRED),
            body(label, 13, theme.ON_HERO, text_align=CENTRED),
            spacing=0,
            expand=True,
        )
        for value, label in figures
    )
    above = column(
        strong(text.dotted(DEFAULT.title, title), 16, theme.ON_HERO, text_align=CENTRED),
        row(*numbers, spacing=0, vertical_alignment=ft.CrossAxisAlignment.START),
        _months(year.months),
        spacing=12,
        margin=ft.Margin(12, 18, 12, 0),
    )
    edition = year.bests[0].progress.edition if year.bests else DEFAULT
    face = column(above, countryside(edition, width, 52), spacing=12)
    words = text.listed((title, *(f"{value} {label}" for value, label in figures)))
    return ft.Container(face, bgcolor=theme.HERO, width=width), words


def _months(games: tuple[int, ...]) -> ft.Control:
    each = ceil(max(games) / _STACK) or 1

    def one(name: str, count: int) -> ft.Control:
        stack = [icon("hexagon", theme.GOLD, 14) for _ in range(ceil(count / each))]
        number = body(str(count), 11, theme.ON_HERO) if count else None
        initial = body(name[0].upper(), 12, theme.ON_HERO)
        return column(number, *stack, initial, spacing=0, horizontal_alignment=MIDDLE, expand=True)

    months = map(one, text.month_names(), games)
    return row(*months, spacing=0, vertical_alignment=ft.CrossAxisAlignment.END)
