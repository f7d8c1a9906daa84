"""The panels that take a plain number: a line's points, the total, or the duration."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.sheet import keypad as keypads
from companion.rules.sheet.keypad import Typing
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.fields import keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import strong


def _ask_number(
    editor: Editor,
    title: str,
    typing: Typing,
    subtitle: str = "",
    leading: Callable[[], ft.Control] | None = None,
) -> None:
    """Opens a keypad whose keys write to the sheet. Closing it does what OK does."""
    panels = editor.shell.panels

    def press(key: str) -> None:
        nonlocal typing
        typing = typing.after(key)
        editor.answer(typing.so_far, typing.before)
        editor.shell.notices.tell(None)
        editor.shell.drawing.notify(editor.changed)

    def keep() -> None:
        if not typing.is_untouched:
            editor.change(typing.entered, typing.before)

    def confirm() -> None:
        keep()
        panels.drop()

    def draw() -> ft.Control:
        keys = keypad(typing.digits, press, confirm)
        return panel(title, keys, subtitle=subtitle, leading=leading() if leading else None)

    panels.open(lambda: _Redrawn(draw, editor.changed), keep)


@component
def _Redrawn(draw: Callable[[], ft.Control], _changed: Signal) -> ft.Control:
    return draw()


def open_points(editor: Editor, line: str) -> None:
    edition = editor.kit.edition
    _ask_number(
        editor,
        words_of(edition).line(line),
        keypads.for_points(editor.sheet, line),
        subtitle=_("Just the points"),
        leading=partial(art.of, line, edition, 48),
    )


def open_line_list(editor: Editor, lines: tuple[str, ...]) -> None:
    edition = editor.kit.edition

    def entry(line: str) -> ft.Control:
        points = strong(editor.sheet.game.points(line) or "")
        choose = partial(open_points, editor, line)
        name, picture = words_of(edition).line(line), art.of(line, edition, 36)
        return tile(name, "", choose, leading=picture, trailing=points)

    editor.shell.panels.open(
        lambda: panel(
            _("Points for one thing"),
            column(*map(entry, lines), spacing=0),
            subtitle=_("As on the paper pad"),
        )
    )


def open_total(editor: Editor) -> None:
    if editor.sheet.total_aside:
        editor.change(lambda sheet: sheet.with_total(sheet.total_aside))
    _ask_number(editor, _("Just the total"), keypads.for_total(editor.sheet))


def open_duration(editor: Editor) -> None:
    typing = keypads.for_minutes(editor.sheet)
    _ask_number(editor, _("Duration"), typing, _("In minutes. Type 0 for none."))
