"""Fingers on the map, and taking back a tap when copying from paper."""

from math import cos, pi, sin

import flet as ft
import pytest

from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.editions.sakura import SAKURA
from companion.ui.map.map_geometry import DOT, geometry
from companion.ui.map.map_names import plates_for
from companion.ui.map.map_touch import nearest
from tests.examples import campaign

every_edition = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
every_width = pytest.mark.parametrize("width", [296, 336, 366, 440])


def drawn(width, edition, name=None):
    shape, track = geometry(width, edition.map), edition.map
    return shape, plates_for(
        shape, tuple((key, name or key) for key in (track.start, *track.hexagons))
    )


def around(centre, radius):
    rim = ((cos(n * pi / 4), sin(n * pi / 4)) for n in range(8))
    return [centre, *((centre[0] + radius * x, centre[1] + radius * y) for x, y in rim)]


@every_width
@every_edition
def test_every_circle_answers_with_its_own_path_and_every_heart_with_itself(width, edition):
    shape, plates = drawn(width, edition, name="Raccoglitrice di muschio")
    for path in edition.map.paths:
        for circle in path.circles:
            thing, radius = (circle, 9) if circle in edition.map.hearts else (path, DOT / 2 - 1)
            found = {nearest(point, shape, plates) for point in around(shape.at[circle], radius)}
            assert found == {thing}, circle
        assert nearest(shape.target_of(path), shape, plates) == path


@every_width
@every_edition
def test_every_hexagon_answers_on_its_tile_and_its_name(width, edition):
    shape, plates = drawn(width, edition)
    for key in edition.map.hexagons:
        x, y, across, *_ = plates[key]
        on_name = [(x + share * across, y) for share in (-0.25, 0, 0.25)]
        points = [*around(shape.at[key], 0.5 * shape.radius_of(key)), *on_name]
        assert {nearest(point, shape, plates) for point in points} == {key}
    assert nearest(shape.at[edition.map.start], shape, plates) == edition.map.paths[0]


async def touch(screen, edition, place, aside=(0, 0), zoom=1):
    x, y = geometry(366, edition.map).at[place]
    (surface,) = (one for one in screen.controls(ft.GestureDetector) if one.on_tap_up)
    await screen.send(
        surface, "tap_up", {"l": {"x": zoom * x + aside[0], "y": zoom * y + aside[1]}}
    )
    await screen.settle()


@pytest.mark.slow
@every_edition
async def test_a_touch_on_each_circle_of_the_map_screen_opens_its_path(start, edition):
    screen, track = await start(campaign(edition=edition.key), at="track"), edition.map
    names = [label.split(",")[0] for label in screen.labels() if label.startswith("Path from")]
    for path, name in zip(track.paths, names, strict=True):
        for circle in (one for one in path.circles if one not in track.hearts):
            await touch(screen, edition, circle)
            assert name in screen.texts(), circle
            await screen.tap("Close")


async def test_a_touch_beside_a_circle_opens_its_path_and_one_on_a_hexagon_chooses_it(start):
    screen = await start(campaign(edition="sakura"), at="track")
    await touch(screen, SAKURA, "drinks-gift-5", aside=(0, -15))
    assert "Path from Drinks to Gift" in screen.texts()
    await screen.tap("Close")
    await touch(screen, SAKURA, "lake")
    assert screen.is_on("Lake")


async def test_a_touch_on_the_zoomed_map_gets_what_is_drawn_there(start):
    screen = await start(campaign(edition="sakura"), at="track?zoom=300")
    await touch(screen, SAKURA, "lake", zoom=3)
    assert screen.is_on("Lake")


async def test_a_double_tap_does_not_clear_the_hexagon_that_it_marked(start):
    screen = await start(campaign(), at="paper?step=1")
    await touch(screen, DEFAULT, "deer")
    screen.shell.taps.hear(again=True)
    await touch(screen, DEFAULT, "deer")
    screen.sees("17 circles")
    await touch(screen, DEFAULT, "deer")
    screen.sees("11 circles, Deer: 6 fewer")


async def test_slips_on_paper_are_undone_one_by_one(start):
    screen = await start(campaign(), at="paper?step=1")
    assert "Undo" not in screen.labels()
    await screen.tap("Forest Tunnel", "Hill", "Farm", "Box 2")
    screen.sees("2 circles, Box 2: 85 fewer")
    await screen.tap("Undo")
    screen.sees("87 circles, Farm: 28 more")
    screen_after_reload = await start(at=screen.shell.navigation.route)
    screen_after_reload.sees("87 circles")
    await screen.tap("Undo", "Undo", "Undo")
    screen.sees("0 circles")
    assert "Undo" not in screen.labels()


async def test_undo_returns_both_tracks_and_leaves_the_other_steps_alone(start):
    screen = await start(campaign(edition="sakura"), at="paper?step=1")
    await screen.tap("Drinks", "Box 2", "Previous", "Games so far: one more", "Next", "Undo")
    await screen.tap("Path from Drinks to Gift", "Circle 9", "Undo")
    assert not screen.is_on("Circle 1")
    assert "Undo" not in screen.labels()
    await screen.tap("Circle 2", "Done", "Next", "Next")
    screen.sees("Games so far, 1", "Checked circles, 15", "Checked blossoms, 40")
