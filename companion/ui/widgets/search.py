"""A search field, and text in which what was found is bold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.guard import component, keyed, memo
from companion.ui.text import _
from companion.ui.widgets.basics import icon, row
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.fields import Typed, text_field
from companion.ui.widgets.reflow import Fitting


@dataclass(eq=False)
class _Field:
    """What a field holds and calls. It stays the same object while the player types."""

    typed: Typed
    change: Callable[[str], object]
    prepare: Callable[[], object]
    replaced: int = 0


@component
def Search(text: str, change: Callable[[str], object], prepare: Callable[[], object]) -> ft.Control:
    """Draws a search field.

    `change` is called at each key, and `prepare` when it gets the focus.
    """
    field = ft.use_memo(lambda: _Field(Typed(text), change, prepare), [])
    field.change, field.prepare = change, prepare
    if text != field.typed.text:
        field.typed, field.replaced = Typed(text), field.replaced + 1
    clear = icon_button("close", _("Clear the search"), lambda: change(""), theme.MUTED)
    entry = keyed(f"search {field.replaced}", _Entry(field, field.replaced))
    parts = (ft.Container(entry, expand=True), clear if text else None)
    return row(*parts, spacing=2, data=Fitting.ONE_LINE, margin=ft.Margin.only(top=4))


@memo
def _Entry(field: _Field, _replaced: int) -> ft.Control:
    # A field that was drawn again at each key could be handed an older text than it has.
    return text_field(
        _("Search"),
        field.typed,
        changed=lambda: field.change(field.typed.text),
        on_focus=lambda: field.prepare(),
        prefix_icon=ft.Container(icon("search", theme.MUTED), padding=13),
        autocorrect=False,
        bgcolor=theme.CARD,
        dense=True,
    )


def emphasised(text: ft.Text, is_found: Sequence[bool]) -> ft.Text:
    """Marks the letters that were found, in a text that is not yet on the page."""
    if any(is_found):
        marked: dict[str, Any] = {"color": theme.INK, "bgcolor": theme.GOLD_SOFT}
        style = ft.TextStyle(weight=None if text.font_family else ft.FontWeight.BOLD, **marked)
        runs = groupby(zip(text.value, is_found, strict=True), key=lambda pair: pair[1])
        text.spans = [
            ft.TextSpan("".join(letter for letter, _is in run), style if is_on else None)
            for is_on, run in runs
        ]
        text.value = ""
    return text
