"""A look back on one year of all groups, or of one. It counts unlocks, and names none."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.logbook.book import Group
from companion.rules.campaign.progress import Progress
from companion.rules.stats.year import (
    Milestone,
    MilestoneKind,
    Played,
    Year,
    year_of,
    year_to_tell,
    years_of,
)
from companion.ui import text, theme
from companion.ui.cards.games.records import undated_note
from companion.ui.cards.games.year_tile import chronicle_tile
from companion.ui.cards.group import standing
from companion.ui.screens.year import diary
from companion.ui.screens.year.diary import day_of, open_game_action
from companion.ui.screens.year.poster import poster
from companion.ui.sharing.hand_over import shareable
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, icon
from companion.ui.widgets.buttons import button, chips, icon_button, tile
from companion.ui.widgets.choices import ChipOption, few_chips
from companion.ui.widgets.columns import Cards, use_kept_place
from companion.ui.widgets.frame import DrawnLater, buttons, screen
from companion.ui.widgets.texts import body, heading, muted, strong

_MOST_MILESTONES = 12
_MOST_GROUPS = 4


def our_year(shell: Shell) -> ft.Control:
    """Shows the `year` in the address if it has games, or else the year from `year_to_tell`.

    The address's `group` limits it to that group.
    """
    follow = use_kept_place()
    groups, asked = shell.book.groups(), shell.navigation.query_number("year")
    chosen = shell.book.progress(shell.navigation.query.get("group", ""))
    everyone = [chosen] if chosen else [shell.book.progress_of(group) for group in groups]
    only = everyone[0] if len(everyone) == 1 else None
    years = sorted(years_of(only) if only else shell.book.years())
    number = asked if asked in years else year_to_tell(years, shell.book.today())
    which, subtitle = _group_chips(groups, chosen), only.campaign.name if only else _("All groups")
    if number is None:
        waiting = body(_("Your year begins with the first game that has a date."))
        title = _("Our {year}", year=shell.book.today().year)
        return screen(title, [which, card(waiting)], subtitle=subtitle)
    title, width = _("Our {year}", year=number), shell.layout.column_width
    year = year_of(everyone, number)
    face, words = poster(year, title, width)
    preview, share = shareable(face, width, title, words)

    def further() -> Cards:
        return [
            *diary.trends(year, is_of_one_group=bool(only)),
            _milestones(year),
            diary.photos(year, width),
            diary.notes(year) if only else diary.notes_by_group(year, number),
            chronicle_tile(only, number),
        ]

    def turn(arrow: str, label: str, step: int) -> ft.Control | None:
        to = years.index(number) + step
        go = partial(shell.navigation.set_query, year=years[to]) if 0 <= to < len(years) else None
        return icon_button(arrow, label, go) if len(years) > 1 else None

    return screen(
        title,
        [which, preview, _highlights(year)],
        [DrawnLater(further)],
        subtitle=subtitle,
        actions=[turn("previous", _("Earlier year"), -1), turn("next", _("Later year"), 1)],
        bottom=buttons(button(_("Share our year"), share, expand=1)),
        follow=follow,
        page_key=f"{number} {only.campaign.id if only else ''}",
    )


def _group_chips(groups: Sequence[Group], chosen: Progress | None) -> ft.Control | None:
    def choice(key: str, name: str) -> ChipOption:
        is_on = key == (chosen.campaign.id if chosen else "")
        return ChipOption(name, is_on, partial(current().navigation.set_query, group=key))

    options = [choice("", _("All groups")), *(choice(one.id, one.name) for one in groups)]
    return chips(few_chips(options, _MOST_GROUPS, _("Other groups"))) if groups[1:] else None


def _highlights(year: Year) -> ft.Control:
    def best(played: Played) -> ft.Control:
        progress, total = played.progress, played.outcome.total
        edition = progress.edition.short_title
        return tile(
            _("Best {edition} game", edition=edition) if year.bests[1:] else _("Best game"),
            text.dotted(progress.campaign.name, day_of(played)),
            open_game_action(played),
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
    return card(
        standing.big_figures((_("Evenings"), year.evenings), (_("Unlocks"), year.unlocks)),
        *map(best, year.bests),
        tile(_("Played most"), most, leading=icon("players", theme.GOLD_TEXT)) if most else None,
        muted(untimed) if 0 < year.timed < year.games else None,
        muted(undated_note(year.undated)) if year.undated else None,
        spacing=4,
    )


def _milestones(year: Year) -> ft.Control | None:
    def one(milestone: Milestone) -> ft.Control:
        played = milestone.played
        title, picture = {
            MilestoneKind.FIRST_GAME: (_("First game"), "flag"),
            MilestoneKind.HUNDRED: (_("First game of {n} or more", n=milestone.points), "stats"),
            MilestoneKind.FINISHED: (_("Everything is unlocked"), "star"),
            MilestoneKind.CROWNED: (standing.rank_or_blank(played.outcome), "crown"),
        }[milestone.step]
        detail = text.dotted(day_of(played), played.progress.campaign.name)
        return tile(title, detail, open_game_action(played), leading=picture)

    earlier = text.and_more(len(year.milestones) - _MOST_MILESTONES)
    more = muted(earlier) if earlier else None
    rows = [*map(one, year.milestones[-_MOST_MILESTONES:])]
    return card(heading(_("Milestones")), *rows, more, spacing=0) if rows else None
