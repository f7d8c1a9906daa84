"""The panels that take plain points, for a line or for the whole game."""

from functools import partial

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.ui.editions import pictures_of, words_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.keys import KEYS
from companion.ui.sheet.steps import open_picker
from companion.ui.sheet.walk import Walk, slot_value
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    column,
    icon,
    strong,
    tile,
)
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel

__all__ = [
    "KEYS",
    "Picking",
    "line_icon",
    "open_line_list",
    "open_picker",
    "open_points",
    "open_total",
    "slot_name",
    "slot_value",
]

# A released name.
Picking = Walk


def line_icon(line: str, size: float = 22, edition: Edition = DEFAULT) -> ft.Control:
    return icon(*pictures_of(edition).of_line(edition.pad.lines[line]), size)


def slot_name(line: str, slot: int) -> str:
    """A released name. The app asks `Words.slot`."""
    return words_of(DEFAULT).slot(line, slot)


def open_points(editor: Editor, line: str) -> None:
    edition = editor.kit.edition

    def accept(points: int) -> None:
        editor.change(lambda sheet: sheet.with_points(line, points))
        editor.shell.panels.close()

    def draw() -> ft.Control:
        keypad = Keypad(editor.sheet.game.points(line), accept, editor.shell.panels.close)
        return panel(
            words_of(edition).line(line),
            keypad,
            subtitle=_("Just the points"),
            leading=art.of(line, edition, 48),
        )

    editor.shell.panels.open(draw)


def open_line_list(editor: Editor, lines: tuple[str, ...]) -> None:
    edition = editor.kit.edition

    def entry(line: str) -> ft.Control:
        points = strong(editor.sheet.game.points(line) or "")
        choose = partial(open_points, editor, line)
        return tile(
            words_of(edition).line(line),
            "",
            choose,
            leading=art.of(line, edition, 36),
            trailing=points,
        )

    editor.shell.panels.open(
        lambda: panel(
            _("Points for a line"),
            column(*map(entry, lines), spacing=0),
            subtitle=_("As on the paper pad"),
        )
    )


def open_total(editor: Editor) -> None:
    def accept(total: int) -> None:
        editor.change(lambda sheet: sheet.with_total(total))
        editor.shell.panels.close()

    panels = editor.shell.panels
    panels.open(
        lambda: panel(_("Just the total"), Keypad(editor.sheet.total, accept, panels.close))
    )
