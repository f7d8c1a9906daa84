"""The screen around the map or its list, with a card below it or beside it."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.edition.edition import Edition
from companion.ui import theme
from companion.ui.map.map_geometry import RIM, Geometry, geometry
from companion.ui.map.map_list import PATHS, PLACES, list_chips
from companion.ui.map.map_zoom import ZoomedMap, zoom_keys
from companion.ui.page.layout import MARGIN
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, column, icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.columns import Cards, scrolling_columns
from companion.ui.widgets.frame import framed
from companion.ui.widgets.header import header
from companion.ui.widgets.texts import body

# The height of the header and the tabs together, in pixels.
_BARS = 150
# The sizes on a wide screen.
_WIDEST = 1140  # pixels for the map and the card together
_BESIDE = 300  # pixels for the card
_LOWEST = 660  # pixels of the map's height
_WIDEST_UPRIGHT = 440  # pixels


def map_screen(
    title: str,
    subtitle: str,
    edition: Edition,
    *,
    picture: Callable[[Geometry], ft.Control],
    places: Callable[[], Cards],
    paths: Callable[[], ft.Control],
    note: ft.Control,
    bottom: ft.Control,
    hint: ft.Control | None = None,
    action: ft.Control | None = None,
    opens_at: str | None = None,
) -> ft.Control:
    """Shows the picture, or the list that the address names. `opens_at` is a place or a circle."""
    layout, shown = current().layout, current().navigation.query.get("list")
    is_list, is_wide = shown in (PLACES, PATHS), layout.columns > 1 or layout.is_sideways
    whole = min(layout.width - 2 * MARGIN, _WIDEST) if is_wide else layout.column_width
    beside = min(_BESIDE + (60 if layout.has_large_text else 0), 0.45 * whole)
    width = whole - beside - MARGIN if is_wide else whole
    fixed, first = header(title, subtitle, (_view_switch(is_list), action), whole)
    if shown and is_list:
        rows = places() if shown == PLACES else (paths(),)
        (main,) = scrolling_columns((first, list_chips(shown), *rows), (), width, shown)
        view: ft.Control = main
    else:
        shape = _shape(edition, width)
        middle = shape.at[opens_at] if opens_at else None
        across = width + 2 * RIM if is_wide else layout.width
        zoomed = ZoomedMap((first, hint), picture(shape), shape, across, middle)
        # Both editions' maps leave their lower left corner free.
        keys = ft.Container(zoom_keys(), left=RIM if is_wide else MARGIN, bottom=6)
        view = ft.Stack([zoomed, keys], fit=ft.StackFit.EXPAND)
    if not is_wide:
        return framed(fixed, [ft.Container(view, expand=True)], note, bottom)
    side = ft.Container(scrolling_columns((note,), (), beside)[0], width=beside)
    halves = [ft.Container(view, width=width + 2 * RIM), side]
    centred, stretch = ft.MainAxisAlignment.CENTER, ft.CrossAxisAlignment.STRETCH
    both = row(*halves, spacing=RIM, alignment=centred, vertical_alignment=stretch, expand=True)
    return framed(fixed, [both], None, bottom)


def _shape(edition: Edition, width: float) -> Geometry:
    """Lays the map out. On a wide screen a winding one takes the whole width, to be lower."""
    layout = current().layout
    if layout.columns > 1 and any(path.bends for path in edition.map.paths):
        return geometry(width, edition.map, max(_LOWEST, layout.height - _BARS))
    return geometry(min(width, _WIDEST_UPRIGHT), edition.map)


def _view_switch(is_list: bool) -> ft.Control:
    """Draws the key that changes between the map and the list. In large text it has no word."""
    label, word = (_("Show the map"), _("Map")) if is_list else (_("Show a list"), _("List"))
    face = column(
        ft.Container(
            icon("map" if is_list else "list", size=20),
            width=theme.TARGET - 8,
            alignment=ft.Alignment.CENTER,
        ),
        None if current().layout.has_large_text else body(word, 11),
        spacing=0,
        horizontal_alignment=MIDDLE,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    return tappable(
        label,
        partial(current().navigation.set_query, list=None if is_list else PLACES),
        face,
        bgcolor=theme.SOFT,
        height=theme.TARGET,
        padding=ft.Padding.symmetric(horizontal=4),
    )
