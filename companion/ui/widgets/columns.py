"""A screen's cards in one column, or on a wide screen in two that each scroll by themselves."""

from collections.abc import Sequence

import flet as ft

from companion.ui.page.layout import MARGIN
from companion.ui.shell import current
from companion.ui.widgets.basics import MIDDLE, apart, column

Cards = Sequence[ft.Control | None]


def _is_beside(more_cards: Cards) -> bool:
    return current().layout.columns == 2 and any(more_cards)


def spanned(column_width: float, more_cards: Cards) -> float:
    """Returns the width that a screen's one or two columns take together."""
    return 2 * column_width + MARGIN if _is_beside(more_cards) else column_width


def scrolling_columns(
    cards: Cards, more_cards: Cards, width: float, page_key: str = "", more_key: str = ""
) -> list[ft.Column]:
    """Returns the columns. Each reaches the screen's edge, so that a thumb there scrolls it."""

    def one(held: Cards, key: str, side: ft.CrossAxisAlignment) -> ft.Column:
        stacked = column(*map(apart, held), spacing=10)
        content = ft.Container(stacked, width=width, padding=ft.Padding.only(bottom=MARGIN))
        return ft.Column(
            [content], key=key, scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=side
        )

    if not _is_beside(more_cards):
        return [one((*cards, *more_cards), f"page {page_key}", MIDDLE)]
    return [
        one(cards, f"page {page_key}", ft.CrossAxisAlignment.END),
        one(more_cards, f"more {page_key} {more_key}", ft.CrossAxisAlignment.START),
    ]


def anchor(name: str) -> ft.Container:
    """Marks the spot that a screen `opens_at`. It is scrolled to the top whenever it appears."""
    key = ft.ScrollKey(name)  # type: ignore[call-arg]
    return ft.Container(key=key, width=1, height=0)
