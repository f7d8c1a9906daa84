"""The cards of a score sheet. Without an editor they only show it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input, Section
from companion.rules.sheet import cells
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet
from companion.ui import explanations, theme
from companion.ui.editions import words_of
from companion.ui.sheet import goals, markers, steps
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.shell import current
from companion.ui.text import _, dotted, listed, said
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, STRETCH, apart, card, column, icon, row, spoken
from companion.ui.widgets.buttons import chip, tappable, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import CENTRED, body, clipped, muted, strong

_SIDE = 10
# The header above the markers keeps this height, which holds two lines, as its points change.
_STEADY_HEADER = 46


def _across() -> int:
    return 2 if current().layout.has_large_text else 3


def help_lines(lines: Sequence[str], edition: Edition) -> ft.Control:
    def one(line: str) -> ft.Control:
        name, counted = words_of(edition).line(line), explanations.line_help(line, edition)
        return tile(name, counted, leading=art.of(line, edition, 40))

    return column(*map(one, lines), spacing=2)


def card_width() -> float:
    """Cards are wider on a small phone, so that a terrain and 7 markers share a row."""
    layout = current().layout
    margin = 4 if layout.width < 380 else 8 if layout.width < 400 else None
    return layout.column_width if margin is None else layout.width - 2 * margin


def _section(
    source: Editor | Sheet,
    title: str,
    lines: tuple[str, ...],
    *rows: ft.Control | None,
    action: ft.Control | None = None,
    side: float = _SIDE,
) -> ft.Control:
    draw = partial(_header, title, lines, _STEADY_HEADER if action else None)
    header = live(source, draw, lambda s: (s.game.points(*lines), s.edition))
    top = ft.Container(
        column(header, action, spacing=0)
        if current().layout.has_large_text
        else row(ft.Container(header, expand=True), action),
        padding=ft.Padding(_SIDE, 5, _SIDE, 4)
        if action
        else ft.Padding.symmetric(horizontal=_SIDE),
    )
    below = column(*rows, spacing=4, margin=ft.Margin.symmetric(horizontal=side))
    return card(column(top, below, spacing=0), padding=ft.Padding.only(bottom=10))


def _header(
    title: str, lines: tuple[str, ...], height: float | None, points: int, edition: Edition
) -> ft.Control:
    words = strong(f"{title} · {points}" if points else title, 16, expand=True, expand_loose=True)
    return tappable(
        _("{section}, {points}, help", section=title, points=points),
        lambda: current().panels.open(lambda: panel(title, help_lines(lines, edition))),
        row(words, icon("help", theme.MUTED, 16)),
        height=height,
        padding=ft.Padding.symmetric(vertical=0 if height else 11, horizontal=2),
    )


def _lines_in(lines: Sequence[str], edition: Edition, *sections: Section) -> tuple[str, ...]:
    return tuple(line for line in lines if edition.pad.lines[line].section in sections)


def _goals(editor: Editor | None, lines: Sequence[str]) -> ft.Control | None:
    return goals.lines(editor, goals.earned_in(editor, lines), 2) if editor else None


def base_cards(editor: Editor | None, sheet: Sheet, kit: Kit) -> list[ft.Control]:
    source, edition = editor or sheet, kit.edition
    lines = _lines_in(sheet.lines(kit, frozenset()), edition, Section.FLAGS, Section.LENGTHS)
    slots = live(source, partial(_slots, editor, edition, lines), _values(editor, kit, lines))
    title = said(words_of(edition).lengths_title)
    return [
        _objectives(editor, sheet, kit),
        _section(source, title, lines, slots, _goals(editor, lines)),
    ]


def _objectives(editor: Editor | None, sheet: Sheet, kit: Kit) -> ft.Control:
    source, edition = editor or sheet, kit.edition
    terrains = _lines_in(sheet.lines(kit, frozenset()), edition, Section.OBJECTIVES)
    longest = max(len(sheet.markers(terrain, kit)) for terrain in terrains)
    outer = card_width() if editor else current().layout.column_width
    beside = markers.label_width(terrains, edition, outer, longest)
    side = max(0, min(6, (outer - beside - longest * theme.TARGET) // 2))
    indent, own = 8.0, {}
    # In large text, a goal between the rows would wrap as it changes, and move the markers below.
    if not current().layout.has_large_text:
        indent = beside + 4 if beside else indent
        own = {t: goals.earned_in(editor, (t,), alone=True) for t in terrains} if editor else {}

    def terrain_row(t: str) -> ft.Control:
        width = outer - 2 * side
        draw = partial(markers.terrain_row, editor, t, width, longest, beside, edition=edition)
        ticks = live(
            source,
            draw,
            lambda s: (s.markers(t, kit), s.ticked(t), s.game.points(t), s.has_plain_points(t)),
        )
        return column(ticks, goals.lines(editor, own.get(t, ()), indent), spacing=0)

    rows, everything = [*map(terrain_row, terrains)], None
    if editor:
        if (progress := editor.purpose.progress) and not progress.outcomes:
            hint = _("Tap the markers that you completed.")
            rows.insert(0, apart(body(hint, 14, theme.GOLD_TEXT, margin=ft.Margin(6, 0, 6, 2))))
        shared = [g for g in goals.earned_in(editor, terrains) if g not in chain(*own.values())]
        rows += filter(None, [goals.lines(editor, shared, indent)])
        owned = kit.lines_in(Section.OBJECTIVES)
        everything = live(
            editor,
            partial(_all_markers, editor, owned),
            lambda s: (s.has_every_marker(kit, *owned),),
        )
    return _section(source, _("Objectives"), terrains, *rows, action=everything, side=side)


def _all_markers(editor: Editor, terrains: tuple[str, ...], is_on: bool) -> ft.Control:
    return chip(_("All markers"), is_on, partial(editor.toggle_all, *terrains))


def _values(
    editor: Editor | None, kit: Kit, lines: Sequence[str]
) -> Callable[[Sheet], tuple[tuple[str, ...]]]:
    return lambda sheet: (tuple(_shown_value(sheet, kit, line, bool(editor)) for line in lines),)


def _shown_value(sheet: Sheet, kit: Kit, line: str, is_editing: bool) -> str:
    """Shows each heart by itself, or else the line's points. An empty cell is a "?"."""
    entry, pad = sheet.game.entry(line), kit.edition.pad
    if entry is None:
        return ""
    is_each = pad.lines[line].input in (Input.ZONES, Input.HEARTS)
    if is_editing and line not in pad.with_markers:
        numbers = cells.numbers(sheet, kit, line)
        if None in numbers:
            shown = numbers if is_each else (entry.points, None)
            return "+".join("?" if n is None else str(n) for n in shown)
    # Two flags as "4+7" would be taken for that terrain's markers.
    is_hearts = pad.lines[line].input is Input.HEARTS
    return "+".join(map(str, (is_hearts and entry.parts) or [entry.points]))


def _slot(editor: Editor | None, line: str, label: str, face: ft.Control) -> ft.Control:
    box: dict[str, Any] = {
        "bgcolor": theme.PAPER,
        "border_radius": 14,
        "padding": ft.Padding.symmetric(vertical=6, horizontal=2),
    }
    if editor is None:
        return spoken(label, ft.Container(face, **box), expand=1)
    return tappable(label, partial(steps.open_at, editor, line), face, expand=1, **box)


def _number(value: str, **more: Any) -> ft.Control:
    size, color = 20 if len(value) < 4 else 14, theme.INK if value else theme.MUTED
    return strong(value or "–", size, color, text_align=CENTRED, **clipped(2), **more)


def _even_row(slots: Sequence[ft.Control]) -> ft.Control:
    return row(*slots, spacing=5, intrinsic_height=True, vertical_alignment=STRETCH)


def _slots(
    editor: Editor | None, edition: Edition, lines: tuple[str, ...], values: tuple[str, ...]
) -> ft.Control:
    def one(line: str, value: str) -> ft.Control:
        name = words_of(edition).short(edition.pad.lines[line].terrain or line)
        below = (muted(name, 11, text_align=CENTRED), _number(value))
        face = column(art.of(line, edition, 44), *below, horizontal_alignment=MIDDLE, spacing=0)
        return _slot(editor, line, listed((words_of(edition).slot(line, 0), value)), face)

    slots = [one(*pair) for pair in zip(lines, values, strict=True)]
    if not current().layout.has_large_text:
        return _even_row(slots)
    flags = len(_lines_in(lines, edition, Section.FLAGS))
    return column(_even_row(slots[:flags]), _even_row(slots[flags:]), spacing=5)


def extra_cards(
    editor: Editor | None, sheet: Sheet, kit: Kit, add_ons: frozenset[str], most: Kit
) -> list[ft.Control]:
    """Draws the bonuses and add-ons. Entries beyond `most`, the fullest kit, get a remark."""
    source, lines = editor or sheet, sheet.lines(kit, add_ons)

    def section(title: str, held: tuple[str, ...]) -> ft.Control:
        rows = (held[start : start + _across()] for start in range(0, len(held), _across()))
        notes = live(source, _notes, lambda s: (tuple(_remarks(s, most, held)),))
        return _section(source, title, held, *map(some, rows), _goals(editor, held), notes)

    def some(held: tuple[str, ...]) -> ft.Control:
        return live(
            source, partial(_bonuses, editor, kit.edition, held), _values(editor, kit, held)
        )

    sections = (
        (_("Bonuses"), _lines_in(lines, kit.edition, Section.BONUSES)),
        (
            _("Add-ons and other points"),
            _lines_in(lines, kit.edition, Section.ADD_ONS, Section.OTHER),
        ),
    )
    return [section(title, held) for title, held in sections if held]


def _bonuses(
    editor: Editor | None, edition: Edition, lines: tuple[str, ...], values: tuple[str, ...]
) -> ft.Control:
    def one(line: str, value: str) -> ft.Control:
        name = words_of(edition).line(line)
        top = row(art.of(line, edition, 42), _number(value, expand=True), spacing=0)
        below = muted(name, 11, text_align=CENTRED)
        face = column(top, below, spacing=2, margin=ft.Margin.symmetric(horizontal=2))
        return _slot(editor, line, listed((name, value)), face)

    gaps = (ft.Container(expand=1) for _gap in range(_across() - len(lines)))
    return _even_row([*(one(*pair) for pair in zip(lines, values, strict=True)), *gaps])


def _remarks(sheet: Sheet, kit: Kit, lines: tuple[str, ...]) -> Iterator[str]:
    for line in lines:
        most = cells.usual_most(sheet, line, kit)
        is_counted = kit.edition.pad.lines[line].input is not Input.POINTS
        remarks = (
            most is not None and _("That is more than the usual {n}, but it still counts.", n=most),
            is_counted
            and sheet.has_plain_points(line)
            and markers.plain_points(sheet.game.points(line)),
            sheet.lifted_from(line) and markers.lifted_note(sheet.lifted_from(line)),
            kit.is_locked(line) and _("Not unlocked for this game, but the points still count."),
        )
        yield from (dotted(words_of(kit.edition).line(line), one) for one in remarks if one)


def _notes(remarks: tuple[str, ...]) -> ft.Control:
    return column(*(apart(body(remark, 13, theme.GOLD_TEXT)) for remark in remarks), spacing=2)
