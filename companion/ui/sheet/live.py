"""Parts of a sheet that redraw themselves, so that a tap redraws only what it changed."""

from collections.abc import Callable
from typing import TypeVarTuple

import flet as ft

from companion.rules.sheet import Sheet
from companion.ui.guard import component
from companion.ui.sheet.editor import Editor

Shown = TypeVarTuple("Shown")


def live(
    source: Editor | Sheet,
    draw: Callable[[*Shown], ft.Control],
    select: Callable[[Sheet], tuple[*Shown]],
) -> ft.Control:
    """`select` picks the arguments of `draw` from the sheet. A saved sheet is drawn once."""
    return draw(*select(source)) if isinstance(source, Sheet) else _Live(source, draw, select)


@component
def _Live(
    editor: Editor, draw: Callable[..., ft.Control], select: Callable[[Sheet], tuple[object, ...]]
) -> ft.Control:
    shown = select(editor.sheet)
    _count, redraw = ft.use_state(0)

    def on_change(sheet: Sheet) -> None:
        if select(sheet) != shown:
            redraw(lambda count: count + 1)

    # The editor holds it weakly, so it lasts until this part is redrawn or removed.
    ft.use_memo(list[object], [])[:] = [on_change]
    editor.parts.add(on_change)
    return draw(*shown)
