"""The small keys of the import's preview, and the height of its rows."""

from math import pi
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.page.notices import Action
from companion.ui.widgets.basics import icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.texts import CENTRED, strong

# A row of the table is this high at the usual text size.
ROW_HEIGHT = 48
KEY_TEXT = 13
# What a key needs beside its label, without an arrow and with one.
KEY_EDGES = 10
KEY_EDGES_AND_ARROW = 22


def strut() -> ft.Control:
    """Returns an empty control that is as high as a row, and grows with the text size."""
    lines = ft.Text("\n\n", size=ROW_HEIGHT / 3, style=ft.TextStyle(height=1), width=0)
    return ft.Semantics(content=lines, exclude_semantics=True)


def arrow_down(color: str, size: float = 12) -> ft.Control:
    return ft.Container(icon("next", color, size), rotate=pi / 2)


def key(
    label: str,
    action: Action | None,
    fill: str = theme.SOFT,
    *,
    says: str = "",
    opens: bool = False,
    **more: Any,
) -> ft.Control:
    """Draws a small button whose label may wrap once. One that `opens` a choice has an arrow."""
    color = theme.GREEN if fill == theme.CARD else theme.on(fill)
    words = strong(label, KEY_TEXT, color, text_align=CENTRED, style=ft.TextStyle(letter_spacing=0))
    face = row(
        ft.Container(height=theme.TARGET),
        ft.Container(words, expand=True, expand_loose=True, padding=1),
        arrow_down(color, 11) if opens else None,
        spacing=0,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    padding = ft.Padding.symmetric(horizontal=3)
    return tappable(says or label, action, face, bgcolor=fill, padding=padding, **more)
