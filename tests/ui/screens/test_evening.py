"""What surrounds a game: its story, the route, the village, and coming back."""

import re
from dataclasses import replace
from datetime import date

import flet as ft
import pytest

from companion import bundled
from companion.logbook.demo import played
from companion.rules.editions.base import BASE
from companion.ui.cards.group.village import plots
from companion.ui.editions import pictures_of
from companion.ui.page.link import Browser
from tests.examples import campaign, game


async def result_of(start, crew):
    return await start(crew, at=f"game/{crew.games[-1].id}/result")


async def test_the_result_tells_the_story_and_offers_another_game(start):
    earlier = game(171, longest_river=9)
    screen = await result_of(start, campaign(100, earlier, game(198, longest_river=13)))
    screen.sees("New best!", "2 points short of On the Road to Success")
    screen.sees("Longest river: a new record, 13")
    await screen.tap("Place 8 checkmarks", "Place 4: Warehouse", "Place 4 checkmarks")
    await screen.tap("Place 4: Circus", "Next", "Play again")
    screen.sees("Game 4", "Total 0")


async def test_the_result_asks_at_a_fork_and_then_remembers_the_way(start):
    screen = await result_of(start, campaign(200, 170))
    await screen.tap("Place 6 checkmarks")
    screen.sees("Warehouse, 4 checkmarks, Then: Grain Tunnel, Signalman · 2 left over")
    await screen.tap("Circus", "Place 4: Circus", "Place 2 checkmarks")
    screen.sees("Warehouse, 4 checkmarks", "Signalman, 6 checkmarks")
    await screen.tap("Deer", "Place 2: Deer", "Done")
    screen.sees("Heading for Deer, 2 of 6 · 130 points would get you there")
    screen = await start(at=screen.shell.navigation.route)
    await screen.tap("Score game 3")
    await screen.enter_total(130)
    await screen.tap("Save", "Place 4 checkmarks", "Place 4: Deer")
    screen.sees("1 card, Deer", "1 objective tile")
    await screen.tap("Undo")
    assert screen.progress().to_place == 4


async def test_the_map_sets_a_destination_without_a_checkmark_to_place(start):
    screen = await start(campaign(200), at="track")
    await screen.tap("Deer", "Head there")
    screen.sees("Heading for Deer, 10 to go", "250 points would get you there")
    assert screen.progress().campaign.destination == "deer"


async def test_a_finished_map_counts_no_checkmarks_and_the_chase_is_the_next_rank(start):
    veterans = played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)
    capped = campaign(*[340] * 7)
    veterans = replace(veterans, games=(*veterans.games, game(300)))
    screen = await start(veterans, at="track")
    assert "checkmark" not in screen.text
    await screen.tap("Everything is unlocked")
    screen.sees("Games needed")
    await screen.go(f"/group/{veterans.id}/game/{veterans.games[-1].id}/result")
    assert "checkmark" not in screen.text

    screen = await start(capped, at="evening")
    await screen.follow()
    screen.sees("Next rank: Baroness, 350 points · best 340")
    await screen.tap("Map")
    screen.sees("The whole map is yours")


async def test_an_achievement_is_explained_before_it_can_be_overruled(start):
    screen = await start(campaign(400, to=["circus"]), at="achievements")
    for name, words in (
        ("Circus", "Fully surrounded: 10 points"),
        ("Deer", "6 checkmarks away"),
        ("Heart’s Desire", "Goal: 6 points from one red heart"),
        ("Ship", "Still hidden in a box"),
    ):
        await screen.tap(name)
        screen.sees(words)
        assert screen.labels()[-1].startswith("Mark by hand")
        assert ("Photograph our card" in screen.text) is (name == "Circus")
        await screen.tap("Close")


async def test_a_reminder_stands_in_for_an_unknown_effect(start):
    screen = await start(campaign(400, to=["warehouse"]), at="achievements")
    await screen.tap("Warehouse", "Our note")
    await screen.type("What the card does", "x" * 201)
    await screen.tap("Save")
    screen.sees("A card’s note can have 200 characters; this one has 201.")
    await screen.type("What the card does", "keep {one} tile aside")
    await screen.tap("Save")
    screen = await start(at=screen.shell.navigation.route)
    await screen.tap("Back", "Score game 2", "Goals and rules")
    screen.sees("Warehouse, keep {one} tile aside")
    await screen.tap("Close", "Back", "Achievements", "Warehouse", "Our note")
    await screen.type("What the card does", " ")
    await screen.tap("Save")
    screen.sees("As your card says.")
    assert screen.progress().campaign.reminders == ()


@pytest.mark.parametrize(
    ("last_day", "is_told"), [(date(2026, 8, 1), True), (date(2026, 10, 27), False)]
)
async def test_after_a_break_the_campaign_says_what_is_new(start, last_day, is_told):
    first = game(113, played_on=date(2026, 7, 1), note="Keep the river open")
    screen = await start(campaign(first, game(140, played_on=last_day)))
    told = ("New on the table: Box 2.", "Your note: “Keep the river open”")
    assert [words in screen.text for words in told] == [is_told] * 2


def test_every_achievement_and_line_has_a_small_drawing_of_its_own():
    pictures = pictures_of(BASE)
    assert len({pictures.tile(key) for key in BASE.achievements} - {"meadow"}) == 26
    assert pictures.tiles.keys() >= BASE.pad.lines.keys() - {"other"}
    for name in (*pictures.tiles.values(), *pictures.scenery):
        source = (bundled.ASSETS / "art" / f"{name}.svg").read_text("utf-8")
        assert len(source) < 4096 and "<text" not in source


async def test_no_screen_draws_a_card_from_a_closed_box(start):
    def drawn(screen):
        # A pale drawing has the same shapes.
        shapes = {re.sub(r"#\w{6}", "", image.src) for image in screen.controls(ft.Image)}
        files = (bundled.ASSETS / "art").glob("*.svg")
        return {f.stem for f in files if re.sub(r"#\w{6}", "", f.read_text("utf-8")) in shapes}

    crew, seen = campaign(113), set()
    screen = await start(crew)
    for address in ("", "/achievements", "/track", "/score", f"/game/{crew.games[0].id}/result"):
        await screen.go(f"/group/{crew.id}{address}")
        seen |= drawn(screen)
    assert seen & BASE.goals.keys() == {"hearts_desire"}


def test_a_village_grows_without_moving_a_tile():
    assert len(set(plots(46))) == 46
    assert all(plots(n) == plots(46)[:n] for n in range(1, 46))


@pytest.mark.parametrize("reduced", [False, True])
async def test_rewards_stand_still_where_motion_is_reduced(start, reduced):
    crew = campaign(113)
    screen = await start(crew)
    screen.shell.link.browser = Browser(reduces_motion=reduced)
    await screen.go(f"/group/{crew.id}/game/{crew.games[0].id}/result")
    moving = [c for c in screen.controls(ft.Container) if c.animate_scale]
    assert moving and all(c.animate_scale.duration < 850 for c in moving)
    assert all(c.scale == 1 for c in moving) is reduced
