"""The bar below a score sheet: its total, and the buttons that lead on."""

from functools import partial

import flet as ft

from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.page.layout import WIDEST_COLUMN
from companion.ui.page.notices import Action
from companion.ui.sheet import score_line, steps
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets.basics import column, row
from companion.ui.widgets.buttons import button
from companion.ui.widgets.reflow import Fitting


def bar(editor: Editor, earns: bool) -> ft.Control:
    """Draws the bar. On a phone, large text or a quick game's buttons take two rows."""
    return live(editor, partial(_bar, editor, earns), lambda s: (_lines_left(editor, s) > 0,))


def _lines_left(editor: Editor, sheet: Sheet) -> int:
    return len(editor.purpose.lines_left(sheet, editor.kit))


def _bar(editor: Editor, earns: bool, is_counting: bool) -> ft.Control:
    draw = partial(score_line.standing, editor)
    total = ft.Container(
        live(editor, draw, lambda s: (s.total, earns, _lines_left(editor, s)), first=True),
        expand=True,
        padding=ft.Padding.symmetric(vertical=6),
    )
    keep, fill = editor.purpose.keep, theme.SOFT if is_counting else theme.GREEN
    save = partial(_button, editor, _("Save"), partial(steps.save, editor), fill)
    count = partial(
        _button, editor, _("Count the rest"), partial(steps.count_on, editor), theme.GREEN
    )
    if keep:
        top = (total, _button(editor, _("Clear"), editor.clear, theme.SOFT))
        keeping = _button(editor, _("Keep in a group"), keep, fill, expand=1)
        onward = (keeping, count(expand=1) if is_counting else None)
        if editor.shell.layout.bar_width > WIDEST_COLUMN:
            return _row(*top, *onward)
        return column(_row(*top), _row(*onward), spacing=2)
    if editor.shell.layout.has_tall_bar:
        beside, main = (save(), count()) if is_counting else (None, save())
        return column(_row(total, beside), main, spacing=4)
    return _row(total, save(), count() if is_counting else None)


def _row(*parts: ft.Control | None) -> ft.Control:
    return row(*parts, spacing=6, data=Fitting.ONE_LINE)


def _button(
    editor: Editor, label: str, action: Action, fill: str, expand: int | None = None
) -> ft.Control:
    side = 18 if len(label) < 9 and editor.shell.layout.width >= 360 else 11
    padding = ft.Padding.symmetric(vertical=14, horizontal=4 if expand else side)
    return button(label, action, fill, padding=padding, expand=expand, ripple=False)
