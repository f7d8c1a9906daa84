"""The drawn track, with a target on each hexagon, heart and path."""

from collections.abc import Callable, Collection
from functools import partial

import flet as ft
import flet.canvas as cv

from companion.rules import base_game as base
from companion.rules import track
from companion.rules.vocabulary import Path
from companion.ui import names, theme
from companion.ui.shell import Action, current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, column, icon, row, strong, tappable
from companion.ui.widgets.track_geometry import Geometry, Point, geometry

DOT = 8.5


def path_name(path: Path) -> str:
    return _("Path from {origin} to {to}", origin=names.place(path.origin), to=names.place(path.to))


def track_map(
    checked: Collection[str],
    choose: Callable[[str], object],
    open_path: Callable[[Path], object],
    target: str | None = None,
    planned: Collection[str] = (),
) -> ft.Control:
    shape, reached = geometry(min(current().column_width, 440)), track.reached(checked)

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
        label = f"{names.place(key)}, {_('reached') if key in reached else _('not reached')}"
        return spot(label, partial(choose, key), shape.at[key], size, face, key == target)

    def path_spot(path: Path) -> ft.Control:
        count = _(
            "{n} of {all} checked", n=len(reached.intersection(path.circles)), all=path.length
        )
        return spot(
            f"{path_name(path)}, {count}",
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
        _shapes(shape, reached, target, planned), width=shape.width, height=shape.height
    )
    layers = [
        drawing,
        *(path_spot(path) for path in base.PATHS),
        *(place(hexagon, 58) for hexagon in base.HEXAGONS),
        *map(heart, track.HEARTS),
    ]
    return column(
        ft.Stack(
            layers, width=shape.width, height=shape.height, clip_behavior=ft.ClipBehavior.NONE
        ),
        horizontal_alignment=MIDDLE,
    )


def _shapes(
    shape: Geometry, reached: set[str], target: str | None, planned: Collection[str]
) -> list[cv.Shape]:
    def dots(circles: Collection[str], color: str, size: float) -> cv.Shape:
        paint = ft.Paint(color, stroke_width=size, stroke_cap=ft.StrokeCap.ROUND)
        return cv.Points([shape.at[c] for c in circles if c not in track.HEARTS], paint=paint)

    shapes = [
        dots(track.CIRCLES, theme.OUTLINE, DOT - 1),
        dots(track.CIRCLES, theme.CARD, DOT - 3),
        dots([c for c in track.CIRCLES if c in reached], theme.GREEN, DOT),
        dots(planned, theme.GOLD, DOT),
    ]
    for hexagon in (base.START, *base.HEXAGONS):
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
        label = names.on_hexagon(hexagon)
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
) -> ft.Control:
    """A path's circles, large enough to tap."""

    def one(number: int, circle: str) -> ft.Control:
        is_checked, is_heart = circle in checked, circle in track.HEARTS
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

    circles = [one(*item) for item in enumerate(path.circles, 1)]
    across = path.length if path.length <= 5 else path.length // 2
    rows = (circles[start : start + across] for start in range(0, path.length, across))
    return column(
        strong(names.place(path.origin), 15),
        *(row(*some, alignment=ft.MainAxisAlignment.CENTER) for some in rows),
        strong(names.place(path.to), 15, text_align=ft.TextAlign.END),
    )
