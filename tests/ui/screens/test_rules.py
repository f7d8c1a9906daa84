"""The questions at the table, and the first evening."""

import re

import pytest

from companion.rules.editions import EDITIONS
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.kit import Kit
from companion.ui.page import levels
from companion.ui.screens.rules import questions
from tests import sakura_examples
from tests.examples import campaign, reference_game

START = "Never played? Start here"
KEYS = [*questions.by_key(Kit(EDITIONS["base"]))]
LOCKED = r"heart|temple|fuji|blossom|wraparound|double|spring|bridge|warehouse|tunnel"
FOREIGN = {"base": "cherry|rice|road", "sakura": "forest|grain|rail"}


def route(screen):
    return screen.shell.navigation.route


async def test_one_question_is_open_at_a_time_and_the_address_holds_it(start):
    screen = await start()
    await screen.tap("Rules", "May this objective go here?")
    assert route(screen) == "/rules?question=objective"
    screen.sees(
        "Diagram of 6 tiles. Terrain: Forest. The zone is open. A marker shows 4. "
        "No. The zone would have 5 tiles: too many."
    )
    await screen.tap("Which tile do we draw?")
    screen.sees("In the first three turns", "The printed rulebook")
    assert "too many" not in screen.text
    (await start(at=route(screen))).sees("In the first three turns")
    await screen.tap("Which tile do we draw?")
    assert route(screen) == "/rules"


async def test_the_chips_change_the_edition_under_the_open_question(start):
    screen = await start(at="/rules?question=box")
    assert re.findall(r", (\d+)$", screen.text, re.MULTILINE) == ["48", "3", "25", "25", "5"]
    await screen.tap("Sakura")
    assert re.findall(r", (\d+)$", screen.text, re.MULTILINE) == ["43", "3", "30", "30", "6"]


@pytest.mark.parametrize("edition", FOREIGN)
async def test_a_new_group_reads_nothing_locked_and_nothing_of_the_other_game(start, edition):
    group = Campaign(new_id(), "Crew", edition_key=edition)
    screen = await start(group)
    pages = [f"rules?question={key}" for key in KEYS] + [f"start?step={n}" for n in range(1, 9)]
    for page in pages:
        await screen.go(f"/group/{group.id}/{page}")
        assert not re.findall(rf"(?i)\b({LOCKED}|{FOREIGN[edition]})", screen.text), page


@pytest.mark.parametrize("page", ["rules", "start?step=3"])
async def test_the_set_up_names_the_temple_board_once_temples_are_unlocked(start, page):
    screen = await start(sakura_examples.from_paper("box_3"), at=page)
    assert "temple board" not in screen.text
    screen = await start(sakura_examples.from_paper("temples", name="Monks"), at=page)
    assert re.search(
        r"(?s)remove 3.*Lay those 3 face down on the temple board.*back in", screen.text
    )


async def test_mt_fuji_changes_what_is_drawn(start):
    screen = await start(sakura_examples.from_paper("mt_fuji"), at="rules?question=draw")
    screen.sees("keep 4 objectives open")


async def test_back_returns_to_the_sheet_as_it_was(start):
    screen = await start(campaign(), at="score")
    sheet = route(screen)
    await screen.tap("Forest 5", "Goals and rules", "Questions at the table", "What is a zone?")
    await screen.tap(START, "Next", "Back")
    assert screen.is_on("What is a zone?")
    await screen.tap("Back")
    assert route(screen) == sheet
    assert screen.is_on("Forest 5")


async def test_back_returns_to_a_correction_and_to_a_quick_game(start):
    crew = campaign(reference_game())
    screen = await start(crew)
    for sheet in (f"/group/{crew.id}/game/{crew.games[0].id}/edit", "/quick?edition=sakura"):
        await screen.go(sheet)
        await screen.tap("Goals and rules", "Questions at the table")
        assert ("Longest road" in screen.text) == ("sakura" in sheet)
        await screen.tap("Back")
        assert route(screen) == sheet


@pytest.mark.parametrize(
    "address",
    ["/rules?back=/rules", "/rules?back=/start", "/start?back=/start", "/import?back=/rules"],
)
def test_the_way_back_cannot_run_in_a_circle(address):
    assert levels.above(address) == "/"


async def test_the_first_evening_ends_in_a_new_groups_play_along(start):
    screen = await start()
    await screen.tap(START, "Sakura", "Next")
    screen.sees("The pieces", "43")
    await screen.tap("Next")
    (await start(at=route(screen))).sees("Step 3 of 9", "Shuffle the markers face down.")
    await screen.tap("Previous", *["Next"] * 7, "Play along")
    group = screen.progress().campaign
    assert (group.name, group.edition_key) == ("Village Builders", "sakura")
    assert route(screen) == f"/group/{group.id}/play"


async def test_skipping_the_first_evening_still_ends_in_a_group(start):
    screen = await start(campaign(113, name="Village Builders"))
    await screen.go("/start")
    await screen.tap("Skip")
    await screen.type("Players (optional)", "Mia, Noah")
    await screen.tap("Previous", "Next", "Play along")
    group = screen.progress().campaign
    assert (group.name, group.players) == ("Village Builders (2)", ("Mia", "Noah"))
    assert route(screen) == f"/group/{group.id}/play"


async def test_a_group_without_games_can_skip_to_its_own_game(start):
    screen = await start(crew := campaign())
    await screen.tap("Back", START, "Back")
    assert route(screen) == "/"
    await screen.tap(START, "Skip")
    assert route(screen) == f"/group/{crew.id}/play"


async def test_after_a_game_the_first_evening_is_only_at_the_foot_of_the_rules(start):
    screen = await start(campaign(113), campaign(name="Newcomers"))
    await screen.tap("Back")
    assert START not in screen.text
    await screen.tap("Rules")
    assert screen.labels()[-1] == START


@pytest.mark.parametrize(
    ("query", "step"), [("step=0", 1), ("step=99", 9), ("step=x&edition=y", 1)]
)
async def test_an_odd_address_shows_the_nearest_step(start, query, step):
    (await start(at=f"/start?{query}")).sees(f"Step {step} of 9")
