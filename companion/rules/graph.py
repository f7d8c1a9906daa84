"""A track as a graph of circles and hexagons, and the moves on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import pairwise

from companion.rules.vocabulary import Path, Prize, Reward


@dataclass(frozen=True, eq=False)
class Track:
    """A space is what takes a checkmark: every circle, and each hexagon that is `paid`.

    Any other hexagon is reached for nothing, with a circle beside it.
    """

    # The order decides between routes of equal cost. The first begins at the start.
    paths: tuple[Path, ...]
    # By hexagon or circle.
    prizes: Mapping[str, Reward]
    # Where each hexagon is printed, as (column, row) from the top left.
    layout: Mapping[str, tuple[float, float]]
    # This many paths leave no choice, so their spaces are checked automatically.
    forced_paths: int = 0
    paid: frozenset[str] = frozenset()
    # Places that only another track reaches, and those of them that it has reached.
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
        """For each space, in the table's order. A hexagon belongs to the first path to it."""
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

    def hexagons_touching(self, space: str) -> list[str]:
        """Those that come with it for nothing."""
        beside = (p for p in self._neighbours[space] if p not in self.path_of)
        return [place for place in beside if place != self.start and place not in self.gates]

    def path_into(self, checked: Collection[str], space: str) -> Path:
        """Several paths may lead to a hexagon."""
        if space not in self.paid:
            return self.path_of[space]
        return next(self.path_of[p] for p in reversed([*checked]) if p in self._neighbours[space])

    def reached(self, checked: Iterable[str]) -> set[str]:
        """The start, the checked spaces and every free hexagon that one of them touches."""
        places = {self.start, *self.open_gates}
        for space in checked:
            places.update((space, *self.hexagons_touching(space)))
        return places

    def _is_free_beside(self, space: str, places: Collection[str]) -> bool:
        return (
            space in self.path_of
            and space not in places
            and any(place in places for place in self._neighbours[space])
        )

    def can_check(self, checked: Iterable[str], space: str) -> bool:
        return self._is_free_beside(space, self.reached(checked))

    def connected(self, spaces: Iterable[str]) -> tuple[str, ...]:
        """The spaces that lead back to the start, ordered by taking the earliest legal one."""
        waiting, places, order = list(spaces), self.reached(()), []
        while space := next((s for s in waiting if self._is_free_beside(s, places)), None):
            waiting.remove(space)
            order.append(space)
            places |= self.reached([space])
        return tuple(order)

    def without(self, checked: Sequence[str], space: str) -> tuple[str, ...]:
        return self.connected(other for other in checked if other != space)

    def cheapest_way(self, checked: Iterable[str], target: str) -> tuple[str, ...]:
        """The spaces to check, in order, to reach a hexagon or a circle."""
        # Comparing ways as tuples of table positions lets the table's order settle ties.
        queue: list[tuple[int, tuple[int, ...], str]]
        queue = [(0, (), place) for place in sorted(self.reached(checked))]
        order, seen = self._table_order, set()
        while True:
            _, way, place = heappop(queue)
            if place == target:
                return tuple(self.spaces[position] for position in way)
            if place not in seen:
                seen.add(place)
                for neighbour in self._neighbours[place]:
                    longer = (*way, order[neighbour]) if neighbour in order else way
                    heappush(queue, (len(longer), longer, neighbour))

    def ways_ahead(self, checked: Collection[str]) -> dict[str, tuple[str, ...]]:
        """The cheapest way to each hexagon and heart still to reach, nearest first."""
        places, targets = self.reached(checked), (*self.hexagons, *self.hearts)
        ways = {t: self.cheapest_way(checked, t) for t in targets if t not in places}
        return dict(sorted(ways.items(), key=lambda item: len(item[1])))

    def checkmarks_to_finish(self, checked: Iterable[str]) -> int:
        """The fewest further spaces that reach every hexagon and heart.

        A minimum spanning tree: hexagons and hearts are the nodes, and each stretch of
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
    return _opened(track, gates) if gates else track


@cache
def _opened(track: Track, gates: frozenset[str]) -> Track:
    return replace(track, open_gates=gates)
