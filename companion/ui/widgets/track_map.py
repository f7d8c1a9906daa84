"""The drawn track, with a target on each hexagon, heart and path."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

import flet as ft
import flet.canvas as cv

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import Path
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.editions.words import Words
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column, icon, row, strong, tappable
from companion.ui.widgets.frame import use_later
from companion.ui.widgets.motion import use_count_up
from companion.ui.widgets.track_geometry import Geometry, Point, geometry

DOT = 8.5
# A name's most pixels, and a letter's width for each pixel of its size.
_WIDEST_NAME, _LETTER = 90, 0.56


def path_name(path: Path, edition: Edition = DEFAULT) -> str:
    words = words_of(edition)
    return _("Path from {origin} to {to}", origin=words.place(path.origin), to=words.place(path.to))


def shape_of(edition: Edition) -> Geometry:
    return geometry(min(current().layout.column_width, 440), edition.map)


def track_map(
    checked: Collection[str],
    choose: Callable[[str], object],
    open_path: Callable[[Path], object],
    target: str | None = None,
    planned: Collection[str] = (),
    edition: Edition = DEFAULT,
) -> ft.Control:
    track, words = edition.map, words_of(edition)
    shape, reached = shape_of(edition), track.reached(checked)

    def spot(
        label: str,
        action: Action,
        at: Point,
        size: float,
        face: ft.Control | None = None,
        selected: bool | None = None,
    ) -> ft.Control:
        control = tappable(
            label,
            action,
            face or ft.Container(),
            selected=selected,
            width=size,
            height=size,
            border_radius=size,
            alignment=ft.Alignment.CENTER,
        )
        return ft.Container(control, left=at[0] - size / 2, top=at[1] - size / 2)

    def place(key: str, size: float, face: ft.Control | None = None) -> ft.Control:
        label = listed((words.place(key), _("reached") if key in reached else _("not reached")))
        return spot(label, partial(choose, key), shape.at[key], size, face, key == target)

    def path_spot(path: Path) -> ft.Control:
        spaces = track.spaces_on(path)
        count = _("{n} of {all} checked", n=len(reached.intersection(spaces)), all=len(spaces))
        return spot(
            f"{path_name(path, edition)}, {count}",
            partial(open_path, path),
            shape.target_of(path),
            theme.TARGET,
        )

    def heart(circle: str) -> ft.Control:
        ring = (
            theme.GOLD
            if circle in planned or circle == target
            else theme.GREEN
            if circle in reached
            else None
        )
        picture = icon("heart", theme.on(ring) if ring else theme.HEART, 12 if ring else 16)
        return place(
            circle,
            theme.TARGET,
            ft.Container(picture, bgcolor=ring, border_radius=10, padding=3 if ring else 0),
        )

    def tile(key: str) -> ft.Control:
        (x, y), radius = shape.at[key], shape.radius_of(key)
        picture = art.place(key, edition, 2 * radius, key in reached)
        return ft.Container(picture, left=x - radius, top=y - radius * art.RATIO)

    def targets() -> list[ft.Control]:
        across = min(58, 2 * shape.radius - 6)
        return [*map(path_spot, track.paths), *(place(key, across) for key in track.hexagons)]

    blossoms = edition.blossoms.track.path_of if edition.blossoms else {}
    size: dict[str, Any] = {"width": shape.width, "height": shape.height}
    layers = [
        cv.Canvas(_ways(shape, target, planned, blossoms), **size),
        _Checked(shape, tuple(checked), blossoms),
        *map(tile, (track.start, *track.hexagons)),
        cv.Canvas(_names(shape, words, target), **size),
        _Unseen(shape, targets),
        *map(heart, track.hearts),
    ]
    return column(
        ft.Stack(
            layers, width=shape.width, height=shape.height, clip_behavior=ft.ClipBehavior.NONE
        ),
        horizontal_alignment=MIDDLE,
    )


@component
def _Unseen(shape: Geometry, draw: Callable[[], list[ft.Control]]) -> ft.Control:
    layers, clip = draw() if use_later() else [], ft.ClipBehavior.NONE
    return ft.Stack(layers, width=shape.width, height=shape.height, clip_behavior=clip)


def _dots(shape: Geometry, spaces: Iterable[str], color: str, size: float) -> cv.Shape:
    not_dots = {*shape.track.hearts, *shape.track.hexagons}
    paint = ft.Paint(color, stroke_width=size, stroke_cap=ft.StrokeCap.ROUND)
    return cv.Points([shape.at[s] for s in spaces if s not in not_dots], paint=paint)


def _ways(
    shape: Geometry, target: str | None, planned: Collection[str], blossoms: Collection[str]
) -> list[cv.Shape]:
    def line(points: list[Point], color: str, width: float) -> cv.Shape:
        paint = ft.Paint(color, stroke_width=width, stroke_cap=ft.StrokeCap.ROUND)
        return cv.Points([*points], cv.PointMode.POLYGON, paint)

    def ribbon(path: Path) -> list[Point]:
        """A winding path's circles lie too far from its ends to show which those are."""
        places = (path.origin, *path.circles, path.to) if shape.targets else path.circles
        return [shape.at[place] for place in places]

    track = shape.track
    shapes = [
        line(ribbon(path), theme.SOFT if path.to in blossoms else theme.SAND, DOT + 6)
        for path in track.paths
    ]
    if target in track.hexagons:
        corners = shape.corners(target)
        shapes.append(line([*corners, corners[0]], theme.GOLD, 13))
        shapes.append(cv.Circle(*shape.at[target], shape.radius * 0.8, ft.Paint(theme.PAPER)))
    return [
        *shapes,
        _dots(shape, track.spaces, theme.OUTLINE, DOT - 1),
        _dots(shape, blossoms, theme.BLOSSOM, DOT - 1),
        _dots(shape, track.spaces, theme.CARD, DOT - 3),
        _dots(shape, planned, theme.GOLD_TEXT, DOT + 1),
        _dots(shape, planned, theme.GOLD, DOT - 1.5),
    ]


@component
def _Checked(shape: Geometry, checked: tuple[str, ...], blossoms: Collection[str]) -> ft.Control:
    """New checkmarks fill their circles one by one."""
    shown = checked[: use_count_up(len(checked))]
    pink = _dots(shape, (space for space in shown if space in blossoms), theme.BLOSSOM, DOT)
    return cv.Canvas(
        [_dots(shape, shown, theme.GREEN, DOT), pink], width=shape.width, height=shape.height
    )


def _names(shape: Geometry, words: Words, target: str | None) -> list[cv.Shape]:
    """Drawn, as they have no room to grow with large text."""
    shapes: list[cv.Shape] = []
    for hexagon in (shape.track.start, *shape.track.hexagons):
        name, fill = words.place(hexagon), theme.GOLD if hexagon == target else theme.CARD
        size = min(11, _WIDEST_NAME / _LETTER / len(name))
        width = len(name) * size * _LETTER + 10
        x, y = shape.at[hexagon]
        x = min(max(x, width / 2 - 8), shape.width - width / 2 + 8)
        y += shape.radius_of(hexagon) * art.RATIO - (7 if shape.radius > 30 else -3)
        style = ft.TextStyle(size=size, color=theme.on(fill), font_family=theme.HEADING_FONT)
        shapes += [
            cv.Rect(x - width / 2, y - 8, width, 16, 8, ft.Paint(fill)),
            cv.Text(x, y, name, style, alignment=ft.Alignment.CENTER),
        ]
    return shapes


def path_circles(
    path: Path,
    checked: Collection[str],
    tap: Callable[[str], object],
    can_tap: Callable[[str], bool],
    edition: Edition = DEFAULT,
) -> ft.Control:
    """A path's circles, large enough to tap. A hexagon that takes a checkmark is its last."""
    track, words = edition.map, words_of(edition)

    def one(number: int, circle: str) -> ft.Control:
        is_checked, is_heart = circle in checked, circle in track.hearts
        color = theme.ON_GREEN if is_checked else theme.MUTED
        face = (
            icon("heart", color if is_checked else None)
            if is_heart
            else icon("check", color)
            if is_checked
            else strong(number, 16, color)
        )
        return tappable(
            _("Heart circle {n}", n=number) if is_heart else _("Circle {n}", n=number),
            partial(tap, circle) if can_tap(circle) else None,
            face,
            selected=is_checked,
            width=52,
            height=52,
            border_radius=26,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.GREEN if is_checked else None,
            border=None if is_checked else ft.Border.all(2, theme.OUTLINE),
        )

    circles = [one(*item) for item in enumerate(track.spaces_on(path), 1)]
    across = len(circles) if len(circles) <= 5 else min(5, -(-len(circles) // 2))
    rows = (circles[start : start + across] for start in range(0, len(circles), across))
    return column(
        strong(words.place(path.origin), 15),
        *(row(*some, alignment=ft.MainAxisAlignment.CENTER) for some in rows),
        strong(words.place(path.to), 15, text_align=ft.TextAlign.END),
    )
