"""The drawn track, with a target on each hexagon, heart and path."""

from collections.abc import Callable, Collection
from functools import partial

import flet as ft
import flet.canvas as cv

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import Path
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.editions.words import Words
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets.basics import MIDDLE, column, icon, row, strong, tappable
from companion.ui.widgets.track_geometry import Geometry, Point, geometry

DOT = 8.5


def path_name(path: Path, edition: Edition = DEFAULT) -> str:
    words = words_of(edition)
    return _("Path from {origin} to {to}", origin=words.place(path.origin), to=words.place(path.to))


def track_map(
    checked: Collection[str],
    choose: Callable[[str], object],
    open_path: Callable[[Path], object],
    target: str | None = None,
    planned: Collection[str] = (),
    edition: Edition = DEFAULT,
) -> ft.Control:
    track, words = edition.track, words_of(edition)
    shape, reached = (
        geometry(min(current().layout.column_width, 440), track),
        track.reached(checked),
    )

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

    drawing = cv.Canvas(
        _shapes(shape, words, reached, target, planned), width=shape.width, height=shape.height
    )
    layers = [
        drawing,
        *(path_spot(path) for path in track.paths),
        *(place(hexagon, 58) for hexagon in track.hexagons),
        *map(heart, track.hearts),
    ]
    return column(
        ft.Stack(
            layers, width=shape.width, height=shape.height, clip_behavior=ft.ClipBehavior.NONE
        ),
        horizontal_alignment=MIDDLE,
    )


def _shapes(
    shape: Geometry, words: Words, reached: set[str], target: str | None, planned: Collection[str]
) -> list[cv.Shape]:
    track = shape.track
    not_dots = {*track.hearts, *track.hexagons}

    def dots(circles: Collection[str], color: str, size: float) -> cv.Shape:
        paint = ft.Paint(color, stroke_width=size, stroke_cap=ft.StrokeCap.ROUND)
        return cv.Points([shape.at[c] for c in circles if c not in not_dots], paint=paint)

    shapes = [
        dots(track.spaces, theme.OUTLINE, DOT - 1),
        dots(track.spaces, theme.CARD, DOT - 3),
        dots([c for c in track.spaces if c in reached], theme.GREEN, DOT),
        dots(planned, theme.GOLD, DOT),
    ]
    for hexagon in (track.start, *track.hexagons):
        fill = (
            theme.GOLD if hexagon == target else theme.GREEN if hexagon in reached else theme.SAND
        )
        corners = shape.corners(hexagon)
        outline = [
            cv.Path.MoveTo(*corners[0]),
            *(cv.Path.LineTo(*c) for c in corners[1:]),
            cv.Path.Close(),
        ]
        rounded = ft.Paint(fill, stroke_width=6, stroke_cap=ft.StrokeCap.ROUND)
        label = words.on_hexagon(hexagon)
        longest = max(map(len, label.split("\n")))
        style = ft.TextStyle(
            size=min(12, shape.radius * 3.2 / longest),
            color=theme.INK if fill == theme.SAND else theme.on(fill),
            height=1.1,
            weight=ft.FontWeight.W_600,
        )
        shapes += [
            cv.Path(outline, ft.Paint(fill)),
            cv.Points([*corners, corners[0]], cv.PointMode.POLYGON, rounded),
            cv.Text(
                *shape.at[hexagon],
                label,
                style,
                alignment=ft.Alignment.CENTER,
                text_align=ft.TextAlign.CENTER,
            ),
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
    track, words = edition.track, words_of(edition)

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
