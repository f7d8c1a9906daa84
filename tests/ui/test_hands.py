"""Double taps and Back as a native app gets them. tests/browser has them in a page."""

import flet as ft
import pytest

from companion.ui.page import levels, taps
from tests.examples import campaign, game


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(taps, "monotonic", lambda: now[0])
    return now


async def touch(screen, *names):
    """Each on the same spot."""
    for name in names:
        await screen.send(screen.button(name), "tap_down", {"g": {"x": 100, "y": 600}})
        await screen.tap(name)


async def test_a_second_tap_waits_400_ms_for_the_next_line(start, clock):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest flag")
    await touch(screen, "9", "9")
    screen.sees("Total 9")
    clock[0] += 0.41
    await touch(screen, "9")
    screen.sees("Total 18")


async def test_quick_taps_on_neighbouring_markers_and_digits_all_count(start, clock):
    screen = await start(campaign(), at="score")
    await touch(screen, "Forest 4", "Forest 5", "Forest 6", "Forest 6")
    screen.sees("Total 9")
    await screen.tap("Just the total")
    clock[0] += 1
    await touch(screen, "1", "1", "4")
    screen.sees("Entered: 114")


async def test_a_second_tap_on_the_main_button_skips_no_step(start, clock):
    screen = await start(campaign(), at="score")
    await screen.enter_total(200)
    await screen.tap("Save")
    await touch(screen, "Open Box 1", "Look inside")
    assert screen.main == "Look inside"
    clock[0] += 0.41
    await touch(screen, "Look inside", "Open Box 2")
    assert screen.main == "Open Box 2"


async def test_a_native_back_closes_a_panel_goes_up_and_then_leaves(start):
    screen = await start(campaign(113), at="history")
    await screen.tap("Game 1", "More")
    home, seen = f"/group/{screen.progress().campaign.id}", []
    for _ in range(5):
        await screen.send(screen.controls(ft.View)[0], "confirm_pop")
        await screen.settle()
        seen.append(screen.shell.navigation.path.partition("/game")[0])
    assert seen == [home, f"{home}/history", home, "/", "/"]
    pops = [args["should_pop"] for name, args in screen.client.calls if name == "confirm_pop"]
    assert pops == [False] * 4 + [True]


@pytest.mark.parametrize("origin", ["/history?player=Mum+%26+Dad", "{home}/stats", "{home}"])
async def test_a_game_leads_back_to_where_it_was_opened_even_after_an_edit(start, origin):
    crew = campaign(game(113, players=("Mum & Dad",)))
    screen = await start(crew)
    await screen.go(origin := origin.format(home=f"/group/{crew.id}"))
    await screen.tap("Best game" if "stats" in origin else "Game 1", "Edit")
    await screen.enter_total(114)
    await screen.tap("Save", "Back")
    assert screen.shell.navigation.route == origin


async def test_the_archive_leads_up_to_the_group_list(start):
    screen = await start(campaign(archived=True))
    await screen.tap("Back", "Archived groups", "Crew", "Back")
    assert screen.shell.navigation.route == "/?archived=1"
    await screen.tap("Back")
    assert (screen.shell.navigation.route, "Back" in screen.labels()) == ("/", False)


@pytest.mark.parametrize("origin", ["/group/a/game/b", "/import", "https://example.org/", ""])
def test_the_way_up_cannot_be_made_a_circle(origin):
    assert levels.above(f"/group/a/game/b?back={origin}") == "/group/a/history"
