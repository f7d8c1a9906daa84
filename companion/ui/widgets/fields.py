"""Entering text, numbers and dates."""

import calendar
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.messages import Message, Refusal
from companion.rules.records.digits import ERASE, Digits
from companion.ui import theme
from companion.ui.guard import component, memo
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, month_and_year, short_date, weekdays
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.buttons import icon_button, soft_button, tappable
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.texts import CENTRED, muted, strong

# A screen is short below this many pixels.
SHORT_SCREEN = 720


@dataclass
class Typed:
    """What is in a text field. It outlives redraws, and typing causes none."""

    text: str
    # The field as last drawn, and the last of its values that is accounted for in `text`.
    field: ft.TextField | None = None
    heard: str = ""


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
        typed.field = event.control
        typed.text = typed.heard = event.control.value
        if changed:
            await current().tasks.attempt(changed)

    async def on_submit() -> None:
        if submit:
            await current().tasks.attempt(submit, label)

    if current().link.browser.is_ios:
        # On iOS, focus outside a tap opens no keyboard, and makes the field hard to focus.
        more["autofocus"] = False
    # A new value arrives before its event, and a redraw between the two must not put the old back.
    if typed.field and typed.field.value != typed.heard:
        typed.text = typed.field.value
    typed.heard = typed.text
    # No `capitalization`: Flet's rewrites the text, where players expect a hint to the keyboard.
    typed.field = ft.TextField(
        typed.text,
        label=label,
        on_change=on_change,
        on_submit=on_submit,
        border=ft.OutlineInputBorder(border_radius=14),
        **more,
    )
    return typed.field


def split_names(text: str) -> list[str]:
    return re.split(r"[,;\n]", text)


def key_height(usual: float) -> float:
    """Returns a key's height. On a short screen it is the least for a finger, so a panel fits."""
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
        ripple=False,
        expand=1,
        height=key_height(52),
        bgcolor=fill,
        alignment=ft.Alignment.CENTER,
    )


def grid(keys: Sequence[ft.Control], across: int, spacing: float = 5) -> ft.Control:
    filled = [*keys, *(ft.Container(expand=1) for _gap in range(-len(keys) % across))]
    rows = (
        row(*filled[start : start + across], spacing=spacing, data=Fitting.ONE_LINE)
        for start in range(0, len(filled), across)
    )
    return column(*rows, spacing=spacing)


def keypad(digits: Digits, press: Callable[[str], object], confirm: Action) -> ft.Control:
    """Draws the keys that take any number within the limits, without the phone's keyboard."""
    number, color = digits.number, theme.INK if digits.typed else theme.MUTED
    says = _("Nothing entered") if number is None else _("Entered: {n}", n=number)
    display = strong("–" if number is None else number, 40, color, text_align=CENTRED)
    return column(spoken(says, display, live_region=True), _DigitKeys(press, confirm))


@memo
def _DigitKeys(press: Callable[[str], object], confirm: Action) -> ft.Control:
    current().typed_keys.use(press, confirm)
    keys = [key(digit, partial(press, digit), in_a_run=True) for digit in "1234567890"]
    erase = key(_("Erase"), partial(press, ERASE), icon("erase"), in_a_run=True)
    pad = grid([*keys[:9], erase, keys[9], key(_("OK"), confirm, selected=True)], 3)
    # By this name and order, assets/web/keyboard.js finds the key for what is typed.
    return ft.Semantics(content=pad, identifier="keypad")


@component
def Keypad(
    shown: int | None, accept: Callable[[int], object], unchanged: Action | None = None
) -> ft.Control:
    """Takes a number that counts only after OK, so closing the panel warns first.

    While nothing is typed, OK calls `unchanged`, if that is given.
    """
    # The value is mutable, so that quick taps each build on the last.
    held = ft.use_memo(lambda: [Digits(shown)], [shown])
    _count, redraw = ft.use_state(0)

    def press(pressed: str) -> None:
        held[0] = held[0].after(pressed)
        current().panels.hold(bool(held[0].typed))
        current().notices.tell(None)
        redraw(lambda count: count + 1)

    def confirm() -> object:
        current().panels.hold(False)
        if unchanged and not held[0].typed:
            return unchanged()
        if held[0].number is None:
            raise Refusal(Message("Type a number first."))
        return accept(held[0].number)

    return keypad(held[0], press, confirm)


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
            strong(number, 16, theme.OUTLINE if day > today and day != chosen else theme.on(fill)),
            selected=day == chosen,
            expand=1,
            height=theme.TARGET,
            bgcolor=fill,
            alignment=ft.Alignment.CENTER,
        )

    days = [
        day_key(number) for number in calendar.Calendar().itermonthdays(first.year, first.month)
    ]
    names = [muted(name, expand=1, text_align=CENTRED) for name in weekdays()]

    return column(
        row(
            icon_button("previous", _("Previous month"), partial(turn, -1)),
            strong(month_and_year(first), 17, expand=True, text_align=CENTRED),
            icon_button("next", _("Next month"), partial(turn, 1)),
        ),
        ft.Semantics(content=grid(names, 7, spacing=0), exclude_semantics=True),
        grid(days, 7, spacing=0),
        row(
            soft_button(_("A year back"), partial(turn, -12), expand=1),
            soft_button(no_date, partial(choose, None), expand=1),
        ),
    )
