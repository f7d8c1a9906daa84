"""The list of earlier versions, any of which can be restored."""

from collections.abc import Collection
from functools import partial

import flet as ft

from companion.logbook.safekeeping import earlier_versions
from companion.logbook.safekeeping.earlier_versions import EarlierVersion, HeldGroup, Occasion
from companion.messages import Refusal
from companion.ui import text, theme
from companion.ui.sharing import opening
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import card, chevron, column, icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.frame import DrawnLater, screen
from companion.ui.widgets.texts import body, clipped, muted, strong

# Each row opens a file, so those out of sight are drawn afterwards.
_IN_VIEW = 7
_NAMED = 3


def version_list(shell: Shell) -> ft.Control:
    listed = earlier_versions.list_versions(shell.app.host)
    one = partial(_row, {group.id for group in shell.book.groups()})
    first, rest = listed[:_IN_VIEW], listed[_IN_VIEW:]
    return screen(
        _("Earlier versions"),
        [
            muted(
                _(
                    "Earlier versions stay on this device. If you lose your phone, only a backup "
                    "file brings your games back."
                )
            ),
            *map(one, first),
            DrawnLater(lambda: [*map(one, rest)]) if rest else None,
            None if listed else card(body(_("The first one is kept when you have played a game."))),
        ],
    )


def _row(present: Collection[str], version: EarlierVersion) -> ft.Control:
    occasion = {
        Occasion.DAILY: _("Daily"),
        Occasion.UPGRADE: _("Before an update"),
        Occasion.RESTORE: _("Before a restore"),
        Occasion.IMPORT: _("Before an import"),
        Occasion.DELETION: _("Before a group was deleted"),
    }.get(version.occasion, "")
    taken = text.date_and_time(version.taken)
    groups, rest = _groups_to_name(present, version)
    lines = [_group(group, group.id in present) for group in groups]
    words = column(
        column(strong(taken, 15), muted(occasion), spacing=1),
        *(line for _said, line in lines),
        muted(rest) if rest else None,
        spacing=4,
        expand=True,
    )
    return tappable(
        text.listed((taken, occasion, *(said for said, _line in lines), rest)),
        lambda: opening.preview(earlier_versions.read_version(version)),
        row(icon("clock", theme.GREEN), words, chevron(), spacing=12),
        bgcolor=theme.CARD,
        padding=ft.Padding.symmetric(vertical=12, horizontal=14),
        border_radius=18,
    )


def _groups_to_name(
    present: Collection[str], version: EarlierVersion
) -> tuple[list[HeldGroup], str]:
    """Returns the groups to name, and a text about the rest.

    Deleted groups come first, as those are what players look for.
    """
    try:
        groups = sorted(earlier_versions.groups_in(version), key=lambda group: group.id in present)
    except Refusal:
        return [], _("This one cannot be read")
    return groups[:_NAMED], text.and_more(len(groups) - _NAMED) if groups else _("No groups")


def _group(group: HeldGroup, is_here: bool) -> tuple[str, ft.Control]:
    """Returns a group's spoken label and its drawn row."""
    games, color = text.games(group.games), theme.INK if is_here else theme.GOLD_TEXT
    line = row(body(group.name, 14, color, expand=True, **clipped()), body(games, 14, color))
    if is_here:
        return text.dotted(group.name, games), line
    gone = _("no longer here")
    return text.dotted(group.name, games, gone), column(line, body(gone, 12, color), spacing=0)
