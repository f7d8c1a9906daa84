"""The open objectives, each in a large slot."""

from functools import partial
from math import ceil
from typing import Any, NamedTuple

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.rules.sheet.play_along import SLOTS
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import memo
from companion.ui.screens.play.marker_panel import fate_name, move
from companion.ui.screens.play.sizes import zoom
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import use_part
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.lettering import line_count, widest_word
from companion.ui.widgets.reflow import LINE_HEIGHT, Fitting
from companion.ui.widgets.texts import CENTRED, muted, strong

# All sizes are in pixels.
_GAP = 6
_FACE = 80  # a marker's height
_KEY = 46  # a key's height
_FLAT = 72  # a flat slot's least height
# On a phone that lies sideways, a lower marker keeps the keys below it in view.
_LOW_FACE = 58
_LOW_SCREEN = 450
_PICTURE = 48
# An empty slot's border and padding, on each side.
_BORDER = 2
_INSET = 2
_MIDDLE = ft.Alignment.CENTER
_TIGHT = ft.TextStyle(height=LINE_HEIGHT)


class _Shape(NamedTuple):
    """A slot's size. It never changes, so that the markers below stay under the finger."""

    width: float
    height: float
    # A flat slot has its keys beside its marker, and so is wide enough for large text.
    is_flat: bool

    @property
    def inner(self) -> float:
        return self.width - 2 * (_BORDER + _INSET)


def slot_row(editor: Editor, width: float) -> ft.Control:
    count = SLOTS + play_along.owns_further_slot(editor.kit)
    is_flat = editor.shell.layout.has_large_text and zoom() == 1
    shape = _flat_shape(width) if is_flat else _upright_shape(editor, width, count)
    slots = (_Slot(editor, slot, shape) for slot in range(count))
    return row(*slots, spacing=_GAP, run_spacing=_GAP, wrap=True, width=width)


def _marker_height() -> float:
    return _LOW_FACE if current().layout.height < _LOW_SCREEN else _FACE * zoom()


def _upright_shape(editor: Editor, width: float, count: int) -> _Shape:
    # Each slot needs room for two keys.
    across = count if (width + _GAP) / count >= 2 * theme.TARGET + _GAP else 2
    kit = editor.kit
    has_buildings = any(play_along.building_for(line, kit) for line in kit.edition.pad.lines)
    height = _marker_height() + (_KEY * zoom() + 4) * (1 + has_buildings)
    return _Shape((width - _GAP * (across - 1)) // across, height, is_flat=False)


def _flat_shape(width: float) -> _Shape:
    shape, size = _Shape(width, _FLAT, is_flat=True), current().layout.grown(13)
    rooms = {_next_hint(): shape.inner, _further_hint(): shape.inner - _PICTURE - _GAP}
    lines = max(line_count(hint, size, room) for hint, room in rooms.items())
    needed = lines * ceil(size * LINE_HEIGHT) + 2 * (_BORDER + _INSET)
    return shape._replace(height=max(_FLAT, needed))


def _next_hint() -> str:
    return _("Tap the marker that you drew")


def _further_hint() -> str:
    return _("Tap once it is complete")


def _hint(words: str, size: float, width: float, **more: Any) -> ft.Control:
    """Draws words that grow as far as they fit the slot's width, on as many lines as they need."""
    size = current().layout.grown(size * zoom())
    size *= min(1, width / widest_word(words, size))
    return muted(words, size, text_align=CENTRED, style=_TIGHT, data=Fitting.PICTURE, **more)


@memo
def _Slot(editor: Editor, slot: int, shape: _Shape) -> ft.Control:
    def shown(sheet: Sheet) -> tuple[Objective | None, bool, bool]:
        held = play_along.slots(sheet, editor.kit)
        is_first_free = not held[slot] and None not in held[:slot]
        draws = play_along.draws_an_objective(sheet, editor.kit, editor.purpose.add_ons)
        # Until the further slot is in use, the last free slot stands for it.
        is_further = play_along.slots_in_use(sheet) < len(held) and None not in held[slot + 1 :]
        return held[slot], is_first_free and draws, not is_further

    objective, is_next, is_in_use = use_part(editor, shown, first=True)
    if objective:
        return ft.Container(
            _open_marker(editor, objective, shape), width=shape.width, height=shape.height
        )
    box: dict[str, Any] = {
        "width": shape.width,
        "height": shape.height,
        "alignment": _MIDDLE,
        "padding": _INSET,
        "border": ft.Border.all(_BORDER, theme.GOLD if is_next else theme.SAND),
    }
    if not is_in_use:
        return _further_slot(editor, shape, box)
    if not is_next:
        return ft.Container(border_radius=18, **box)
    hint = _next_hint()
    return spoken(hint, ft.Container(_hint(hint, 13, shape.inner), border_radius=18, **box))


def _further_slot(editor: Editor, shape: _Shape, box: dict[str, Any]) -> ft.Control:
    edition = editor.kit.edition
    card, hint = edition.pad.further_slot or "", _further_hint()
    picture = art.of(card, edition, _PICTURE * zoom(), pale=True)
    if shape.is_flat:
        words = _hint(hint, 13, shape.inner - _PICTURE - _GAP, expand=True)
        face = row(picture, words, spacing=_GAP)
    else:
        face = column(picture, _hint(hint, 12, shape.inner), spacing=4, horizontal_alignment=MIDDLE)
    return tappable(
        listed((hint, words_of(edition).achievement(card))),
        partial(editor.change, play_along.with_further_slot),
        face,
        border_radius=18,
        **box,
    )


def _open_marker(editor: Editor, objective: Objective, shape: _Shape) -> ft.Control:
    edition, (line, marker), scale = editor.kit.edition, objective, zoom()
    picture = pictures_of(edition).of_line(edition.pad.lines[line])
    name, ink, fill = words_of(edition).line(line), theme.on(picture.color), picture.color
    if marker.value:
        name = f"{name} {marker.value}"
        number = strong(marker.value, 0.65 * _marker_height(), ink)
        shown = row(icon(picture.icon, ink, 28 * scale), number, spacing=6, tight=True)
    else:
        # Its name is too long for a slot, and stands beside the same picture below.
        shown, fill = art.of(line, edition, 0.85 * _marker_height()), theme.GOLD_SOFT

    def key(label: str, fate: Fate, face: ft.Control, **box: Any) -> ft.Control:
        act = partial(move, editor, objective, fate)
        height = shape.height if shape.is_flat else _KEY * scale
        return tappable(label, act, face, height=height, alignment=_MIDDLE, ripple=False, **box)

    face = ft.Container(
        shown,
        width=shape.width // 3 if shape.is_flat else None,
        height=shape.height if shape.is_flat else _marker_height(),
        alignment=_MIDDLE,
        bgcolor=fill,
        border_radius=18,
    )
    fail = key(
        _("Failed: {marker}", marker=name),
        Fate.FAILED,
        icon("close", theme.GREEN, 18 * scale),
        width=theme.TARGET * scale,
        bgcolor=theme.SOFT,
    )
    complete = key(
        _("Completed: {marker}", marker=name),
        Fate.COMPLETED,
        icon("check", theme.ON_GREEN, 22 * scale),
        expand=1,
        bgcolor=theme.GREEN,
    )
    on_building = None
    if building := play_along.building_for(line, editor.kit):
        says = listed((fate_name(Fate.ON_BUILDING, line, editor), name))
        tick = icon("check", theme.GREEN, 18 * scale)
        drawn = row(tick, art.of(building, edition, 46 * scale), tight=True)
        share = 1 if shape.is_flat else None
        on_building = key(says, Fate.ON_BUILDING, drawn, bgcolor=theme.SOFT, expand=share)
    named = spoken(_("Open: {marker}", marker=name), face)
    if shape.is_flat:
        return row(named, fail, complete, on_building, spacing=4)
    keys = row(fail, complete, spacing=min(4, shape.width - 2 * theme.TARGET))
    return column(named, keys, on_building, spacing=4)
