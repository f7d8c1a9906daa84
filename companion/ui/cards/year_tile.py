"""The way to the year's screen."""

from functools import partial

import flet as ft

from companion.rules.stats.rounding import half_up
from companion.rules.stats.year import year_to_tell
from companion.ui import text, theme
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import tile


def year_tile(shell: Shell) -> ft.Control | None:
    years = shell.book.years()
    if (year := year_to_tell(sorted(years), shell.book.today())) is None:
        return None
    games, minutes = years[year]
    hours = half_up(minutes / 60)
    return tile(
        _("Our {year}", year=year),
        text.dotted(text.games(games), ngettext("{n} hour", "{n} hours", hours) if hours else ""),
        partial(shell.navigation.go, "/year"),
        leading="calendar",
        fill=theme.CARD,
    )
