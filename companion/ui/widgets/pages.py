"""A long list in pages."""

from functools import partial

import flet as ft

from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import apart, muted, row, soft_button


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
