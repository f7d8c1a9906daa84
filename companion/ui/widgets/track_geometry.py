"""Where the hexagons and circles of the track are drawn."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin

from companion.rules.editions import DEFAULT
from companion.rules.graph import Track
from companion.rules.vocabulary import Path
from companion.ui.theme import TARGET

Point = tuple[float, float]

ROW_HEIGHT = 102
_SAMPLES = 64
_FITS_STRAIGHT = 6
# Longer upright paths all bow to the right, so that no two meet on a narrow phone.
_ROOM_FOR_BOW = 60


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    radius: float
    # The centre of every hexagon and circle.
    at: dict[str, Point]
    track: Track = DEFAULT.track

    def radius_of(self, hexagon: str) -> float:
        return self.radius * (0.7 if hexagon == self.track.start else 1)

    def corners(self, hexagon: str) -> list[Point]:
        (x, y), radius = self.at[hexagon], self.radius_of(hexagon) - 3
        return [(x + radius * cos(n * pi / 3), y + radius * sin(n * pi / 3)) for n in range(6)]

    def target_of(self, path: Path) -> Point:
        """Where to tap a path: its middle, or beside the heart if it has one."""
        if path.heart:
            x, y = self.at[path.circles[path.heart - 1]]
            return x - TARGET, y
        before, after = (
            self.at[path.circles[n]] for n in ((path.length - 1) // 2, path.length // 2)
        )
        inwards = 12 if _is_bowed(path, self.track) else 0
        return (before[0] + after[0]) / 2 - inwards, (before[1] + after[1]) / 2


@lru_cache(maxsize=4)
def geometry(width: float, track: Track = DEFAULT.track) -> Geometry:
    radius = 38 if width >= 340 else 35
    step = (width - radius - _ROOM_FOR_BOW) / max(1, *(x for x, _y in track.layout.values()))
    at = {
        place: (radius + column * step, radius + row * ROW_HEIGHT)
        for place, (column, row) in track.layout.items()
    }
    shape = Geometry(width, max(y for _x, y in at.values()) + radius, radius, at, track)
    for path in track.paths:
        at.update(zip(path.circles, _circles_along(path, shape), strict=True))
    return shape


def _is_bowed(path: Path, track: Track) -> bool:
    is_upright = track.layout[path.origin][0] == track.layout[path.to][0]
    return is_upright and path.length > _FITS_STRAIGHT


def _circles_along(path: Path, shape: Geometry) -> list[Point]:
    (x0, y0), (x1, y1) = shape.at[path.origin], shape.at[path.to]
    if _is_bowed(path, shape.track):
        bow = 40 + 3.2 * path.length
        pulls = ((x0 + bow, y0 - 8), (x1 + bow, y1 + 8))
    elif path.length >= 10:
        pulls = ((x0, y1 + 20), (x0 + (x1 - x0) * 0.3, y1))
    else:
        pulls = ((x0, y0), (x1, y1))
    curve = [_on_curve((x0, y0), *pulls, (x1, y1), n / _SAMPLES) for n in range(_SAMPLES + 1)]
    free = [p for p in curve if all(_outside(p, shape, end) for end in (path.origin, path.to))]
    along = list(accumulate((dist(a, b) for a, b in pairwise(free)), initial=0.0))

    def point(length: float) -> Point:
        n = max(1, bisect_left(along, length))
        share = (length - along[n - 1]) / (along[n] - along[n - 1])
        (ax, ay), (bx, by) = free[n - 1], free[n]
        return round(ax + (bx - ax) * share, 1), round(ay + (by - ay) * share, 1)

    return [point(along[-1] * (n + 0.5) / path.length) for n in range(path.length)]


def _on_curve(a: Point, b: Point, c: Point, d: Point, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, (a, b, c, d), strict=True)) for axis in (0, 1))
    return x, y


def _outside(point: Point, shape: Geometry, hexagon: str) -> bool:
    x, y = (abs(p - centre) for p, centre in zip(point, shape.at[hexagon], strict=True))
    return max(y, x * cos(pi / 6) + y / 2) > shape.radius_of(hexagon) * cos(pi / 6)
