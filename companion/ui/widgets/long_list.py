"""A list of any length, of which only the part near the screen is drawn.

Blank room stands in for the rest, so the scroll bar and a flick reach all of it. The list is cut
into stretches, whose heights are guessed until Flutter has measured them.
"""

from bisect import bisect
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from itertools import accumulate
from math import ceil
from typing import Any

import flet as ft

from companion.ui.guard import component, memo
from companion.ui.page.drawing import Signal
from companion.ui.shell import current
from companion.ui.widgets.basics import apart, column
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import use_later

# Rows in a stretch.
STRETCH = 5
# Stretches that stay drawn after they have left the screen.
_MOST_DRAWN = 10
# A usual row's height with its gap, at the usual text size.
_ROW = 90
_GAP = 10
# The least height that the bars and the cards above the list take.
_FRAME = 150
# Screens that are drawn ahead of a scrolling finger.
_AHEAD = 1.5


class Scrolling:
    """How far a list is scrolled, and which part of it is drawn."""

    def __init__(self) -> None:
        self.changed = Signal()
        self.drawn = range(0)
        self._first_row: int | None = None
        self._offset = 0.0
        self._heights: list[float] = []
        self._rows: Hashable = None
        self._must_jump = False
        self._scroll_to: Callable[..., Awaitable[None]] | None = None

    def follow(self, scroller: ft.Column) -> None:
        """Listens to the column that holds the list."""
        # With an interval, Flet may drop the last event, which tells where the list has stopped.
        scroller.on_scroll, scroller.scroll_interval = self._on_scroll, 0
        self._scroll_to = scroller.scroll_to

    def go_to(self, row: int) -> None:
        """Makes the list show that row first when it is next drawn. Near the top, it stays."""
        if row or self._offset > current().layout.height:
            self._first_row = row

    def hold(self, count: int, rows: Hashable) -> None:
        """Sets the list's length. `rows` is any value that changes whenever its rows do."""
        if (count, rows) == self._rows and self._first_row is None:
            return
        # The old heights stay, so that the rows on view keep their place.
        stretches, guess = ceil(count / STRETCH), STRETCH * _ROW * current().look.text_scale
        self._rows, self._heights = (count, rows), (self._heights + [guess] * stretches)[:stretches]
        if self._first_row is not None:
            self._offset = self.room(slice(self._first_row // STRETCH))
            self._first_row, self._must_jump = None, True
        self.drawn = self._within(0)

    def come_back(self) -> None:
        """Makes a list that is shown anew return to where it was left."""
        self.drawn, self._must_jump = self._within(0), self._offset > 0

    def shed(self) -> None:
        """Drops the rows that are out of sight, so that the next redraw is quicker."""
        self.drawn = self._within(0)
        current().drawing.notify(self.changed)

    def reach_ahead(self) -> bool:
        """Adds the stretches that may soon come into view, and returns whether there were any."""
        near, before = self._within(_AHEAD), self.drawn
        start, stop = min(near.start, before.start), max(near.stop, before.stop)
        spare = max(0, _MOST_DRAWN - len(near))
        if near.start <= before.stop and before.start <= near.stop:
            near = range(max(start, near.start - spare), min(stop, near.stop + spare))
        self.drawn = near
        return near != before

    def _within(self, screens: float) -> range:
        ends, height = [*accumulate(self._heights)], current().layout.height
        # The cards above the list push its rows lower than `_heights` says, so reach further up.
        top = self._offset - max(screens * height, height / 2)
        bottom = self._offset + (1 + screens) * height - _FRAME
        stop = min(bisect(ends, bottom) + 1, len(ends))
        return range(min(bisect(ends, top), max(0, stop - 2)), stop)

    def room(self, part: slice) -> float:
        return sum(self._heights[part])

    def measure(self, stretch: int, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        """Notes a height. If that stretch lies above the screen, the rows on view stay put."""
        if stretch not in self.drawn:
            return
        growth = event.height - self._heights[stretch]
        is_above = self.room(slice(stretch + 1)) <= self._offset + 1
        self._heights[stretch] = event.height
        if self._must_jump:
            self._must_jump = False
            self._scroll(offset=self._offset)
        if is_above and abs(growth) > 1:
            self._offset += growth
            self._scroll(delta=growth)
        if self._within(0).stop > self.drawn.stop:
            self._draw_ahead()

    def _scroll(self, **to: float) -> None:
        if self._scroll_to:
            current().tasks.if_possible(partial(self._scroll_to, **to))

    def _on_scroll(self, event: ft.OnScrollEvent) -> None:
        self._offset = event.pixels
        self._draw_ahead()

    def _draw_ahead(self) -> None:
        if self.reach_ahead():
            current().drawing.notify(self.changed)


def long_list(
    scrolling: Scrolling, count: int, rows: Hashable, draw: Callable[[int], Cards]
) -> ft.Control:
    """Draws a long list. `draw` gives a row's cards, and `rows` changes whenever the rows do."""
    scrolling.hold(count, rows)
    return _List(scrolling, count, draw, scrolling.changed)


@component
def _List(
    scrolling: Scrolling, count: int, draw: Callable[[int], Cards], _changed: Signal
) -> ft.Control:
    ft.use_memo(scrolling.come_back, [])
    is_due = use_later()
    ft.use_memo(lambda: is_due and scrolling.reach_ahead(), [is_due])

    def stretch(n: int) -> ft.Control:
        rows = _Stretch(range(n * STRETCH, min(count, (n + 1) * STRETCH)), draw)
        return ft.Container(rows, key=f"stretch {n}", on_size_change=partial(scrolling.measure, n))

    drawn = scrolling.drawn
    return column(
        ft.Container(key="above", height=scrolling.room(slice(drawn.start))),
        *map(stretch, drawn),
        ft.Container(key="below", height=scrolling.room(slice(drawn.stop, None))),
        spacing=0,
        visible=count > 0,
    )


@memo
def _Stretch(rows: range, draw: Callable[[int], Cards]) -> ft.Control:
    cards = (apart(card) for row in rows for card in draw(row) if card)
    return column(*cards, spacing=_GAP, margin=ft.Margin.only(top=_GAP if rows.start else 0))
