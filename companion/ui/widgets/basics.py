"""Icons, rows, columns and cards."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import flet as ft

from companion import bundled
from companion.ui import theme
from companion.ui.shell import current
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.texts import body, strong

CARD_PADDING = 12
STRETCH = ft.CrossAxisAlignment.STRETCH
MIDDLE = ft.CrossAxisAlignment.CENTER


@cache
def _drawing(name: str) -> str:
    return (bundled.ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8")


def icon(name: str, color: str | None = None, size: float = 22) -> ft.Control:
    color = color or (theme.HEART if name == "heart" else theme.INK)
    return ft.Image(
        _drawing(name), color=color, width=size, height=size, exclude_from_semantics=True
    )


def chevron() -> ft.Control:
    """Draws the small arrow of a row that leads on."""
    return icon("next", theme.MUTED, 16)


def hexagon(content: object, fill: str = theme.GREEN, size: float = 48) -> ft.Control:
    """Draws a hexagon that holds a number, or the icon of the given name."""
    if isinstance(content, str):
        inside = icon(content, theme.on(fill), size * 0.42)
    else:
        # The whole hexagon grows with its number.
        share = 0.4 if len(str(content)) < 3 else 0.3
        size = min(current().layout.grown(size * share) / share, 1.5 * size)
        inside = strong(content, size * share, theme.on(fill), data=Fitting.PICTURE)
    layers = [icon("hexagon", fill, size), inside]
    return ft.Stack(layers, alignment=ft.Alignment.CENTER, width=size, height=size)


def column(*controls: ft.Control | None, spacing: float = 8, **more: Any) -> ft.Control:
    more.setdefault("horizontal_alignment", STRETCH)
    return ft.Column([c for c in controls if c], spacing=spacing, tight=True, **more)


def row(*controls: ft.Control | None, spacing: float = 8, **more: Any) -> ft.Control:
    return ft.Row([c for c in controls if c], spacing=spacing, **more)


def apart(control: ft.Control | None) -> ft.Control:
    """Wraps one entry of a card, screen or panel, so that it keeps its place and its own label."""
    # Flet matches old and new controls by position. Without a placeholder, a control that appears
    # would replace all that follow, and a tap on its way to one of them would be lost.
    if control is None:
        return ft.Container(visible=False)
    # Flutter would merge a loose text into its parent's label, out of reading order.
    if isinstance(control, ft.Text):
        return ft.Semantics(content=control, container=True, expand=control.expand)
    return control


def card(
    *controls: ft.Control | None, fill: str = theme.CARD, spacing: float = 8, **more: Any
) -> ft.Control:
    more.setdefault("padding", ft.Padding.symmetric(vertical=14, horizontal=CARD_PADDING + 2))
    box = ft.Container(
        column(*map(apart, controls), spacing=spacing), bgcolor=fill, border_radius=18, **more
    )
    return ft.Semantics(content=box, container=True)


def spoken(label: str, content: ft.Control, **more: Any) -> ft.Control:
    """Makes a screen reader read a picture, or several texts, as one label."""
    return ft.Semantics(
        content=content, label=label, container=True, exclude_semantics=True, **more
    )


def meter(share: float, color: str = theme.GOLD) -> ft.Control:
    bar = ft.ProgressBar(share, color=color, bgcolor=theme.SAND, bar_height=8, border_radius=4)
    return ft.Semantics(content=bar, exclude_semantics=True)


def figure(label: str, value: object) -> ft.Control:
    # In large text a value may move below its label, and must not seem to belong to the next.
    gap = ft.Margin.only(bottom=8 if current().layout.has_large_text else 0)
    return spoken(f"{label}, {value}", row(body(label, expand=True), strong(value), margin=gap))


def bullets(lines: Sequence[str], numbered: bool = False) -> ft.Control:
    def point(number: int, line: str) -> ft.Control:
        mark = hexagon(number, theme.SOFT, 28) if numbered else icon("hexagon", theme.GOLD, 9)
        top = ft.Container(mark, padding=ft.Padding.only(top=0 if numbered else 6))
        start = ft.CrossAxisAlignment.START
        return spoken(line, row(top, body(line, expand=True), spacing=10, vertical_alignment=start))

    return column(*(point(number, line) for number, line in enumerate(lines, 1)))
