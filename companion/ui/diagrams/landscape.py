"""A few tiles as one short description, from which a diagram is both drawn and counted.

Tiles are parted by semicolons: `1,2 ww..fw w4 new; 2,1 gap`.

- `1,2` is the column and the row. Rows count half tiles, so the tile below is `1,4`.
- `ww..fw` are the edges, clockwise from the top: `w`ood, `f`ield, `v`illage, `t`rack, `r`iver, or
  `.` for meadow. A tile's edges of one terrain are joined. Each edition names the five terrains.
- `w4` is a marker, `w!` a flag, and `w?` only points at a zone. The first of these is the subject.
- `w+` is an objective that is completed, and `o4` a marker of no terrain.
- `new` is the tile being placed, and `gap` an empty place that is drawn.
- `card` is the special tile of the card that is explained, and `pale` a tile that does not count.
- `crossing` is a grade crossing on the tile's track.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

Place = tuple[int, int]

AREAS = "wfv"
LINES = "tr"
_STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_WORDS = ("new", "card", "pale", "crossing")


@dataclass(frozen=True)
class Tile:
    edges: str
    # The terrain of its marker or flag, or of the zone that it points at.
    about: str = ""
    marker: int = 0
    has_flag: bool = False
    is_completed: bool = False
    is_new: bool = False
    is_card: bool = False
    is_pale: bool = False
    has_crossing: bool = False

    def sides(self, terrain: str) -> list[int]:
        return [side for side, edge in enumerate(self.edges) if edge == terrain]


@dataclass(frozen=True)
class Zone:
    terrain: str
    places: tuple[Place, ...]
    # The empty places that its edges face.
    openings: frozenset[Place]

    @property
    def is_closed(self) -> bool:
        return not self.openings


@dataclass(frozen=True, eq=False)
class Landscape:
    tiles: Mapping[Place, Tile]
    gaps: tuple[Place, ...]

    @property
    def subject(self) -> Zone | None:
        """Returns the zone that the diagram is about."""
        zones = (self.zone(place, tile.about) for place, tile in self.tiles.items() if tile.about)
        return next(zones, None)

    @property
    def markers(self) -> list[int]:
        return [tile.marker for tile in self.tiles.values() if tile.marker]

    def zone(self, start: Place, terrain: str) -> Zone:
        places, openings = [start], set()
        for place in places:
            for _side, beyond, edge in self._across(place, terrain):
                if edge is None:
                    openings.add(beyond)
                elif edge == terrain and beyond not in places:
                    places.append(beyond)
        return Zone(terrain, tuple(places), frozenset(openings))

    def cuts(self) -> list[tuple[Place, int]]:
        """Lists the sides at which a track or river runs into something else."""
        return [
            (place, side)
            for place in self.tiles
            for terrain in LINES
            for side, _beyond, edge in self._across(place, terrain)
            if edge not in (None, terrain)
        ]

    def _across(self, place: Place, terrain: str) -> Iterator[tuple[int, Place, str | None]]:
        """Yields each side of this terrain, the place beyond it, and the edge that it meets."""
        for side in self.tiles[place].sides(terrain):
            beyond = (place[0] + _STEPS[side][0], place[1] + _STEPS[side][1])
            other = self.tiles.get(beyond)
            yield side, beyond, other.edges[(side + 3) % 6] if other else None


@cache
def read(description: str) -> Landscape:
    tiles, gaps = {}, []
    for entry in description.split(";"):
        position, edges, *extras = entry.split()
        column, row = map(int, position.split(","))
        if edges == "gap":
            gaps.append((column, row))
            continue
        mark = next((extra for extra in extras if extra not in _WORDS), "")
        marker = int(mark[1:]) if mark[1:].isdecimal() else 0
        tiles[column, row] = Tile(
            edges,
            mark[:1],
            marker,
            has_flag=mark.endswith("!"),
            is_completed=mark.endswith("+"),
            is_new="new" in extras,
            is_card="card" in extras,
            is_pale="pale" in extras,
            has_crossing="crossing" in extras,
        )
    return Landscape(tiles, tuple(gaps))
