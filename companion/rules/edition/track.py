"""A track as a graph of circles and hexagons, and the moves on it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import pairwise

from companion.rules.edition.rewards import Prize, Reward


@dataclass(frozen=True)
class Path:
    """A row of circles between two hexagons. `heart` counts from the origin, starting at 1."""

    origin: str
    to: str
    length: int
    heart: int | None = None
    # The points through which the path is drawn, in the units of its track's layout.
    bends: tuple[tuple[float, float], ...] = ()

    @cached_property
    def circles(self) -> tuple[str, ...]:
        return tuple(f"{self.origin}-{self.to}-{n}" for n in range(1, self.length + 1))


@dataclass(frozen=True, eq=False)
class Track:
    """Paths between hexagons, and what their places give.

    A space is what takes a checkmark: every circle, and each hexagon that is `paid`. Any other
    hexagon is reached for free, by checking a circle beside it.
    """

    # The order decides between routes of equal cost. The first begins at the start.
    paths: tuple[Path, ...]
    # Maps a hexagon or circle to what it gives.
    prizes: Mapping[str, Reward]
    # Where each hexagon is printed, as (column, row) from the top left.
    layout: Mapping[str, tuple[float, float]]
    # This many paths leave no choice, so their spaces are checked automatically.
    forced_paths: int = 0
    paid: frozenset[str] = frozenset()
    # Gates are places that only another track reaches. The open ones have been reached.
    gates: frozenset[str] = frozenset()
    open_gates: frozenset[str] = frozenset()

    @property
    def start(self) -> str:
        return self.paths[0].origin

    @cached_property
    def hexagons(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(path.to for path in self.paths))

    @cached_property
    def hearts(self) -> tuple[str, ...]:
        return tuple(place for place, reward in self.prizes.items() if reward.prize is Prize.HEART)

    @cached_property
    def path_of(self) -> dict[str, Path]:
        """Maps each space to its path, in `paths` order. A hexagon belongs to its first path."""
        owners: dict[str, Path] = {}
        for path in self.paths:
            for space in self.spaces_on(path):
                owners.setdefault(space, path)
        return owners

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        return tuple(self.path_of)

    @cached_property
    def forced(self) -> tuple[str, ...]:
        return tuple(s for path in self.paths[: self.forced_paths] for s in self.spaces_on(path))

    @cached_property
    def _neighbours(self) -> dict[str, list[str]]:
        touching: dict[str, list[str]] = {}
        for path in self.paths:
            for here, there in pairwise((path.origin, *path.circles, path.to)):
                touching.setdefault(here, []).append(there)
                touching.setdefault(there, []).append(here)
        return touching

    @cached_property
    def _table_order(self) -> dict[str, int]:
        return {space: position for position, space in enumerate(self.spaces)}

    def spaces_on(self, path: Path) -> tuple[str, ...]:
        return (*path.circles, path.to) if path.to in self.paid else path.circles

    @cached_property
    def _free_hexagons(self) -> dict[str, tuple[str, ...]]:
        others = {*self.path_of, self.start, *self.gates}
        return {
            space: tuple(place for place in beside if place not in others)
            for space, beside in self._neighbours.items()
        }

    def hexagons_touching(self, space: str) -> tuple[str, ...]:
        """Returns the free hexagons that are reached by checking this space."""
        return self._free_hexagons[space]

    def path_into(self, checked: Collection[str], space: str) -> Path:
        """Returns the path by which a space is entered, as several may lead to a hexagon."""
        if space not in self.paid:
            return self.path_of[space]
        return next(self.path_of[p] for p in reversed([*checked]) if p in self._neighbours[space])

    def leads_to(self, checked: Sequence[str], space: str) -> str:
        """Returns the hexagon towards which a space leads, if it is checked next."""
        path = self.path_of[space]
        if space not in path.circles:
            return space
        row = (path.origin, *path.circles, path.to)
        ahead = row[row.index(space) + 1]
        came_from = next((p for p in reversed(checked) if p in self._neighbours[space]), None)
        return path.origin if came_from == ahead else path.to

    def reached(self, checked: Iterable[str]) -> set[str]:
        """Returns the start, the checked spaces and every free hexagon that one of them touches."""
        spaces = set(checked)
        hexagons = map(self._free_hexagons.__getitem__, spaces)
        return spaces.union((self.start, *self.open_gates), *hexagons)

    def _is_free_beside(self, space: str, places: Collection[str]) -> bool:
        return (
            space in self.path_of
            and space not in places
            and any(place in places for place in self._neighbours[space])
        )

    def can_check(self, checked: Iterable[str], space: str) -> bool:
        return self._is_free_beside(space, self.reached(checked))

    def connected(self, spaces: Iterable[str]) -> tuple[str, ...]:
        """Returns the spaces that connect to the start, always taking the earliest legal one."""
        waiting, places, order = list(spaces), self.reached(()), []
        while space := next((s for s in waiting if self._is_free_beside(s, places)), None):
            waiting.remove(space)
            order.append(space)
            places |= self.reached([space])
        return tuple(order)

    def without(self, checked: Sequence[str], space: str) -> tuple[str, ...]:
        return self.connected(other for other in checked if other != space)

    def _cheapest_ways(self, checked: Iterable[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
        """Yields every place, nearest first, with its way as indexes into `spaces`.

        The indexes settle ties between ways of equal length.
        """
        queue: list[tuple[int, tuple[int, ...], str]]
        queue = [(0, (), place) for place in sorted(self.reached(checked))]
        order, seen = self._table_order, set()
        while queue:
            _, way, place = heappop(queue)
            if place not in seen:
                seen.add(place)
                yield place, way
                for neighbour in self._neighbours[place]:
                    if neighbour not in seen:
                        longer = (*way, order[neighbour]) if neighbour in order else way
                        heappush(queue, (len(longer), longer, neighbour))

    def cheapest_way(self, checked: Iterable[str], target: str) -> tuple[str, ...]:
        """Lists the spaces to check, in order, to reach a hexagon or a circle."""
        way = next(way for place, way in self._cheapest_ways(checked) if place == target)
        return tuple(self.spaces[position] for position in way)

    def ways_ahead(self, checked: Collection[str]) -> dict[str, tuple[str, ...]]:
        """Maps each hexagon and heart still to reach to its cheapest way, nearest first."""
        ways = dict(self._cheapest_ways(checked))
        ahead = (target for target in (*self.hexagons, *self.hearts) if ways[target])
        return {
            target: tuple(self.spaces[position] for position in ways[target])
            for target in sorted(ahead, key=lambda target: len(ways[target]))
        }

    def checkmarks_to_finish(self, checked: Iterable[str]) -> int:
        """Counts the fewest further spaces that reach every hexagon and heart.

        It builds a minimum spanning tree: hexagons and hearts are the nodes, and each stretch of
        circles between two of them costs its free circles.
        """
        done, stretches = set(checked), []
        for path in self.paths:
            row = (path.origin, *path.circles, path.to)
            stops = [n for n, place in enumerate(row) if place in self.hearts]
            for a, b in pairwise((0, *stops, len(row) - 1)):
                stretches.append((len(set(row[a + 1 : b]) - done), row[a], row[b]))
        stretches = [s for s in stretches if s[1] not in self.gates - self.open_gates]
        joined = self.reached(())
        cost = len({*self.hearts, *self.paid} - done)
        while crossing := [s for s in stretches if (s[1] in joined) != (s[2] in joined)]:
            free, here, there = min(crossing)
            joined |= {here, there}
            cost += free
        return cost


def with_open_gates(track: Track, places: Iterable[str]) -> Track:
    gates = track.gates.intersection(places)
    return _cached_with_gates(track, gates) if gates else track


@cache
def _cached_with_gates(track: Track, gates: frozenset[str]) -> Track:
    return replace(track, open_gates=gates)
