"""Choosing a chronicle, and saving it where there is no print dialog."""

from datetime import date

import pytest

from companion.ui.page import levels
from tests.chronicles import having, parsed
from tests.examples import campaign, game

WARNING = "This can give away cards that a group has not unlocked"


def crew(*years, name="Crew"):
    return campaign(*(game(100, played_on=year and date(year, 5, 1)) for year in years), name=name)


async def saved(screen):
    """Returns each group in the saved file, with its number of games."""
    await screen.tap("Save as a file")
    volumes = having(parsed(screen.saved_file()[1]), "volume")
    return {one.findtext(".//h1"): len(one.findall("article")) for one in volumes}


async def test_a_year_is_chosen_with_a_chip(start):
    screen = await start(crew(2025, 2026, 2026, None), at="chronicle")
    screen.sees("Our chronicle", "4 games")
    assert screen.is_on("All years") and await saved(screen) == {"Crew": 4}
    await screen.tap("2026")
    screen.sees("2 games", "1 game without a date is left out.")
    assert await saved(screen) == {"Crew": 2}
    assert screen.saved_file()[0] == "dorfromantik-crew-2026-2026-11-03.html"


@pytest.mark.parametrize("years", [(), (2026, 2026), (None,)])
async def test_there_are_no_chips_without_a_choice_and_a_year_without_games_is_ignored(
    start, years
):
    screen = await start(crew(*years), at="chronicle?year=1999")
    assert "All years" not in screen.labels()
    assert await saved(screen) == {"Crew": len(years)}


async def test_all_groups_come_together_only_by_choice(start):
    screen = await start(crew(2025, name="Old"), crew(2026, name="A"), crew(2026, name="B"))
    await screen.go("/chronicle?year=2026")
    screen.sees(WARNING)
    assert "Old" not in screen.labels() and len(await saved(screen)) == 1
    await screen.tap("A")
    assert await saved(screen) == {"A": 1}
    await screen.tap("All groups")
    assert await saved(screen) == {"A": 1, "B": 1}
    await screen.tap("2025")
    assert WARNING not in screen.text and await saved(screen) == {"Old": 1}


async def test_without_a_game_there_is_nothing_to_print(start):
    screen = await start(crew())
    await screen.go("/chronicle")
    screen.sees("It begins with your first game.")
    assert "Print" not in screen.labels()


async def test_without_a_dialog_print_hands_the_file_over_and_says_how(start):
    screen = await start(crew(2026), at="chronicle")
    assert screen.main == "Print"
    await screen.tap("Print")
    screen.sees("Open the file, and choose Print there.", screen.saved_file()[0])


@pytest.mark.parametrize(
    ("address", "above"),
    [
        ("/chronicle?year=2026", "/year"),
        ("/chronicle?back=/settings", "/settings"),
        ("/group/g/chronicle", "/group/g/history"),
        ("/group/g/chronicle?back=/group/g/keepsake", "/group/g/keepsake"),
        ("/group/g/chronicle?back=/chronicle", "/group/g/history"),
    ],
)
def test_back_leads_to_where_it_was_opened(address, above):
    assert levels.above(address) == above
