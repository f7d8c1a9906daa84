"""The bar below a score sheet: its total, and the buttons that lead on."""

from functools import partial

import flet as ft

from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.page.notices import Action
from companion.ui.sheet import score_line, steps
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets.basics import button, column, row


def bar(editor: Editor, earns: bool) -> ft.Control:
    """A quick game has a button more, and so a second row."""

    def left(sheet: Sheet) -> int:
        return len(editor.purpose.lines_left(sheet, editor.kit))

    draw = partial(score_line.standing, editor)
    standing = ft.Container(
        live(editor, draw, lambda s: (s.total, earns, left(s)), first=True),
        expand=True,
        padding=ft.Padding.symmetric(vertical=6),
    )
    onward = live(editor, partial(_onward, editor), lambda s: (left(s) > 0,))
    if editor.purpose.save:
        return row(standing, onward, spacing=6)
    clear = _button(editor, _("Clear"), editor.clear, theme.SOFT)
    return column(row(standing, clear, spacing=6), onward, spacing=2)


def _onward(editor: Editor, is_counting: bool) -> ft.Control:
    keep, fill = editor.purpose.keep, theme.SOFT if is_counting else theme.GREEN
    count, share = partial(steps.count_on, editor), 1 if keep else None
    return row(
        _button(editor, _("Keep in a group"), keep, fill, share)
        if keep
        else _button(editor, _("Save"), partial(steps.save, editor), fill),
        _button(editor, _("Count the rest"), count, theme.GREEN, share) if is_counting else None,
        spacing=6,
    )


def _button(
    editor: Editor, label: str, action: Action, fill: str, expand: int | None = None
) -> ft.Control:
    side = 18 if len(label) < 9 and editor.shell.layout.width >= 360 else 11
    padding = ft.Padding.symmetric(vertical=14, horizontal=4 if expand else side)
    return button(label, action, fill, padding=padding, expand=expand)
