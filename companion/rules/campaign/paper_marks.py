"""Copying one track from paper, where a tap marks all that leads to a place."""

from dataclasses import dataclass
from itertools import takewhile

from companion.rules.edition.track import Path, Track


@dataclass(frozen=True)
class Marks:
    track: Track
    circles: tuple[str, ...]

    def toggled(self, place: str, end: str | None) -> tuple[str, ...]:
        """Returns the circles after a tap. In a path's panel, `end` is where the path begins."""
        track = self.track
        is_reached = place in track.reached(self.circles)
        if place not in track.hexagons:
            path = track.path_of[place]
            if ends := self.ends_of(path):
                return self._filled_up_to(path, end if end in ends else ends[0], place)
        elif way_in := next((p for p in track.paths if (p.origin, p.to) == (end, place)), None):
            return self._last_space_toggled(way_in)
        elif is_reached:
            return self._without_hexagon(place)
        return self._with_way_to(place)

    def ends_of(self, path: Path) -> tuple[str, ...]:
        track = self.track
        reached = track.reached(track.connected(c for c in self.circles if c not in path.circles))
        ends = (end for end in (path.origin, path.to) if end in reached)
        return tuple(
            sorted(ends, key=lambda end: not self._checked_start(_counted_from(path, end)))
        )

    def _with_way_to(self, place: str) -> tuple[str, ...]:
        """Checks the way to a place outwards from the start, as players name a branch's far end.

        The cheapest way is the last resort: it may pass a hexagon further out, which nobody named.
        """
        track = self.track
        if track.can_check(self.circles, place):
            return (*self.circles, place)
        ways = (way for way in (self._way_out(place), self._way_round(place)) if way)
        way = min(ways, key=len, default=()) or track.cheapest_way(self.circles, place)
        return track.connected(dict.fromkeys((*self.circles, *way)))

    def _way_out(self, place: str) -> tuple[str, ...] | None:
        """Returns the fewest new spaces in the paths' direction, or None behind a closed gate."""
        track, ways = self.track, []
        if place in track.reached(self.circles):
            return ()
        for path in track.paths:
            row = (*path.circles, path.to)
            if place in row and (before := self._way_out(path.origin)) is not None:
                ways.append(before + self._unchecked(row[: row.index(place) + 1]))
        return min(ways, key=len, default=None)

    def _way_round(self, place: str) -> tuple[str, ...] | None:
        """Returns the fewest new spaces inwards, for a branch that has turned back round a loop."""
        track, ways = self.track, []
        if place in track.reached(self.circles):
            ways_in = (path.circles for path in track.paths if path.to == place)
            return None if any(self._checked_start(row) == row for row in ways_in) else ()
        for path in track.paths:
            row = (*path.circles[::-1], path.origin)
            if place in row and (before := self._way_round(path.to)) is not None:
                ways.append(before + self._unchecked(row[: row.index(place) + 1]))
        return min(ways, key=len, default=None)

    def _unchecked(self, places: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(p for p in places if p in self.track.path_of and p not in self.circles)

    def _without_hexagon(self, hexagon: str) -> tuple[str, ...]:
        """Unchecks a hexagon and its paths. Places beyond stay if another hexagon leads there."""
        track, gone = self.track, {hexagon}
        for path in track.paths:
            beside = {path.origin: path.circles[0], path.to: path.circles[-1]}
            if beside.get(hexagon) in self.circles:
                gone.update(path.circles)
        kept = [space for space in self.circles if space not in gone]
        had = track.reached(self.circles) - {hexagon}
        for path in track.paths:
            reached = track.reached(track.connected(kept))
            if path.origin in reached and path.to in had - reached:
                kept += (space for space in track.spaces_on(path) if space not in kept)
        return track.connected(kept)

    def _last_space_toggled(self, path: Path) -> tuple[str, ...]:
        """Toggles a hexagon that takes a checkmark, as if it were its path's last circle."""
        track, circles = self.track, self.circles
        if path.to in circles and self._checked_start(path.circles) == path.circles:
            before = track.without(circles, path.to)
            return before if len(before) == len(circles) - 1 else (*before, path.to)
        way = (*self._with_way_to(path.circles[0]), *track.spaces_on(path))
        return track.connected(dict.fromkeys(way))

    def _checked_start(self, row: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(takewhile(self.circles.__contains__, row))

    def _filled_up_to(self, path: Path, end: str | None, circle: str) -> tuple[str, ...]:
        row = _counted_from(path, end)
        run, opposite = self._checked_start(row), self._checked_start(row[::-1])
        wanted = run[:-1] if run[-1:] == (circle,) else row[: row.index(circle) + 1]
        # Circles checked from the other end stay, unless the tapped circle is among them.
        cleared = {*run, *(opposite if circle in opposite else ())} - set(wanted)
        circles = dict.fromkeys(c for c in (*self.circles, *wanted) if c not in cleared)
        return self.track.connected(circles)


def _counted_from(path: Path, end: str | None) -> tuple[str, ...]:
    return path.circles[::-1] if end == path.to else path.circles
