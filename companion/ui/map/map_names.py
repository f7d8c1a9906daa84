"""The plates that the hexagons' names are written on."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import cos, pi
from typing import NamedTuple

from companion.ui.map.map_geometry import RIM, Geometry, Point
from companion.ui.widgets.lettering import text_width

# All sizes are in pixels.
NAME_SIZE = 11
NAME_ROW = 12
_SIDE = 4  # beside the letters
_TOP = 2  # above the letters
# How far a plate may move aside, and up or down, to leave circles in view.
_SHIFTS = (0, -6, 6, -12, 12, -18, 18)
_LIFTS = (0, -3, 5, 10)
# Nothing further above or below than this can lie under a plate.
_NEAR = 30
_LONG = 66
_VERY_LONG = 100


class Plate(NamedTuple):
    """A name in one or two rows. `x` and `y` are the centre of both the plate and the name."""

    x: float
    y: float
    width: float
    height: float
    rows: tuple[str, ...]

    def reaches(self, x: float, y: float, width: float, height: float) -> bool:
        """Whether it overlaps a box with that centre and size."""
        across, down = (self.width + width) / 2, (self.height + height) / 2
        return abs(self.x - x) < across and abs(self.y - y) < down


@lru_cache(maxsize=4)
def plates_for(shape: Geometry, names: tuple[tuple[str, str], ...]) -> dict[str, Plate]:
    """Places each hexagon's name within the picture, clear of other names and of circles."""
    spots = sorted(spot[::-1] for spot in shape.at.values())
    plates = {hexagon: next(_choices(hexagon, name, shape)) for hexagon, name in names}
    for hexagon, name in names:
        y = plates[hexagon].y
        near = spots[bisect(spots, (y - _NEAR,)) : bisect(spots, (y + _NEAR,))]
        others = [p for key, p in plates.items() if key != hexagon and abs(p.y - y) < 2 * _NEAR]
        harm = partial(_overlaps, near, others)
        if any(harm(plates[hexagon])):
            plates[hexagon] = min(_choices(hexagon, name, shape), key=harm)
    return plates


def _overlaps(spots: Sequence[Point], others: Sequence[Plate], plate: Plate) -> tuple[int, int]:
    """Counts the plates that it touches, and the circles and tiles whose middle it hides."""
    return (
        sum(plate.reaches(*other[:4]) for other in others),
        sum(plate.reaches(x, y, 1, 1) for y, x in spots),
    )


def _foot_of(hexagon: str, shape: Geometry) -> float:
    """Returns the middle of a plate with one row: on a large tile's edge, or below a small one."""
    edge = shape.at[hexagon][1] + shape.radius_of(hexagon) * cos(pi / 6)
    return edge - 7 if shape.radius > 30 else edge + 3


def _choices(hexagon: str, name: str, shape: Geometry) -> Iterator[Plate]:
    """Yields the possible plates, the plainest first."""
    for lift, rows in product(_LIFTS, _splits(name)):
        width, height = _widest(rows) + 2 * _SIDE, len(rows) * NAME_ROW + 2 * _TOP
        # A second row lies on a large tile, and takes half of its room from a small one.
        y = _foot_of(hexagon, shape) - (len(rows) - 1) * (NAME_ROW / 2 if shape.radius > 30 else 0)
        reach = width / 2 - RIM
        for shift in (one for one in _SHIFTS if abs(one) < width / 4):
            x = min(max(shape.at[hexagon][0] + shift, reach), shape.width - reach)
            yield Plate(x, y - lift, width, height, rows)


def _splits(name: str) -> list[tuple[str, ...]]:
    """Lists the name in one row and, if it is long, in two. A very long one prefers two."""
    words, width = name.split(" "), _widest((name,))
    if len(words) == 1 or width <= _LONG:
        return [(name,)]
    pairs = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    both = [(name,), min(pairs, key=_widest)]
    return both[::-1] if width > _VERY_LONG else both


def _widest(rows: tuple[str, ...]) -> float:
    return max(text_width(row, NAME_SIZE, is_strong=True) for row in rows)
