"""Draws a landscape as SVG. Its numbers are returned apart, to be set in the app's own font."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import radians, sqrt
from typing import NamedTuple

from companion.ui.diagrams.landscape import AREAS, LINES, Landscape, Place, Tile
from companion.ui.diagrams.terrain_shapes import AREA_LOOKS, MEADOW, WAY_LOOKS, Area, Way

# Points are complex numbers, in SVG units. A tile is drawn a little small, so that the page shows
# in the seams.
_PITCH = 50
_RADIUS = 48.5
_MARGIN = 6
_CORNERS = [rect(_RADIUS, radians(60 * side - 120)) for side in range(6)]
_MIDDLES = [(_CORNERS[side] + _CORNERS[(side + 1) % 6]) / 2 for side in range(6)]
_DARK = "#26301f"
_LIGHT = "#ffffff"
_GOLD = "#e0a526"
_PALE_OPACITY = 0.4
# A marker lies at the side of a card's tile, so that the picture there stays in view.
_BESIDE_CARD = complex(-26, 22)
CARD_WIDTH = 2 * _RADIUS


class Number(NamedTuple):
    value: int
    # Measured from the picture's top left corner.
    at: complex
    size: float
    colour: str


@dataclass(frozen=True)
class DrawnLandscape:
    svg: str
    width: float
    height: float
    numbers: tuple[Number, ...]
    # The middle of the card's tile. It is left open, for the card's own picture to show through.
    card_at: complex | None


@cache
def picture(landscape: Landscape, terrains: tuple[str, ...]) -> DrawnLandscape:
    """Draws a landscape. `terrains` are the edition's wood, field, village, track and river."""
    names = dict(zip(AREAS + LINES, terrains, strict=True))
    areas = {letter: AREA_LOOKS[names[letter]] for letter in AREAS}
    ways = {letter: WAY_LOOKS[names[letter]] for letter in LINES}
    looks: dict[str, Area | Way] = {**areas, **ways}
    tiles, zone = landscape.tiles, landscape.subject
    parts = [_at(_centre(gap), _outline("#8c8a74", 3, "7 8", 0.9)) for gap in landscape.gaps]
    for place, tile in tiles.items():
        if not tile.is_card:
            ground = _at(_centre(place), *_tile(tile, areas, ways))
            parts.append(f'<g opacity="{_PALE_OPACITY}">{ground}</g>' if tile.is_pale else ground)
    numbers = []
    for place, tile in tiles.items():
        colour = looks[tile.about].colour if tile.about in looks else _GOLD
        parts += _signs_on(tile, place, colour)
        if tile.marker:
            numbers.append(Number(tile.marker, _marker_spot(tile, place), 29, _DARK))
    cuts = landscape.cuts()
    parts += [_at(_centre(place) + _MIDDLES[side], _CROSS) for place, side in cuts]
    # Beside a marker's number, further numbers would confuse.
    if zone and len(zone.places) > 1 and not landscape.markers:
        for count, place in enumerate(zone.places, 1):
            spot = _centre(place) + _spot_within(tiles[place], zone.terrain)
            parts.append(_at(spot, f'<circle r="14.5" fill="{_DARK}"/>'))
            numbers.append(Number(count, spot, 20, _LIGHT))
    return _framed(parts, numbers, landscape)


def _signs_on(tile: Tile, place: Place, colour: str) -> Iterator[str]:
    """Yields what lies on top of a tile: its outline, its marker and its flag."""
    centre = _centre(place)
    if tile.is_new:
        yield _at(centre, _outline(_LIGHT, 11), _outline(_DARK, 4.5))
    if tile.is_card:
        yield _at(centre, _outline(_GOLD, 6))
    if tile.marker:
        yield _at(_marker_spot(tile, place), _marker(colour))
    if tile.is_completed:
        yield _at(centre, _marker(colour), _stroke(_TICK, colour, 6))
    if tile.has_flag:
        yield _at(centre, _flag(colour))


def _marker_spot(tile: Tile, place: Place) -> complex:
    return _centre(place) + _BESIDE_CARD * tile.is_card


def _spot_within(tile: Tile, terrain: str) -> complex:
    if tile.has_flag:
        return 12j
    middles = [_MIDDLES[side] for side in tile.sides(terrain)]
    return sum(middles) / len(middles) * 0.55


def _framed(parts: list[str], numbers: list[Number], landscape: Landscape) -> DrawnLandscape:
    centres = [*map(_centre, (*landscape.tiles, *landscape.gaps))]
    reach = complex(_PITCH + _MARGIN, _PITCH * sqrt(3) / 2 + _MARGIN)
    xs, ys = [centre.real for centre in centres], [centre.imag for centre in centres]
    corner = complex(min(xs), min(ys)) - reach
    size = complex(max(xs), max(ys)) + reach - corner
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_xy(size)}">'
        f'<g stroke-linejoin="round">{_at(-corner, *parts)}</g></svg>'
    )
    moved = tuple(number._replace(at=number.at - corner) for number in numbers)
    cards = (_centre(place) - corner for place, tile in landscape.tiles.items() if tile.is_card)
    return DrawnLandscape(svg, size.real, size.imag, moved, next(cards, None))


def _tile(tile: Tile, areas: Mapping[str, Area], ways: Mapping[str, Way]) -> Iterator[str]:
    yield f'<path d="{_hexagon()}" fill="{MEADOW}"/>'
    for letter, area in areas.items():
        if sides := tile.sides(letter):
            yield f'<path d="{_patch(sides)}" fill="{area.ground}"/>'
    for letter, way in ways.items():
        if sides := tile.sides(letter):
            yield from (_stroke(_course(sides), *stroke) for stroke in way.strokes)
    for side, edge in enumerate(tile.edges):
        # A flag flies over the first two sides.
        if edge in areas and not (tile.has_flag and side < 2):
            figure = f'<g stroke-linecap="round">{areas[edge].figure}</g>'
            yield _at(_MIDDLES[side] * 0.7, figure)
    if tile.has_crossing:
        # This is the middle of the track's curve.
        yield _at(sum(_MIDDLES[side] for side in tile.sides("t")) / 4, _CROSSING)
    yield _outline("#7d9c5c", 1)


def _patch(sides: Sequence[int]) -> str:
    """Follows the tile's rim along these sides, and curves inward past the others."""
    path = f"M{_xy(_CORNERS[sides[0]])}"
    for side, following in zip(sides, (*sides[1:], sides[0]), strict=True):
        end, start = _CORNERS[(side + 1) % 6], _CORNERS[following]
        path += f"L{_xy(end)}"
        if end != start:
            path += f"C{_xy(end * 0.2)} {_xy(start * 0.2)} {_xy(start)}"
    return f"{path}z"


def _course(sides: Sequence[int]) -> str:
    first, *others = (_MIDDLES[side] for side in sides)
    return "".join(f"M{_xy(first)}Q0 0 {_xy(end)}" for end in others or [0j])


def _marker(colour: str) -> str:
    return (
        '<rect x="-19" y="-19" width="38" height="38" rx="10" '
        f'fill="{_LIGHT}" stroke="{colour}" stroke-width="4"/>'
    )


def _flag(colour: str) -> str:
    cloth = f'<path d="M0 -38h32l-8 11 8 11H0z" fill="{colour}" stroke="#fff" stroke-width="3"/>'
    return cloth + _stroke("M0 14V-42", _DARK, 4)


def _hexagon(scale: float = 1) -> str:
    return f"M{'L'.join(_xy(corner * scale) for corner in _CORNERS)}z"


def _outline(colour: str, width: float, dashes: str = "", scale: float = 1) -> str:
    return _stroke(_hexagon(scale), colour, width, dashes)


def _stroke(path: str, colour: str, width: float, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{dashed}/>'


def _centre(place: Place) -> complex:
    return complex(place[0] * 1.5, place[1] * sqrt(3) / 2) * _PITCH


def _at(point: complex, *parts: str) -> str:
    return f'<g transform="translate({_xy(point)})">{"".join(parts)}</g>'


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


_TICK = "M-10 0l7 8L11 -9"
_CROSSING = _stroke("M0 -30V30", "#f0dcae", 18) + "".join(
    _stroke(f"M-20 {y}h40", _DARK, 11)
    + _stroke(f"M-18 {y}h36", _LIGHT, 8)
    + _stroke(f"M-18 {y}h36", "#c8372b", 8, "7.2 7.2")
    for y in (-18, 18)
)
_CROSS = '<circle r="14" fill="#a63c30" stroke="#fff" stroke-width="3"/>' + _stroke(
    "M-6 -6L6 6M6 -6L-6 6", _LIGHT, 4
)
