"""Things that move when they appear."""

import asyncio
from math import ceil

import flet as ft

from companion.ui.guard import component
from companion.ui.widgets.basics import (
    MIDDLE,
    column,
    hexagon,
    row,
)


def use_delay(seconds: float) -> bool:
    """False at first, and true once this long has passed."""
    passed, set_passed = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(seconds)
        set_passed(True)

    ft.use_effect(wait, [])
    return passed


@component
def PopIn(contents: tuple[object, ...], fill: str, size: float) -> ft.Control:
    """Hexagons that spin into place, one after the other."""
    shown = use_delay(0.15)

    def one(position: int, content: object) -> ft.Control:
        motion = ft.Animation(700 + 90 * position, ft.AnimationCurve.EASE_OUT_BACK)
        return ft.Container(
            hexagon(content, fill, size),
            scale=1 if shown else 0.2,
            rotate=0 if shown else -2.1,
            animate_scale=motion,
            animate_rotation=motion,
        )

    shapes = [one(*item) for item in enumerate(contents)]
    # Even rows of at most 7, which fit the narrowest screen.
    across = ceil(len(shapes) / ceil(len(shapes) / 7))
    rows = (shapes[start : start + across] for start in range(0, len(shapes), across))
    arranged = column(
        *(row(*some, spacing=2, tight=True) for some in rows),
        spacing=0,
        horizontal_alignment=MIDDLE,
    )
    return ft.Semantics(content=arranged, exclude_semantics=True)
