"""The drawn track. Fingers touch the picture; keyboards and screen readers use named targets."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.edition.track import Path
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.map.map_geometry import Geometry
from companion.ui.map.map_layers import checked_circles, map_layers, name_plates
from companion.ui.map.map_touch import PlaceOrPath, nearest
from companion.ui.map.map_zoom import zoom
from companion.ui.shell import current
from companion.ui.text import _, listed, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, icon, row
from companion.ui.widgets.buttons import tappable, touch_listener
from companion.ui.widgets.frame import use_later
from companion.ui.widgets.motion import use_count_up
from companion.ui.widgets.texts import muted, strong


def path_name(path: Path, edition: Edition) -> str:
    words = words_of(edition)
    return _("Path from {origin} to {to}", origin=words.place(path.origin), to=words.place(path.to))


def state_of(is_reached: bool) -> str:
    return _("reached") if is_reached else _("not reached")


def how_full(path: Path, edition: Edition, checked: Collection[str]) -> str:
    spaces = edition.map.spaces_on(path)
    done = sum(space in checked for space in spaces)
    return ngettext("{n} of {all} checked", "{n} of {all} checked", done, all=len(spaces))


def track_map(
    shape: Geometry,
    edition: Edition,
    checked: Collection[str],
    choose: Callable[[str], object],
    open_path: Callable[[Path], object],
    target: str | None = None,
    planned: Collection[str] = (),
) -> ft.Control:
    track, words, scale = edition.map, words_of(edition), zoom()
    reached = track.reached(checked)

    def label_of(thing: PlaceOrPath) -> str:
        if isinstance(thing, str):
            return listed((words.place(thing), state_of(thing in reached)))
        return listed((path_name(thing, edition), how_full(thing, edition, reached)))

    def act_on(thing: PlaceOrPath) -> object:
        return choose(thing) if isinstance(thing, str) else open_path(thing)

    async def on_touch(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if at := event.local_position:
            thing = nearest((at.x / scale, at.y / scale), shape, name_plates(shape, edition))
            # The label tells the state, so a double tap cannot take back its own first half.
            if current().taps.admit((event.control._i, label := label_of(thing))):
                await current().tasks.attempt(partial(act_on, thing), label)

    def spot(thing: PlaceOrPath, size: float) -> ft.Control:
        x, y = shape.at[thing] if isinstance(thing, str) else shape.target_of(thing)
        control = tappable(
            label_of(thing),
            partial(act_on, thing),
            ft.Container(),
            selected=thing == target if isinstance(thing, str) else None,
            width=size * scale,
            height=size * scale,
            border_radius=size * scale,
        )
        return ft.Container(control, left=(x - size / 2) * scale, top=(y - size / 2) * scale)

    def targets() -> list[ft.Control]:
        across = min(58, 2 * shape.radius - 6)
        paths = (spot(path, theme.TARGET) for path in track.paths)
        hearts = (spot(circle, theme.TARGET) for circle in track.hearts)
        return [*paths, *(spot(key, across) for key in track.hexagons), *hearts]

    layers = map_layers(shape, edition, checked, target, planned, _Checked)
    corner = ft.Scale(scale, alignment=ft.Alignment.TOP_LEFT)
    size: dict[str, Any] = {"width": shape.width, "height": shape.height}
    drawn = ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE, scale=corner, **size)
    zoomed: dict[str, Any] = {"width": shape.width * scale, "height": shape.height * scale}
    # This layer is on top, so that no finger reaches the named targets.
    surface = ft.GestureDetector(
        content=ft.Container(bgcolor=ft.Colors.TRANSPARENT, **zoomed),
        on_tap_up=on_touch,
        on_tap_down=touch_listener(),
        mouse_cursor=ft.MouseCursor.CLICK,
        exclude_from_semantics=True,
    )
    # Flutter would tell a screen reader wrong places for targets within what is scaled.
    return ft.Stack(
        [drawn, _NamedTargets(targets, **zoomed), surface], clip_behavior=ft.ClipBehavior.NONE
    )


@component
def _NamedTargets(draw: Callable[[], list[ft.Control]], width: float, height: float) -> ft.Control:
    layers, clip = draw() if use_later() else [], ft.ClipBehavior.NONE
    return ft.Stack(layers, width=width, height=height, clip_behavior=clip)


@component
def _Checked(shape: Geometry, checked: tuple[str, ...], blossoms: Collection[str]) -> ft.Control:
    """Draws the checkmarks. New ones fill their circles one by one."""
    return checked_circles(shape, checked[: use_count_up(len(checked))], blossoms)


def path_circles(
    path: Path,
    checked: Collection[str],
    tap: Callable[[str], object],
    can_tap: Callable[[str], object],
    edition: Edition,
) -> ft.Control:
    """Draws a path's circles large enough to tap, and last its hexagon, if that must be paid."""
    track, words = edition.map, words_of(edition)

    def one(number: int, circle: str) -> ft.Control:
        is_checked, is_heart = circle in checked, circle in track.hearts
        color = theme.ON_GREEN if is_checked else theme.MUTED
        if is_heart:
            face = icon("heart", color if is_checked else None)
        else:
            face = icon("check", color) if is_checked else strong(number, 16, color)
        return tappable(
            _("Heart circle {n}", n=number) if is_heart else _("Circle {n}", n=number),
            partial(tap, circle) if can_tap(circle) else None,
            face,
            selected=is_checked,
            once=True,
            width=52,
            height=52,
            border_radius=26,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.GREEN if is_checked else None,
            border=None if is_checked else ft.Border.all(2, theme.OUTLINE),
        )

    def hexagon(key: str) -> ft.Control:
        rules, is_checked = edition.blossoms, key in checked
        in_blossoms = rules and key in rules.track.path_of
        price = text.blossoms(rules.price_of(key)) if rules and in_blossoms else text.checkmarks(1)
        name = words.place(key)
        face = row(
            art.place(key, edition, 56, is_checked, pale=False),
            column(strong(name, 15), muted(price), spacing=0, expand=True),
            icon("check", theme.GREEN) if is_checked else None,
            spacing=12,
        )
        return tappable(
            listed((name, price)),
            partial(tap, key) if can_tap(key) else None,
            face,
            selected=is_checked,
            once=True,
            padding=ft.Padding(8, 6, 14, 6),
            bgcolor=theme.SOFT if is_checked else None,
            border=ft.Border.all(2, theme.GREEN if is_checked else theme.OUTLINE),
        )

    circles = [one(*item) for item in enumerate(path.circles, 1)]
    across = len(circles) if len(circles) <= 5 else min(5, -(-len(circles) // 2))
    rows = (circles[start : start + across] for start in range(0, len(circles), across))
    return column(
        strong(words.place(path.origin), 15),
        *(row(*some, alignment=ft.MainAxisAlignment.CENTER) for some in rows),
        hexagon(path.to)
        if path.to in track.paid
        else strong(words.place(path.to), 15, text_align=ft.TextAlign.END),
    )
