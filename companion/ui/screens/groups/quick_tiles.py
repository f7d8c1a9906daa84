"""The tiles on the first screen that continue a quick game."""

from functools import partial

import flet as ft

from companion.logbook import quick_games
from companion.rules.sheet import quick
from companion.rules.sheet.sheet import Sheet
from companion.ui import links, text, theme
from companion.ui.editions import pictures_of
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.buttons import tile


def quick_game_tiles(shell: Shell) -> list[ft.Control]:
    def one(sheet: Sheet) -> ft.Control:
        edition, where = sheet.edition, "play" if quick.is_played_along(sheet) else "quick"
        return tile(
            _("Continue your quick game"),
            text.dotted(
                edition.subtitle,
                ngettext("{n} point", "{n} points", sheet.total),
                text.short_date(sheet.game.played_on, shell.book.today()),
            ),
            partial(shell.navigation.go, links.with_or_without_group(None, edition, where)),
            leading=art.drawing(pictures_of(edition).scenery[0], 48),
            fill=theme.GOLD_SOFT,
        )

    return [*map(one, quick_games.begun(shell.book))]
