"""What a tap does to a marker, and the panel that puts any marker right."""

from functools import partial

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.ui.editions import words_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.markers import name_of
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import soft_button
from companion.ui.widgets.frame import panel


def move(editor: Editor, objective: Objective, fate: Fate) -> None:
    now = editor.shell.book.host.now()
    editor.change(lambda sheet: play_along.moved(sheet, editor.kit, objective, fate, now))


def tap(editor: Editor, objective: Objective) -> None:
    """A marker that is still to come takes a free slot."""
    has_room = None in play_along.slots(editor.sheet, editor.kit)
    if has_room and editor.sheet.fate_of(objective) is Fate.TO_COME:
        move(editor, objective, Fate.OPEN)
    else:
        editor.shell.panels.open(partial(_panel, editor, objective, has_room))


def objective_name(objective: Objective, editor: Editor) -> str:
    edition = editor.kit.edition
    if objective.marker.value:
        return name_of(*objective, edition)
    return words_of(edition).line(objective.line)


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


def _panel(editor: Editor, objective: Objective, has_room: bool) -> ft.Control:
    line, edition = objective.line, editor.kit.edition
    now = editor.sheet.fate_of(objective)
    is_possible = {Fate.OPEN: has_room, Fate.ON_BUILDING: play_along.building_for(line, editor.kit)}

    def choose(fate: Fate) -> None:
        move(editor, objective, fate)
        editor.shell.panels.close()

    return panel(
        objective_name(objective, editor),
        *(
            soft_button(fate_name(fate, line, editor), partial(choose, fate))
            for fate in (*list(Fate)[1:], Fate.TO_COME)
            if fate is not now and is_possible.get(fate, True)
        ),
        subtitle=_(
            "No more objectives can be open. Close this and finish one, or say what happened to "
            "this marker."
        )
        if now is Fate.TO_COME
        else fate_name(now, line, editor),
        leading=art.of(line, edition, 56),
    )
