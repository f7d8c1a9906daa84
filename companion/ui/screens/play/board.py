"""Every marker of the game, and where it is."""

from functools import partial

import flet as ft

from companion.rules.edition.lines import Section
from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import memo
from companion.ui.screens.play import moving
from companion.ui.sheet import markers
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live, use_part
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, clipped, icon, row, spoken, strong, tappable

_ICON = 34
_NAME = 112
_SIGNS = {Fate.TO_COME: "plus", Fate.COMPLETED: "check", Fate.FAILED: "close"}
_STRUCK = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH, decoration_thickness=2)


def board(editor: Editor, width: float) -> ft.Control:
    kit = editor.kit
    rows = {line: editor.sheet.markers(line, kit) for line in kit.lines_in(Section.OBJECTIVES)}
    longest = max(map(len, rows.values()))
    # The icons shrink before a marker does.
    beside = max(0, min(_ICON, width - longest * theme.TARGET))
    size = max(theme.TARGET, (width - beside - 8) // max(5, longest))

    def one(line: str) -> ft.Control:
        keys = (_Key(editor, Objective(line, marker), size, beside < 22) for marker in rows[line])
        picture = art.line_icon(line, kit.edition) if beside >= 22 else None
        label = ft.Container(picture, width=beside, alignment=ft.Alignment.CENTER)
        return row(label, *keys, spacing=0)

    extras = (
        live(editor, partial(_unnumbered, editor, line), partial(_fates, line))
        for line in play_along.unnumbered_lines(kit, editor.purpose.add_ons)
    )
    return card(*map(one, rows), *extras, spacing=0, padding=ft.Padding.symmetric(vertical=6))


def _fates(line: str, sheet: Sheet) -> tuple[tuple[tuple[Objective, Fate], ...]]:
    return (tuple((one, sheet.fate_of(one)) for one in play_along.unnumbered(sheet, line)),)


def _unnumbered(editor: Editor, line: str, fates: tuple[tuple[Objective, Fate], ...]) -> ft.Control:
    """Draws an add-on's objectives. The key that adds one stays at the right, under the finger."""
    name = words_of(editor.kit.edition).line(line)

    def key(objective: Objective, fate: Fate) -> ft.Control:
        is_done = fate is Fate.COMPLETED
        sign = _SIGNS.get(fate)
        ink = theme.ON_GREEN if is_done else theme.GREEN
        drawn = ft.Container(
            icon(sign, ink, 18) if sign else art.of(line, editor.kit.edition, 28),
            alignment=ft.Alignment.CENTER,
            border_radius=13,
            bgcolor=theme.GREEN if is_done else None,
            border=ft.Border.all(4.5 if fate is Fate.OPEN else 1.5, theme.GREEN),
        )
        state = _("Add") if fate is Fate.TO_COME else moving.fate_name(fate, line, editor)
        return tappable(
            listed((name, state)),
            partial(_tap_unnumbered, editor, objective),
            drawn,
            width=48,
            height=48,
            padding=markers.GAP / 2,
            bgcolor=ft.Colors.TRANSPARENT,
        )

    *out, more = (key(*pair) for pair in fates)
    words = strong(name, 13, width=_NAME, **clipped(2))
    title = spoken(name, row(art.of(line, editor.kit.edition, _ICON), words, height=48, tight=True))
    left = row(title, *out, spacing=0, run_spacing=0, wrap=True, expand=True)
    top = ft.CrossAxisAlignment.START
    return row(left, more, vertical_alignment=top, margin=ft.Margin.symmetric(horizontal=6))


def _tap_unnumbered(editor: Editor, objective: Objective) -> None:
    moving.tap(editor, objective)
    # A double tap adds one objective.
    editor.shell.taps.turn_page()


@memo
def _Key(editor: Editor, objective: Objective, size: float, has_icon: bool) -> ft.Control:
    # The slot and the total are drawn first, as the finger hides this key.
    fate = use_part(editor, lambda sheet: sheet.fate_of(objective), first=False)
    edition, (line, marker) = editor.kit.edition, objective
    picture = pictures_of(edition).of_line(edition.pad.lines[line])
    color = picture.color
    drawn = ft.Container(alignment=ft.Alignment.CENTER, border_radius=13)
    match fate:
        case Fate.TO_COME:
            # Where the row has no room for an icon, each marker has its own.
            own = icon(picture.icon, color, 13) if has_icon else None
            drawn.content = row(own, strong(marker.value, 21), spacing=1, tight=True)
            drawn.border = ft.Border.all(1.5, color)
        case Fate.OPEN:
            drawn.content, drawn.border = strong(marker.value, 21), ft.Border.all(4.5, color)
        case Fate.FAILED:
            drawn.content = strong(marker.value, 21, theme.OUTLINE, style=_STRUCK)
        case _:
            star = icon("star", theme.on(color), 12) if fate is Fate.ON_BUILDING else None
            number = strong(marker.value, 21, theme.on(color))
            drawn.content, drawn.bgcolor = row(number, star, spacing=1, tight=True), color
    state = "" if fate is Fate.TO_COME else moving.fate_name(fate, line, editor)
    return tappable(
        listed((markers.name_of(line, marker, edition), state)),
        partial(moving.tap, editor, objective),
        drawn,
        ink=editor.shell.layout.uses_keyboard,
        width=size,
        height=max(48, size * 0.88),
        padding=markers.GAP / 2,
        # Without a colour, the gap would take no tap.
        bgcolor=ft.Colors.TRANSPARENT,
    )
