"""Copying one track from paper, where a tap marks all that leads to a place."""

from dataclasses import dataclass
from itertools import takewhile

from companion.rules.graph import Track
from companion.rules.vocabulary import Path


@dataclass(frozen=True)
class Marks:
    track: Track
    circles: tuple[str, ...]

    def toggled(self, place: str, end: str | None) -> tuple[str, ...]:
        circles, track = self.circles, self.track
        path = track.path_of.get(place)
        if path and place in path.circles and (ends := self.ends_of(path)):
            return self._filled(path, end if end in ends else ends[0], place)
        if place not in track.reached(circles):
            return circles + track.cheapest_way(circles, place)
        if place not in track.path_of:
            ways_in = {track.path_of[c] for c in circles if place in track.hexagons_touching(c)}
            return track.connected(c for c in circles if track.path_of[c] not in ways_in)
        before = track.without(circles, place)
        return before if len(before) == len(circles) - 1 else (*before, place)

    def ends_of(self, path: Path) -> tuple[str, ...]:
        track = self.track
        reached = track.reached(track.connected(c for c in self.circles if c not in path.circles))
        ends = (end for end in (path.origin, path.to) if end in reached)
        return tuple(sorted(ends, key=lambda end: not self._run(_counted_from(path, end))))

    def _run(self, row: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(takewhile(self.circles.__contains__, row))

    def _filled(self, path: Path, end: str | None, circle: str) -> tuple[str, ...]:
        row = _counted_from(path, end)
        run, opposite = self._run(row), self._run(row[::-1])
        wanted = run[:-1] if run[-1:] == (circle,) else row[: row.index(circle) + 1]
        # Circles from the other end stay, unless this one was among them.
        cleared = {*run, *(opposite if circle in opposite else ())} - set(wanted)
        circles = dict.fromkeys(c for c in (*self.circles, *wanted) if c not in cleared)
        return self.track.connected(circles)


def _counted_from(path: Path, end: str | None) -> tuple[str, ...]:
    return path.circles[::-1] if end == path.to else path.circles
