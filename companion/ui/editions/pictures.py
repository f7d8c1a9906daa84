"""How an edition's terrains, lines and achievements are drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.rules.vocabulary import Line
from companion.ui import theme


class Picture(NamedTuple):
    # A file of assets/icons, without its ending.
    icon: str
    color: str


@dataclass(frozen=True)
class Pictures:
    terrains: Mapping[str, Picture]
    # For lines that have no terrain. The others get a star.
    lines: Mapping[str, Picture] = field(default_factory=dict)
    # Files of assets/art, by the key of an achievement or line. The others get a meadow.
    tiles: Mapping[str, str] = field(default_factory=dict)
    # The files with which every village begins.
    scenery: tuple[str, ...] = ("meadow",)
    # Where its own meadow, start and boxes lie within assets/art.
    folder: str = ""
    accent: theme.Accent = field(default_factory=dict)

    def tile(self, key: str) -> str:
        return self.tiles.get(key, f"{self.folder}meadow")

    def box(self, is_open: bool) -> str:
        return self.folder + ("box" if is_open else "box_closed")

    def of_line(self, line: Line) -> Picture:
        if line.terrain:
            return self.terrains[line.terrain]
        return self.lines.get(line.key, Picture("star", theme.GOLD))
