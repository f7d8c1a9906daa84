"""Play along's first turns, starting over, and the ways back from the counting and a photo."""

import flet as ft
import pytest

from companion.logbook import memories, scoring
from companion.logbook.book import DraftKey
from tests.examples import campaign
from tests.fixtures.campaigns import stored
from tests.fixtures.pictures import photo
from tests.ui.screens.test_play_along import holding

START_OVER = ("More", "Start this game over")


def draft(screen):
    return screen.app.book.drafts.get(DraftKey(screen.progress().campaign.id))


async def system_back(screen):
    await screen.send(screen.controls(ft.View)[0], "confirm_pop")
    await screen.settle()


def spoken(screen):
    labels = (one.label for one in screen.controls(ft.Semantics) if one.live_region and one.label)
    return [label for label in labels if not label.startswith("Total")]


async def test_either_pile_will_do_until_three_objectives_have_been_opened(start):
    screen = await start(campaign(), at="play")
    await screen.tap("Forest 5", "Completed: Forest 5", "Grain 4")
    early = [
        "Draw an objective tile. First 3 turns: draw from either pile. Take at least one objective."
    ]
    assert spoken(screen) == early
    await screen.tap("River 6")
    assert spoken(screen) == ["Draw an objective tile"]
    await screen.tap("Undo last tap")
    assert spoken(screen) == early


async def test_starting_over_says_what_went_and_undo_brings_all_back(start):
    screen = await start(campaign(), at="play")
    await screen.tap("Forest 5", "Completed: Forest 5", "Grain 4")
    await screen.tap("Count the score", "9", "Close", "Back")
    before = draft(screen)
    await screen.tap(*START_OVER)
    screen.sees("The markers and the score sheet are cleared.", "Total 0")
    assert draft(screen) is None
    await screen.tap("Undo")
    screen.sees("Open: Grain 4", "Total 14")
    assert draft(screen) == before


async def test_undo_keeps_what_another_phone_has_begun_since(start):
    screen = await start(campaign(), at="play")
    other = await type(screen).open(screen.app, screen.shell.navigation.route)
    await screen.tap("Forest 5", *START_OVER)
    await other.tap("Rail 4")
    await screen.tap("Undo")
    screen.sees("changed on another phone", "Open: Rail 4")


async def test_starting_over_asks_before_it_erases_a_game_that_was_taken_back(start):
    screen = await start(campaign(113), at="play")
    await scoring.take_back(screen.app.book, screen.progress())
    await screen.settle()
    await screen.tap(*START_OVER)
    screen.sees("Erase game 1?")
    await screen.tap("Keep the sheet")
    assert draft(screen).total == 113
    await screen.tap(*START_OVER, "Erase the game")
    assert draft(screen) is None
    await screen.tap("Undo")
    assert (draft(screen).total, draft(screen).was_saved) == (113, True)


@pytest.mark.parametrize("is_quick", [False, True])
async def test_back_from_the_counting_returns_to_play_along_also_after_a_reload(start, is_quick):
    screen = await (start(at="/play?edition=sakura") if is_quick else start(campaign(), at="play"))
    play = screen.shell.navigation.route
    await screen.tap("River 4", "Count the score")
    reloaded = await start(at=screen.shell.navigation.route)
    await reloaded.tap("Back")
    await system_back(screen)
    await system_back(screen)
    for one in (screen, reloaded):
        assert one.shell.navigation.route == play
        one.sees("Open: River 4")


async def test_a_card_is_named_and_its_photo_fills_the_screen_until_back(start):
    screen = await start(holding("ship"), at="play")
    assert "Ship" in [one.value for one in screen.controls(ft.Text)]
    book = screen.app.book
    await memories.set_card_photo(book, stored(book)[0], "ship", photo())
    await screen.settle()
    await screen.tap("Ship", "Photo of our card")
    assert screen.labels() == ["Close", "Zoom in"]
    (viewer,) = screen.controls(ft.InteractiveViewer)
    assert isinstance(viewer.content, ft.Image)
    await screen.tap("Zoom in")
    assert ("zoom", {"factor": 2.5}) in screen.client.calls
    await screen.tap("Zoom out")
    assert screen.client.calls[-1][0] == "reset"
    await system_back(screen)
    assert not screen.controls(ft.InteractiveViewer)
    await screen.tap("Photo of our card", "Close", "Close")
    assert "Count the score" in screen.labels()
