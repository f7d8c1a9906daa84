"""The panels that take plain points, for a line or for the whole game."""

from functools import partial

import flet as ft

from companion.ui.editions import words_of
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, strong, tile
from companion.ui.widgets.fields import ask_number
from companion.ui.widgets.frame import panel


def open_points(editor: Editor, line: str) -> None:
    edition = editor.kit.edition
    ask_number(
        words_of(edition).line(line),
        editor.sheet.game.points(line),
        lambda points: editor.change(lambda sheet: sheet.with_points(line, points)),
        subtitle=_("Just the points"),
        leading=partial(art.of, line, edition, 48),
    )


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
    ask_number(
        _("Just the total"),
        editor.sheet.total,
        lambda total: editor.change(lambda sheet: sheet.with_total(total)),
    )
