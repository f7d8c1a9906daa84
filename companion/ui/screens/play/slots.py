"""The open objectives, each in a large slot."""

from functools import partial
from typing import Any

import flet as ft

from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.rules.sheet.play_along import SLOTS
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import memo
from companion.ui.screens.play.moving import fate_name, move
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import use_part
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    column,
    icon,
    muted,
    row,
    spoken,
    strong,
    tappable,
)

_GAP = 6
_FACE, _KEY = 80, 46
_MIDDLE = ft.Alignment.CENTER


def slot_row(editor: Editor, width: float) -> ft.Control:
    count = SLOTS + play_along.owns_further_slot(editor.kit)
    # Each slot needs room for two keys.
    across = count if (width + _GAP) / count >= 2 * theme.TARGET + _GAP else 2
    own = (width - _GAP * (across - 1)) // across
    # The height never changes, so that the markers below stay under the finger.
    has_buildings = any(
        play_along.building_for(t, editor.kit) for t in editor.kit.edition.pad.lines
    )
    height = _FACE + (_KEY + 4) * (1 + has_buildings)
    slots = (_Slot(editor, slot, own, height) for slot in range(count))
    return row(*slots, spacing=_GAP, run_spacing=_GAP, wrap=True, width=width)


@memo
def _Slot(editor: Editor, slot: int, width: float, height: float) -> ft.Control:
    def shown(sheet: Sheet) -> tuple[Objective | None, bool, bool]:
        held = play_along.slots(sheet, editor.kit)
        is_first_free = not held[slot] and None not in held[:slot]
        draws = play_along.draws_an_objective(sheet, editor.kit, editor.purpose.add_ons)
        # Until the further slot is in use, the last free slot stands for it.
        is_further = play_along.slots_in_use(sheet) < len(held) and None not in held[slot + 1 :]
        return held[slot], is_first_free and draws, not is_further

    objective, is_next, is_in_use = use_part(editor, shown, first=True)
    if objective:
        return ft.Container(_open(editor, objective, width), width=width, height=height)
    box: dict[str, Any] = {
        "width": width,
        "height": height,
        "alignment": _MIDDLE,
        "padding": 6,
        "border": ft.Border.all(2, theme.GOLD if is_next else theme.SAND),
    }
    if not is_in_use:
        return _further(editor, box)
    hint = _("Tap the marker that you drew") if is_next else ""
    empty = ft.Container(muted(hint, text_align=CENTRED), border_radius=18, **box)
    return spoken(hint, empty) if hint else empty


def _further(editor: Editor, box: dict[str, Any]) -> ft.Control:
    edition = editor.kit.edition
    card, hint = edition.pad.further_slot or "", _("Tap once it is complete")
    face = column(
        art.of(card, edition, 56, pale=True),
        muted(hint, 12, text_align=CENTRED),
        spacing=4,
        horizontal_alignment=MIDDLE,
    )
    return tappable(
        listed((hint, words_of(edition).achievement(card))),
        partial(editor.change, play_along.with_further_slot),
        face,
        border_radius=18,
        **box,
    )


def _open(editor: Editor, objective: Objective, width: float) -> ft.Control:
    edition, (line, marker) = editor.kit.edition, objective
    picture = pictures_of(edition).of_line(edition.pad.lines[line])
    name, ink, fill = words_of(edition).line(line), theme.on(picture.color), picture.color
    if marker.value:
        name = f"{name} {marker.value}"
        shown = row(
            icon(picture.icon, ink, 28), strong(marker.value, 52, ink), spacing=6, tight=True
        )
    else:
        # Its name is too long for a slot, and stands beside the same picture below.
        shown, fill = art.of(line, edition, 68), theme.GOLD_SOFT

    def key(label: str, fate: Fate, face: ft.Control, **box: Any) -> ft.Control:
        act = partial(move, editor, objective, fate)
        uses_ink = editor.shell.layout.uses_keyboard
        return tappable(label, act, face, height=_KEY, alignment=_MIDDLE, ink=uses_ink, **box)

    face = ft.Container(
        shown,
        height=_FACE,
        alignment=_MIDDLE,
        bgcolor=fill,
        border_radius=18,
    )
    fail = key(
        _("Failed: {marker}", marker=name),
        Fate.FAILED,
        icon("close", theme.GREEN, 18),
        width=theme.TARGET,
        bgcolor=theme.SOFT,
    )
    complete = key(
        _("Completed: {marker}", marker=name),
        Fate.COMPLETED,
        icon("check", theme.ON_GREEN),
        expand=1,
        bgcolor=theme.GREEN,
    )
    parts = [
        spoken(_("Open: {marker}", marker=name), face),
        row(fail, complete, spacing=min(4, width - 2 * theme.TARGET)),
    ]
    if building := play_along.building_for(line, editor.kit):
        says = listed((fate_name(Fate.ON_BUILDING, line, editor), name))
        drawn = row(icon("check", theme.GREEN, 18), art.of(building, edition, 46), tight=True)
        parts.append(key(says, Fate.ON_BUILDING, drawn, bgcolor=theme.SOFT))
    return column(*parts, spacing=4)
