"""A row of objective markers."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.sheet.moves import Marker
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import memo
from companion.ui.page.notices import Action
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import use_part
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.lettering import text_width
from companion.ui.widgets.texts import muted, strong

# Targets touch, while their drawn keys stand this many pixels apart.
GAP = 4
LARGEST = 56  # pixels across a marker
_LABEL_TEXT = 11

# These values are shared, so that Flet has nothing to compare in them at a tap.
_MIDDLE = ft.Alignment(0, 0)
_OUTLINE = ft.Border.all(1.5, theme.OUTLINE)


def name_of(line: str, marker: Marker, edition: Edition) -> str:
    name, value = words_of(edition).line(line), marker.value
    if marker.copy == 2:
        return _("{line} third {n}", line=name, n=value)
    return _("{line} second {n}", line=name, n=value) if marker.copy else f"{name} {value}"


def marker_keys(
    editor: Editor | None,
    line: str,
    markers: tuple[Marker, ...],
    ticked: frozenset[Marker],
    size: float,
    edition: Edition,
) -> list[ft.Control]:
    if editor:
        # The keys are drawn again, to take the focus, once a keyboard is used.
        keyboard = editor.shell.layout.uses_keyboard
        return [_LiveKey(editor, line, marker, size, keyboard) for marker in markers]
    return [_key(None, edition, line, marker, marker in ticked, size) for marker in markers]


@memo
def _LiveKey(editor: Editor, line: str, marker: Marker, size: float, _keyboard: bool) -> ft.Control:
    ticked = use_part(editor, lambda sheet: (line, marker) in sheet.ticks, first=True)
    toggle = partial(editor.change, lambda sheet: sheet.toggle(line, marker))
    return _key(toggle, editor.kit.edition, line, marker, ticked, size)


def _key(
    toggle: Action | None,
    edition: Edition,
    line: str,
    marker: Marker,
    ticked: bool,
    size: float,
) -> ft.Control:
    label, value = name_of(line, marker, edition), marker.value
    fill = pictures_of(edition).of_line(edition.pad.lines[line]).color
    drawn = ft.Container(
        strong(value, 21, theme.on(fill) if ticked else theme.MUTED),
        alignment=_MIDDLE,
        border_radius=13,
        bgcolor=fill if ticked else None,
        border=None if ticked else _OUTLINE,
    )
    box: dict[str, Any] = {"width": size, "height": max(size, 50), "padding": GAP / 2}
    if toggle is None:
        state = _("completed") if ticked else _("not completed")
        return spoken(f"{label}, {state}", ft.Container(drawn, **box))
    # Without a colour, the gap would take no tap.
    box["bgcolor"] = ft.Colors.TRANSPARENT
    return tappable(label, toggle, drawn, selected=ticked, ripple=False, in_a_run=True, **box)


def wrapped(keys: list[ft.Control], room: float) -> ft.Control:
    return row(*keys, spacing=0, wrap=True, run_spacing=0, width=room)


def plain_points(points: int) -> str:
    return _("Only the points are known: {n}", n=points)


def lifted_note(values: tuple[int, ...]) -> str:
    return _(
        "These are no longer completed, so they score nothing: {markers}",
        markers=listed(map(str, values)),
    )


def key_size(room: float, count: int) -> float:
    return max(theme.TARGET, min(LARGEST, room // count))


def label_width(terrains: Sequence[str], edition: Edition, width: float, longest_row: int) -> float:
    """Returns the width of the terrains' names beside their markers, or 0 if they do not fit."""
    size = current().layout.grown(_LABEL_TEXT)
    widest = max(text_width(words_of(edition).short(terrain), size) for terrain in terrains)
    needed = max(theme.TARGET, ceil(widest) + 1)
    return needed if needed + longest_row * theme.TARGET <= width else 0


def terrain_row(
    editor: Editor | None,
    terrain: str,
    width: float,
    longest_row: int,
    beside: float,
    markers: tuple[Marker, ...],
    ticked: frozenset[Marker],
    points: int,
    plain: bool,
    edition: Edition,
) -> ft.Control:
    """Draws a terrain's name `beside` its markers in that width, or above them if it is 0.

    Its points never change its height, so that no marker moves under a finger.
    """
    words, picture = words_of(edition), pictures_of(edition).of_line(edition.pad.lines[terrain])
    name, size = words.line(terrain), key_size(width - beside, longest_row)
    keys = marker_keys(editor, terrain, markers, ticked, size, edition)
    layout = current().layout
    box: dict[str, Any]
    if beside:
        below = strong(points, 13) if points else muted(words.short(terrain), _LABEL_TEXT)
        line = ft.Container(below, height=layout.grown(13) * 1.43, alignment=_MIDDLE)
        face = column(icon(*picture), line, spacing=1, horizontal_alignment=MIDDLE)
        box = {"width": beside, "padding": ft.Padding.symmetric(vertical=4)}
    else:
        hint = _("tap for all") if editor and not layout.has_large_text else ""
        face = row(
            icon(*picture), strong(name, 15), muted(hint, expand=True), strong(points or "", 15)
        )
        height = theme.TARGET if editor else layout.grown(15) * 2
        box = {"height": height, "padding": ft.Padding.symmetric(horizontal=8)}
    if editor:
        toggle = partial(editor.toggle_all, terrain)
        everything = ticked == frozenset(markers)
        says = listed((words.all_markers(terrain), str(points or "")))
        label = tappable(says, toggle, face, selected=everything, **box)
    else:
        says = _("{line}: {points}", line=name, points=points)
        label = spoken(says, ft.Container(face, **box))
    note = muted(plain_points(points), margin=ft.Margin.only(left=8)) if plain else None
    if beside:
        return column(row(label, *keys, spacing=0), note, spacing=0)
    return column(label, wrapped(keys, width), note, spacing=0)


def titled_row(editor: Editor, line: str, width: float) -> ft.Control:
    """Draws a building's markers for a step of the counting walk."""
    sheet, edition = editor.sheet, editor.kit.edition
    offered, name = sheet.markers(line, editor.kit), words_of(edition).line(line)
    keys = marker_keys(editor, line, offered, sheet.ticked(line), key_size(width, 7), edition)
    note = "" if keys else _("No completed markers")
    if sheet.has_plain_points(line):
        note = plain_points(sheet.game.points(line))
    elif lifted := sheet.lifted_from(line):
        note = lifted_note(lifted)
    title = row(art.of(line, edition, 28), strong(name, 14), muted(note, expand=True), spacing=6)
    return column(spoken(listed((name, note)), title), wrapped(keys, width), spacing=0)
