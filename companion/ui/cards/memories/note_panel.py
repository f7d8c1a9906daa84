"""The panel in which a game's note is typed, before or after the game is saved."""

import flet as ft

from companion.ui.page.notices import Action
from companion.ui.text import _
from companion.ui.widgets.buttons import button
from companion.ui.widgets.fields import Typed, text_field
from companion.ui.widgets.frame import panel


def note_panel(typed: Typed, changed: Action, done: Action) -> ft.Control:
    field = text_field(
        _("Note"), typed, changed=changed, multiline=True, min_lines=3, max_lines=6, autofocus=True
    )
    return panel(_("Note"), field, button(_("Done"), done))
