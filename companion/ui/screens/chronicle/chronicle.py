"""Our chronicle: whose and of which year, what is in it, and the ways to print or keep it."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.stats.volumes import Volume, volumes_of
from companion.ui import text, theme
from companion.ui.cards.games.records import undated_note
from companion.ui.cards.group.village import village
from companion.ui.chronicle.first_pages import span_of
from companion.ui.screens.chronicle import printing
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import MIDDLE, card, column
from companion.ui.widgets.buttons import button, chip, chips, option, soft_button
from companion.ui.widgets.choices import all_groups_option
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import CENTRED, body, clipped, heading, muted

# The value of `group` in the address that stands for all groups.
_ALL = "all"
# Any further group has its chronicle in its own History.
_MOST_GROUPS = 30
_VILLAGE_HEIGHT = 190


def group_chronicle(shell: Shell, progress: Progress) -> ft.Control:
    year, years = _year_and_chips(shell, [progress])
    return _chronicle(shell, [Volume(progress, year)], years)


def any_chronicle(shell: Shell) -> ft.Control:
    """Offers the chronicle of any group or of all.

    It starts with the group that was changed last, as all groups together may spoil a card.
    """
    everyone = [shell.book.progress_of(group) for group in shell.book.groups()]
    year, years = _year_and_chips(shell, everyone)
    if not (volumes := volumes_of(everyone, year)):
        return _chronicle(shell, [], None)
    by_id = {one.progress.campaign.id: one for one in volumes}
    asked = shell.navigation.query.get("group", "")
    chosen = asked if asked == _ALL or asked in by_id else next(iter(by_id))
    choose = shell.navigation.set_query
    each = (
        option(one.progress.campaign.name, "", key == chosen, partial(choose, group=key))
        for key, one in [*by_id.items()][:_MOST_GROUPS]
    )
    groups = column(
        *each, all_groups_option(chosen == _ALL, partial(choose, group=_ALL)), spacing=6
    )
    shown = volumes if chosen == _ALL else [by_id[chosen]]
    return _chronicle(shell, shown, years, groups if volumes[1:] else None)


def _year_and_chips(
    shell: Shell, everyone: Sequence[Progress]
) -> tuple[int | None, ft.Control | None]:
    """Returns the address's year if it has games, and the chips that choose a year.

    There are no chips if every choice would give the same games.
    """
    days = (game.played_on for one in everyone for game in one.campaign.games)
    found = {day.year if day else None for day in days}
    asked = shell.navigation.query_number("year")
    year = asked if asked in found else None
    choices = [
        chip(str(one or _("All years")), one == year, partial(shell.navigation.set_query, year=one))
        for one in (None, *sorted(filter(None, found), reverse=True))
    ]
    return year, chips(choices) if len(found) > 1 else None


def _chronicle(
    shell: Shell,
    volumes: Sequence[Volume],
    years: ft.Control | None,
    groups: ft.Control | None = None,
) -> ft.Control:
    if not volumes:
        return screen(_("Our chronicle"), [card(body(_("It begins with your first game.")))])
    undated = undated_note(sum(one.undated for one in volumes))
    contents = _("With the map, the achievements, the records and every game.")
    return screen(
        _("Our chronicle"),
        [_cover(shell, volumes), years],
        [
            groups,
            muted(contents, text_align=CENTRED),
            muted(undated, text_align=CENTRED) if undated else None,
        ],
        bottom=buttons(
            soft_button(_("Save as a file"), partial(printing.save, shell, volumes), expand=1),
            button(_("Print"), partial(printing.print_out, shell, volumes), expand=1),
        ),
    )


def _cover(shell: Shell, volumes: Sequence[Volume]) -> ft.Control:
    progress, light = volumes[0].progress, theme.ON_HERO
    games = [outcome.game for one in volumes for outcome in one.games]
    photos = sum(bool(game.photo) for game in games)
    counts = text.dotted(
        text.games(len(games)), ngettext("{n} photo", "{n} photos", photos) if photos else ""
    )
    span = span_of(sorted(day for one in volumes for day in one.days))
    name = _("All groups") if volumes[1:] else progress.campaign.name
    picture = village(progress, shell.layout.column_width - 24, _VILLAGE_HEIGHT)
    return card(
        column(picture, horizontal_alignment=MIDDLE),
        heading(name, 24, color=light, text_align=CENTRED, **clipped(3)),
        body(span, 14, light, text_align=CENTRED) if span else None,
        body(counts, 15, light, text_align=CENTRED),
        fill=theme.HERO,
        padding=ft.Padding.symmetric(vertical=22, horizontal=12),
    )
