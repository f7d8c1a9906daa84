"""The screens, given an edition that they have never heard of."""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import companion
from companion.logbook.demo import played
from companion.rules.records.campaign import Campaign, new_id
from companion.ui import routes
from tests.browser.phone import SAVE_AS_IT_IS
from tests.examples import campaign, reference_game
from tests.fixtures.campaigns import run_sql

BASE_WORDS = (
    r"(?i)\b(forest|grain|(?<!your )village|rail|river|warehouse|vagabond|red heart|circus|box 2)"
)


def new(edition):
    return Campaign(new_id(), "Sand", edition_key=edition.key)


async def test_a_campaign_plays_through_to_its_keepsake(start, tiny):
    screen = await start(new(tiny))
    await screen.tap("Score game 1", "Dune 8", "All canal")
    assert "Reef 9" not in screen.labels()
    await screen.tap(*SAVE_AS_IT_IS)
    screen.sees("19", "Drifter")
    await screen.tap("Done")
    screen.sees("Heading for Box 1, 1 of 2 · Any score gets you there")

    await screen.tap(
        "Score game 2", "All dune", "Count the rest", "9", "20", "Save with 0 for these"
    )
    screen.sees("40", "Sultan")
    await screen.tap("Open Box 1", "Look inside")
    await screen.tap(screen.main, "Later", "Map", "Path from Box 1 to Caravanserai", "Circle 1")
    assert "warehouse" not in screen.progress().kit.achievements
    await screen.tap("Caravanserai, 1 checkmark")
    screen.sees("Take from Box 6", "1 card, Caravanserai")

    await screen.tap("Got it", "Campaign", "Score game 3", "All dune", "Reef 9")
    screen.sees("Nomad: 11 of 15")
    await screen.tap("Count the rest", "4", "10", "2", "Save with 0 for these")
    screen.sees("40", "Nomad")
    assert "Open Box 7" in await screen.follow()
    await screen.tap("Score game 4")
    await screen.enter_total(45)
    await screen.tap("Save")
    assert "See your keepsake" in await screen.follow("Yes")
    await screen.tap("Everything is unlocked")
    screen.sees("Games needed, 4")


@pytest.mark.parametrize("games", [0, 2, None])
async def test_every_screen_and_panel_draws_in_the_editions_own_words(start, tiny, games):
    group = played("Sand", ("Mia",), games, date(2026, 11, 3), 1, tiny)
    screen, home = await start(campaign(reference_game()), group), f"/group/{group.id}"
    addresses = [f"{home}/{name}" for name in (*routes.GROUP_SCREENS, "paper?step=1")]
    addresses += [f"{home}/paper?step={step}" for step in (2, 3)]
    for game in group.games[-1:]:
        addresses += [f"{home}/game/{game.id}/{name}" for name in routes.GAME_SCREENS]
    for address in addresses:
        await screen.go(address)
        assert not re.search(f"{BASE_WORDS}|Crew|went wrong", screen.text), address
        opens = r"Box \d, (open|closed)|Path from|.*, help|.*(un)?locked$|All 3 ranks"
        opens += "|Points for|Goals|Count"
        for name in [name for name in screen.labels() if re.match(opens, name)]:
            await screen.go(address)
            await screen.tap(name)
            assert not re.search(f"{BASE_WORDS}|went wrong", screen.text), (address, name)


async def test_a_draft_and_a_paper_copy_keep_their_edition_over_a_restart(start, tiny):
    home = f"/group/{(group := new(tiny)).id}"
    screen = await start(group, at="paper?step=1")
    await screen.tap("Camel")
    await screen.go(f"{home}/score")
    await screen.tap("Dune 8")
    screen = await start(at=f"{home}/paper")
    await screen.tap("Games so far: one more", "Next", "Next", "Next", "Finish", "Score game 2")
    await screen.tap("Dune 2")
    screen.sees("Total 10, Drifter")


async def test_each_edition_is_a_box_of_its_own(start, tiny):
    screen = await start(campaign(400), at="table")
    await screen.tap("All in place")
    screen = await start(replace(new(tiny), name="Dunes"), at="table")
    assert "Put back" not in screen.text


async def test_an_unknown_edition_comes_from_a_newer_version(start, host):
    await start(campaign(113))
    run_sql(host.database_path, "UPDATE campaigns SET edition = 'moon'")
    screen = await start()
    screen.sees("newer version of the app")
    assert screen.labels() == ["Save a copy of the file", "Try again"]


def test_no_screen_asks_which_edition_it_is():
    asks = r"edition(\.key)? (==|!=|is) (not )?(DEFAULT|BASE|[\"'(])"
    asking = {
        f"{file.parent.name}/{file.name}"
        for file in Path(companion.__file__).parent.rglob("*.py")
        if re.search(asks, file.read_text("utf-8"))
    }
    # The drafts of version 1.0 name no edition.
    assert asking == {"logbook/scoring.py"}
