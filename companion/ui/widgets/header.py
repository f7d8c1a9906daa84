"""A screen's header: the way back, the title, and the buttons beside it."""

from collections.abc import Sequence

import flet as ft

from companion.ui import theme
from companion.ui.page.layout import MARGIN
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import apart, column, row
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.lettering import text_width
from companion.ui.widgets.texts import clipped, heading, muted

_GAP = 2


def header(
    title: str, subtitle: str, actions: Sequence[ft.Control | None], width: float
) -> tuple[ft.Control, ft.Control | None]:
    """Returns the part that stays above the cards, and the part that scrolls with them.

    Large text would fill half the screen with a header, so then only one line of it stays.
    """
    shell, layout = current(), current().layout
    leads_back = bool(shell.navigation.back_path)
    indent = max(4, MARGIN - (layout.width - width) / 2)
    width = min(width + MARGIN, layout.width - MARGIN)
    edges = ft.Padding(0 if leads_back else MARGIN, 10, 0 if actions else MARGIN, 8)
    size = 22 if len(title) < 24 else 17
    lines = [heading(title, size, level=1, **clipped(2))]
    lines += [apart(muted(subtitle, **clipped(3)))] if subtitle else []
    staying = len(lines)
    if layout.has_large_text:
        keys = (leads_back + sum(map(bool, actions))) * (theme.TARGET + _GAP)
        room = width - edges.left - edges.right - keys
        staying = int(text_width(title, layout.grown(size), is_strong=True) < room)
    fixed = row(
        icon_button("back", _("Back"), shell.navigation.back) if leads_back else None,
        column(*lines[:staying], spacing=0, expand=True),
        *actions,
        spacing=_GAP,
    )
    rest = column(*lines[staying:], spacing=0, margin=ft.Margin.symmetric(horizontal=indent))
    return ft.Container(fixed, width=width, padding=edges), rest if lines[staying:] else None
