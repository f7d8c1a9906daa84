"""Things that move when they appear: for under a second, and not where motion is reduced."""

import asyncio
from math import ceil

import flet as ft

from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.widgets.basics import MIDDLE, column, hexagon, row

# Seconds until the screen is drawn.
_PAUSE = 0.15
# Seconds in which all circles are filled.
_FILLING = 0.7
# A tile that has dropped stays this much larger than its neighbours.
LANDED_SCALE = 1.3
# This many pixels of hexagons fit across the narrowest screen.
_ROW = 280


def use_delay(seconds: float) -> bool:
    """Returns False at first, and True once this many seconds have passed."""
    passed, set_passed = ft.use_state(current().look.reduces_motion)

    async def wait() -> None:
        await asyncio.sleep(seconds)
        set_passed(True)

    ft.use_effect(wait, [])
    return passed


@component
def PopIn(contents: tuple[object, ...], fill: str, size: float) -> ft.Control:
    """Draws hexagons that spin into place, one after the other."""
    shown = use_delay(_PAUSE)

    def one(position: int, content: object) -> ft.Control:
        milliseconds = 400 + 400 * (position + 1) // len(contents)
        motion = ft.Animation(milliseconds, ft.AnimationCurve.EASE_OUT_BACK)
        return ft.Container(
            hexagon(content, fill, size),
            scale=1 if shown else 0.2,
            rotate=0 if shown else -2.1,
            animate_scale=motion,
            animate_rotation=motion,
        )

    shapes = [one(*item) for item in enumerate(contents)]
    across = ceil(len(shapes) / ceil(len(shapes) / (_ROW // (size + 2))))
    rows = (shapes[start : start + across] for start in range(0, len(shapes), across))
    arranged = column(
        *(row(*some, spacing=2, tight=True) for some in rows),
        spacing=0,
        horizontal_alignment=MIDDLE,
    )
    return ft.Semantics(content=arranged, exclude_semantics=True)


@component
def Reveal(before: ft.Control, after: ft.Control) -> ft.Control:
    """Fades one picture into another, as when a box opens or a pale tile gets its colour."""
    shown = use_delay(2 * _PAUSE)
    fading = ft.Animation(450, ft.AnimationCurve.EASE_IN_OUT)
    return ft.Container(
        ft.Stack(
            [
                ft.Container(before, opacity=0 if shown else 1, animate_opacity=fading),
                ft.Container(after, opacity=1 if shown else 0, animate_opacity=fading),
            ]
        ),
        scale=1 if shown else 0.85,
        animate_scale=ft.Animation(600, ft.AnimationCurve.EASE_OUT_BACK),
    )


@component
def Drop(picture: ft.Control) -> ft.Control:
    """Lets a tile fall into its place."""
    has_landed = use_delay(2 * _PAUSE)
    falling = ft.Animation(600, ft.AnimationCurve.BOUNCE_OUT)
    return ft.Container(
        picture,
        scale=LANDED_SCALE if has_landed else 2,
        offset=ft.Offset(0, 0 if has_landed else -0.3),
        animate_scale=falling,
        animate_offset=falling,
    )


def use_count_up(count: int, start: int | None = None) -> int:
    """Follows a rising count one by one, from `start` if given, and a falling one at once."""
    shown, show = ft.use_state(count if start is None else start)
    is_at_once = count < shown or current().look.reduces_motion
    # A newer count takes over from one that is still being counted.
    wanted = ft.use_memo(lambda: [count], [])
    wanted[0] = count

    async def follow() -> None:
        for next_one in range(count if is_at_once else shown + 1, count + 1):
            await asyncio.sleep(0 if is_at_once else min(0.12, _FILLING / (count - shown)))
            if wanted[0] == count:
                show(next_one)

    ft.use_effect(follow, [count])
    return count if is_at_once else shown
