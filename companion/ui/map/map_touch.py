"""What a finger on the map means: the drawn thing nearest to it."""

from collections.abc import Iterator, Mapping
from math import dist, hypot

from companion.rules.edition.track import Path
from companion.ui.map.map_geometry import DOT, HEART, Geometry, Point
from companion.ui.map.map_names import Plate

# A thing is a path, or the key of a hexagon or heart.
PlaceOrPath = str | Path


def nearest(point: Point, shape: Geometry, plates: Mapping[str, Plate]) -> PlaceOrPath:
    """Finds the place or path that a touch means.

    A circle stands for its path, a name for its hexagon, and the start for the first path.
    """
    thing, _gap = min(_gaps(point, shape, plates), key=lambda found: found[1])
    return shape.track.paths[0] if thing == shape.track.start else thing


def _gaps(
    point: Point, shape: Geometry, plates: Mapping[str, Plate]
) -> Iterator[tuple[PlaceOrPath, float]]:
    """Yields each thing's distance from the point.

    Only a circle's distance is negative inside it, so it wins where it touches something larger.
    """
    for hexagon, plate in plates.items():
        across = abs(point[0] - plate.x) - plate.width / 2
        down = abs(point[1] - plate.y) - plate.height / 2
        yield hexagon, hypot(max(0, across), max(0, down))
    for hexagon in plates:
        yield hexagon, max(0, shape.gap_to(hexagon, point))
    for path in shape.track.paths:
        # A screen reader may act by touching the middle of the path's named target.
        yield path, dist(point, shape.target_of(path))
        for circle in path.circles:
            thing, size = (circle, HEART) if circle in shape.track.hearts else (path, DOT)
            yield thing, dist(point, shape.at[circle]) - size / 2
