"""Charts. Each line is one canvas shape, so that 300 games draw as quickly as 3."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, dist
from typing import Any

import flet as ft
import flet.canvas as cv

from companion.ui import theme
from companion.ui.shell import current
from companion.ui.widgets.basics import column, meter, row, spoken
from companion.ui.widgets.buttons import touch_listener
from companion.ui.widgets.lettering import text_width
from companion.ui.widgets.reflow import LINE_HEIGHT
from companion.ui.widgets.texts import body, strong

# In pixels, at the usual text size. `PLOT` is the height of the scores' range.
PLOT = 140
AXIS_TEXT = 11
BADGE_TEXT = 13
GAP = 6
MOST_GAME_NUMBERS = 6
# From this many games on, the line and its dots are finer.
CROWDED_FROM = 40
# More points than this would be closer together than a line is wide.
MOST_POINTS = 120

# Each is a game's number and its total.
Scores = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Plot:
    shapes: list[cv.Shape]
    width: float
    height: float
    # Maps the number of each game that is drawn to its dot's place.
    dots: dict[int, tuple[float, float]]


def plot(
    scores: Scores,
    boxes: Mapping[int, int],
    width: float,
    behind: Scores = (),
    grown: Callable[[float], float] = float,
) -> Plot:
    """Lays out scores by game. `boxes` gives the game that opened each box, for a row of badges.

    `behind` is a second line, which has no dots. `grown` enlarges a text's size.
    """
    size, badge_text = grown(AXIS_TEXT), grown(BADGE_TEXT)
    numbers, totals = zip(*scores, *behind, strict=True)
    first, last, levels = min(numbers), max(numbers), _levels(min(totals), max(totals))
    low, high = levels[0], levels[-1]
    # The margins are as wide and as high as the numbers in them.
    left, number_width = text_width(str(high), size) + GAP, text_width(str(last), size)
    start, span = left + GAP + 2, width - left - GAP - 2 - max(number_width / 2, 2 * GAP)
    top = size + (badge_text + 11 if boxes else 0)
    rise = max(PLOT, (len(levels) - 1) * size * 1.5)
    height = top + rise + 1.5 * size * LINE_HEIGHT + 1

    def x(number: float) -> float:
        return round(start + span * ((number - first) / (last - first) if last > first else 0.5), 1)

    def y(score: float) -> float:
        return round(top + (high - score) / (high - low) * rise, 1)

    style = ft.TextStyle(size=size, height=LINE_HEIGHT, color=theme.MUTED)
    shapes: list[cv.Shape] = [
        cv.Text(left - GAP, y(level), str(level), style, alignment=ft.Alignment.CENTER_RIGHT)
        for level in levels
    ]
    every = ceil((last - first + 1) / min(MOST_GAME_NUMBERS, span // (number_width + 2 * GAP)))
    shapes += (
        cv.Text(x(n), height, str(n), style, alignment=ft.Alignment.BOTTOM_CENTER)
        for n in range(first, last + 1, every)
    )
    rules: list[ft.OffsetValue] = [(at, y(level)) for level in levels for at in (left, width)]
    shapes.append(cv.Points(rules, cv.PointMode.LINES, ft.Paint(theme.SAND, stroke_width=1)))
    shapes += _box_marks(boxes, x, width, top, badge_text)
    if other := [(x(n), y(score)) for n, score in _thinned(behind)]:
        # A single game is drawn as a dash.
        line = other if other[1:] else [(other[0][0] + side, other[0][1]) for side in (-GAP, GAP)]
        shapes.append(cv.Points([*line], cv.PointMode.POLYGON, round_pen(theme.OUTLINE, 2)))
    dots = {n: (x(n), y(score)) for n, score in _thinned(scores)}
    thickness = 3 if last - first < CROWDED_FROM else 1.7
    shapes += (
        cv.Points([*dots.values()], cv.PointMode.POLYGON, round_pen(theme.GREEN, thickness)),
        cv.Points([*dots.values()], paint=round_pen(theme.GREEN, 2.8 * thickness)),
    )
    return Plot(shapes, width, height, dots)


def round_pen(color: str, width: float) -> ft.Paint:
    return ft.Paint(color, stroke_width=width, stroke_cap=ft.StrokeCap.ROUND)


def line_chart(drawn: Plot, label: str, open_game: Callable[[int], object]) -> ft.Control:
    """Shows a plot. A touch gives `open_game` the number of the nearest dot, if one is near."""

    async def on_touch(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if at := event.local_position:
            away, number = min((dist((at.x, at.y), dot), n) for n, dot in drawn.dots.items())
            if away <= theme.TARGET and current().taps.admit(event.control._i):
                await current().tasks.attempt(partial(open_game, number))

    surface = ft.GestureDetector(
        content=cv.Canvas(drawn.shapes, width=drawn.width, height=drawn.height),
        on_tap_up=on_touch,
        on_tap_down=touch_listener(),
        mouse_cursor=ft.MouseCursor.CLICK,
    )
    return spoken(label, surface, image=True)


def _levels(lowest: int, highest: int) -> range:
    """Returns a few round scores, the first below the lowest and the last above the highest."""
    step = next(step for step in (10, 25, 50, 100, 250) if highest - lowest <= 4 * step)
    return range(max(0, (lowest - 1) // step * step), highest + step + 1, step)


def _box_marks(
    boxes: Mapping[int, int], x: Callable[[float], float], width: float, top: float, size: float
) -> list[cv.Shape]:
    """Draws a numbered badge for each box, moved aside if it would overlap or leave the chart."""
    shapes: list[cv.Shape] = []
    pen, middle, badge = ft.Paint(theme.GOLD, stroke_width=1.5), 0.0, size + 7
    style = ft.TextStyle(size, LINE_HEIGHT, color=theme.ON_GOLD, font_family=theme.HEADING_FONT)
    for n, (box, game) in enumerate(sorted(boxes.items(), key=lambda pair: pair[::-1])):
        furthest = width - badge / 2 - (len(boxes) - n - 1) * (badge + 2)
        middle = min(max(x(game), middle + badge + 2), furthest)
        stem: list[ft.OffsetValue] = [(middle, badge), (x(game), top)]
        shapes += (
            cv.Points(stem, cv.PointMode.POLYGON, pen),
            cv.Rect(middle - badge / 2, 0, badge, badge, 5, ft.Paint(theme.GOLD)),
            cv.Text(middle, badge / 2, str(box), style, alignment=ft.Alignment.CENTER),
        )
    return shapes


def _thinned(points: Scores) -> Scores:
    """Keeps the lowest and highest score of each stretch, and both ends."""
    if len(points) <= MOST_POINTS:
        return points
    size = ceil(2 * len(points) / MOST_POINTS)
    stretches = (points[start : start + size] for start in range(0, len(points), size))
    extremes = {pick(part, key=lambda point: point[1]) for part in stretches for pick in (min, max)}
    return sorted(extremes | {points[0], points[-1]})


def bar(
    label: str,
    value: str,
    share: float,
    color: str = theme.GREEN,
    leading: ft.Control | None = None,
) -> ft.Control:
    face = column(
        row(body(label, 14, expand=True), strong(value, 14)),
        meter(share, color),
        spacing=3,
        expand=True,
    )
    return spoken(f"{label}, {value}", row(leading, face, spacing=10))


def signed(change: int, **more: Any) -> ft.Text:
    """Writes a gain or a loss, with its sign and in its colour."""
    color = theme.RED if change < 0 else theme.MOSS if change else theme.MUTED
    return body(f"{change:+}".replace("-", "−") if change else "±0", 14, color, **more)
