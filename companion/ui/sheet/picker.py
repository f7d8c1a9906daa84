"""The panels that take a number for a line."""

from functools import partial

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import Input, Line, Section
from companion.ui import explanations, theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import component, keyed, memo
from companion.ui.page.drawing import Signal
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets.basics import (
    chip,
    chips,
    column,
    icon,
    row,
    soft_button,
    spoken,
    strong,
    tile,
)
from companion.ui.widgets.fields import Keypad, grid, key
from companion.ui.widgets.frame import panel

KEYS = 23


def line_icon(line: str, size: float = 22, edition: Edition = DEFAULT) -> ft.Control:
    return icon(*pictures_of(edition).of_line(edition.pad.lines[line]), size)


def slot_name(line: str, slot: int) -> str:
    """A released name. The app asks `Words.slot`."""
    return words_of(DEFAULT).slot(line, slot)


def slot_value(sheet: Sheet, line: str, slot: int) -> int | None:
    entry = sheet.game.entry(line)
    if entry and sheet.edition.pad.lines[line].input is Input.POINTS:
        return entry.points
    parts = sheet.slots(line)
    return parts[slot] if slot < len(parts) else None


class Picking:
    """Where the picker stands. Mutable, so that a quick second tap lands on the next line."""

    def __init__(self, editor: Editor, line: str, slot: int) -> None:
        self.editor = editor
        self.move_to(line, slot)

    @property
    def rule(self) -> Line:
        return self.editor.kit.edition.pad.lines[self.line]

    def move_to(self, line: str, slot: int) -> None:
        self.line, self.slot = line, slot
        self.editor.shell.taps.turn_page()
        self.another_flag = False
        self.typing = self.rule.section in (Section.ADD_ONS, Section.OTHER)
        self.editor.shell.drawing.notify(self.editor.changed)

    def type_number(self) -> None:
        self.typing = True
        self.editor.shell.taps.turn_page()
        self.editor.shell.drawing.notify(self.editor.changed)

    def add_flag(self) -> None:
        if slot_value(self.editor.sheet, self.line, self.slot):
            self.move_to(self.line, len(self.editor.sheet.slots(self.line)))
        else:
            self.another_flag = not self.another_flag
            self.editor.shell.drawing.notify(self.editor.changed)

    def pick(self, number: int) -> None:
        line, slot, editor = self.line, self.slot, self.editor
        editor.change(lambda sheet: sheet.with_number(line, slot, number))
        game = editor.sheet.game
        if self.another_flag and number:
            return self.move_to(line, len(game.parts(line)))
        if (
            self.rule.input is Input.HEARTS
            and slot + 1 == len(game.parts(line)) < editor.kit.hearts
        ):
            return self.move_to(line, slot + 1)
        run = editor.kit.lines_in(Section.FLAGS, Section.LENGTHS)
        later = run[run.index(line) + 1 :] if line in run else ()
        if empty := next((other for other in later if not game.entry(other)), None):
            return self.move_to(empty, 0)
        return editor.shell.panels.close()


def open_picker(editor: Editor, line: str, slot: int = 0) -> None:
    picking = Picking(editor, line, slot)
    editor.shell.panels.open(lambda: _Picker(picking, editor.changed))


def _running_total(sheet: Sheet) -> ft.Control:
    return spoken(_("Total {n}", n=sheet.total), strong(sheet.total, 24, theme.GREEN))


@component
def _Picker(picking: Picking, _changed: Signal) -> ft.Control:
    sheet, line = picking.editor.sheet, picking.line
    value = slot_value(sheet, line, picking.slot)
    edition, has_zones = sheet.edition, picking.rule.input is Input.ZONES
    zones = sheet.slots(line) if has_zones else ()
    zone_chips = [
        chip(
            str(tiles),
            n == picking.slot,
            partial(picking.move_to, line, n),
            _("Flag {n}, {tiles}", n=n + 1, tiles=tiles),
        )
        for n, tiles in enumerate(zones)
    ]
    if picking.typing:
        keys = keyed(f"{line} {picking.slot}", Keypad(value, picking.pick))
    else:
        keys = _Keys(picking, picking.rule.keys or KEYS, value)
    if has_zones:
        another = partial(soft_button, _("+ Another flag"), picking.add_flag, expand=1)
        nothing = row(
            soft_button(_("Not closed"), partial(picking.pick, 0), expand=1),
            another(
                selected=picking.another_flag,
                border=ft.Border.all(2, theme.GREEN if picking.another_flag else theme.SOFT),
            ),
        )
    else:
        nothing = soft_button(_("None"), partial(picking.pick, 0))
    return panel(
        words_of(edition).slot(line, picking.slot),
        chips(zone_chips) if len(zones) > 1 or (picking.slot and zones) else None,
        keys,
        nothing,
        subtitle=explanations.what_to_count(line, edition),
        leading=line_icon(line, 28, edition),
        trailing=_running_total(sheet),
    )


@memo
def _Keys(picking: Picking, most: int, value: int | None) -> ft.Control:
    keys = [key(str(n), partial(picking.pick, n), selected=n == value) for n in range(1, most + 1)]
    larger = key(_("A larger number"), picking.type_number, strong("…", 20))
    return grid([*keys, larger], 6 if most == KEYS else 4)


def open_points(editor: Editor, line: str) -> None:
    edition = editor.kit.edition

    def accept(points: int) -> None:
        editor.change(lambda sheet: sheet.with_points(line, points))
        editor.shell.panels.close()

    def draw() -> ft.Control:
        keypad = Keypad(editor.sheet.game.points(line), accept)
        return panel(
            words_of(edition).line(line),
            keypad,
            subtitle=_("Just the points"),
            leading=line_icon(line, 28, edition),
        )

    editor.shell.panels.open(draw)


def open_line_list(editor: Editor, lines: tuple[str, ...]) -> None:
    edition = editor.kit.edition

    def entry(line: str) -> ft.Control:
        points = strong(editor.sheet.game.points(line) or "")
        choose = partial(open_points, editor, line)
        return tile(
            words_of(edition).line(line),
            "",
            choose,
            leading=line_icon(line, edition=edition),
            trailing=points,
        )

    editor.shell.panels.open(
        lambda: panel(
            _("Points for a line"),
            column(*map(entry, lines), spacing=0),
            subtitle=_("As on the paper pad"),
        )
    )


def open_total(editor: Editor) -> None:
    def accept(total: int) -> None:
        editor.change(lambda sheet: sheet.with_total(total))
        editor.shell.panels.close()

    editor.shell.panels.open(lambda: panel(_("Just the total"), Keypad(editor.sheet.total, accept)))
