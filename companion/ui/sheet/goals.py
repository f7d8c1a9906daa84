"""The open goals on a sheet, each where it is earned."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.campaign import Game
from companion.rules.goals import Verdict, earned_on, judge, measure
from companion.rules.progress import closeness
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import TOTAL
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import body, column, icon, meter, muted, row, spoken, strong

# What to say of a goal, and whether it is met.
_State = tuple[str, bool]


def open_goals(editor: Editor) -> tuple[str, ...]:
    return editor.kit.open_goals if editor.purpose.earns(editor.sheet) else ()


def earned_in(editor: Editor, lines: Sequence[str], alone: bool = False) -> tuple[str, ...]:
    """The goals that begin on one of these lines, or with `alone` need no other.

    For no lines, those that only the total decides.
    """

    def is_here(key: str) -> bool:
        on = earned_on(editor.kit.edition.goals[key], editor.kit.edition)
        return set(on if alone else on[:1]) <= set(lines) if on else not lines

    return tuple(filter(is_here, open_goals(editor)))


def _game(sheet: Sheet) -> Game:
    return sheet.game if sheet.just_total is None else sheet.finished()


def _state(editor: Editor, key: str, sheet: Sheet) -> _State:
    edition, game, progress = sheet.edition, _game(sheet), editor.purpose.progress
    goal, name = edition.goals[key], words_of(edition).achievement(key)
    earned = progress.earned_before(editor.purpose.number) if progress else 0
    if judge(goal, game, earned, edition) is Verdict.MET:
        return name, True
    if goal.always_ask:
        return _("{goal}: {state}", goal=name, state=explanations.condition(key, edition)), False
    shown: list[str] = []
    for need in sorted(goal.needs, key=lambda need: need.measure == TOTAL):
        share = _("{n} of {all}", n=measure(game, need.measure, edition), all=need.least)
        shown.append(_("total {share}", share=share) if shown and need.measure == TOTAL else share)
    if goal.fee:
        shown.append(_("then pay {blossoms}", blossoms=text.blossoms(goal.fee)))
    return _("{goal}: {state}", goal=name, state=text.listed(shown)), False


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


def met(editor: Editor) -> ft.Control | None:
    states = (_state(editor, key, editor.sheet) for key in open_goals(editor))
    stars = [state for state in states if state[1]]
    return _lines(2, stars) if stars else None


def in_full(editor: Editor) -> list[ft.Control]:
    edition, sheet = editor.kit.edition, editor.sheet

    def one(key: str) -> ft.Control:
        goal, is_met = edition.goals[key], _state(editor, key, sheet)[1]
        values = tuple(measure(_game(sheet), need.measure, edition) for need in goal.needs)
        name, condition = words_of(edition).achievement(key), explanations.condition(key, edition)
        so_far = "" if goal.always_ask else " / ".join(map(str, values))
        state = icon("star", theme.GOLD, 16) if is_met else muted(so_far)
        words = column(
            row(strong(name, 15, expand=True), state),
            muted(condition),
            None if goal.always_ask else meter(1 if is_met else closeness(key, values, edition)),
            spacing=2,
            expand=True,
        )
        face = row(art.of(key, edition, 48, pale=not is_met), words, spacing=10)
        return spoken(text.listed((name, condition, _("met") if is_met else so_far)), face)

    return [*map(one, open_goals(editor))]
