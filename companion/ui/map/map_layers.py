"""What the map shows, layer by layer. It needs no page, so the chronicle draws the same map."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import flet as ft
import flet.canvas as cv

from companion.rules.edition.edition import Edition
from companion.rules.edition.track import Path
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.map.map_geometry import DOT, RIM, Geometry, Point
from companion.ui.map.map_names import NAME_ROW, NAME_SIZE, Plate, plates_for
from companion.ui.widgets import art
from companion.ui.widgets.basics import icon
from companion.ui.widgets.charts import round_pen


def name_plates(shape: Geometry, edition: Edition) -> dict[str, Plate]:
    track, words = edition.map, words_of(edition)
    names = tuple((key, words.place(key)) for key in (track.start, *track.hexagons))
    return plates_for(shape, names)


def checked_circles(
    shape: Geometry, checked: tuple[str, ...], blossoms: Collection[str]
) -> ft.Control:
    pink = _dots(shape, (space for space in checked if space in blossoms), theme.BLOSSOM, DOT)
    dots = [_dots(shape, checked, theme.GREEN, DOT), pink]
    # The chronicle's style sheet finds this layer by its `data`.
    return cv.Canvas(dots, width=shape.width, height=shape.height, data="checked")


def map_layers(
    shape: Geometry,
    edition: Edition,
    checked: Collection[str],
    target: str | None = None,
    planned: Collection[str] = (),
    fill: Callable[[Geometry, tuple[str, ...], Collection[str]], ft.Control] = checked_circles,
) -> list[ft.Control]:
    """Lists the map's canvases and placed pictures, lowest first. `fill` draws the checkmarks."""
    track, reached = edition.map, edition.map.reached(checked)

    def heart(circle: str) -> ft.Control:
        (x, y), is_next = shape.at[circle], circle in planned or circle == target
        ring = theme.GOLD if is_next else theme.GREEN if circle in reached else None
        picture = icon("heart", theme.on(ring) if ring else theme.HEART, 12 if ring else 16)
        edge = 3 if ring else 1
        return ft.Container(
            picture, bgcolor=ring, border_radius=10, padding=edge, left=x - 9, top=y - 9
        )

    def tile(key: str) -> ft.Control:
        (x, y), radius = shape.at[key], shape.radius_of(key)
        picture = art.place(key, edition, 2 * radius, key in reached)
        return ft.Container(picture, left=x - radius, top=y - radius * art.RATIO)

    blossoms = edition.blossoms.track.path_of if edition.blossoms else {}
    size: dict[str, Any] = {"width": shape.width, "height": shape.height}
    # A canvas cuts off what lies outside of it.
    with_rim: dict[str, Any] = {**size, "width": shape.width + 2 * RIM, "left": -RIM}
    return [
        cv.Canvas(_ribbons(shape, blossoms), **size),
        cv.Canvas(_frame(shape, target), **with_rim),
        cv.Canvas(_circles(shape, planned, blossoms), **size),
        fill(shape, tuple(checked), blossoms),
        *map(tile, (track.start, *track.hexagons)),
        cv.Canvas(_names(name_plates(shape, edition), target), **with_rim),
        *map(heart, track.hearts),
    ]


def _dots(shape: Geometry, spaces: Iterable[str], color: str, size: float) -> cv.Shape:
    not_dots = {*shape.track.hearts, *shape.track.hexagons}
    return cv.Points(
        [shape.at[s] for s in spaces if s not in not_dots], paint=round_pen(color, size)
    )


def _line(points: Iterable[Point], color: str, width: float) -> cv.Shape:
    return cv.Points([*points], cv.PointMode.POLYGON, round_pen(color, width))


def _frame(shape: Geometry, target: str | None) -> list[cv.Shape]:
    """Paints the frame around the chosen hexagon."""
    if target not in shape.track.hexagons:
        return []
    (x, y), corners = shape.at[target], [(x + RIM, y) for x, y in shape.corners(target)]
    inside = cv.Circle(x + RIM, y, shape.radius_of(target) * 0.8, ft.Paint(theme.PAPER))
    return [_line([*corners, corners[0]], theme.GOLD, 13), inside]


def _ribbons(shape: Geometry, blossoms: Collection[str]) -> list[cv.Shape]:
    def ribbon(path: Path) -> list[Point]:
        """Lists a path's points. A winding one includes its hexagons, which lie far off."""
        places = (path.origin, *path.circles, path.to) if shape.targets else path.circles
        return [shape.at[place] for place in places]

    return [
        _line(ribbon(path), theme.SOFT if path.to in blossoms else theme.SAND, DOT + 6)
        for path in shape.track.paths
    ]


def _circles(
    shape: Geometry, planned: Collection[str], blossoms: Collection[str]
) -> list[cv.Shape]:
    track = shape.track
    return [
        _dots(shape, track.spaces, theme.OUTLINE, DOT - 1),
        _dots(shape, blossoms, theme.BLOSSOM, DOT - 1),
        _dots(shape, track.spaces, theme.CARD, DOT - 3),
        _dots(shape, planned, theme.GOLD_TEXT, DOT + 1),
        _dots(shape, planned, theme.GOLD, DOT - 1.5),
    ]


def _names(plates: Mapping[str, Plate], target: str | None) -> list[cv.Shape]:
    """Paints the names on a canvas, where they grow only with the whole map."""
    shapes: list[cv.Shape] = []
    for hexagon, (at, y, width, height, rows) in plates.items():
        x = at + RIM
        fill = theme.GOLD if hexagon == target else theme.CARD
        style = ft.TextStyle(size=NAME_SIZE, color=theme.on(fill), font_family=theme.HEADING_FONT)
        shapes.append(cv.Rect(x - width / 2, y - height / 2, width, height, 8, ft.Paint(fill)))
        for n, words in enumerate(rows):
            middle = y + NAME_ROW * (n - (len(rows) - 1) / 2)
            shapes.append(cv.Text(x, middle, words, style, alignment=ft.Alignment.CENTER))
    return shapes
