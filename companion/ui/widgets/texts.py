"""Text in the app's styles."""

from typing import Any

import flet as ft

from companion.ui import theme

CENTRED = ft.TextAlign.CENTER


def body(text: str, size: float = 15, color: str = theme.INK, **more: Any) -> ft.Text:
    return ft.Text(text, size=size, color=color, **more)


def muted(text: str, size: float = 13, **more: Any) -> ft.Text:
    return body(text, size, theme.MUTED, **more)


def strong(text: object, size: float = 16, color: str = theme.INK, **more: Any) -> ft.Text:
    return ft.Text(str(text), size=size, color=color, font_family=theme.HEADING_FONT, **more)


def heading(text: str, size: float = 17, level: int = 2, **more: Any) -> ft.Control:
    expand = more.pop("expand", None)
    content = strong(text, size, **more)
    return ft.Semantics(
        content=content, header=True, heading_level=level, container=True, expand=expand
    )


def clipped(lines: int = 1) -> dict[str, Any]:
    """Returns the options that clip players' own text. The accessible name keeps all of it."""
    return {"max_lines": lines, "overflow": ft.TextOverflow.ELLIPSIS}
