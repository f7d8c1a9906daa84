"""Swapping one group's pieces for another's."""

from functools import partial

import flet as ft

from companion.logbook.shared_box import swapping
from companion.rules.shared_box.checklists import Checklist
from companion.ui import text, theme
from companion.ui.screens.set_up.checklist import box_cards, their_list, ticks_so_far
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import apart, column, row
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.frame import buttons, panel, screen
from companion.ui.widgets.texts import body, heading, muted


def swap_step(shell: Shell, checklist: Checklist, owed: ft.Control | None) -> ft.Control:
    """Draws the checklist of pieces to swap. Its button records the swap, and the piles follow."""
    progress = checklist.progress
    back, out = box_cards(shell, checklist, False), box_cards(shell, checklist, True)
    doubt = _("Some of these may be in the game already.") if checklist.start.in_doubt else ""
    done = partial(swapping.set_up, shell.book, progress)
    return screen(
        text.game_number(len(progress.outcomes) + 1),
        [
            owed,
            _section(_("Put back"), _owner_hint(checklist)) if back else None,
            *back,
            _spoiler_list_tile(shell, checklist) if checklist.hides_pieces else None,
            _section(_("Take out"), doubt) if out else None,
            *out,
        ],
        subtitle=_("First, the right pieces"),
        pinned=ticks_so_far(checklist),
        bottom=buttons(button(_("All in place"), done, expand=1)),
        page_key="swap",
    )


def _section(title: str, hint: str) -> ft.Control:
    words = column(heading(title, 19), apart(muted(hint, 14) if hint else None), spacing=2)
    return ft.Container(words, padding=ft.Padding(6, 4, 6, 0))


def _owner_hint(checklist: Checklist) -> str:
    start = checklist.start
    if start.is_set_for(checklist.progress.campaign):
        return _("These are still in the game, but no longer part of your campaign.")
    if start.group_deleted:
        return _(
            "Left by {group}, a group that was deleted. Its players will know the pieces.",
            group=start.name,
        )
    if start.campaign_id is None:
        return _("Another group’s pieces may be in the game. Its players will know them.")
    return _("Last used by {group}.", group=start.name)


def _spoiler_list_tile(shell: Shell, checklist: Checklist) -> ft.Control:
    """Draws the tile that opens the other group's pieces by name, after a warning."""

    def warning() -> ft.Control:
        show = partial(shell.panels.open, lambda: panel(_("Their list"), *their_list(checklist)))
        return panel(
            _("This spoils the surprise"),
            body(
                _(
                    "The list names pieces that your group has not unlocked yet. Only whoever "
                    "sorts the box should look."
                )
            ),
            row(
                soft_button(_("Not now"), shell.panels.close, expand=1),
                button(_("Show it"), show, expand=1),
            ),
        )

    return tile(
        _("See their list"),
        _("Only for whoever sorts the box. It spoils the surprise."),
        partial(shell.panels.open, warning),
        leading="lock",
        fill=theme.CARD,
    )
