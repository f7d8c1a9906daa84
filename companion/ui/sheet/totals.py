"""The cards of a total that was typed. It stands in for the lines, or waits beside them."""

from functools import partial

import flet as ft

from companion.ui.sheet import picker
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import soft_button, tile
from companion.ui.widgets.texts import CENTRED, muted, strong


def instead_of_lines(editor: Editor, total: int, earns: bool) -> ft.Control:
    sheet = editor.sheet
    waiting = _("The details that you entered add up to {n}.", n=sheet.game.total)
    return card(
        tile(
            _("Just the total"),
            _what_it_brings(editor, earns) or _("Tap to change it."),
            partial(picker.open_total, editor),
            trailing=strong(total, 34),
            says=str(total),
        ),
        soft_button(_("Enter the details"), partial(editor.change, lambda s: s.with_total(None))),
        muted(waiting, text_align=CENTRED) if sheet.has_two_scores else None,
    )


def _what_it_brings(editor: Editor, earns: bool) -> str:
    """Says what a total brings: checkmarks while the map takes them, but few open goals."""
    gets = _("You get your checkmarks.") if earns and editor.purpose.wants_checkmarks else ""
    misses = _("Most goals need the details.") if earns and editor.kit.open_goals else ""
    return f"{gets} {misses}".strip()


def aside(editor: Editor, total: int | None) -> ft.Control | None:
    if total is None:
        return None
    back = tile(
        _("The total that you typed"),
        _("Tap to use it again."),
        partial(editor.change, lambda sheet: sheet.with_total(total)),
        trailing=strong(total, 24),
        says=str(total),
    )
    return card(back, padding=ft.Padding.symmetric(vertical=4, horizontal=12))
