"""The banner that says which tile to draw."""

from functools import partial
from math import ceil

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.screens.play.sizes import zoom
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import column, spoken
from companion.ui.widgets.lettering import line_count
from companion.ui.widgets.reflow import LINE_HEIGHT
from companion.ui.widgets.texts import body, strong

_SIDE = 16  # pixels
_TIGHT = ft.TextStyle(height=LINE_HEIGHT)


def advice(editor: Editor, width: float) -> ft.Control:
    def next_tile(sheet: Sheet) -> tuple[bool, bool, bool]:
        draws = play_along.draws_an_objective(sheet, editor.kit, editor.purpose.add_ons)
        # The app does not know how many objectives an add-on has.
        may_be_none = draws and not play_along.to_come(sheet, editor.kit)
        return draws, may_be_none, play_along.may_be_in_first_turns(sheet)

    return live(editor, partial(_banner, width), next_tile)


def _banner(
    width: float, draws_an_objective: bool, may_be_none: bool, is_early: bool
) -> ft.Control:
    """Draws the advice as high as the tallest one, so that no marker moves under the finger."""
    objective, landscape = _("Draw an objective tile"), _("Draw a landscape tile")
    if_left = _("Draw an objective tile, if one is left")
    words = if_left if may_be_none else objective if draws_an_objective else landscape
    note = _("First 3 turns: draw from either pile. Take at least one objective.")
    opening = column(
        strong(objective, 18 * zoom()), body(note, 13 * zoom()), spacing=0, opacity=int(is_early)
    )
    tallest = max(_height(one, width - 2 * _SIDE) for one in (objective, landscape, if_left))
    layers = [ft.Container(height=tallest), opening]
    if not is_early:
        layers.append(strong(words, _size(words), style=_TIGHT))
    face = ft.Container(
        ft.Stack(layers, alignment=ft.Alignment.CENTER_LEFT),
        bgcolor=theme.GOLD_SOFT if draws_an_objective else theme.SOFT,
        border_radius=16,
        padding=ft.Padding.symmetric(vertical=6, horizontal=_SIDE),
    )
    return spoken(f"{words}. {note}" if is_early else words, face, live_region=True)


def _size(words: str) -> float:
    return (22 if len(words) < 26 else 18) * zoom()


def _height(words: str, width: float) -> float:
    size = current().layout.grown(_size(words))
    return line_count(words, size, width, is_strong=True) * ceil(size * LINE_HEIGHT)
