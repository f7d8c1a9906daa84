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
from companion.ui.screens.play import marker_panel
from companion.ui.screens.play.sizes import zoom
from companion.ui.sheet import markers
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live, use_part
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.lettering import widest_word
from companion.ui.widgets.reflow import LINE_HEIGHT, Fitting
from companion.ui.widgets.texts import strong

# All sizes are in pixels.
_ICON = 34
_NAME = 112
_KEY = 48
_OPEN_BORDER = 4.5
# On a tablet the keys grow wider than high, so that every row stays in view.
_TABLET_KEY = 54
_SIGNS = {Fate.TO_COME: "plus", Fate.COMPLETED: "check", Fate.FAILED: "close"}
_STRUCK = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH, decoration_thickness=2)


def board(editor: Editor, width: float) -> ft.Control:
    kit = editor.kit
    rows = {line: editor.sheet.markers(line, kit) for line in kit.lines_in(Section.OBJECTIVES)}
    longest = max(map(len, rows.values()))
    # The icons shrink before a marker does.
    beside = max(0, min(_ICON * zoom(), width - longest * theme.TARGET))
    size = max(theme.TARGET, (width - beside - 8) // max(5, longest))
    number = editor.shell.layout.grown(_number_size()) * LINE_HEIGHT
    roomy = size * 0.88 if zoom() == 1 else _TABLET_KEY * zoom()
    height = max(_KEY, roomy, number + 2 * _OPEN_BORDER + markers.GAP)

    def one(line: str) -> ft.Control:
        objectives = (Objective(line, marker) for marker in rows[line])
        keys = (_Key(editor, objective, size, height, beside < 22) for objective in objectives)
        sign = pictures_of(kit.edition).of_line(kit.edition.pad.lines[line])
        picture = icon(*sign, 22 * zoom()) if beside >= 22 else None
        label = ft.Container(picture, width=beside, alignment=ft.Alignment.CENTER)
        return row(label, *keys, spacing=0)

    extras = (
        live(editor, partial(_unnumbered, editor, line), partial(_fates, line))
        for line in play_along.unnumbered_lines(kit, editor.purpose.add_ons)
    )
    return card(*map(one, rows), *extras, spacing=0, padding=ft.Padding.symmetric(vertical=6))


def _number_size() -> float:
    return 21 if zoom() == 1 else 28 * zoom()


def _fates(line: str, sheet: Sheet) -> tuple[tuple[tuple[Objective, Fate], ...]]:
    return (tuple((one, sheet.fate_of(one)) for one in play_along.unnumbered(sheet, line)),)


def _unnumbered(editor: Editor, line: str, fates: tuple[tuple[Objective, Fate], ...]) -> ft.Control:
    """Draws an add-on's objectives. The key that adds one stays at the right, under the finger."""
    name, layout, scale = words_of(editor.kit.edition).line(line), editor.shell.layout, zoom()

    def key(objective: Objective, fate: Fate) -> ft.Control:
        is_done = fate is Fate.COMPLETED
        sign = _SIGNS.get(fate)
        ink = theme.ON_GREEN if is_done else theme.GREEN
        drawn = ft.Container(
            icon(sign, ink, 18 * scale) if sign else art.of(line, editor.kit.edition, 28 * scale),
            alignment=ft.Alignment.CENTER,
            border_radius=13,
            bgcolor=theme.GREEN if is_done else None,
            border=ft.Border.all(_OPEN_BORDER if fate is Fate.OPEN else 1.5, theme.GREEN),
        )
        state = _("Add") if fate is Fate.TO_COME else marker_panel.fate_name(fate, line, editor)
        return tappable(
            listed((name, state)),
            partial(_tap_unnumbered, editor, objective),
            drawn,
            width=_KEY * scale,
            height=_KEY * scale,
            padding=markers.GAP / 2,
            bgcolor=ft.Colors.TRANSPARENT,
        )

    *out, more = (key(*pair) for pair in fates)
    picture, size = art.of(line, editor.kit.edition, _ICON * scale), 13 * scale
    above = None
    if layout.has_large_text:
        above = spoken(name, row(picture, strong(name, size, expand=True)))
    else:
        width = max(_NAME * scale, widest_word(name, layout.grown(size), is_strong=True) + 1)
        title = row(picture, strong(name, size, width=width), tight=True)
        # The gap is as high as a key, so that the first key does not move the name.
        out.insert(
            0, row(spoken(name, title), ft.Container(height=_KEY * scale), spacing=0, tight=True)
        )
    left = row(*out, spacing=0, run_spacing=0, wrap=True, expand=True)
    keys = row(left, more, vertical_alignment=ft.CrossAxisAlignment.START, data=Fitting.ONE_LINE)
    return column(above, keys, spacing=0, margin=ft.Margin.symmetric(horizontal=6))


def _tap_unnumbered(editor: Editor, objective: Objective) -> None:
    marker_panel.tap(editor, objective)
    # A double tap adds one objective.
    editor.shell.taps.turn_page()


@memo
def _Key(
    editor: Editor, objective: Objective, width: float, height: float, has_icon: bool
) -> ft.Control:
    # The slot and the total are drawn first, as the finger hides this key.
    fate = use_part(editor, lambda sheet: sheet.fate_of(objective), first=False)
    edition, (line, marker) = editor.kit.edition, objective
    picture = pictures_of(edition).of_line(edition.pad.lines[line])
    color, size = picture.color, _number_size()
    drawn = ft.Container(alignment=ft.Alignment.CENTER, border_radius=13)
    match fate:
        case Fate.TO_COME:
            # Where the row has no room for an icon, each marker has its own.
            own = icon(picture.icon, color, 13) if has_icon else None
            drawn.content = row(own, strong(marker.value, size), spacing=1, tight=True)
            drawn.border = ft.Border.all(1.5, color)
        case Fate.OPEN:
            drawn.content = strong(marker.value, size)
            drawn.border = ft.Border.all(_OPEN_BORDER, color)
        case Fate.FAILED:
            drawn.content = strong(marker.value, size, theme.OUTLINE, style=_STRUCK)
        case _:
            star = icon("star", theme.on(color), 12 * zoom()) if fate is Fate.ON_BUILDING else None
            number = strong(marker.value, size, theme.on(color))
            drawn.content, drawn.bgcolor = row(number, star, spacing=1, tight=True), color
    state = "" if fate is Fate.TO_COME else marker_panel.fate_name(fate, line, editor)
    return tappable(
        listed((markers.name_of(line, marker, edition), state)),
        partial(marker_panel.tap, editor, objective),
        drawn,
        ripple=False,
        width=width,
        height=height,
        padding=markers.GAP / 2,
        # Without a colour, the gap would take no tap.
        bgcolor=ft.Colors.TRANSPARENT,
    )
