"""The landscape tiles: in colour once won, and pale until then."""

import re
from functools import cache
from typing import Any

import flet as ft
import flet.canvas as cv

from companion import bundled
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Section
from companion.rules.edition.rewards import Prize
from companion.ui import theme
from companion.ui.editions import pictures_of
from companion.ui.shell import current
from companion.ui.widgets.basics import icon

# A tile's height for each pixel of its width.
RATIO = 0.87
# The page shows through a pale tile, so that it is dim in the dark theme.
_PALE_OPACITY = 0.55
_INK_ON_BOX = "#3d3128"


@cache
def _source(name: str, pale: bool) -> str:
    source = (bundled.ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return re.sub(r'"#([0-9a-fA-F]{6})"', _sepia, source) if pale else source


def _sepia(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[1])
    grey = 0.3 * red + 0.59 * green + 0.11 * blue
    return f'"#{bytes(round(grey * tint) for tint in (1, 0.97, 0.88)).hex()}"'


def drawing(name: str, width: float, pale: bool = False, **more: Any) -> ft.Control:
    return ft.Image(
        _source(name, pale),
        width=width,
        height=width * RATIO,
        opacity=_PALE_OPACITY if pale else 1,
        exclude_from_semantics=True,
        **more,
    )


def of(key: str, edition: Edition, width: float, pale: bool = False) -> ft.Control:
    """Draws the tile of an achievement or a line."""
    return drawing(pictures_of(edition).tile(key), width, pale)


def box(
    number: int, edition: Edition, width: float, is_open: bool, pale: bool = False
) -> ft.Control:
    # The number grows with large text only as far as its box has room.
    size = min(current().layout.grown(width * 0.24), width * 0.32)
    style = ft.TextStyle(size=size, color=_INK_ON_BOX, font_family=theme.HEADING_FONT)
    if pale:
        style.color = theme.INK
    digit = cv.Text(width / 2, width * 0.6, str(number), style, alignment=ft.Alignment.CENTER)
    picture = drawing(pictures_of(edition).box(is_open), width, pale)
    return ft.Stack([picture, cv.Canvas([digit], width=width, height=width * RATIO)])


def place(
    key: str, edition: Edition, width: float, reached: bool, pale: bool | None = None
) -> ft.Control:
    """Draws the tile of a hexagon, a heart circle or the start."""
    reward, hearts, pictures = edition.map.prizes.get(key), edition.pad.hearts, pictures_of(edition)
    pale = not reached if pale is None else pale
    if key == edition.track.start:
        return drawing(f"{pictures.folder}start", width)
    if reward and reward.prize is Prize.BOX:
        return drawing(pictures.box(reached), width, pale)
    return of(hearts.line if hearts and key in edition.track.hearts else key, edition, width, pale)


def line_icon(line: str, edition: Edition) -> ft.Control:
    return icon(*pictures_of(edition).of_line(edition.pad.lines[line]))


def of_line(line: str, edition: Edition, width: float) -> ft.Control:
    """Draws a terrain's icon, or any other line's tile."""
    is_terrain = edition.pad.lines[line].section is Section.OBJECTIVES
    return line_icon(line, edition) if is_terrain else of(line, edition, width)
