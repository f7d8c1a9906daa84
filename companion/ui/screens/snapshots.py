"""The automatic snapshots, any of which can be restored."""

from functools import partial

import flet as ft

from companion.logbook import snapshots
from companion.logbook.snapshots import Occasion, Snapshot
from companion.ui import text, theme
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import files
from companion.ui.widgets.basics import body, card, muted, tile
from companion.ui.widgets.frame import screen


def taken_at(snapshot: Snapshot) -> str:
    return text.date_and_time(snapshot.taken)


def snapshot_list(shell: Shell) -> ft.Control:
    occasions = {
        Occasion.DAILY: _("Daily"),
        Occasion.UPGRADE: _("Before an update"),
        Occasion.RESTORE: _("Before a restore"),
        Occasion.IMPORT: _("Before an import"),
        Occasion.DELETION: _("Before a group was deleted"),
    }

    def preview(snapshot: Snapshot) -> None:
        files.preview(snapshots.read_snapshot(snapshot))

    tiles = [
        tile(
            taken_at(s),
            occasions.get(s.occasion, ""),
            partial(preview, s),
            leading="clock",
            fill=theme.CARD,
        )
        for s in snapshots.list_snapshots(shell.app.host)
    ]
    return screen(
        _("Earlier versions"),
        [
            muted(
                _("Earlier versions stay on this device. Only a backup file survives a lost phone.")
            ),
            *(tiles or [card(body(_("The first one is kept when you have played a game.")))]),
        ],
    )
