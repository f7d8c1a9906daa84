"""A QR code that shows one part after another."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO

import flet as ft
import segno

from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import spoken

# A camera gets about five pictures of each code, of which the first may be half the one before.
SECONDS_PER_CODE = 0.16


def picture_of(text: str) -> bytes:
    """Draws a code as a PNG with one pixel for each square."""
    # Compressed data looks alike under every mask, and choosing one takes most of the time.
    code = segno.make_qr(text, error="L", boost_error=False, mask=2, encoding="utf-8")
    code.save(file := BytesIO(), "png")
    return file.getvalue()


def _rounds(count: int) -> Iterator[int]:
    """Yields the parts in a new order each round, so that a slow camera misses other ones."""
    order = [*range(count)]
    yield from order[1:]
    while count > 1:
        random.shuffle(order)
        yield from order


@component
def ChangingCode(texts: tuple[str, ...], side: float) -> ft.Control:
    shell = current()
    picture: Callable[[int], bytes] = ft.use_memo(
        lambda: cache(lambda number: picture_of(texts[number])), [texts]
    )
    shown, set_shown = ft.use_state(0)
    has_left = ft.use_memo(asyncio.Event, [])

    async def turn() -> None:
        shell.drawing.on_leaving.add(has_left.set)
        for number in _rounds(len(texts)):
            due = time.monotonic() + SECONDS_PER_CODE
            # Let the current code reach the screen, and draw the next one while it is shown.
            await asyncio.sleep(SECONDS_PER_CODE / 4)
            picture(number)
            await asyncio.sleep(due - time.monotonic())
            if has_left.is_set():
                return
            set_shown(number)

    # Flet cancels the task before it cleans up.
    ft.use_effect(turn, [texts], lambda: shell.drawing.on_leaving.discard(has_left.set))
    image = ft.Image(
        picture(shown % len(texts)),
        width=side,
        height=side,
        fit=ft.BoxFit.FILL,
        filter_quality=ft.FilterQuality.NONE,
        gapless_playback=True,
        border_radius=12,
    )
    return spoken(_("QR code for the other phone"), image, image=True)
