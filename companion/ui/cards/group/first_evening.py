"""The way into the first evening, for players who have saved no game yet."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.ui import links, theme
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import hexagon
from companion.ui.widgets.buttons import tile


def first_evening_tile(progress: Progress | None) -> ft.Control | None:
    """Draws the tile that leads to the first evening, unless the group has games."""
    if progress and progress.outcomes:
        return None
    return tile(
        _("Never played? Start here"),
        _("The pieces, the set-up and one turn"),
        partial(
            current().navigation.visit, links.group(progress, "start") if progress else "/start"
        ),
        leading=hexagon("book", theme.GOLD, 44),
        fill=theme.GOLD_SOFT,
    )
