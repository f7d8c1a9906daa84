"""The ways to the year's screen and to the chronicle."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.stats.rounding import half_up
from companion.rules.stats.year import year_to_tell
from companion.ui import links, text, theme
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets.buttons import tile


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


def chronicle_tile(progress: Progress | None, year: int = 0) -> ft.Control:
    return tile(
        _("Our chronicle"),
        _("Every game, photo and note, to print or keep"),
        partial(current().navigation.visit, links.chronicle(progress, year)),
        leading="book",
        fill=theme.CARD,
    )
