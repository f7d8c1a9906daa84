"""A look back on one year of all groups. It counts unlocks, and names none."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.progress import Outcome, Progress
from companion.rules.year import Year, year_of, year_to_tell, years_played
from companion.ui import links, text, theme
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, heading, icon, icon_button, muted, row, strong, tile
from companion.ui.widgets.standing import big_figures


def year_card(everyone: Sequence[Progress]) -> ft.Control | None:
    """Of the `year` in the address, if that has games."""
    shell, years = current(), years_played(everyone)
    asked = shell.navigation.query_number("year")
    number = asked if asked in years else year_to_tell(years, shell.book.today())
    if number is None:
        return None

    def turn(picture: str, label: str, step: int) -> ft.Control | None:
        to = years.index(number) + step
        is_there = 0 <= to < len(years)
        go = partial(shell.navigation.set_query, year=years[to]) if is_there else None
        return icon_button(picture, label, go) if len(years) > 1 else None

    year = year_of(everyone, number)
    undated = ngettext(
        "{n} game without a date is left out.",
        "{n} games without a date are left out.",
        year.undated,
    )
    return card(
        row(
            heading(_("Our {year}", year=number), 22, expand=True),
            turn("previous", _("Earlier year"), -1),
            turn("next", _("Later year"), 1),
            spacing=0,
        ),
        big_figures(
            (_("Games"), year.games), (_("Evenings"), year.evenings), (_("Unlocks"), year.unlocks)
        ),
        *(_best(*best, of_several=len(year.bests) > 1) for best in year.bests),
        _played_most(year),
        muted(undated) if year.undated else None,
        fill=theme.GOLD_SOFT,
        spacing=6,
    )


def _best(progress: Progress, outcome: Outcome, of_several: bool) -> ft.Control:
    shell = current()
    day = text.short_date(outcome.game.played_on, shell.book.today())
    return tile(
        _("Best game of its edition") if of_several else _("Best game"),
        text.dotted(progress.campaign.name, day),
        partial(shell.navigation.visit, links.game(progress, outcome.game.id)),
        leading=icon("star", theme.GOLD_TEXT),
        trailing=strong(outcome.total, 24),
        says=str(outcome.total),
    )


def _played_most(year: Year) -> ft.Control | None:
    if not year.played_most:
        return None
    names = text.listed(player.name for player in year.played_most)
    detail = text.dotted(names, text.games(year.played_most[0].games))
    return tile(_("Played most"), detail, leading=icon("players", theme.GOLD_TEXT))
