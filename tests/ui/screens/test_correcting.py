"""The words of a correction, and second thoughts about a paper campaign."""

from dataclasses import replace

import pytest

from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import KeptProgress
from tests import sakura_examples as sakura
from tests.examples import campaign, game

PAPER = replace(PaperSheet(edition=BASE).toggle_place("deer"), games=3)
TOTAL_90 = ("Just the total", "9", "0", "OK", "Save")


@pytest.mark.parametrize(
    ("taps", "verb"),
    [
        (("More", "Delete this game"), "Delete"),
        (("Edit", *TOTAL_90), "Save"),
        (("More", "Move this game", "1", "OK"), "Move"),
    ],
)
async def test_both_answers_name_the_deed(start, taps, verb):
    screen = await start(campaign(190, 190, 200), at="history")
    await screen.tap("Game 3", *taps)
    assert screen.labels()[-2:] == [f"{verb}, keep our unlocks", f"{verb} and take them back"]


async def test_waiting_checkmarks_are_named_when_nothing_else_goes(start):
    screen = await start(campaign(200, 130), at="history")
    await screen.tap("Game 2", "More", "Delete this game")
    screen.sees("Game 2 is deleted. You lose 4 checkmarks that were not placed yet.")


async def test_waiting_checkmarks_are_named_before_the_question_is_answered(start):
    screen = await start(campaign(400, 400, to=["deer"]), at="history")
    await screen.tap("Game 2", "More", "Delete this game")
    screen.sees("Either way, you lose 13 checkmarks not placed yet.")
    await screen.tap("Delete, keep our unlocks")
    screen.sees("You lose 13 checkmarks that were not placed yet.", "Unlocks you kept")


async def test_lowering_progress_kept_by_version_1_0_takes_its_cards_back(start):
    held = KeptProgress(0, 11, checkmarks=11)
    screen = await start(campaign(kept=(held,), to=["circus"]), at="history")
    await screen.tap("Unlocks you kept", "Change the checkmarks", "9", "OK")
    await screen.tap("Save and take them back")
    assert screen.progress().kit.achievements == {"red_hearts"}


async def test_undoing_a_paper_copy_keeps_what_was_entered(start):
    screen = await start(campaign(), at="paper")
    await screen.tap("Games so far", "5", "OK", "Next", "Deer", "Next", "Next", "Finish", "Undo")
    await screen.tap("Continue a paper campaign", "Next", "Next", "Next")
    screen.sees("Games so far, 5", "Checked circles, 17")


async def test_the_player_says_from_which_end_a_path_is_filled(start):
    screen = await start(campaign(), at="paper?step=1")
    await screen.tap("Circus", "Signalman", "Path from Box 2 to Warehouse")
    assert "both ends" not in screen.text
    await screen.tap("Circle 4", "Done", "Path from Warehouse to Signalman")
    await screen.tap("Signalman", "Circle 2")
    assert [screen.is_on(f"Circle {n}") for n in (1, 2, 6)] == [False, True, True]


async def test_a_forgotten_paper_game_is_added_later_and_earns_nothing(start):
    copied = PAPER.copied_to(campaign())
    screen = await start(replace(copied, games=(*copied.games, game(130))), at="history")
    await screen.tap("Copied from paper", "Add a game without a score")
    progress = screen.progress()
    assert [one.from_paper for one in progress.campaign.games] == [True] * 4 + [False]
    assert (progress.earned, progress.campaign.paper_games) == (21, 4)


async def test_a_game_whose_score_is_lost_is_inserted(start):
    screen = await start(campaign(130), at="history")
    await screen.tap("Game 1", "More", "Insert one without a score")
    assert [one.total for one in screen.progress().campaign.games] == [None, 130]


async def test_add_ons_are_folded_away_on_a_new_group(start):
    screen = await start(at="/new")
    assert "The Great Mill" not in screen.text
    await screen.type("Group name", "Crew")
    await screen.tap("Add-ons", "The Great Mill", "Create", "More", "Edit group")
    assert screen.is_on("The Great Mill")


async def test_a_group_that_is_ahead_is_told_so_until_its_circles_are_paid(start):
    screen = await start(campaign(200, 130, to=["circus"]), at="history")
    await screen.tap("Game 2", "More", "Delete this game")
    screen.sees("You checked 4 circles more than you earned")
    await screen.tap("Delete, keep our unlocks", "Campaign")
    screen.sees("4 circles more than you earned")
    await screen.tap("Score game 2", "Just the total", *"150", "OK", "Save")
    screen.sees("5 checkmarks. 4 pay for circles you already checked")
    assert (screen.progress().ahead, screen.progress().to_place) == (0, 1)


async def test_the_paper_copy_gains_and_loses_single_blossom_spaces(start):
    screen = await start(sakura.from_paper("tea_master", first_collector="pilgrim"), at="history")
    await screen.tap("Copied from paper", "Change the blossom spaces")
    await screen.tap(next(name for name in screen.labels() if "Moss" in name), "Circle 3")
    assert len(screen.progress().blossom_spaces) == 11
    await screen.tap("Circle 3")
    assert len(screen.progress().blossom_spaces) == 10
