"""The base game's track under its released names. The app asks a campaign's own `Track`."""

from collections.abc import Iterable, Sequence

from companion.rules.base_game import BASE

CIRCLES = BASE.track.spaces
FORCED = BASE.track.forced
HEARTS = BASE.track.hearts
PATH_OF = BASE.track.path_of

reached = BASE.track.reached
cheapest_way = BASE.track.cheapest_way
ways_ahead = BASE.track.ways_ahead
checkmarks_to_finish = BASE.track.checkmarks_to_finish


def hexagons_touching(circle: str) -> list[str]:
    return BASE.track.hexagons_touching(circle)


def can_check(checked: Iterable[str], circle: str) -> bool:
    return BASE.track.can_check(checked, circle)


def connected(circles: Iterable[str]) -> tuple[str, ...]:
    return BASE.track.connected(circles)


def without(checked: Sequence[str], circle: str) -> tuple[str, ...]:
    return BASE.track.without(checked, circle)
