"""The open goals while a game is played."""

from typing import NamedTuple

import flet as ft

from companion.rules.campaign.scored_game import so_far
from companion.rules.evening import reach
from companion.rules.sheet import play_along
from companion.rules.sheet.sheet import Sheet
from companion.ui import text, theme
from companion.ui.cards.unlocks import goal_words
from companion.ui.editions import words_of
from companion.ui.screens.play.sizes import zoom
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.goals import obstacle, open_goals
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets.basics import card, column, icon, meter, row, spoken
from companion.ui.widgets.texts import muted, strong


class _State(NamedTuple):
    words: str
    # None where the markers cannot show how near it is.
    share: float | None = None
    is_lost: bool = False


def goal_card(editor: Editor) -> ft.Control | None:
    kit = editor.kit
    # Those that the markers decide come first, and those that the pieces cannot meet last.
    goals = sorted(
        open_goals(editor),
        key=lambda key: (bool(reach.lack(key, kit)), not _follows_markers(key, editor)),
    )
    return card(*(_goal(editor, key) for key in goals), spacing=8) if goals else None


def _goal(editor: Editor, key: str) -> ft.Control:
    name = words_of(editor.kit.edition).achievement(key)
    return live(editor, _row, lambda sheet: (name, _state(editor, key, sheet)))


def _follows_markers(key: str, editor: Editor) -> bool:
    needs = editor.kit.edition.goals[key].needs
    return len(needs) == 1 and play_along.needs_markers(needs[0], editor.kit)


def _state(editor: Editor, key: str, sheet: Sheet) -> _State:
    if editor.purpose.meets(key, sheet):
        return _State(_("met"), 1)
    if lacking := obstacle(editor, key):
        return _State(lacking, is_lost=True)
    if play_along.is_out_of_reach(key, sheet, editor.kit):
        return _State(_("no longer possible in this game"), is_lost=True)
    values, needs = so_far(key, sheet, editor.kit), sheet.edition.goals[key].needs
    if values and len(values) == 1 and (values[0] or _follows_markers(key, editor)):
        words = goal_words.shares(key, values, sheet.edition)
        return _State(words, min(1, values[0] / needs[0].least))
    return _State(goal_words.task(key, editor.kit))


def _row(name: str, state: _State) -> ft.Control:
    title = strong(name, 16 * zoom(), theme.MUTED if state.is_lost else theme.INK, expand=True)
    words = muted(state.words, 14 * zoom())
    if state.share is None:
        face = column(row(title), words, spacing=0)
    else:
        star = icon("star", theme.GOLD, 16 * zoom()) if state.share == 1 else None
        face = column(row(star, title, words), meter(state.share), spacing=3)
    return spoken(text.listed((name, state.words)), face)
