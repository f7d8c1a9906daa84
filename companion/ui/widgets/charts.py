"""Charts. Each line is one canvas shape, so that 300 games draw as quickly as 3."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

import flet as ft
import flet.canvas as cv

from companion.ui import theme
from companion.ui.shell import current
from companion.ui.widgets.basics import (
    CARD_PADDING,
    body,
    column,
    meter,
    row,
    spoken,
    strong,
)
from companion.ui.widgets.lettering import text_width
from companion.ui.widgets.reflow import LINE_HEIGHT

# The height of the scores' range, at the usual text size.
PLOT = 140
AXIS_TEXT, BADGE_TEXT = 11, 13
GAP = 6
MOST_GAME_NUMBERS = 6
MOST_DOTS = 40
# More points than this would be closer together than a line is wide.
MOST_POINTS = 120


@dataclass(frozen=True)
class Series:
    # Each point is a game's number and its total.
    points: Sequence[tuple[int, int]]
    color: str = theme.GREEN
    width: float = 3


def line_chart(lines: Sequence[Series], label: str, boxes: Mapping[int, int]) -> ft.Control:
    """Draws scores by game. `boxes` gives the game that opened each box, for a row of badges."""
    layout = current().layout
    width, size = layout.column_width - 2 * (CARD_PADDING + 2), layout.grown(AXIS_TEXT)
    numbers, scores = zip(*(point for line in lines for point in line.points), strict=True)
    first, last, levels = min(numbers), max(numbers), _levels(min(scores), max(scores))
    low, high = levels[0], levels[-1]
    # The margins are as wide and as high as the numbers in them.
    left, number_width = text_width(str(high), size) + GAP, text_width(str(last), size)
    start, span = left + GAP + 2, width - left - GAP - 2 - max(number_width / 2, 2 * GAP)
    top = size + (_badge_size() + 4 if boxes else 0)
    plot = max(PLOT, (len(levels) - 1) * size * 1.5)
    height = top + plot + 1.5 * size * LINE_HEIGHT + 1

    def x(number: float) -> float:
        return round(start + span * ((number - first) / (last - first) if last > first else 0.5), 1)

    def y(score: float) -> float:
        return round(top + (high - score) / (high - low) * plot, 1)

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
    shapes += _box_marks(boxes, x, width, top)
    for line in lines:
        points: list[ft.OffsetValue] = [(x(n), y(score)) for n, score in _thinned(line.points)]
        crowded = last - first >= MOST_DOTS
        pen = ft.Paint(line.color, stroke_width=line.width - crowded, stroke_cap=ft.StrokeCap.ROUND)
        shapes.append(cv.Points(points, cv.PointMode.POLYGON, pen))
        if not crowded or len(points) == 1:
            dot = ft.Paint(line.color, stroke_width=line.width * 2.8, stroke_cap=ft.StrokeCap.ROUND)
            shapes.append(cv.Points(list(points), paint=dot))
    return spoken(label, cv.Canvas(shapes, width=width, height=height), image=True)


def _levels(lowest: int, highest: int) -> range:
    """Returns a few round scores, the first below the lowest and the last above the highest."""
    step = next(step for step in (10, 25, 50, 100, 250) if highest - lowest <= 4 * step)
    return range(max(0, (lowest - 1) // step * step), highest + step + 1, step)


def _badge_size() -> float:
    return current().layout.grown(BADGE_TEXT) + 7


def _box_marks(
    boxes: Mapping[int, int], x: Callable[[float], float], width: float, top: float
) -> list[cv.Shape]:
    """Draws a numbered badge for each box, moved aside if it would overlap or leave the chart."""
    shapes: list[cv.Shape] = []
    pen, middle = ft.Paint(theme.GOLD, stroke_width=1.5), 0.0
    badge, size = _badge_size(), current().layout.grown(BADGE_TEXT)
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


def _thinned(points: Sequence[tuple[int, int]]) -> Sequence[tuple[int, int]]:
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
