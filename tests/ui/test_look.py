import re
import subprocess
import sys
from itertools import combinations
from math import dist

import flet as ft
import pytest

from companion.rules.editions import EDITIONS
from companion.rules.editions.sakura import SAKURA
from companion.ui import routes, theme
from companion.ui.device import Offline
from companion.ui.editions import pictures_of
from companion.ui.map.map_geometry import geometry
from companion.ui.page.link import Browser
from tests.examples import campaign

GROUNDS = (theme.PAPER, theme.CARD, theme.SOFT, theme.GOLD_SOFT, theme.RED_SOFT, theme.SAND)
FILLS = (
    theme.GREEN,
    theme.SOFT,
    theme.SAND,
    theme.MOSS,
    theme.GOLD,
    theme.BRICK,
    theme.WOOD,
    theme.WATER,
)
TEXTS = [
    *((ink, ground) for ink in (theme.INK, theme.MUTED, theme.GREEN) for ground in GROUNDS),
    *((theme.on(fill), fill) for fill in FILLS),
    (theme.GOLD_TEXT, theme.CARD),
    (theme.ON_HERO, theme.HERO),
]
OUTLINES = [(theme.OUTLINE, theme.CARD), (theme.OUTLINE, theme.PAPER)]


def contrast(one, other, dark, edition):
    shades = theme.shades(pictures_of(edition).accent)
    by_name = {slot.replace("_", ""): pair for slot, pair in shades.items()}

    def luminance(colour):
        channels = (int(by_name[colour][dark][at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_contrast_meets_wcag_aa(dark, edition):
    fills = {colour for _icon, colour in pictures_of(edition).terrains.values()}
    texts = (*TEXTS, *((theme.on(fill), fill) for fill in fills))
    assert [pair for pair in texts if contrast(*pair, dark, edition) < 4.5] == []
    assert [pair for pair in OUTLINES if contrast(*pair, dark, edition) < 3] == []


async def test_the_theme_follows_the_phone_until_one_is_chosen(start):
    screen = await start(at="/settings")
    assert screen.session.page.theme_mode is ft.ThemeMode.SYSTEM
    await screen.tap("Dark")
    assert screen.session.page.theme_mode is ft.ThemeMode.DARK


async def test_a_screen_that_fails_does_not_freeze_the_app(start, monkeypatch, caplog):
    monkeypatch.setitem(routes.GROUP_SCREENS, "stats", lambda: lambda *_: 1 / 0)
    screen = await start(campaign())
    await screen.tap("Stats")
    screen.sees("Something went wrong")
    assert "Traceback" not in screen.text
    assert "could not be drawn" in caplog.text
    caplog.clear()
    await screen.tap("All groups")
    screen.sees("New group")


async def test_what_the_host_knows_of_the_device_is_shown(start):
    screen = await start()
    device, restarts = screen.app.device, []
    screen.shell.link.browser = Browser(is_ios=True)
    device.should_install_first, device.offline = True, Offline.READY
    device.apply_update = lambda: restarts.append(1)
    device.announce()
    await screen.settle()
    screen.sees("add this app to your Home Screen", "Ready to work offline")
    await screen.tap("An update is ready")
    assert restarts == [1]


@pytest.mark.parametrize("width", [296, 336, 366, 440])
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_two_targets_on_the_track_overlap(width, edition):
    shape, track = geometry(width, edition.map), edition.map
    spots = [shape.at[place] for place in {*track.layout, *track.hearts} - {track.start}]
    spots += map(shape.target_of, track.paths)
    assert min(dist(one, other) for one, other in combinations(spots, 2)) >= theme.TARGET - 0.01


async def test_a_tap_is_not_lost_to_a_line_that_appears_above_it(start):
    screen = await start(campaign())
    await screen.go("/settings")
    button = screen.button("Save a backup")
    screen.app.device.storage_is_persistent = False
    screen.app.device.announce()
    await screen.settle()
    screen.sees("may clear its storage")
    await screen.send(button, "click")
    assert screen.saved_file()[0] == "dorfromantik-2026-11-03.sqlite"


@pytest.mark.parametrize(("total", "rows"), [(113, [3]), (194, [7]), (211, [8]), (392, [8, 7])])
async def test_a_results_checkmarks_stand_in_rows_that_fit_a_narrow_phone(start, total, rows):
    played = campaign(total)
    screen = await start(played, at=f"game/{played.games[0].id}/result", width=320)
    popping = [
        sum(bool(getattr(control, "animate_scale", None)) for control in row.controls)
        for row in screen.controls(ft.Row)
    ]
    assert [count for count in popping if count > 1] == rows


def test_a_start_imports_no_screen_and_no_editions_words():
    script = "import sys, companion.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "companion.ui.routes" in loaded
    late = r"companion.ui.(screens\.|editions.(base|sakura))"
    assert [name for name in loaded if re.match(late, name)] == []


@pytest.mark.parametrize("width", [296, 336, 440])
def test_no_circle_of_a_winding_track_hides_under_a_tile_or_another_circle(width):
    shape = geometry(width, SAKURA.map)
    circles = [shape.at[circle] for path in SAKURA.map.paths for circle in path.circles]
    assert min(dist(*pair) for pair in combinations(circles, 2)) >= 7
    for place in SAKURA.map.layout:
        assert min(dist(shape.at[place], one) for one in circles) > shape.radius_of(place), place
