"""How an edition's terrains, lines and achievements are drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.rules.edition.lines import Line
from companion.ui import theme


class Picture(NamedTuple):
    # The icon names a file in assets/icons, without its ending.
    icon: str
    color: str


@dataclass(frozen=True)
class Pictures:
    terrains: Mapping[str, Picture]
    # These are for lines without a terrain. A line that is not listed gets a star.
    lines: Mapping[str, Picture] = field(default_factory=dict)
    # Maps an achievement or line to a file in assets/art. Any other key gets a meadow.
    tiles: Mapping[str, str] = field(default_factory=dict)
    # The files with which every village begins.
    scenery: tuple[str, ...] = ("meadow",)
    # The folder within assets/art that holds the edition's meadow, start and boxes.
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
