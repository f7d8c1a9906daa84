"""The cards of a score sheet. Without an editor they only show it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.rules.campaign import Entry
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.kit import Kit
from companion.rules.sheet import Marker, Sheet
from companion.rules.vocabulary import Input, Section
from companion.ui import explanations, theme
from companion.ui.editions import words_of
from companion.ui.sheet import markers, picker
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import (
    CARD_PADDING,
    body,
    card,
    clipped,
    column,
    icon,
    muted,
    row,
    spoken,
    strong,
    switch,
    tappable,
    tile,
)
from companion.ui.widgets.frame import panel


def extra_lines(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
    """A released name. The app asks `Sheet.lines`."""
    base_lines = sheet.edition.pad.base_lines
    return tuple(line for line in sheet.lines(kit, add_ons) if line not in base_lines)


def help_lines(lines: Sequence[str], edition: Edition = DEFAULT) -> ft.Control:
    def one(line: str) -> ft.Control:
        name, counted = words_of(edition).line(line), explanations.line_help(line, edition)
        return tile(name, counted, leading=picker.line_icon(line, edition=edition))

    return column(*map(one, lines), spacing=2)


def _inner_width() -> float:
    return current().layout.column_width - 2 * _side_padding()


def _side_padding() -> float:
    # Seven markers in a row fit a 360 px phone only with less.
    return CARD_PADDING if current().layout.width >= 380 else 8


def _section(
    source: Editor | Sheet, title: str, lines: tuple[str, ...], *rows: ft.Control
) -> ft.Control:
    side = _side_padding()
    header = live(source, _header, lambda s: (title, lines, s.game.points(*lines), s.edition))
    return card(
        column(header, column(*rows, spacing=6), spacing=0), padding=ft.Padding(side, 0, side, 12)
    )


def _header(title: str, lines: tuple[str, ...], points: int, edition: Edition) -> ft.Control:
    words = row(
        strong(title, 16, expand=True, expand_loose=True),
        icon("help", theme.MUTED, 16),
        expand=True,
    )
    return tappable(
        _("{section}, {points}, help", section=title, points=points),
        lambda: current().panels.open(lambda: panel(title, help_lines(lines, edition))),
        row(words, strong(points or "", 16)),
        padding=ft.Padding.symmetric(vertical=11, horizontal=2),
    )


def _in(lines: Sequence[str], edition: Edition, *sections: Section) -> tuple[str, ...]:
    return tuple(line for line in lines if edition.pad.lines[line].section in sections)


def base_cards(editor: Editor | None, sheet: Sheet, kit: Kit) -> list[ft.Control]:
    source, width = editor or sheet, _inner_width()
    edition, lines = kit.edition, sheet.lines(kit, frozenset())
    terrains, flags, lengths = (
        _in(lines, edition, part) for part in (Section.OBJECTIVES, Section.FLAGS, Section.LENGTHS)
    )
    longest = max(len(sheet.markers(terrain, kit)) for terrain in terrains)

    def terrain_row(t: str) -> ft.Control:
        draw = partial(markers.terrain_row, editor, t, width, longest, edition=edition)
        return live(
            source,
            draw,
            lambda s: (s.markers(t, kit), s.ticked(t), s.game.points(t), s.has_plain_points(t)),
        )

    def slot_row(title: str, lines: tuple[str, ...]) -> ft.Control:
        slots = live(
            source,
            partial(_slots, editor, edition, lines),
            lambda s: (tuple(map(s.game.entry, lines)),),
        )
        return _section(source, title, lines, slots)

    return [
        _section(source, _("Objectives"), terrains, *map(terrain_row, terrains)),
        slot_row(_("Closed flag zones"), flags),
        slot_row(said(words_of(edition).lengths_title), lengths),
    ]


def _slots(
    editor: Editor | None,
    edition: Edition,
    lines: tuple[str, ...],
    entries: tuple[Entry | None, ...],
) -> ft.Control:
    def shown(entry: Entry | None) -> str:
        return "" if entry is None else "+".join(map(str, entry.parts or [entry.points]))

    pairs = zip(lines, entries, strict=True)
    return row(
        *(_slot(editor, edition, line, 0, shown(e), expand=1) for line, e in pairs), spacing=6
    )


def _slot(
    editor: Editor | None, edition: Edition, line: str, slot: int, value: str, **size: Any
) -> ft.Control:
    number = strong(
        value or "–",
        22 if len(value) < 4 else 15,
        theme.INK if value else theme.MUTED,
        expand=True,
        expand_loose=True,
        **clipped(2),
    )
    picture = picker.line_icon(line, 20, edition) if "expand" in size else None
    face = row(picture, number, spacing=6, alignment=ft.MainAxisAlignment.CENTER)
    label = ", ".join(filter(None, (words_of(edition).slot(line, slot), value)))
    box: dict[str, Any] = {"bgcolor": theme.PAPER, "height": 52, "border_radius": 14}
    if editor is None:
        return spoken(
            label, ft.Container(face, width=size.get("width"), **box), expand=size.get("expand")
        )
    return tappable(label, partial(picker.open_picker, editor, line, slot), face, **box, **size)


def extra_cards(
    editor: Editor | None, sheet: Sheet, kit: Kit, add_ons: frozenset[str]
) -> list[ft.Control]:
    source, lines, width = editor or sheet, sheet.lines(kit, add_ons), _inner_width()

    def line_row(line: str) -> ft.Control:
        on_building = kit.edition.pad.lines[line].input is Input.BUILDING
        return live(
            source,
            partial(_extra_line, editor, kit, line, width),
            lambda s: (
                s.game.entry(line),
                s.markers(line, kit) if on_building else (),
                s.ticked(line),
                s.usual_most(line),
            ),
        )

    sections = (
        (_("Bonuses"), _in(lines, kit.edition, Section.BONUSES)),
        (_("Add-ons and other points"), _in(lines, kit.edition, Section.ADD_ONS, Section.OTHER)),
    )
    return [_section(source, title, held, *map(line_row, held)) for title, held in sections if held]


def _extra_line(
    editor: Editor | None,
    kit: Kit,
    line: str,
    width: float,
    entry: Entry | None,
    offered: tuple[Marker, ...],
    ticked: frozenset[Marker],
    usual_most: int | None,
) -> ft.Control:
    edition = kit.edition
    kind, name = edition.pad.lines[line].input, words_of(edition).line(line)
    points, parts = (entry.points, entry.parts or ()) if entry else (0, ())
    total = spoken(
        _("{line}: {points}", line=name, points=points),
        strong(points or "", 15, width=32, text_align=ft.TextAlign.END),
    )
    words = column(
        strong(name, 15), muted(explanations.line_hint(line, edition), 12), spacing=0, expand=True
    )
    title = [picker.line_icon(line, edition=edition), words]
    below: ft.Control | None = None
    if kind is Input.YES_NO and editor:
        flip = partial(
            editor.change,
            lambda sheet: sheet.with_number(line, 0, int(not sheet.game.points(line))),
        )
        title = [switch(name, explanations.line_help(line, edition), points > 0, flip, expand=1)]
    elif kind is Input.HEARTS:
        values = [*map(str, parts), *[""] * (kit.hearts - len(parts))]
        below = row(
            *(_slot(editor, edition, line, n, v, expand=1) for n, v in enumerate(values)), spacing=6
        )
    elif kind is Input.BUILDING:
        shown = offered if editor else tuple(sorted(ticked))
        keys = markers.marker_keys(editor, line, shown, ticked, markers.key_size(width, 7), edition)
        below = markers.wrapped(keys, width) if keys else None
    elif kind is not Input.YES_NO:
        value = points if entry and kind is Input.POINTS else parts[0] if parts else ""
        title.append(_slot(editor, edition, line, 0, str(value), width=60))
    notes = (
        usual_most is not None
        and _("More than the usual {n}. It is kept as entered.", n=usual_most),
        points and not parts and kind is not Input.POINTS and markers.plain_points(points),
        kit.is_locked(line) and _("Not unlocked for this game. The points are kept."),
    )
    warnings = (
        ft.Semantics(content=body(n, 13, theme.GOLD_TEXT), container=True) for n in notes if n
    )
    return column(
        row(*title, total, spacing=8), below, *warnings, spacing=6, margin=ft.Margin.only(bottom=6)
    )
