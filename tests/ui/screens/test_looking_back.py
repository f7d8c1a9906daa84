"""A game beside others, dots and photos that lead on, and one group's year."""

from datetime import date

import flet as ft
import flet.canvas as cv
import pytest

from companion.logbook import memories
from companion.rules.editions.sakura import SAKURA
from tests.examples import campaign, game, reference_game
from tests.fixtures.pictures import photo


def crew():
    return campaign(
        reference_game(),
        game(forest=[4, 5, 5, 6, 6], grain=[4], longest_rail=100, note="Long train"),
        game(60),
        game(500, counts=False),
    )


async def test_previous_and_next_keep_the_way_back(start):
    screen = await start(crew(), at="stats")
    await screen.tap("Best game", "Previous game")
    screen.sees("Game 1")
    assert "Previous game" not in screen.labels()
    await screen.tap("Next game", "Next game", "Next game")
    screen.sees("Game 4")
    assert "Next game" not in screen.labels()
    await screen.tap("Back")
    assert screen.shell.navigation.path.endswith("/stats")


async def test_the_arrows_can_be_tapped_quickly(start):
    screen = await start(crew(), at="history")
    await screen.tap("Game 1", "Next game")
    for _ in range(2):
        screen.shell.taps.hear(again=True)
        await screen.tap("Next game")
    assert screen.shell.navigation.path.endswith(screen.progress().campaign.games[3].id)


async def test_a_game_stands_beside_the_best_or_one_that_is_picked(start):
    screen = await start(crew(), at="history")
    await screen.tap("Game 1")
    screen.sees("Beside our best", "Forest: 15, against 26 in game 2, −11")
    screen.sees("River: 20, against 0 in game 2, +20", "Total: 113, against 130 in game 2, −17")
    await screen.tap("Next game")
    screen.sees("Beside our second best", "Total: 130, against 113 in game 1, +17")
    await screen.tap("Compare with another game")
    assert screen.games() == [4, 3, 1]
    await screen.type("Search", "60")
    await screen.tap("Game 3")
    screen.sees("Beside game 3", "Total: 130, against 60", "With only a total: game 3.")
    assert "Forest: 26, against" not in screen.text
    await screen.tap("Previous game")
    screen.sees("Total: 113, against 60 in game 3, +53")
    await screen.tap("Compare with another game", "Compare with our best")
    screen.sees("Beside our best")


async def test_a_first_game_has_nothing_beside_it(start):
    screen = await start(campaign(reference_game()), at="history")
    await screen.tap("Game 1")
    assert "Beside" not in screen.text


async def touch_dot(screen, position, aside=0):
    (surface,) = (one for one in screen.controls(ft.GestureDetector) if one.on_tap_up)
    x, y = [one for one in surface.content.shapes if isinstance(one, cv.Points)][-1].points[
        position
    ]
    await screen.send(surface, "tap_up", {"l": {"x": x, "y": y + aside}})
    await screen.settle()


@pytest.mark.parametrize("address", ["/group/{}/stats", "/year"])
@pytest.mark.parametrize(("dot", "number"), [(0, 1), (1, 3), (40, 42)])
async def test_a_dot_opens_its_game(start, address, dot, number):
    days = (game(100 + n, played_on=date(2026, 3, 7), counts=n != 2) for n in range(1, 43))
    screen = await start(one := campaign(*days))
    await screen.go(address := address.format(one.id))
    await touch_dot(screen, dot, aside=-200)
    assert screen.shell.navigation.path == address
    await touch_dot(screen, dot, aside=2)
    assert screen.shell.navigation.path.endswith(one.games[number - 1].id)
    await screen.tap("Back")
    assert screen.shell.navigation.path == address


async def swipe(screen, across, scale=1):
    (viewer,) = screen.controls(ft.InteractiveViewer)
    at, to = {"x": 200, "y": 300}, {"x": 200 + across, "y": 300}
    moved = {"gfp": to, "lfp": to, "fpd": to, "pc": 1, "hs": 1, "vs": 1, "s": scale, "rot": 0}
    await screen.send(viewer, "interaction_start", {"gfp": at, "lfp": at, "pc": 1, "ts": None})
    await screen.send(viewer, "interaction_update", {**moved, "ts": None})
    await screen.send(viewer, "interaction_end", {"pc": 0, "v": {"x": 0, "y": 0}})
    await screen.settle()


async def test_photos_fill_the_screen_and_lead_from_one_to_the_next(start):
    screen = await start(one := crew(), at="history")
    for n in (0, 1, 3):
        await memories.set_photo(screen.app.book, one, one.games[n].id, photo(n))
    await screen.settle()
    await screen.tap("Game 2", "Photo of the landscape")
    assert screen.labels() == ["Close", "Previous photo", "Zoom in", "Next photo"]
    await screen.tap("Next photo")
    screen.sees("Game 4", "3 of 3")
    assert screen.controls(ft.InteractiveViewer)[0].content.src == photo(3).picture
    await swipe(screen, -100)
    await swipe(screen, 100)
    screen.sees("2 of 3")
    await swipe(screen, 100, scale=2)
    await swipe(screen, 100)
    screen.sees("2 of 3", "Zoom out")
    await screen.tap("Previous photo")
    screen.sees("1 of 3", "Zoom in")
    await screen.tap("Open the game")
    assert screen.shell.navigation.path.endswith(one.games[0].id)
    await screen.tap("Back")
    assert screen.shell.navigation.path.endswith("/history")


async def test_a_year_has_each_groups_trend_and_only_one_groups_notes(start):
    totals = (100, 111, 150, 170, 181)
    games = [game(t, played_on=date(2026, n, 1), note=f"Note {n}") for n, t in enumerate(totals, 1)]
    ours = campaign(game(999, played_on=date(2025, 1, 1), note="Last year"), *games)
    pink = (game(total, SAKURA, played_on=date(2026, 6, 1)) for total in (300, 90))
    screen = await start(ours, campaign(*pink, name="Hanami", edition=SAKURA.key))
    await screen.go("/year")
    screen.sees("7 games", "Score by game · Crew", "Score by game · Hanami")
    screen.sees("From an average of 106 in the first 2 games to 176 in the last 2")
    screen.sees("From 300 in the first game to 90 in the last")
    assert "Note 1" not in screen.text
    await screen.tap("Crew, 5 notes")
    screen.sees("5 games", "181 best", "1 Jan · Game 2 · 100, Note 1", "Note 5")
    assert "Last year" not in screen.text
    assert "300" not in screen.text
    await screen.tap("Earlier year")
    screen.sees("Our 2025", "Last year")
    await screen.tap("Hanami")
    screen.sees("Our 2026", "2 games")
    await screen.tap("All groups")
    screen.sees("Our 2025")
