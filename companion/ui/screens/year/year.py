"""A look back on one year of all groups. It counts unlocks, and names none."""

from functools import partial

import flet as ft

from companion.logbook.safekeeping import backups
from companion.messages import Day
from companion.rules.stats.year import Milestone, Played, Step, Year, year_of, year_to_tell
from companion.ui import links, text, theme
from companion.ui.cards import standing
from companion.ui.cards.files import share_picture
from companion.ui.cards.photos import Picture
from companion.ui.page.notices import Action
from companion.ui.screens.year.poster import poster
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import (
    body,
    button,
    card,
    heading,
    icon,
    icon_button,
    muted,
    row,
    spoken,
    strong,
    tappable,
    tile,
)
from companion.ui.widgets.frame import Afterwards, buttons, screen

_MILESTONES, _PHOTOS = 12, 12


def our_year(shell: Shell) -> ft.Control:
    """Shows the `year` in the address if it has games, or else the year from `year_to_tell`."""
    years, asked = sorted(shell.book.years()), shell.navigation.query_number("year")
    number = asked if asked in years else year_to_tell(years, shell.book.today())
    if number is None:
        waiting = body(_("Your year begins with the first game that has a date."))
        return screen(_("Our {year}", year=shell.book.today().year), [card(waiting)])
    title, width = _("Our {year}", year=number), shell.layout.column_width
    year = year_of([shell.book.progress_of(group) for group in shell.book.groups()], number)
    face, words = poster(year, title, width)
    picture = ft.Screenshot(face)

    def turn(arrow: str, label: str, step: int) -> ft.Control | None:
        to = years.index(number) + step
        go = partial(shell.navigation.set_query, year=years[to]) if 0 <= to < len(years) else None
        return icon_button(arrow, label, go) if len(years) > 1 else None

    name = backups.file_name(shell.book, title, "png")
    rounded = ft.Container(picture, border_radius=22, clip_behavior=ft.ClipBehavior.ANTI_ALIAS)
    return screen(
        title,
        [spoken(words, rounded, image=True), _highlights(year)],
        [Afterwards(lambda: [_milestones(year), _photos(year, width)])],
        subtitle=_("All groups"),
        actions=[turn("previous", _("Earlier year"), -1), turn("next", _("Later year"), 1)],
        bottom=buttons(
            button(
                _("Share our year"), partial(share_picture, picture, width, name, words), expand=1
            )
        ),
        page_key=str(number),
    )


def _open(played: Played) -> Action:
    return partial(current().navigation.visit, links.game(played.progress, played.outcome.game.id))


def _day(played: Played) -> str:
    day = played.outcome.game.played_on
    return text.said(Day(day, with_year=False)) if day else ""


def _highlights(year: Year) -> ft.Control:
    def best(played: Played) -> ft.Control:
        progress, total = played.progress, played.outcome.total
        edition = progress.edition.short_title
        return tile(
            _("Best {edition} game", edition=edition) if year.bests[1:] else _("Best game"),
            text.dotted(progress.campaign.name, _day(played)),
            _open(played),
            leading=icon("star", theme.GOLD_TEXT),
            trailing=strong(total, 24),
            says=str(total),
        )

    names = text.listed(player.name for player in year.played_most)
    most = names and text.dotted(names, text.games(year.played_most[0].games))
    untimed = ngettext(
        "The hours leave out {n} game without a duration.",
        "The hours leave out {n} games without a duration.",
        year.games - year.timed,
    )
    undated = ngettext(
        "{n} game without a date is left out.",
        "{n} games without a date are left out.",
        year.undated,
    )
    return card(
        standing.big_figures((_("Evenings"), year.evenings), (_("Unlocks"), year.unlocks)),
        *map(best, year.bests),
        tile(_("Played most"), most, leading=icon("players", theme.GOLD_TEXT)) if most else None,
        muted(untimed) if 0 < year.timed < year.games else None,
        muted(undated) if year.undated else None,
        spacing=4,
    )


def _milestones(year: Year) -> ft.Control | None:
    def one(milestone: Milestone) -> ft.Control:
        played = milestone.played
        title, picture = {
            Step.FIRST_GAME: (_("First game"), "flag"),
            Step.HUNDRED: (_("First game of {n} or more", n=milestone.points), "stats"),
            Step.FINISHED: (_("Everything is unlocked"), "star"),
            Step.CROWNED: (standing.rank_or_blank(played.outcome), "crown"),
        }[milestone.step]
        detail = text.dotted(_day(played), played.progress.campaign.name)
        return tile(title, detail, _open(played), leading=picture)

    earlier = len(year.milestones) - _MILESTONES
    more = muted(ngettext("and {n} more", "and {n} more", earlier)) if earlier > 0 else None
    rows = [*map(one, year.milestones[-_MILESTONES:])]
    return card(heading(_("Milestones")), *rows, more, spacing=0) if rows else None


def _photos(year: Year, width: float) -> ft.Control | None:
    side = (width - 28 - 2 * 6) // 3

    def one(played: Played) -> ft.Control:
        label = text.listed(
            (_("Photo of the landscape"), played.progress.campaign.name, _day(played))
        )
        picture = Picture(played.outcome.game.photo or "", side, side, small=True)
        return tappable(label, _open(played), picture)

    photos = [*map(one, year.photographed[-_PHOTOS:])]
    grid = row(*photos, spacing=6, run_spacing=6, wrap=True)
    return card(heading(_("Our landscapes")), grid) if photos else None
