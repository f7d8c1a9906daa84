"""Fitting a file's words on a phone: rough widths, and small keys that share a line."""

from collections.abc import Sequence
from math import pi
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.page.notices import Action
from companion.ui.widgets.basics import CENTRED, icon, row, strong, tappable

# A row of the table is this high at the usual text size.
ROW_HEIGHT = 48
KEY_TEXT = 13
# What a key needs beside its label, without an arrow and with one.
KEY_EDGES = 10
KEY_EDGES_AND_ARROW = 22
# The widths of letters, as a share of their size.
_LETTERS = dict.fromkeys("ijlI.,:;’ ", 0.28) | dict.fromkeys("frt", 0.42)
_LETTERS |= dict.fromkeys("mwMW", 0.9)
_CAPITAL = 0.7
_SMALL = 0.59


def text_width(words: str, size: float) -> float:
    return size * sum(_LETTERS.get(one, _CAPITAL if one.isupper() else _SMALL) for one in words)


def strut() -> ft.Control:
    """Returns an empty control that is as high as a row, and grows with the phone's text size."""
    lines = ft.Text("\n\n", size=ROW_HEIGHT / 3, style=ft.TextStyle(height=1), width=0)
    return ft.Semantics(content=lines, exclude_semantics=True)


def use_text_scale() -> tuple[float, ft.Control]:
    """Returns how much the phone enlarges text, and the empty control that measures it."""
    scale, set_scale = ft.use_state(1.0)

    def measure(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        set_scale(max(1.0, round(event.height / ROW_HEIGHT, 1)))

    return scale, ft.Container(strut(), on_size_change=measure)


def lines_of(widths: Sequence[float], room: float) -> list[range]:
    """Splits things of these widths into runs that each fit the room. No run is empty."""
    runs, start, used = [], 0, 0.0
    for n, width in enumerate(widths):
        if n > start and used + width > room:
            runs.append(range(start, n))
            start, used = n, 0
        used += width
    return [*runs, range(start, len(widths))]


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
    """A small button whose label may take two lines. One that `opens` a choice has an arrow."""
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
