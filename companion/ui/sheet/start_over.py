"""Clearing a sheet, with a question before it or an Undo after it."""

from functools import partial

import flet as ft

from companion.messages import Message, Refusal
from companion.ui.page.notices import Notice
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body


def start_over(editor: Editor) -> None:
    """Clears the sheet and offers Undo. Asks first if it is all that is left of a saved game."""
    if editor.sheet.was_saved:
        editor.shell.panels.open(partial(_question, editor))
    else:
        _clear(editor)


def _clear(editor: Editor) -> None:
    def undo() -> None:
        if not editor.earlier:
            raise Refusal(Message("This sheet was just saved or changed on another phone."))
        editor.undo()

    editor.clear()
    editor.shell.notices.tell(Notice(_("The markers and the score sheet are cleared."), undo=undo))


def _question(editor: Editor) -> ft.Control:
    return panel(
        _("Erase game {n}?", n=editor.purpose.number),
        body(
            _(
                "You took this game back, so it is now only on this sheet. "
                "Its score, note and photo would be gone."
            )
        ),
        button(_("Keep the sheet"), editor.shell.panels.close),
        soft_button(_("Erase the game"), partial(_clear, editor)),
    )
