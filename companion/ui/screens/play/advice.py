"""The line that says which tile to draw."""

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _
from companion.ui.widgets.basics import body, column, spoken, strong


def advice(editor: Editor) -> ft.Control:
    def next_tile(sheet: Sheet) -> tuple[bool, bool, bool]:
        draws = play_along.draws_an_objective(sheet, editor.kit, editor.purpose.add_ons)
        # The app does not know how many objectives an add-on has.
        may_be_none = draws and not play_along.to_come(sheet, editor.kit)
        return draws, may_be_none, play_along.may_be_in_first_turns(sheet)

    return live(editor, _banner, next_tile)


def _banner(draws_an_objective: bool, may_be_none: bool, is_early: bool) -> ft.Control:
    objective = _("Draw an objective tile")
    words = objective if draws_an_objective else _("Draw a landscape tile")
    if may_be_none:
        words = _("Draw an objective tile, if one is left")
    note = _("First 3 turns: draw from either pile. Take at least one objective.")
    # The note keeps its room once it is gone, so that no marker moves under the finger.
    opening = column(strong(objective, 18), body(note, 13), spacing=0, opacity=int(is_early))
    layers = [opening] if is_early else [opening, strong(words, 22 if len(words) < 26 else 18)]
    face = ft.Container(
        ft.Stack(layers, alignment=ft.Alignment.CENTER_LEFT),
        bgcolor=theme.GOLD_SOFT if draws_an_objective else theme.SOFT,
        border_radius=16,
        padding=ft.Padding.symmetric(vertical=6, horizontal=16),
    )
    return spoken(f"{words}. {note}" if is_early else words, face, live_region=True)
