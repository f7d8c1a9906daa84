"""The places and paths of the map, in the order of their distance from what is checked."""

from collections.abc import Collection
from typing import NamedTuple

from companion.rules.edition.edition import Edition
from companion.rules.edition.track import Path, with_open_gates


class PlacesAhead(NamedTuple):
    """Each maps the places still to reach on one track to their price, nearest first."""

    checkmarks: dict[str, int]
    blossoms: dict[str, int]


def places_ahead(edition: Edition, checked: Collection[str]) -> PlacesAhead:
    """Prices each hexagon and heart that is not reached. `checked` holds both tracks' spaces."""
    track, rules = with_open_gates(edition.track, checked), edition.blossoms
    ways = track.ways_ahead([space for space in checked if space in track.path_of])
    prices = {}
    if rules:
        trail = rules.track.ways_ahead([space for space in checked if space in rules.track.path_of])
        prices = {place: rules.price_of(*way) for place, way in trail.items()}
    return PlacesAhead(
        {place: len(way) for place, way in ways.items()},
        dict(sorted(prices.items(), key=lambda item: item[1])),
    )


def nearest_paths(edition: Edition, checked: Collection[str]) -> list[Path]:
    """Orders the paths by their nearer end: those that are begun first, and full ones last.

    Among paths that cannot be entered yet, those for checkmarks come before those for blossoms.
    """
    ahead, done = places_ahead(edition, checked), set(checked)

    def distance(place: str) -> tuple[bool, int]:
        return place in ahead.blossoms, ahead.blossoms.get(place) or ahead.checkmarks.get(place, 0)

    def order(path: Path) -> tuple[object, ...]:
        # A path that begins at a gate waits for that gate.
        ends = (path.origin,) if path.origin in edition.track.gates else (path.origin, path.to)
        is_full = done.issuperset(edition.map.spaces_on(path))
        return is_full, done.isdisjoint(path.circles), min(map(distance, ends))

    return sorted(edition.map.paths, key=order)
