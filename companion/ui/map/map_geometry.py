"""Where the hexagons and circles of the track are drawn."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import accumulate
from math import cos, dist, inf, pi, sin

from companion.rules.edition.rewards import Prize
from companion.rules.edition.track import Path, Track
from companion.ui.theme import TARGET

Point = tuple[float, float]

ROW_HEIGHT = 102  # pixels
DOT = 8.5  # pixels across a circle
HEART = 20  # pixels across a heart
# Pixels that the picture has on both sides of its width, for names and a chosen hexagon's frame.
RIM = 6
_SAMPLES = 64  # points on a curve
_FITS_STRAIGHT = 6  # circles
# Longer upright paths all bow to the right, so that no two meet on a narrow phone.
_ROOM_FOR_BOW = 60  # pixels
# Pixels for each unit down a winding track.
_STRETCH = 8.5
# The width and height in pixels that a name takes under its tile on a winding track.
_NAME = (76, 20)
_ASIDE = ((0, 0), *((x, y) for d in (12, 22, 32) for x, y in ((0, -d), (d, 0), (-d, 0), (0, d))))


@dataclass(frozen=True, eq=False)
class Geometry:
    width: float
    height: float
    radius: float
    # The centre of every hexagon and circle.
    at: dict[str, Point]
    track: Track
    # The named targets of a winding track's paths.
    targets: dict[Path, Point] = field(default_factory=dict)

    def radius_of(self, hexagon: str) -> float:
        reward = self.track.prizes.get(hexagon)
        is_small = hexagon == self.track.start or (reward and reward.prize is Prize.PIECE)
        return self.radius * (0.7 if is_small else 1)

    def corners(self, hexagon: str) -> list[Point]:
        (x, y), radius = self.at[hexagon], self.radius_of(hexagon) - 3
        return [(x + radius * cos(n * pi / 3), y + radius * sin(n * pi / 3)) for n in range(6)]

    def gap_to(self, hexagon: str, point: Point) -> float:
        """Returns the distance to the line of the hexagon's nearest side, negative inside it."""
        centre = self.at[hexagon]
        x, y = abs(point[0] - centre[0]), abs(point[1] - centre[1])
        return max(y, x * cos(pi / 6) + y / 2) - self.radius_of(hexagon) * cos(pi / 6)

    def target_of(self, path: Path) -> Point:
        """Returns where a keyboard or screen reader finds a path: mid-way, or by its heart."""
        if path in self.targets:
            return self.targets[path]
        if path.heart:
            x, y = self.at[path.circles[path.heart - 1]]
            return x - TARGET, y
        before, after = (
            self.at[path.circles[n]] for n in ((path.length - 1) // 2, path.length // 2)
        )
        inwards = 12 if _is_bowed(path, self.track) else 0
        return (before[0] + after[0]) / 2 - inwards, (before[1] + after[1]) / 2


@lru_cache(maxsize=4)
def geometry(width: float, track: Track, height: float = inf) -> Geometry:
    """Places a track's hexagons and circles. A winding track is squeezed to fit `height`."""
    if any(path.bends for path in track.paths):
        return _winding(width, track, height)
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


def _winding(width: float, track: Track, height: float) -> Geometry:
    """Lays a track out as printed but longer, so that a phone has room for tiles and names."""
    radius, across = 25, (width - 20) / max(x for x, _y in track.layout.values())
    down = min(_STRETCH, (height - radius - 24) / max(y for _x, y in track.layout.values()))

    def placed(point: Point) -> Point:
        return point[0] * across, point[1] * down

    at = {place: placed(point) for place, point in track.layout.items()}
    shape = Geometry(width, max(y for _x, y in at.values()) + radius + 24, radius, at, track)
    taken = list(at.values())
    for path in track.paths:
        curve = _curve_through([at[path.origin], *map(placed, path.bends), at[path.to]])
        curve = _past_name(_past_name(curve, path.origin, shape)[::-1], path.to, shape)[::-1]
        at.update(zip(path.circles, _spread(path, shape, curve), strict=True))
    for path in sorted(track.paths, key=lambda path: path.length):
        shape.targets[path] = _clear_spot([at[circle] for circle in path.circles], taken, width)
        taken.append(shape.targets[path])
    return shape


def _past_name(curve: list[Point], hexagon: str, shape: Geometry) -> list[Point]:
    """Drops the start of a curve if it runs under the name of the hexagon that it leaves."""
    x, y = shape.at[hexagon]
    middle = y + shape.radius_of(hexagon)
    hidden = (
        n
        for n, (at_x, at_y) in enumerate(curve[: len(curve) // 2])
        if abs(at_x - x) < _NAME[0] / 2 and abs(at_y - middle) < _NAME[1] / 2
    )
    return curve[max(hidden, default=0) :]


def _curve_through(points: list[Point]) -> list[Point]:
    """Returns a Catmull-Rom curve through the points."""
    padded = [points[0], *points, points[-1]]
    curve: list[Point] = []
    for before, a, b, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        pull_a = (a[0] + (b[0] - before[0]) / 6, a[1] + (b[1] - before[1]) / 6)
        pull_b = (b[0] - (after[0] - a[0]) / 6, b[1] - (after[1] - a[1]) / 6)
        curve += (_on_curve(a, pull_a, pull_b, b, n / 12) for n in range(12))
    return [*curve, points[-1]]


def _clear_spot(circles: list[Point], taken: list[Point], width: float) -> Point:
    """Finds a spot on or beside the path, as near its middle as other targets allow."""
    middle = circles[len(circles) // 2]
    spots = (
        (x + dx, y + dy) for dx, dy in _ASIDE for x, y in sorted(circles, key=partial(dist, middle))
    )
    inside = ((x, y) for x, y in spots if min(x, y, width - x) >= TARGET / 2)
    return next((s for s in inside if all(dist(s, other) >= TARGET for other in taken)), middle)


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
    return _spread(path, shape, curve)


def _spread(path: Path, shape: Geometry, curve: list[Point]) -> list[Point]:
    first, last = (
        next(n for n, point in enumerate(points) if shape.gap_to(hexagon, point) > 0)
        for points, hexagon in ((curve, path.origin), (curve[::-1], path.to))
    )
    free = curve[first : len(curve) - last]
    along = list(accumulate(map(dist, free, free[1:]), initial=0.0))

    def point(length: float) -> Point:
        n = max(1, bisect_left(along, length))
        share = (length - along[n - 1]) / (along[n] - along[n - 1])
        (ax, ay), (bx, by) = free[n - 1], free[n]
        return round(ax + (bx - ax) * share, 1), round(ay + (by - ay) * share, 1)

    # A heart takes the room of two circles, so that a finger can tell it from its neighbours.
    rooms = [2 if n == path.heart else 1 for n in range(1, path.length + 1)]
    middles = (end - room / 2 for end, room in zip(accumulate(rooms), rooms, strict=True))
    return [point(along[-1] * middle / sum(rooms)) for middle in middles]


@cache
def _weights(t: float) -> tuple[float, float, float, float]:
    return (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3


def _on_curve(a: Point, b: Point, c: Point, d: Point, t: float) -> Point:
    i, j, k, m = _weights(t)
    return i * a[0] + j * b[0] + k * c[0] + m * d[0], i * a[1] + j * b[1] + k * c[1] + m * d[1]
