"""The village of what a group has won. Each new tile keeps its place as the village grows."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from math import isqrt
from typing import Any

import flet as ft

from companion.rules.campaign.progress import Progress, Reason
from companion.rules.edition.edition import Edition
from companion.rules.edition.rewards import Prize
from companion.rules.sheet.kit import Kit
from companion.ui.editions import pictures_of
from companion.ui.widgets import art
from companion.ui.widgets.motion import Drop

_WIDEST_TILE = 84
# A village is this many times as wide as it is high.
_SPREAD = 2.1
# These distances are in tile widths. Neighbours overlap by their outlines.
_ACROSS = 0.73
_DOWN = 0.85


@cache
def plots(count: int) -> list[tuple[float, float]]:
    """Returns the top left corners of this many tiles, from the middle outwards, in tile widths."""
    reach = range(-isqrt(count) - 2, isqrt(count) + 3)
    grid = ((x * _ACROSS, (y + x % 2 / 2) * _DOWN) for x in reach for y in reach)
    return sorted(grid, key=lambda at: round((at[0] / _SPREAD) ** 2 + at[1] ** 2, 6))[:count]


def _tiles(progress: Progress, kit: Kit) -> list[str]:
    pictures = pictures_of(progress.edition)
    # A game's goals are shown before the cards that its checkmarks reach.
    in_order = sorted(progress.unlocks, key=lambda one: (one.game, one.reason is Reason.TRACK))
    won = (unlock.key for unlock in in_order if unlock.prize is Prize.ACHIEVEMENT)
    return [*pictures.scenery, *(pictures.tile(key) for key in won if key in kit.achievements)]


def village(
    progress: Progress, width: float, height: float, newest: str = "", without: Collection[str] = ()
) -> ft.Control:
    """Draws the group's village as large as fits. The tile of `newest` drops into its place.

    The achievements in `without` are left out, as they are still to be shown.
    """
    kit = replace(progress.kit, achievements=progress.kit.achievements.difference(without))
    names = _tiles(progress, kit)
    dropping = pictures_of(progress.edition).tile(newest) if newest else None
    across, down = zip(*plots(len(names)), strict=True)
    left, top = min(across), min(down)
    wide, high = max(across) - left + 1, max(down) - top + art.RATIO
    size = min(_WIDEST_TILE, width / wide, height / high)
    places: dict[int, dict[str, Any]] = {
        n: {"left": (x - left) * size, "top": (y - top) * size}
        for n, (x, y) in enumerate(zip(across, down, strict=True))
    }
    last = max((n for n, name in enumerate(names) if name == dropping), default=None)
    tiles = [
        art.drawing(name, size, False, **places[n]) for n, name in enumerate(names) if n != last
    ]
    if last is not None:
        tiles.append(ft.Container(Drop(art.drawing(names[last], size)), **places[last]))
    return ft.Stack(
        tiles, width=wide * size, height=high * size, clip_behavior=ft.ClipBehavior.NONE
    )


def skyline(
    progress: Progress, kit: Kit, width: float, size: float = 76, repeats: bool = True
) -> ft.Stack:
    """Draws the kit's newest tiles in a band that the lower edge cuts off.

    Unless it `repeats` them, more of each tile shows, and a young village leaves the ends empty.
    """
    names, count = _tiles(progress, kit)[::-1], int(width / size / _ACROSS) + 2
    first = (width - (count - 1) * _ACROSS * size - size) / 2
    places = sorted(range(count), key=lambda n: abs(2 * n - count + 1))
    used = places if repeats else places[: len(names)]
    upper = [(n, n % 2 / 2) for n in sorted(used, key=lambda n: n % 2)]
    tiles = [
        art.drawing(
            names[k % len(names)], size, left=first + n * _ACROSS * size, top=y * _DOWN * size
        )
        for k, (n, y) in enumerate(upper)
    ]
    return ft.Stack(tiles, width=width, height=size * _DOWN * (1 if repeats else 1.4))


def countryside(edition: Edition, width: float, size: float = 76) -> ft.Control:
    """Draws two rows of the tiles that every group has, so it spoils nothing."""
    names, count = pictures_of(edition).scenery, int(width / size / _ACROSS) + 2
    first = (width - (count - 1) * _ACROSS * size - size) / 2
    tiles = [
        art.drawing(
            names[(n + 2 * y) % len(names)],
            size,
            left=first + n * _ACROSS * size,
            top=(y + n % 2 / 2) * _DOWN * size,
        )
        for y in (0, 1)
        for n in range(count)
    ]
    return ft.Stack(tiles, width=width, height=size * _DOWN * 1.75)
