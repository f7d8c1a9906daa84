"""The track as a graph of circles and hexagons, and the moves on it."""

from collections.abc import Collection, Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from companion.rules.base_game import FORCED_PATHS, HEXAGONS, PATHS, START

CIRCLES = tuple(circle for path in PATHS for circle in path.circles)
FORCED = tuple(circle for path in FORCED_PATHS for circle in path.circles)
HEARTS = tuple(path.circles[path.heart - 1] for path in PATHS if path.heart)
PATH_OF = {circle: path for path in PATHS for circle in path.circles}
_TABLE_ORDER = {circle: position for position, circle in enumerate(CIRCLES)}


def _neighbours() -> dict[str, list[str]]:
    touching: dict[str, list[str]] = {}
    for path in PATHS:
        row = (path.origin, *path.circles, path.to)
        for here, there in pairwise(row):
            touching.setdefault(here, []).append(there)
            touching.setdefault(there, []).append(here)
    return touching


_NEIGHBOURS = _neighbours()


def hexagons_touching(circle: str) -> list[str]:
    return [place for place in _NEIGHBOURS[circle] if place in HEXAGONS]


def reached(checked: Iterable[str]) -> set[str]:
    """The start, the checked circles and every hexagon that one of them touches."""
    places = {START}
    for circle in checked:
        places.update((circle, *hexagons_touching(circle)))
    return places


def _is_free_beside(circle: str, places: Collection[str]) -> bool:
    return (
        circle in PATH_OF
        and circle not in places
        and any(place in places for place in _NEIGHBOURS[circle])
    )


def can_check(checked: Iterable[str], circle: str) -> bool:
    return _is_free_beside(circle, reached(checked))


def connected(circles: Iterable[str]) -> tuple[str, ...]:
    """The circles that lead back to the start, ordered by taking the earliest legal one."""
    waiting, places, order = list(circles), {START}, []
    while circle := next((c for c in waiting if _is_free_beside(c, places)), None):
        waiting.remove(circle)
        order.append(circle)
        places |= reached([circle])
    return tuple(order)


def without(checked: Sequence[str], circle: str) -> tuple[str, ...]:
    return connected(other for other in checked if other != circle)


def cheapest_way(checked: Iterable[str], target: str) -> tuple[str, ...]:
    """The circles to check, in order, to reach a hexagon or a circle."""
    # Comparing ways as tuples of table positions lets the table's order settle ties.
    queue: list[tuple[int, tuple[int, ...], str]] = [(0, (), p) for p in sorted(reached(checked))]
    seen = set()
    while True:
        _, way, place = heappop(queue)
        if place == target:
            return tuple(CIRCLES[position] for position in way)
        if place not in seen:
            seen.add(place)
            for neighbour in _NEIGHBOURS[place]:
                longer = (*way, _TABLE_ORDER[neighbour]) if neighbour in PATH_OF else way
                heappush(queue, (len(longer), longer, neighbour))


def ways_ahead(checked: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The cheapest way to each hexagon and heart still to reach, nearest first."""
    places = reached(checked)
    ways = {t: cheapest_way(checked, t) for t in (*HEXAGONS, *HEARTS) if t not in places}
    return dict(sorted(ways.items(), key=lambda item: len(item[1])))


def checkmarks_to_finish(checked: Iterable[str]) -> int:
    """The fewest further circles that reach every hexagon and heart.

    A minimum spanning tree: hexagons and hearts are the nodes, and each stretch of
    circles between two of them costs its free circles.
    """
    done = set(checked)
    stretches = []
    for path in PATHS:
        ends = [(path.origin, path.circles, path.to)]
        if path.heart:
            heart = path.circles[path.heart - 1]
            ends = [
                (path.origin, path.circles[: path.heart - 1], heart),
                (heart, path.circles[path.heart :], path.to),
            ]
        stretches += [(len(set(circles) - done), a, b) for a, circles, b in ends]
    joined = {START}
    cost = len(set(HEARTS) - done)
    while crossing := [s for s in stretches if (s[1] in joined) != (s[2] in joined)]:
        free, here, there = min(crossing)
        joined |= {here, there}
        cost += free
    return cost
