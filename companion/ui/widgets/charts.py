"""Charts. Each line is one canvas shape, so that 300 games draw as quickly as 3."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

import flet as ft
import flet.canvas as cv

from companion.rules.edition.edition import Edition, Rank
from companion.ui import theme
from companion.ui.editions import words_of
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

HEIGHT = 170
LEFT, RIGHT, TOP, BOTTOM = 30, 8, 10, 20
BADGE = 20
MOST_DOTS = 40
# More points than this would be closer together than a line is wide.
MOST_POINTS = 120


@dataclass(frozen=True)
class Series:
    # Each point is a game's number and its total.
    points: Sequence[tuple[int, int]]
    color: str = theme.GREEN
    width: float = 3


def line_chart(
    lines: Sequence[Series],
    label: str,
    edition: Edition,
    rank_bands: bool = False,
    boxes: Mapping[int, int] | None = None,
) -> ft.Control:
    width, height = current().layout.column_width - 2 * (CARD_PADDING + 2), HEIGHT + 60 * rank_bands
    # The boxes have a row of their own above the scores.
    headroom = BADGE + 4 if boxes else 0
    height += headroom
    numbers, scores = zip(*(point for line in lines for point in line.points), strict=True)
    first, last = int(min(numbers)), int(max(numbers))
    step = next(s for s in (10, 25, 50, 100, 250) if max(scores) - min(scores) <= 4 * s)
    low: int = max(0, (min(scores) - 1) // step * step)
    high: int = (max(scores) // step + 1) * step

    def x(number: float) -> float:
        share = (number - first) / (last - first) if last > first else 0.5
        return round(LEFT + 8 + share * (width - LEFT - RIGHT - 12), 1)

    def y(score: float) -> float:
        top = TOP + headroom
        return round(top + (high - score) / (high - low) * (height - top - BOTTOM), 1)

    def words(at_x: float, at_y: float, value: object, where: ft.Alignment) -> cv.Shape:
        return cv.Text(
            at_x, at_y, str(value), ft.TextStyle(size=11, color=theme.MUTED), alignment=where
        )

    levels = range(low, high + 1, step)
    shapes = [words(LEFT - 5, y(level), level, ft.Alignment.CENTER_RIGHT) for level in levels]
    every = ceil((last - first + 1) / 6)
    shapes += [
        words(x(n), height, n, ft.Alignment.BOTTOM_CENTER) for n in range(first, last + 1, every)
    ]
    if rank_bands:
        rank_names = []
        name_above = float(height + 1)
        for n, (rank, bottom, top) in enumerate(_bands(edition.ranks, low, high)):
            middle = (y(bottom) + y(top)) / 2
            if n % 2 == 0:
                shapes.append(
                    cv.Rect(
                        LEFT, y(top), width - LEFT, y(bottom) - y(top), paint=ft.Paint(theme.PAPER)
                    )
                )
            if name_above - middle >= 15 and y(bottom) - y(top) > 4:
                name_above = middle
                # Scores tend to rise, which leaves the top left and the bottom right free.
                on_left = middle < (height - BOTTOM) / 2
                side = ft.Alignment.CENTER_LEFT if on_left else ft.Alignment.CENTER_RIGHT
                rank_names.append(
                    words(
                        LEFT + 4 if on_left else width - 4,
                        middle,
                        words_of(edition).rank(rank),
                        side,
                    )
                )
        shapes += rank_names
    else:
        rules = [(at, y(level)) for level in levels for at in (LEFT, width)]
        shapes.append(
            cv.Points(list(rules), cv.PointMode.LINES, ft.Paint(theme.SAND, stroke_width=1))
        )
    shapes += _box_marks(boxes or {}, x, width, y(high))
    for line in lines:
        points: list[ft.OffsetValue] = [(x(n), y(score)) for n, score in _thinned(line.points)]
        crowded = last - first >= MOST_DOTS
        pen = ft.Paint(line.color, stroke_width=line.width - crowded, stroke_cap=ft.StrokeCap.ROUND)
        shapes.append(cv.Points(points, cv.PointMode.POLYGON, pen))
        if not crowded or len(points) == 1:
            dot = ft.Paint(line.color, stroke_width=line.width * 2.8, stroke_cap=ft.StrokeCap.ROUND)
            shapes.append(cv.Points(list(points), paint=dot))
    return spoken(label, cv.Canvas(shapes, width=width, height=height), image=True)


def _box_marks(
    boxes: Mapping[int, int], x: Callable[[float], float], width: float, top: float
) -> list[cv.Shape]:
    """Draws a numbered badge for each box, moved aside if it would overlap or leave the chart."""
    shapes: list[cv.Shape] = []
    pen, middle = ft.Paint(theme.GOLD, stroke_width=1.5), 0.0
    style = ft.TextStyle(size=13, color=theme.ON_GOLD, font_family=theme.HEADING_FONT)
    for n, (box, game) in enumerate(sorted(boxes.items(), key=lambda pair: pair[::-1])):
        furthest = width - BADGE / 2 - (len(boxes) - n - 1) * (BADGE + 2)
        middle = min(max(x(game), middle + BADGE + 2), furthest)
        stem: list[ft.OffsetValue] = [(middle, BADGE), (x(game), top)]
        shapes += (
            cv.Points(stem, cv.PointMode.POLYGON, pen),
            cv.Rect(middle - BADGE / 2, 0, BADGE, BADGE, 5, ft.Paint(theme.GOLD)),
            cv.Text(middle, BADGE / 2, str(box), style, alignment=ft.Alignment.CENTER),
        )
    return shapes


def _bands(ranks: Sequence[Rank], low: int, high: int) -> list[tuple[str, int, int]]:
    ends = [*(rank.score for rank in ranks[1:]), high]
    spans = ((r.key, max(low, r.score), min(high, end)) for r, end in zip(ranks, ends, strict=True))
    return [(key, bottom, top) for key, bottom, top in spans if bottom < top]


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
