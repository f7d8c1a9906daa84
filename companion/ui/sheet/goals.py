"""The open goals on a sheet, each where it is earned."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.campaign.progress import closeness
from companion.rules.campaign.scored_game import so_far
from companion.rules.sheet.goal_verdicts import earned_on
from companion.rules.sheet.sheet import Sheet
from companion.ui import explanations, text, theme
from companion.ui.cards.unlocks import goal_words
from companion.ui.editions import words_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, icon, meter, row, spoken
from companion.ui.widgets.texts import body, muted, strong

# A state is the text to show for a goal, and whether the goal is met.
_State = tuple[str, bool]


def open_goals(editor: Editor) -> tuple[str, ...]:
    return editor.purpose.open_goals(editor.sheet, editor.kit)


def earned_in(editor: Editor, lines: Sequence[str], alone: bool = False) -> tuple[str, ...]:
    """Lists the open goals that begin on one of these lines, or with `alone` need no other.

    Given no lines, it lists the goals that only the total decides.
    """

    def is_here(key: str) -> bool:
        on = earned_on(editor.kit.edition.goals[key], editor.kit.edition)
        return set(on if alone else on[:1]) <= set(lines) if on else not lines

    return tuple(filter(is_here, open_goals(editor)))


def obstacle(editor: Editor, key: str) -> str:
    return goal_words.obstacle(key, editor.kit, editor.purpose.progress)


def _state(editor: Editor, key: str, sheet: Sheet) -> _State:
    edition = sheet.edition
    goal, name = edition.goals[key], words_of(edition).achievement(key)
    if editor.purpose.meets(key, sheet):
        return name, True
    if not (state := obstacle(editor, key)):
        if (values := so_far(key, sheet, editor.kit)) is None:
            state = explanations.condition(key, edition)
        else:
            state = text.listed((goal_words.shares(key, values, edition), explanations.fee(goal)))
    return _("{goal}: {state}", goal=name, state=state), False


def lines(editor: Editor | None, goals: Sequence[str], indent: float = 0) -> ft.Control | None:
    if not (editor and goals):
        return None
    return live(
        editor, partial(_lines, indent), lambda s: (tuple(_state(editor, key, s) for key in goals),)
    )


def _lines(indent: float, states: Sequence[_State]) -> ft.Control:
    def one(words: str, is_met: bool) -> ft.Control:
        star = icon("star", theme.GOLD, 13) if is_met else None
        face = row(star, body(words, 13, theme.GOLD_TEXT, expand=True), spacing=4)
        return spoken(_("{goal}: met", goal=words) if is_met else words, face)

    return column(*(one(*state) for state in states), spacing=0, margin=ft.Margin.only(left=indent))


def in_full(editor: Editor) -> list[ft.Control]:
    edition, sheet = editor.kit.edition, editor.sheet

    def one(key: str) -> ft.Control:
        is_met, values = editor.purpose.meets(key, sheet), so_far(key, sheet, editor.kit)
        name, task = words_of(edition).achievement(key), goal_words.task(key, editor.kit)
        if is_met:
            state, bar = _("met"), meter(1)
        elif (state := obstacle(editor, key)) or values is None:
            bar = None
        else:
            state = goal_words.shares(key, values, edition)
            bar = meter(closeness(key, values, edition))
        words = column(
            row(strong(name, 15, expand=True), icon("star", theme.GOLD, 16) if is_met else None),
            muted(task),
            body(state, 13, theme.GOLD_TEXT) if state and not is_met else None,
            bar,
            spacing=2,
            expand=True,
        )
        face = row(art.of(key, edition, 48, pale=not is_met), words, spacing=10)
        return spoken(text.listed((name, task, state)), face)

    return [*map(one, open_goals(editor))]
