"""Shown in place of everything else when the database cannot be opened."""

from collections.abc import Awaitable
from functools import partial

import flet as ft

from companion.logbook import recovery as ways_on
from companion.logbook.opening import TooNew, Unopenable
from companion.ui import text, theme
from companion.ui.screens.snapshots import taken_at
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets import files
from companion.ui.widgets.basics import body, button, card, heading, muted, soft_button, tile
from companion.ui.widgets.frame import buttons, panel, screen


def recovery(shell: Shell) -> ft.Control:
    app = shell.app
    # A newer version's file is sound, so nothing is offered that would set it aside.
    can_replace = isinstance(app.failure, Unopenable) and not isinstance(app.failure, TooNew)
    offer = ft.use_memo(
        lambda: ways_on.newest_good_snapshot(app.host) if can_replace else None, [app.failure]
    )

    async def carry_on(replacing: Awaitable[object]) -> None:
        await replacing
        await app.open()
        shell.go("/")

    async def save_copy() -> None:
        if copy := ways_on.damaged_file(app.host):
            await files.hand_over(copy)

    def confirm_empty() -> ft.Control:
        return panel(
            _("Start with no games?"),
            body(_("The old file and the snapshots are set aside, not erased.")),
            soft_button(_("Start empty"), lambda: carry_on(ways_on.start_empty(app.host))),
        )

    cards = [
        card(
            body(said(app.failure.message) if app.failure else ""),
            muted(_("Nothing has been changed or erased.")),
            muted(app.device.data_location) if app.device.data_location else None,
            fill=theme.RED_SOFT,
        )
    ]
    if offer:
        groups = (f"{c.name} ({text.games(len(c.games))})" for c in offer.campaigns)
        cards.append(
            card(
                heading(_("The newest good snapshot")),
                body(taken_at(offer.snapshot)),
                muted(text.listed(groups)),
                button(
                    _("Restore this snapshot"),
                    lambda: carry_on(ways_on.restore_snapshot(app.host, offer.snapshot)),
                ),
            )
        )
    if isinstance(app.failure, Unopenable) and app.host.database_path.exists():
        cards.append(
            tile(_("Save a copy of the file"), "", save_copy, leading="save", fill=theme.CARD)
        )
    if can_replace:
        cards += [
            files.OpenFile(
                _("Restore a backup file"),
                "",
                lambda _name, data: carry_on(ways_on.restore_backup(app.host, data)),
                fill=theme.CARD,
            ),
            tile(
                _("Start with no games"),
                "",
                partial(shell.open_panel, confirm_empty),
                leading="plus",
                fill=theme.CARD,
            ),
        ]
    return screen(
        _("Your games cannot be opened"),
        cards,
        bottom=buttons(soft_button(_("Try again"), app.device.restart or app.open, expand=1)),
    )
