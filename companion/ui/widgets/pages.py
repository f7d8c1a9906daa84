"""Turning from one page, game or photo to the next."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import apart, icon, row
from companion.ui.widgets.buttons import soft_button, tappable
from companion.ui.widgets.texts import muted


def pager(page: int, items: int, per_page: int, earlier: str, later: str) -> ft.Control | None:
    """Draws the buttons that change `page` in the address, which counts from 0."""
    pages = -(-items // per_page)
    if pages < 2:
        return None
    turn = current().navigation.set_query
    return row(
        soft_button(earlier, partial(turn, page=page - 1) if page else None, expand=1),
        apart(muted(_("{page} of {pages}", page=page + 1, pages=pages))),
        soft_button(later, partial(turn, page=page + 1) if page + 1 < pages else None, expand=1),
        spacing=12,
    )


def page_number(items: int, per_page: int) -> int:
    return min(current().navigation.query_number("page"), max(0, items - 1) // per_page)


def arrow_button(name: str, label: str, action: Callable[[], None] | None) -> ft.Control:
    """Draws an arrow to the previous or next item. Quick taps on it all count."""

    def turn() -> None:
        if action:
            action()
        current().taps.run_on()

    box: dict[str, Any] = {"width": 64, "height": 52, "bgcolor": theme.SOFT, "border_radius": 16}
    face, middle = icon(name, theme.GREEN), ft.Alignment.CENTER
    key = tappable(label, action and turn, face, in_a_run=True, alignment=middle, **box)
    # By this name, assets/web/focus.js leaves a keyboard's focus on it.
    return ft.Semantics(content=key, identifier="arrow", container=True)
