"""Whatever answers a tap: buttons, tiles, options, switches and chips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import listed
from companion.ui.widgets.basics import (
    chevron,
    column,
    icon,
    row,
    spoken,
)
from companion.ui.widgets.texts import CENTRED, clipped, muted, strong


def _on_touch(event: ft.TapEvent[Any]) -> None:
    if spot := event.global_position:
        current().taps.touch(spot.x, spot.y)


def touch_listener() -> Callable[[ft.TapEvent[Any]], None] | None:
    return None if current().link.is_open else _on_touch


def tappable(
    label: str,
    action: Action | None,
    content: ft.Control,
    *,
    selected: bool | None = None,
    toggled: bool | None = None,
    expand: int | None = None,
    in_gesture: ft.ClientAction | None = None,
    in_a_run: bool = False,
    once: bool = False,
    ripple: bool = True,
    **box: Any,
) -> ft.Control:
    """Makes a control tappable: named, focusable, and safe from errors and double taps.

    Keys that are tapped `in_a_run` stay where they are, so a quick tap on a neighbour counts.
    A double tap acts twice on a control that stays, unless it acts only `once`.
    A `ripple` holds up the answer with its frames, so turn it off where that answer shows at once.
    """

    async def on_click(event: ft.Event[ft.Container]) -> None:
        # Flet's id outlasts a redraw, and changes when the control is replaced.
        if action and current().taps.admit(in_a_run or (event.control._i, label)):
            if once:
                current().taps.turn_page()
            await current().tasks.attempt(action, label)

    # Flet gives a keyboard's focus only to a container with ink.
    box = {"border_radius": 14, "ink": ripple or current().layout.uses_keyboard, **box}
    named = ft.Semantics(
        content=content,
        label=label,
        button=toggled is None,
        selected=selected,
        toggled=toggled,
        exclude_semantics=True,
        disabled=action is None,
    )
    surface = ft.Container(
        named,
        on_click=on_click if action else None,
        on_tap_down=touch_listener(),
        action=in_gesture,
        opacity=1 if action else 0.4,
        **box,
    )
    # Unmerged, the tap would belong to a second button without a name.
    return ft.MergeSemantics(content=surface, expand=expand)


def button(label: str, action: Action | None, fill: str = theme.GREEN, **more: Any) -> ft.Control:
    face = strong(label, 17 if fill == theme.GREEN else 15, theme.on(fill), text_align=CENTRED)
    more.setdefault("padding", ft.Padding.symmetric(vertical=14, horizontal=14))
    return tappable(label, action, face, once=True, bgcolor=fill, border_radius=16, **more)


def soft_button(label: str, action: Action | None, **more: Any) -> ft.Control:
    return button(label, action, theme.SOFT, **more)


def icon_button(name: str, label: str, action: Action | None, color: str = theme.INK) -> ft.Control:
    size, middle = theme.TARGET, ft.Alignment.CENTER
    # Arrows, plus and minus are tapped quickly on purpose. An Undo would take back too much.
    face, once = icon(name, color), name == "undo"
    return tappable(label, action, face, once=once, width=size, height=size, alignment=middle)


def tile(
    title: str,
    detail: str = "",
    action: Action | None = None,
    *,
    leading: ft.Control | str | None = None,
    trailing: ft.Control | None = None,
    fill: str | None = None,
    says: str = "",
    **more: Any,
) -> ft.Control:
    """Draws a row with a title and a detail. A `fill` makes it a card, an `action` a button."""
    words = column(
        strong(title, 15, **clipped(3)), muted(detail) if detail else None, spacing=1, expand=True
    )
    content = row(
        icon(leading, theme.GREEN) if isinstance(leading, str) else leading,
        words,
        trailing or (chevron() if action and fill else None),
        spacing=12,
    )
    label = listed((title, detail, says))
    if action is None and fill is None:
        return spoken(label, ft.Container(content, padding=ft.Padding.symmetric(vertical=4)))
    padding = ft.Padding.symmetric(
        vertical=12 if fill or not detail else 7, horizontal=14 if fill else 2
    )
    box: dict[str, Any] = {"bgcolor": fill, "padding": padding, "border_radius": 18 if fill else 10}
    if action is None:
        return spoken(label, ft.Container(content, **box))
    return tappable(label, action, content, **box, **more)


def link_tile(title: str, detail: str, picture: str, route: str) -> ft.Control:
    """Draws a card with an icon that leads to another screen."""
    go = partial(current().navigation.go, route)
    return tile(title, detail, go, leading=picture, fill=theme.CARD)


def option(
    title: str,
    detail: str,
    is_chosen: bool,
    choose: Action,
    leading: ft.Control | None = None,
    trailing: ft.Control | None = None,
    says: str = "",
) -> ft.Control:
    """Draws one of several rows to choose from. The chosen one has a frame and a tick."""
    name = row(
        icon("check", theme.GOLD_TEXT, 14) if is_chosen else None,
        strong(title, 15, expand=True),
        spacing=4,
    )
    words = column(name, muted(detail) if detail else None, spacing=0, expand=True)
    return tappable(
        listed((title, says, detail)),
        choose,
        row(leading, words, trailing, spacing=10),
        selected=is_chosen,
        bgcolor=theme.CARD,
        border=ft.Border.all(2.5, theme.GOLD if is_chosen else theme.CARD),
        border_radius=18,
        padding=ft.Padding.symmetric(vertical=6 if leading else 11, horizontal=10),
    )


def tick_box(on: bool) -> ft.Control:
    return ft.Container(
        icon("check", theme.ON_GREEN, 16) if on else None,
        width=26,
        height=26,
        alignment=ft.Alignment.CENTER,
        border_radius=8,
        bgcolor=theme.GREEN if on else None,
        border=None if on else ft.Border.all(2, theme.OUTLINE),
    )


def switch(title: str, detail: str, on: bool, action: Action, **more: Any) -> ft.Control:
    return tile(title, detail, action, leading=tick_box(on), toggled=on, **more)


def chip(
    label: str, selected: bool, action: Action, says: str = "", ticked: bool = False
) -> ft.Control:
    """Draws a small choice. `ticked` ticks a selected one that could be taken for a button."""
    fill = theme.GREEN if selected else theme.SOFT
    padding = ft.Padding.symmetric(vertical=12, horizontal=18)
    face: ft.Control = strong(label, 15, theme.on(fill), text_align=CENTRED, **clipped())
    if ticked and selected:
        face = row(icon("check", theme.on(fill), 16), face, spacing=6, tight=True)
    return tappable(says or label, action, face, selected=selected, bgcolor=fill, padding=padding)


def chips(controls: Sequence[ft.Control]) -> ft.Control:
    return row(*controls, spacing=6, wrap=True, run_spacing=6)
