"""Parts of a sheet that redraw themselves, so that a tap redraws only what it changed."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import flet as ft

from companion.rules.sheet.sheet import Sheet
from companion.ui.guard import component
from companion.ui.sheet.editor import Editor

Part = TypeVar("Part")
Shown = TypeVarTuple("Shown")


def live(
    source: Editor | Sheet,
    draw: Callable[[*Shown], ft.Control],
    select: Callable[[Sheet], tuple[*Shown]],
    first: bool = False,
) -> ft.Control:
    """Draws what `select` picks from the sheet, and again whenever an editor changes that."""
    if isinstance(source, Sheet):
        return draw(*select(source))
    return _Live(source, draw, select, first)


@component
def _Live(
    editor: Editor,
    draw: Callable[..., ft.Control],
    select: Callable[[Sheet], tuple[object, ...]],
    first: bool,
) -> ft.Control:
    return draw(*use_part(editor, select, first))


def use_part(editor: Editor, select: Callable[[Sheet], Part], first: bool) -> Part:
    """Redraws the component when this part changes: at the tap if `first`, else just after it."""
    shown = select(editor.sheet)
    _count, redraw = ft.use_state(0)

    def on_change(sheet: Sheet) -> None:
        if select(sheet) != shown:
            redraw(lambda count: count + 1)

    # The editor holds `on_change` weakly, so it lasts until this part is redrawn or removed.
    ft.use_memo(list[object], [])[:] = [on_change]
    (editor.first_parts if first else editor.other_parts).add(on_change)
    return shown
