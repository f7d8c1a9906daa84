"""The answers' pictures other than pairs of examples: the pieces, the piles and a landscape."""

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.shared_box.piles import piles_of
from companion.rules.sheet.kit import Kit
from companion.ui import theme
from companion.ui.diagrams.on_screen import drawn
from companion.ui.editions import pictures_of
from companion.ui.editions.words import AtTheTable
from companion.ui.screens.rules import examples
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, apart, column, hexagon, icon, row, spoken
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.texts import CENTRED, body, strong

_TILE = 52
_WIDEST_PANORAMA = 360
# Where each terrain's marker lies, and how far it is turned.
_SCATTERED = ((12, 28, -0.2), (42, 26, 0.25), (1, 57, 0.15), (27, 56, -0.1), (53, 55, 0.3))


def panorama(_edition: Edition, table: AtTheTable, width: float) -> ft.Control:
    shown = drawn(examples.PANORAMA, table, min(width, _WIDEST_PANORAMA))
    label = _("A landscape of six-sided tiles, with a river, a flag and an objective.")
    return spoken(label, ft.Container(shown, alignment=ft.Alignment.CENTER))


def in_the_box(edition: Edition, table: AtTheTable, _width: float) -> ft.Control:
    piles = piles_of(Kit(edition), frozenset())

    def piece(name: str, detail: str, count: int, picture: ft.Control) -> ft.Control:
        leading = ft.Container(picture, width=_TILE, alignment=ft.Alignment.CENTER)
        return tile(name, detail, leading=leading, trailing=strong(count, 20), says=str(count))

    return column(
        piece(
            _("Landscape tiles"),
            _("They build the land. The game ends when you need one and none is left."),
            piles.landscape.count + piles.flag_tiles,
            drawn(examples.LANDSCAPE_TILE, table, _TILE),
        ),
        piece(
            _("Of these, with a flag"),
            _("Close a flag’s zone to score 1 for each tile."),
            piles.flag_tiles,
            drawn(examples.FLAG_TILE, table, _TILE),
        ),
        piece(
            _("Objective tiles"),
            _("Each asks for one terrain, and gets a marker."),
            piles.objectives.count,
            drawn(examples.OBJECTIVE_TILE, table, _TILE),
        ),
        piece(
            _("Markers"),
            _("The number says how many tiles you need, and what you score."),
            piles.markers.count,
            _slot(edition, table.terrains[0], 5, 40),
        ),
        piece(
            _("Closed boxes"),
            _("Leave them shut. The campaign opens them."),
            len(edition.boxes),
            art.drawing(pictures_of(edition).box(is_open=False), _TILE),
        ),
        spacing=2,
    )


def piles(edition: Edition, table: AtTheTable, _width: float) -> ft.Control:
    """Shows which tile follows from two open objectives, and which from three."""

    def case(markers: tuple[int, ...], when: str, then: str, description: str) -> ft.Control:
        slots = (_slot(edition, *slot, 34) for slot in zip(table.terrains, markers, strict=False))
        face = column(
            row(
                row(*slots, spacing=4),
                icon("next", theme.MUTED, 18),
                drawn(description, table, _TILE),
                spacing=14,
                alignment=ft.MainAxisAlignment.CENTER,
            ),
            body(when, 13, text_align=CENTRED),
            strong(then, 15, text_align=CENTRED),
            spacing=2,
        )
        box = ft.Container(face, bgcolor=theme.PAPER, border_radius=14, padding=10)
        return spoken(f"{when} {then}", box)

    return column(
        apart(body(_("From the fourth turn on:"))),
        case(
            (4, 6, 0),
            _("Fewer than 3 objectives open?"),
            _("Draw an objective tile."),
            examples.OBJECTIVE_TILE,
        ),
        case((4, 6, 5), _("All 3 open?"), _("Draw a landscape tile."), examples.LANDSCAPE_TILE),
    )


def laid_out(edition: Edition, table: AtTheTable) -> ft.Control:
    """Shows the table after the set-up: two piles, and the markers face down."""

    def pile(name: str, height: int, colour: str, sign: str) -> ft.Control:
        layers = [
            ft.Container(icon("hexagon", theme.OUTLINE if n % 2 else theme.SAND, 64), bottom=3 * n)
            for n in range(height)
        ]
        top = ft.Container(hexagon(sign, colour, 64), bottom=3 * height)
        return named(name, ft.Stack([*layers, top], width=64, height=88))

    def named(name: str, picture: ft.Control) -> ft.Control:
        label = body(name, 12, text_align=CENTRED)
        return column(picture, label, spacing=2, horizontal_alignment=MIDDLE)

    colours = (pictures_of(edition).terrains[terrain].color for terrain in table.terrains)
    backs = [
        ft.Container(
            width=22, height=22, bgcolor=colour, border_radius=6, left=x, top=y, rotate=turn
        )
        for colour, (x, y, turn) in zip(colours, _SCATTERED, strict=True)
    ]
    shown = row(
        pile(_("Landscape tiles"), 8, theme.MOSS, "track"),
        pile(_("Objective tiles"), 4, theme.GOLD, "check"),
        named(_("Markers"), ft.Stack([*backs], width=76, height=88)),
        spacing=16,
        wrap=True,
        alignment=ft.MainAxisAlignment.SPACE_EVENLY,
    )
    box = ft.Container(shown, bgcolor=theme.PAPER, border_radius=14, padding=10)
    return spoken(_("Two piles of tiles, and the markers face down."), box)


def _slot(edition: Edition, terrain: str, marker: int, size: float) -> ft.Control:
    """Draws a marker, or with 0 the room for one."""
    fill = pictures_of(edition).terrains[terrain].color
    return ft.Container(
        strong(marker, size / 2, theme.on(fill)) if marker else None,
        width=size,
        height=size,
        alignment=ft.Alignment.CENTER,
        bgcolor=fill if marker else None,
        border=None if marker else ft.Border.all(2, theme.OUTLINE),
        border_radius=size / 4,
    )
