"""A row of objective markers."""

from functools import partial
from typing import Any

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.sheet import Marker
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import memo
from companion.ui.page.notices import Action
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import use_part
from companion.ui.text import _
from companion.ui.widgets.basics import (
    MIDDLE,
    caption,
    column,
    icon,
    muted,
    row,
    spoken,
    strong,
    tappable,
)

GAP = 4
LABEL_WIDTH = 50
SUM_WIDTH = 28
LARGEST = 52


# Shared, so that Flet has nothing to compare in them at a tap.
_MIDDLE = ft.Alignment(0, 0)
_OUTLINE = ft.Border.all(1.5, theme.OUTLINE)


def marker_keys(
    editor: Editor | None,
    line: str,
    markers: tuple[Marker, ...],
    ticked: frozenset[Marker],
    size: float,
    edition: Edition = DEFAULT,
) -> list[ft.Control]:
    if editor:
        # Ink brings keyboard focus, but also a ripple whose frames hold up the new total.
        ink = editor.shell.layout.uses_keyboard
        return [_LiveKey(editor, line, marker, size, ink) for marker in markers]
    return [_key(None, edition, line, marker, marker in ticked, size) for marker in markers]


@memo
def _LiveKey(editor: Editor, line: str, marker: Marker, size: float, ink: bool) -> ft.Control:
    ticked = use_part(editor, lambda sheet: (line, marker) in sheet.ticks, first=True)
    toggle = partial(editor.change, lambda sheet: sheet.toggle(line, marker))
    return _key(toggle, editor.kit.edition, line, marker, ticked, size, ink)


def _key(
    toggle: Action | None,
    edition: Edition,
    line: str,
    marker: Marker,
    ticked: bool,
    size: float,
    ink: bool = False,
) -> ft.Control:
    name, value = words_of(edition).line(line), marker.value
    label = _("{line} second {n}", line=name, n=value) if marker.copy else f"{name} {value}"
    fill = pictures_of(edition).of_line(edition.pad.lines[line]).color
    face = strong(value, 21, theme.on(fill) if ticked else theme.MUTED)
    box: dict[str, Any] = {
        "width": size,
        "height": max(size, 48),
        "alignment": _MIDDLE,
        "border_radius": 14,
        "bgcolor": fill if ticked else None,
        "border": None if ticked else _OUTLINE,
    }
    if toggle is None:
        state = _("completed") if ticked else _("not completed")
        return spoken(f"{label}, {state}", ft.Container(face, **box))
    return tappable(label, toggle, face, selected=ticked, ink=ink, in_a_run=True, **box)


def wrapped(keys: list[ft.Control], room: float) -> ft.Control:
    """The keys close ranks before they wrap, so that seven still fit a 360 px phone."""
    gap = GAP if room >= 7 * (theme.TARGET + GAP) - GAP else GAP / 2
    return row(*keys, spacing=gap, wrap=True, run_spacing=GAP)


def plain_points(points: int) -> str:
    return _("Given as plain points: {n}", n=points)


def key_size(room: float, count: int) -> float:
    return max(theme.TARGET, min(LARGEST, (room + GAP) // count - GAP))


def terrain_row(
    editor: Editor | None,
    terrain: str,
    width: float,
    longest_row: int,
    markers: tuple[Marker, ...],
    ticked: frozenset[Marker],
    points: int,
    plain: bool,
    edition: Edition = DEFAULT,
) -> ft.Control:
    """The name stands beside the markers while the longest row leaves room, and else above."""
    words, picture = words_of(edition), pictures_of(edition).of_line(edition.pad.lines[terrain])
    name = words.line(terrain)
    room = width - LABEL_WIDTH - GAP
    needed = longest_row * (theme.TARGET + GAP) - GAP
    beside, with_sum = needed <= room, needed <= room - SUM_WIDTH
    size = key_size(room - SUM_WIDTH * with_sum if beside else width, longest_row)
    keys = marker_keys(editor, terrain, markers, ticked, size, edition)
    total = spoken(
        _("{line}: {points}", line=name, points=points),
        strong(points or "", 15, text_align=ft.TextAlign.END, no_wrap=True),
        expand=True,
    )
    if beside:
        below = (
            caption(name, LABEL_WIDTH, min(11, 100 / len(name)))
            if with_sum or not points
            else strong(points, 13)
        )
        face = column(icon(*picture), below, spacing=1, horizontal_alignment=MIDDLE)
    else:
        face = row(
            icon(*picture),
            strong(name, 15),
            muted(_("tap for all")) if editor else None,
            tight=True,
        )
    label: ft.Control = ft.Container(face, width=LABEL_WIDTH if beside else None)
    if editor:
        toggle = partial(editor.change, lambda sheet: sheet.toggle_all(terrain, editor.kit))
        padding = ft.Padding.symmetric(vertical=4 if beside else 11)
        everything = ticked == frozenset(markers)
        label = tappable(
            words.all_markers(terrain), toggle, label, selected=everything, padding=padding
        )
    note = muted(plain_points(points)) if plain else None
    if beside:
        return column(row(label, *keys, total if with_sum else None, spacing=GAP), note, spacing=2)
    wrapping = wrapped(keys, width)
    return column(row(label, total), wrapping, note, spacing=0 if editor else 6)
