"""Enlarging the drawn map, and scrolling it so that the same spot stays in the middle."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.guard import component
from companion.ui.map.map_geometry import RIM, Geometry, Point
from companion.ui.page.layout import MARGIN
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import STRETCH, apart, row
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.reflow import Fitting

# In percent, as `zoom` in the address.
_STEPS = (100, 130, 160, 200, 300)
_SCROLL_EVERY_MS = 100


def _text_size_step() -> int:
    """Returns the zoom at which the names are as much enlarged as all other text."""
    return max(_STEPS[0], round(100 * current().look.text_scale))


def _steps() -> list[int]:
    return sorted({*_STEPS, _text_size_step()})


def _step() -> int:
    wanted = current().navigation.query_number("zoom")
    return wanted if wanted in _steps() else _text_size_step()


def _go_to(step: int) -> None:
    if step != _step():
        current().navigation.set_query(zoom=step if step != _text_size_step() else None)


def zoom() -> float:
    return _step() / 100


def zoom_keys() -> ft.Control:
    def key(picture: str, label: str, by: int) -> ft.Control:
        def next_step() -> int:
            steps = _steps()
            return steps[min(max(steps.index(_step()) + by, 0), len(steps) - 1)]

        # At the last step the key stays alive, so that it keeps the keyboard's focus.
        color = theme.OUTLINE if next_step() == _step() else theme.INK
        return icon_button(picture, label, lambda: _go_to(next_step()), color)

    keys = key("minus", _("Zoom out"), -1), key("plus", _("Zoom in"), 1)
    return ft.Container(
        row(*keys, spacing=0, tight=True, data=Fitting.ONE_LINE),
        bgcolor=theme.CARD,
        border=ft.Border.all(1, theme.OUTLINE),
        border_radius=16,
    )


@dataclass
class _Axis:
    """The map and the view onto it in one direction, in pixels."""

    # The spot in the middle of the view, as a share of the map.
    middle: float
    view: float = 0
    map: float = 0
    # All that scrolls, and the part of it that follows the map.
    whole: float = 0
    after: float = 0
    # The spot between two fingers as they came down, as a share of the map.
    pinched: float = 0
    # The scrolling that the app asked for must not count as the player's.
    asked: set[int] = field(default_factory=set)

    @property
    def before(self) -> float:
        return self.whole - self.after - self.map

    @property
    def offset(self) -> int:
        wanted = self.before + self.middle * self.map - self.view / 2
        return max(0, int(min(wanted, self.whole - self.view)))

    def follow(self, event: ft.OnScrollEvent) -> None:
        if round(event.pixels) not in self.asked:
            self.asked.clear()
            self.middle = (event.pixels + self.view / 2 - self.before) / self.map

    def pinch(self, at: float) -> None:
        """Notes which spot of the map is `at` this place in the view."""
        self.pinched = (self.offset + at - self.before) / self.map

    def hold(self, at: float, length: float) -> None:
        """Moves the middle so that the pinched spot is `at` this place on a map of this length."""
        self.middle = self.pinched + (self.view / 2 - at) / length


@dataclass
class _Window:
    across: _Axis
    down: _Axis
    # The map's size when it was last scrolled into place, and the zoom as two fingers came down.
    placed_at: Point | None = None
    pinched_from: int = 0


@component
def ZoomedMap(
    above: tuple[ft.Control | None, ...],
    picture: ft.Control,
    shape: Geometry,
    width: float,
    middle: Point | None,
) -> ft.Control:
    """Scrolls the map both ways. It opens with `middle` in the middle, or else at the very top."""
    x, y = (middle[0] / shape.width, middle[1] / shape.height) if middle else (0.5, -1)
    window = ft.use_memo(lambda: _Window(_Axis(x), _Axis(y)), [])
    _rested_at, rest_at = ft.use_state(0)
    across, down = window.across, window.down
    size = across.map, down.map = (shape.width + 2 * RIM) * zoom(), shape.height * zoom()
    across.view, across.whole = width, max(width, across.map)
    across.after = (across.whole - across.map) / 2
    # The zoom keys may cover an enlarged map, so its foot can be scrolled clear of them.
    down.after = MARGIN + (theme.TARGET if across.map > width else 0)
    # Only a new size moves the map, so that it stays under a finger that taps it.
    is_new = size != window.placed_at

    def measure(name: str, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        setattr(down, name, event.height)
        if is_new and down.view and down.whole:
            window.placed_at = size
            for axis, control in ((down, upright), (across, sideways)):
                axis.asked.add(axis.offset)
                current().tasks.if_possible(partial(control.scroll_to, axis.offset))

    def scrolling(axis: _Axis) -> dict[str, Any]:
        def on_scroll(event: ft.OnScrollEvent) -> None:
            if window.placed_at == size:
                axis.follow(event)
                if any(above) and event.event_type is ft.ScrollType.END and not axis.asked:
                    rest_at(across.offset)

        return {"on_scroll": on_scroll, "scroll_interval": _SCROLL_EVERY_MS}

    # The texts above the map stay in view, however far it is scrolled aside.
    beside = ft.Margin.only(left=across.offset + MARGIN)
    texts = [
        ft.Container(apart(one), width=width - 2 * MARGIN, margin=beside) for one in above if one
    ]
    inset = ft.Padding.only(left=across.before + RIM * zoom(), bottom=down.after)
    content = ft.Container(
        ft.Column([*texts, ft.Container(picture, padding=inset, data=Fitting.PICTURE)], spacing=10),
        width=across.whole,
        on_size_change=lambda event: measure("whole", event),
    )
    upright = ft.Column([content], scroll=ft.ScrollMode.AUTO, **scrolling(down))
    # The other way round, Flutter would tell a screen reader wrong places for the targets.
    sideways = ft.Row(
        [upright], scroll=ft.ScrollMode.HIDDEN, vertical_alignment=STRETCH, **scrolling(across)
    )
    view = ft.Container(sideways, on_size_change=lambda event: measure("view", event))
    return _with_pinch_zoom(view, window, size)


def _with_pinch_zoom(view: ft.Control, window: _Window, size: Point) -> ft.Control:
    """Lets two fingers zoom. It wraps the scrolling views, so that they keep their drags."""
    drawn_at = _step()

    def begin(event: ft.ScaleStartEvent[ft.GestureDetector]) -> None:
        window.pinched_from = _step()
        window.across.pinch(event.local_focal_point.x)
        window.down.pinch(event.local_focal_point.y)

    def spread(event: ft.ScaleUpdateEvent[ft.GestureDetector]) -> None:
        if event.pointer_count < 2:
            return
        step = min(_steps(), key=lambda one: abs(one - window.pinched_from * event.scale))
        if step != _step():
            window.across.hold(event.local_focal_point.x, size[0] * step / drawn_at)
            window.down.hold(event.local_focal_point.y, size[1] * step / drawn_at)
            _go_to(step)

    return ft.GestureDetector(
        content=view, on_scale_start=begin, on_scale_update=spread, exclude_from_semantics=True
    )
