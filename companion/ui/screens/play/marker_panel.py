"""Moving a marker: with one tap, or from the panel that offers its legal moves."""

from functools import partial

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.ui.editions import words_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.markers import name_of
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.buttons import soft_button
from companion.ui.widgets.frame import panel


def move(editor: Editor, objective: Objective, fate: Fate) -> None:
    now = editor.shell.book.host.now()
    editor.change(lambda sheet: play_along.moved(sheet, editor.kit, objective, fate, now))


def tap(editor: Editor, objective: Objective) -> None:
    """Opens a marker that was just drawn, or else asks where it goes."""
    if play_along.opens_at_a_tap(editor.sheet, editor.kit, objective):
        move(editor, objective, Fate.OPEN)
    else:
        editor.shell.panels.open(partial(_panel, editor, objective))


def fate_name(fate: Fate, line: str, editor: Editor) -> str:
    if fate is Fate.ON_BUILDING:
        building = editor.kit.edition.pad.building_on[line]
        return _("On its building ({name})", name=words_of(editor.kit.edition).line(building))
    return {
        Fate.TO_COME: _("Still to come"),
        Fate.OPEN: _("Open on the table"),
        Fate.COMPLETED: _("Completed"),
        Fate.FAILED: _("Failed"),
    }[fate]


def _panel(editor: Editor, objective: Objective) -> ft.Control:
    line, edition = objective.line, editor.kit.edition
    now = editor.sheet.fate_of(objective)

    def choose(fate: Fate) -> None:
        move(editor, objective, fate)
        editor.shell.panels.close()

    return panel(
        name_of(*objective, edition) if objective.marker.value else words_of(edition).line(line),
        *(
            soft_button(fate_name(fate, line, editor), partial(choose, fate))
            for fate in play_along.legal_moves(editor.sheet, editor.kit, objective)
        ),
        subtitle=_(
            "No more objectives can be open. Close this and finish one, or say what happened to "
            "this marker."
        )
        if now is Fate.TO_COME
        else fate_name(now, line, editor),
        leading=art.of(line, edition, 56),
    )
