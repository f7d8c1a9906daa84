"""The offer of a backup at an evening's end, when much would be lost without one."""

from typing import Any

import flet as ft

from companion.logbook import evening
from companion.logbook.safekeeping import backups
from companion.rules.campaign.progress import Progress
from companion.rules.edition.rewards import Prize
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.sharing import backup
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.frame import use_later


@component
def BackupOffer(progress: Progress) -> ft.Control:
    """Offers a backup. It appears just after the first frame, so it must be the last card."""
    book, height = current().book, ft.use_ref(0.0)

    def measure(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        height.current = event.height

    games = 0
    if use_later():
        has_box = any(one.prize is Prize.BOX for one in evening.gained_tonight(book, progress))
        games = backups.games_at_risk(book, has_box)
    if not games:
        # The offer's height is kept, or a screen that is scrolled to its end would move.
        return ft.Container(height=height.current)
    offer = tile(
        backup.only_here(games),
        _("Save a backup, and send it to yourself."),
        backup.save_backup,
        fill=theme.GOLD_SOFT,
    )
    return ft.Container(offer, on_size_change=measure)
