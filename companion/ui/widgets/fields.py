"""Entering text, numbers and dates."""

import calendar
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.rules.records import limits
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, month_and_year, short_date, weekdays
from companion.ui.widgets.basics import (
    CENTRED,
    column,
    icon,
    icon_button,
    muted,
    row,
    soft_button,
    spoken,
    strong,
    tappable,
)
from companion.ui.widgets.frame import panel

SHORT_SCREEN = 720


@dataclass
class Typed:
    """What is in a text field. It outlives redraws, and typing causes none."""

    text: str


def use_typed(initial: str = "") -> Typed:
    return ft.use_memo(lambda: Typed(initial), [])


def text_field(
    label: str,
    typed: Typed,
    submit: Action | None = None,
    changed: Action | None = None,
    **more: Any,
) -> ft.Control:
    async def on_change(event: ft.Event[ft.TextField]) -> None:
        typed.text = event.control.value
        if changed:
            await current().tasks.attempt(changed)

    async def on_submit() -> None:
        if submit:
            await current().tasks.attempt(submit, label)

    if current().link.browser.is_ios:
        # On iOS, focus outside a tap opens no keyboard, and makes the field hard to focus.
        more["autofocus"] = False
    # No `capitalization`: Flet's rewrites the text, where players expect a hint to the keyboard.
    return ft.TextField(
        typed.text,
        label=label,
        on_change=on_change,
        on_submit=on_submit,
        border=ft.OutlineInputBorder(border_radius=14),
        **more,
    )


def split_names(text: str) -> list[str]:
    return re.split(r"[,;\n]", text)


def key_height(usual: float) -> float:
    """On a short screen keys are as low as a finger allows, so that a panel fits."""
    return theme.TARGET if current().layout.height < SHORT_SCREEN else usual


def key(
    label: str,
    action: Action,
    face: ft.Control | None = None,
    selected: bool = False,
    in_a_run: bool = False,
) -> ft.Control:
    fill = theme.GREEN if selected else theme.PAPER
    return tappable(
        label,
        action,
        face or strong(label, 20, theme.on(fill)),
        selected=selected or None,
        in_a_run=in_a_run,
        # A ripple's frames would hold up the answer, and run on into the next step.
        ink=current().layout.uses_keyboard,
        expand=1,
        height=key_height(52),
        bgcolor=fill,
        alignment=ft.Alignment.CENTER,
    )


def grid(keys: Sequence[ft.Control], across: int, spacing: float = 5) -> ft.Control:
    filled = [*keys, *(ft.Container(expand=1) for _gap in range(-len(keys) % across))]
    rows = (row(*filled[i : i + across], spacing=spacing) for i in range(0, len(filled), across))
    return column(*rows, spacing=spacing)


@component
def Keypad(
    shown: int | None,
    accept: Callable[[int], object],
    unchanged: Action | None = None,
    typed: Typed | None = None,
) -> ft.Control:
    """Takes any number within the limits, without the phone's keyboard.

    OK calls `unchanged`, if given, while nothing was typed. A caller that passes `typed` keeps the
    number when the panel closes. Without `typed`, closing warns first.
    """
    # The value is mutable, so that quick taps each build on the last.
    own = use_typed()
    entered = typed or own
    _count, redraw = ft.use_state(0)

    def press(digit: str) -> None:
        digits = entered.text + digit if digit else (entered.text or str(shown or 0))[:-1]
        entered.text = str(limits.parse_number(digits or "0"))
        current().panels.hold(typed is None)
        current().notices.tell(None)
        redraw(lambda count: count + 1)

    def confirm() -> object:
        current().panels.hold(False)
        if unchanged and not entered.text:
            return unchanged()
        return accept(int(entered.text or shown or 0))

    digits = [key(digit, partial(press, digit), in_a_run=True) for digit in "1234567890"]
    erase = key(_("Erase"), partial(press, ""), icon("erase"), in_a_run=True)
    ok = key(_("OK"), confirm, selected=True)
    number = entered.text or str(shown or 0)
    display = strong(number, 40, theme.INK if entered.text else theme.MUTED, text_align=CENTRED)
    return column(
        spoken(_("Entered: {n}", n=number), display, live_region=True),
        grid([*digits[:9], erase, digits[9], ok], 3),
    )


def ask_number(
    title: str,
    shown: int,
    accept: Callable[[int], object],
    subtitle: str = "",
    leading: Callable[[], ft.Control] | None = None,
) -> None:
    """Opens a keypad for a value. Closing it keeps what was typed, as OK does."""
    panels, typed = current().panels, Typed("")

    def keep() -> None:
        if typed.text:
            accept(int(typed.text))

    def confirm(number: int) -> None:
        accept(number)
        panels.drop()

    def draw() -> ft.Control:
        keypad = Keypad(shown, confirm, panels.drop, typed)
        return panel(title, keypad, subtitle=subtitle, leading=leading() if leading else None)

    panels.open(draw, keep)


@component
def Calendar(
    chosen: date | None, choose: Callable[[date | None], object], no_date: str
) -> ft.Control:
    today = current().book.today()
    start = chosen or today
    months, set_months = ft.use_state(start.year * 12 + start.month - 1)
    first = date(months // 12, months % 12 + 1, 1)

    def turn(step: int) -> None:
        set_months(lambda now: min(max(now + step, 12), 9999 * 12))

    def day_key(number: int) -> ft.Control:
        if not number:
            return ft.Container(expand=1)
        day = first.replace(day=number)
        fill = theme.GREEN if day == chosen else theme.SOFT if day == today else theme.CARD
        return tappable(
            short_date(day),
            partial(choose, day),
            strong(number, 16, theme.on(fill)),
            selected=day == chosen,
            expand=1,
            height=theme.TARGET,
            bgcolor=fill,
            alignment=ft.Alignment.CENTER,
        )

    days = [
        day_key(number) for number in calendar.Calendar().itermonthdays(first.year, first.month)
    ]
    names = (muted(name, expand=1, text_align=CENTRED) for name in weekdays())

    return column(
        row(
            icon_button("previous", _("Previous month"), partial(turn, -1)),
            strong(month_and_year(first), 17, expand=True, text_align=CENTRED),
            icon_button("next", _("Next month"), partial(turn, 1)),
        ),
        ft.Semantics(content=row(*names, spacing=0), exclude_semantics=True),
        grid(days, 7, spacing=0),
        row(
            soft_button(_("A year back"), partial(turn, -12), expand=1),
            soft_button(no_date, partial(choose, None), expand=1),
        ),
    )
