"""A screen's cards in one column, or on a wide screen in two that each scroll by themselves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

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


def use_kept_place() -> list[Callable[[ft.Column], None]]:
    """Returns a screen's `follow`, by which Back finds its columns scrolled as they were left."""
    navigation = current().navigation
    left = navigation.kept.get(navigation.path, {}) if navigation.has_returned else {}
    offsets = navigation.kept[navigation.path] = ft.use_memo(lambda: left, [])
    return [partial(_keep_place, offsets)] * 2


def _keep_place(offsets: dict[str, float], scroller: ft.Column) -> None:
    shell, key = current(), str(scroller.key)

    def on_scroll(event: ft.OnScrollEvent) -> None:
        if event.event_type is ft.ScrollType.USER:
            shell.navigation.has_returned = False
        if not shell.navigation.has_returned:
            offsets[key] = event.pixels

    # The lower cards are drawn later, so each new height may be the first that reaches.
    def on_size() -> None:
        if shell.navigation.has_returned and offsets.get(key):
            shell.tasks.if_possible(partial(scroller.scroll_to, offsets[key]))

    scroller.on_scroll, scroller.scroll_interval = on_scroll, 0
    cast(ft.Container, scroller.controls[0]).on_size_change = on_size


def anchor(name: str) -> ft.Container:
    """Marks the spot that a screen `opens_at`. It is scrolled to the top whenever it appears."""
    key = ft.ScrollKey(name)  # type: ignore[call-arg]
    return ft.Container(key=key, width=1, height=0)
