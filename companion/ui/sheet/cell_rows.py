"""The cells of a step that asks for several numbers, such as the flags or the hearts."""

from functools import partial

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input
from companion.rules.sheet import cells
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.sheet import Numbers
from companion.rules.sheet.walk import Walk
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.guard import memo
from companion.ui.sheet.walk import Walker
from companion.ui.text import _, listed, ngettext, pgettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.fields import grid, key_height
from companion.ui.widgets.frame import panel_width
from companion.ui.widgets.texts import CENTRED, body, clipped, strong

# All sizes are in pixels.
_GAP = 5
_HEIGHT = 48
_PICTURE = 48
_NAME = 74


def name_of(cell: Cell, edition: Edition) -> str:
    name = words_of(edition).slot(*cell)
    is_further_flag = cell.slot and edition.pad.lines[cell.line].input is Input.ZONES
    return f"{name} {cell.slot + 1}" if is_further_flag else name


def cell_rows(walker: Walker) -> ft.Control | None:
    """Draws a step's cells. Returns None for a single number, which its keys already show."""
    walk = walker.walk
    shown = {line: walk.numbers(line) for line in walk.step}
    most = max(map(len, shown.values()))
    if most == 1 and walk.rule.input not in (Input.ZONES, Input.HEARTS):
        return None
    room = panel_width() - theme.TARGET - _GAP
    room -= _PICTURE + _GAP if walk.rule.input is Input.ZONES else 0
    has_name = room - _NAME - _GAP >= most * (theme.TARGET + _GAP + 4)
    across = min(most, int((room + _GAP) // (theme.TARGET + _GAP)))
    rows = (
        _Row(
            walker,
            line,
            numbers,
            walk.cell.slot if line == walk.cell.line else None,
            cells.is_sum(walk.sheet, walk.kit, line),
            across,
            has_name,
        )
        for line, numbers in shown.items()
    )
    return column(*rows, spacing=_GAP)


@memo
def _Row(
    walker: Walker,
    line: str,
    numbers: Numbers,
    current: int | None,
    is_sum: bool,
    across: int,
    has_name: bool,
) -> ft.Control:
    walk = walker.walk
    edition = walk.kit.edition
    rule = edition.pad.lines[line]
    boxes = [
        _cell(walker, Cell(line, slot), number, slot == current, is_sum)
        for slot, number in enumerate(numbers)
    ]
    label: list[ft.Control | None] = []
    more = _("Another heart")
    if rule.input is Input.ZONES:
        colour = words_of(edition).line(rule.terrain or line)
        name = ft.Semantics(content=body(colour, 13, **clipped()), exclude_semantics=True)
        label = [
            art.of(line, edition, _PICTURE),
            ft.Container(name, width=_NAME) if has_name else None,
        ]
        more = listed((_("Another flag"), colour))
    return row(
        *label,
        ft.Container(grid(boxes, 1 if is_sum else across, _GAP), expand=True),
        _plus(walker, line, more) if cells.takes_more(walk.sheet, walk.kit, line) else None,
        spacing=_GAP,
    )


def _cell(
    walker: Walker, cell: Cell, number: int | None, is_current: bool, is_sum: bool
) -> ft.Control:
    edition = walker.editor.kit.edition
    name, kind = name_of(cell, edition), edition.pad.lines[cell.line].input
    is_captioned = kind is Input.COUNT and not is_sum
    face: ft.Control
    if number is None:
        says, face = _("empty"), strong("" if is_current else "–", 20, theme.MUTED)
    elif is_sum:
        name, says = words_of(edition).line(cell.line), ngettext("{n} point", "{n} points", number)
        face = strong(says, 17, **clipped())
    elif not number and kind is Input.ZONES:
        says, face = _("Not closed"), strong(pgettext("a zone", "open"), 13, **clipped())
    else:
        says, face = str(number), strong(number, 20)
    if kind is Input.HEARTS:
        heart = icon("heart", theme.SAND if number is None and not is_current else None, 16)
        face = row(heart, None if number is None else face, spacing=4, tight=True)
    elif is_captioned:
        # Hearts are all alike, but each of these counts something else.
        caption = body(name, 11, theme.MUTED, text_align=CENTRED, **clipped())
        face = column(caption, face, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return tappable(
        listed((name, says)),
        partial(walker.move, lambda walk: walk.go(cell)),
        face,
        selected=is_current,
        ripple=False,
        expand=1,
        height=None if is_captioned else key_height(_HEIGHT),
        padding=2 if is_captioned else None,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.GOLD_SOFT if is_current else theme.PAPER,
        border=ft.Border.all(2.5, theme.GOLD if is_current else theme.PAPER),
    )


def _plus(walker: Walker, line: str, label: str) -> ft.Control:
    return tappable(
        label,
        partial(walker.move, partial(Walk.add, line=line)),
        icon("plus", theme.GREEN, 18),
        width=theme.TARGET,
        height=key_height(_HEIGHT),
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1.5, theme.SAND),
    )
