"""The map as a list, zoomed, and in large text."""

from dataclasses import replace

import flet as ft
import pytest

from companion.rules.editions.base import BASE
from companion.ui.map.map_geometry import geometry
from companion.ui.page.layout import MARGIN
from companion.ui.theme import TARGET
from tests import sakura_examples
from tests.examples import campaign


def rows(screen, word):
    return [label for label in screen.labels() if word in label]


async def enlarge(screen, percent):
    look = screen.shell.look
    screen.shell.tasks.later(lambda: look.choose(replace(look.chosen, text_size=percent)))
    await screen.settle()


async def test_checkmarks_are_placed_from_the_list_which_the_address_keeps(start):
    screen = await start(campaign(400, 400), at="track")
    await screen.tap("Show a list")
    assert rows(screen, "away")[:2] == ["Warehouse, 4 checkmarks away", "Circus, 4 checkmarks away"]
    await screen.tap("Circus", "Place 4")
    assert "circus" in screen.progress().kit.achievements
    screen = await start(at=f"/group/{screen.progress().campaign.id}/track?list=places")
    assert rows(screen, ", ")[-1] == "Circus, reached"
    await screen.tap("Paths", "Path from Circus to Deer", "Circle 1", "Close")
    assert rows(screen, "Path from")[0] == "Path from Circus to Deer, 1 of 6 checked"
    await screen.tap("Show the map")
    assert screen.shell.navigation.query == {}


async def test_blossoms_lead_the_list_while_they_wait_to_be_spent(start):
    group = sakura_examples.from_paper("box_3")
    rich = sakura_examples.game(cherry_blossoms=[30])
    screen = await start(replace(group, games=(*group.games, rich)), at="track?list=places")
    assert rows(screen, "away")[0] == "Crossroads, 4 checkmarks away"
    await screen.tap("Temples", f"Place {screen.progress().to_place}")
    assert rows(screen, "away")[0] == "Tea master, 8 blossoms away"


async def test_a_tap_on_the_papers_list_moves_no_row(start):
    screen = await start(campaign(), at="paper?step=1&list=places")
    before = [label.split(",")[0] for label in rows(screen, "reached")]
    await screen.tap("Deer")
    screen.sees("17 circles", "Circus, reached", "Warehouse, not reached")
    assert [label.split(",")[0] for label in rows(screen, "reached")] == before


async def test_in_large_text_the_papers_hint_and_undo_are_still_there(start):
    screen = await start(campaign(), at="paper?step=1", width=360)
    await enlarge(screen, 200)
    await screen.tap("More")
    screen.sees("Tap the last hexagon")
    await screen.tap("Close", "Deer", "Hill", "Undo")
    screen.sees("17 circles")


def zoom_of(screen):
    (drawn,) = (one for one in screen.controls(ft.Stack) if one.scale)
    return drawn.scale.scale


@pytest.mark.parametrize("query", ["", "?zoom=0", "?zoom=99999", "?zoom=x&list=y"])
async def test_the_map_opens_zoomed_as_much_as_the_text(start, query):
    screen = await start(campaign(), at=f"track{query}")
    assert zoom_of(screen) == 1
    await enlarge(screen, 200)
    assert zoom_of(screen) == 2
    await screen.tap("Zoom in", "Zoom in")
    assert (zoom_of(screen), screen.shell.navigation.query["zoom"]) == (3, "300")
    await screen.tap(*["Zoom out"] * 5)
    assert zoom_of(screen) == 1


async def test_the_map_opens_at_the_group_and_zooms_about_what_is_in_view(start):
    screen = await start(campaign(400, 400, 400, to=["castle"]), at="track?zoom=200")
    shape, in_view = geometry(366, BASE.map), 300

    async def scrolled_down(zoom):
        *_, window, content = (c for c in screen.controls(ft.Container) if c.on_size_change)
        await screen.send(window, "size_change", {"w": 390, "h": in_view})
        await screen.send(
            content, "size_change", {"w": 390, "h": zoom * shape.height + MARGIN + TARGET}
        )
        await screen.settle()
        offsets = [args["offset"] for name, args in screen.client.calls if name == "scroll_to"]
        screen.client.calls.clear()
        return [(offset + in_view / 2) / zoom for offset in offsets[-2:-1]]

    group = pytest.approx([shape.at[screen.progress().checked[-1]][1]], abs=15)
    assert await scrolled_down(2) == group
    await screen.tap("Zoom in")
    assert await scrolled_down(3) == group
    await screen.tap("Clouds")
    assert await scrolled_down(3) == []


async def test_in_large_text_a_long_explanation_waits_in_a_panel(start):
    screen = await start(campaign(400, 400, to=["signalman"]), at="track", width=360)
    await screen.tap("Signalman")
    (said,) = (text for text in screen.texts() if text.startswith("Signalman, ") and len(text) > 40)
    effect = said.removeprefix("Signalman, ")
    assert effect in screen.texts()
    screen.session.apply_page_patch({"height": 400})
    await enlarge(screen, 200)
    assert effect not in screen.texts()
    await screen.tap("More")
    screen.sees(effect)
