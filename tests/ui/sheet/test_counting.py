"""The counting walk, the keypad, and the goals on a sheet."""

import re
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from companion.logbook.demo import played
from companion.rules.editions.base import BASE
from tests.browser.phone import LATE_REFERENCE_GAME, SAVE_AS_IT_IS
from tests.examples import campaign, game


@pytest.fixture(scope="module")
def veterans():
    return played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)


def entered(screen, line):
    (sheet,) = screen.app.book.drafts.all().values()
    return sheet.game.parts(line)


async def test_the_late_reference_game(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap(*LATE_REFERENCE_GAME)
    assert len((*LATE_REFERENCE_GAME, "Save")) <= 35
    screen.sees("All counted", "Forest: 31", "Forest flags: 18", "Red Hearts: 21", "Total 331")
    with pytest.raises(AssertionError):
        screen.sees("Councilor")
    await screen.tap("Save")
    saved = screen.progress().campaign.games[-1]
    assert [saved.parts(line) for line in ("forest_flags", "red_hearts", "forest_cabin")] == [
        (9, 9),
        (6, 5, 6, 4),
        (4, 5),
    ]
    assert (saved.total, len(saved.entries)) == (331, 25)


async def test_a_step_says_where_it_is_and_what_to_count_and_has_fitting_keys(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap("Hill", "4")
    screen.sees("Step 9 of 14", "Total 8, so far", "three zones have 7 or more", "7 points each")
    assert screen.labels() == ["Close", *"0123", "A larger number", "Back to Hill: 8", "Skip"]
    await screen.tap("Back to Hill: 8", "5", "Skip")
    screen.sees("Total 10,", "How many tiles lie between")


async def test_the_walk_passes_what_is_counted_and_any_heart_can_be_tapped(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap("Circus", "No", "Close", "Red Hearts", "6", "2", "Red heart 2, 2", "5")
    await screen.tap("Close", "Red Hearts", "1", "0")
    screen.sees("How many railway crossings")
    assert entered(screen, "red_hearts") == (6, 5, 1, 0)


@pytest.mark.parametrize(
    ("taps", "forest", "grain"),
    [
        (("9", "5", "8"), (9, 5), (8,)),
        (("9", "9", "Not closed", "4"), (9, 9), (4,)),
        (("Not closed", "5", "8", "4"), (5,), (8, 4)),
        (("9", "Skip", "8"), (9,), (8,)),
        (("9", "5", "Another flag, Forest", "2", "8"), (9, 5, 2), (8,)),
        (("Another flag, Forest", "2", "9", "5", "8"), (9, 5, 2), (8,)),
        (("9", "5", "Another flag, Forest", "Skip", "8"), (9, 5), (8,)),
        (("9", "5", "Another flag, Forest", "2", "Forest flag 3", "Not closed", "8"), (9, 5), (8,)),
        (("Grain flag 2", "4", "8", "7", "7", "9"), (9,), (8, 4)),
        (("9", "5", "8", "Forest flag", "10", "4"), (10, 5), (8, 4)),
        (("A larger number", "3", "1", "Grain flag", "5"), (31,), (5,)),
        (("A larger number", "3", "1", "OK", "5"), (31, 5), ()),
        (("A larger number", "3", "1", "Skip", "5"), (5,), ()),
    ],
)
async def test_each_flag_lands_in_its_cell(start, taps, forest, grain):
    screen = await start(campaign(200), at="score")
    await screen.tap("Forest flag", *taps)
    assert (entered(screen, "forest_flags"), entered(screen, "grain_flags")) == (forest, grain)


async def test_the_last_colour_too_can_get_another_flag_afterwards(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Count the rest", "Not closed", "Not closed", "7", "Back to Flags: 7")
    await screen.tap("Another flag, Village", "3", "8")
    assert entered(screen, "village_flags") == (7, 3)
    screen.sees("Total 18,", "longest river?")


@pytest.mark.parametrize(("score", "cells"), [(113, 3), (200, 6)])
async def test_each_colour_has_a_second_cell_from_box_2_on(start, score, cells):
    screen = await start(campaign(score), at="score")
    await screen.tap("Count the rest")
    assert sum(label.endswith(", empty") for label in screen.labels()) == cells


async def test_save_names_the_blank_lines_and_counts_them_in_turn(start):
    screen = await start(campaign(113), at="score")
    await screen.tap(
        "All markers", "All rail", "Count the rest", "9", "Skip", "7", "8", "11", "Close"
    )
    await screen.tap("Save")
    screen.sees("Still blank", "Rail, Grain flag, Red heart 1")
    assert len(screen.progress().outcomes) == 1
    await screen.tap("Count them", "Not closed", "4", "Count them")
    assert not screen.shell.panels.current
    screen.sees("Tap the markers that you completed.")
    await screen.tap("Rail 6", "Save")
    assert screen.progress().outcomes[-1].total == 120 + 6 + 35 + 4


async def test_blank_lines_that_are_accepted_are_stored_as_nothing(start):
    screen = await start(campaign(113), at="score")
    await screen.tap("All markers", *SAVE_AS_IT_IS)
    assert screen.progress().campaign.games[-1].entry("red_hearts").points == 0


async def test_a_correction_asks_for_no_line_that_was_never_known(start):
    crew = campaign(game(150, forest=15))
    screen = await start(crew, at=f"game/{crew.games[0].id}/edit")
    await screen.tap("Grain 4", "Save")
    assert screen.progress().campaign.games[0].entry("rail") is None


async def test_erase_shortens_a_stored_number(start):
    screen = await start(campaign(), at="score")
    await screen.enter_total(113)
    await screen.tap("Just the total", "Erase")
    screen.sees("Entered: 11")
    await screen.tap("Erase", "Erase", "Erase")
    screen.sees("Nothing entered")
    await screen.tap("9", "OK")
    screen.sees("Total 9,")


@pytest.mark.parametrize("opening", [("Points for one thing", "Forest"), ("Just the total",)])
async def test_ok_with_nothing_typed_changes_nothing(start, opening):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 5", *opening, "OK")
    assert screen.is_on("Forest 5")


async def test_too_large_a_count_is_refused_as_it_was_typed(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap("Construction Site", "A larger number", *"200", "OK")
    screen.sees("200 is too many. One thing can score 999 points at most.", "Entered: 200")


async def test_a_note_is_one_step_to_undo(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 5", "Note")
    for length in range(1, 60):
        await screen.type("Note", "x" * length)
    await screen.tap("Done", "Undo last tap")
    assert "xx" not in screen.text and screen.is_on("Forest 5")
    await screen.tap("Undo last tap")
    screen.sees("Total 0")


async def test_a_waiting_sheet_follows_who_joins_and_leaves(start):
    screen = await start(campaign(players=("Ana", "Ben", "Cy")), at="score")
    await screen.tap("Who played", "Cy")
    await screen.type("Someone else", "Guest")
    await screen.tap("Done", "Back", "More", "Edit group")
    await screen.type("Players (optional)", "Ana, Cy, Dee")
    await screen.tap("Save", "Score game 1")
    screen.sees("Who played, Ana, Dee, Guest")


@pytest.mark.parametrize(
    ("total", "words"), [(205, "an 8th"), (225, "a 9th"), (265, "an 11th"), (285, "a 12th")]
)
async def test_the_next_checkmark_has_its_article(start, total, words):
    screen = await start(campaign(), at="score")
    await screen.enter_total(total)
    screen.sees(f"5 more for {words} checkmark")


async def test_goals_show_how_far_the_sheet_has_come(start):
    screen = await start(campaign(200, game(400, red_hearts=[6])), at="score")
    await screen.tap("All markers", "Village 4")
    screen.sees("Watchtower: 26 of 30", "Ship: met", "Construction Site: Needs more markers")
    await screen.tap("Longest rail", "12", "Close")
    screen.sees("Train Station: 12 of 12 (Rail), total 158 of 180", "Harbor: 0 of 12")
    await screen.tap("Longest river", "22", "Close")
    screen.sees("Train Station: met", "Balloon Launch Site: 180 of 300")
    await screen.tap("Goals and rules")
    screen.sees("Watchtower, Complete all six village markers, 26 of 30", "Questions at the table")
    await screen.tap("Close", "Does not count")
    assert "Watchtower" not in screen.text


async def test_hearts_that_were_accepted_as_nothing_can_be_walked_again(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap("All markers", *SAVE_AS_IT_IS, "Undo", "Red Hearts", "Next")
    screen.sees("Is it fully surrounded?")


async def test_the_way_back_to_the_objectives_leads_to_the_sheets_own_markers(start):
    screen = await start(campaign(), at="score")
    await screen.tap("All markers", "Count the rest", "A larger number", "4", "1")
    await screen.tap("Back to Objectives: 130")
    assert not screen.shell.panels.current
    screen.sees("Total 171", "Forest flag, 41")


async def test_plain_points_are_shown_in_their_step_and_half_of_the_hearts_are_named(
    start, veterans
):
    crew = replace(veterans, games=(*veterans.games, game(forest=30, red_hearts=20)))
    screen = await start(crew, at=f"game/{crew.games[-1].id}/edit")
    await screen.tap("Red Hearts")
    # On the sheet, in the step, and in the step's announcement.
    assert screen.text.count("Only the points are known: 20") == 3 and "Next" in screen.labels()
    await screen.tap("6", "Close", "Save")
    screen.sees("Still blank")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in (1, 2))]
)
async def test_no_run_of_taps_breaks_the_walk(start, veterans, seed):
    screen, dice = await start(veterans, at="score"), Random(seed)
    await screen.tap("All markers", "Count the rest")
    for _ in range(60):
        if not screen.shell.panels.current:
            await screen.tap("Forest flag")
        keys = [name for name in screen.labels() if not re.match("Save|Close|[1-9]\\d", name)]
        await screen.tap(dice.choice(keys))
        assert "went wrong" not in screen.text
