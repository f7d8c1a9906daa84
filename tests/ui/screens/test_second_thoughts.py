"""Undoing and correcting, where two actions or two phones meet."""

from dataclasses import replace

import pytest

from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import HandMark, KeptProgress
from tests.browser.phone import SAVE_AS_IT_IS
from tests.examples import campaign, game
from tests.ui.screen import Screen

PAPER = replace(PaperSheet(edition=BASE).toggle_place("deer"), games=3, ticked=frozenset({"ship"}))


async def test_undo_never_erases_another_phones_taps(start):
    one = await start(campaign(), at="score")
    two = await Screen.open(one.app, one.shell.navigation.route)
    await one.tap("Forest 5")
    await two.tap("All grain")
    assert "Undo last tap" not in one.labels()
    await two.tap("Undo last tap")
    one.sees("Total 5,")


async def test_an_open_picker_closes_when_another_phone_saves_the_sheet(start):
    crew = campaign(game(forest=[5]))
    one = await start(crew, at=f"game/{crew.games[0].id}/edit")
    two = await Screen.open(one.app, one.shell.navigation.route)
    await two.tap("Longest rail")
    await one.tap("All grain", "Save")
    two.sees("on another phone", "Total 31")
    assert "9" not in two.labels()


@pytest.mark.parametrize(
    ("crew", "offered"),
    [
        (campaign(400, 130, to=["circus"]), True),
        (campaign(200, 130, to=["circus"]), True),
        (campaign(130, kept=(KeptProgress(1, 7),)), False),
        (campaign(game(130, hand_marks=(HandMark("hill", True),))), False),
        (
            campaign(400, 400, game(red_hearts=8, hand_marks=(HandMark("hearts_desire", True),))),
            True,
        ),
    ],
)
async def test_a_result_offers_undo_only_while_nothing_depends_on_the_game(start, crew, offered):
    screen = await start(crew, at=f"game/{crew.games[-1].id}/result")
    screen.sees(f"Game {len(crew.games)} · Crew")
    assert ("Undo" in screen.labels()) is offered


@pytest.mark.parametrize(
    ("answer", "taps", "met"),
    [
        (True, ("Does not count", "Save", "Save and take them back"), False),
        (False, ("Red Hearts", "6", "Close", "Save"), True),
    ],
)
async def test_an_answer_goes_when_a_correction_settles_its_question(start, answer, taps, met):
    crew = campaign(400, 400, game(red_hearts=8, hand_marks=(HandMark("hearts_desire", answer),)))
    screen = await start(crew, at=f"game/{crew.games[-1].id}/edit")
    screen.sees("Only the points are known: 8")
    await screen.tap(*taps)
    assert ("hearts_desire" in screen.progress().kit.achievements) is met


async def test_a_correction_says_what_it_opens_and_can_still_be_undone(start):
    screen = await start(campaign(90), at="history")
    await screen.tap("Game 1", "Edit")
    await screen.enter_total(190)
    await screen.tap("Save")
    await screen.tap("Look inside", "Open Box 2", "Look inside", "Got it")
    screen.sees("Game 1 is corrected.", "What this game brought")
    await screen.tap("Undo")
    assert screen.progress().kit.boxes == set()


async def test_an_overruling_names_what_goes_and_can_be_dated(start):
    screen = await start(campaign(200, game(red_hearts=[6]), game(forest=30)), at="achievements")
    await screen.tap("Heart’s Desire", "Mark by hand", "Not met in game 2")
    screen.sees("Taken back: Heart’s Desire, Box 4, Forest Cabin.")
    await screen.tap("Hill", "Mark by hand", "In an earlier game", "1", "OK")
    assert screen.progress().unlock_of("hill").game == 1
    await screen.tap("Undo")
    assert screen.progress().unlock_of("hill") is None


async def test_unchecking_names_what_goes(start):
    screen = await start(campaign(400, 400, to=["deer"]), at="track")
    await screen.tap("Path from Box 2 to Circus", "Circle 1")
    screen.sees("Taken back: Box 3, Circus, Deer.")
    await screen.tap("Undo")
    assert len(screen.progress().checked) == 17


async def test_filling_in_an_imported_game_keeps_its_total(start):
    crew = campaign(game(150, forest=15, forest_flags=12))
    screen = await start(crew, at=f"game/{crew.games[0].id}/edit")
    await screen.tap("All grain", "Grain 4")
    screen.sees("Total 150", "Other points, 101")
    await screen.tap("Forest flag", "Another flag, Forest", "5", "Close")
    screen.sees("Forest flag, 17", "Total 155")


async def test_undoing_an_insertion_keeps_what_was_typed(start):
    screen = await start(campaign(200), at="history")
    await screen.tap(
        "Game 1", "More", "Insert a game before this one", "All rail", *SAVE_AS_IT_IS, "Undo"
    )
    await screen.tap("Game 1", "More", "Insert a game before this one")
    screen.sees("Total 26")


async def test_a_slip_in_a_paper_copy_is_corrected_in_its_entry(start):
    screen = await start(PAPER.copied_to(campaign()), at="history")
    await screen.tap(
        "Copied from paper", "Change the achievements", "Ship", "Save and take them back"
    )
    await screen.tap("Copied from paper", "Change the checkmarks", "2", "0", "OK")
    assert (screen.progress().kit.boxes, screen.progress().to_place) == ({1, 2, 3}, 3)


async def test_a_paper_games_sheet_has_the_papers_pieces_and_promises_nothing(start):
    screen = await start(PAPER.copied_to(campaign()), at="history")
    await screen.tap("Game 1", "Add the score", "Forest 7", "Circus", "Yes", "Close")
    screen.sees("Total 17, Vagabond, Earns no checkmarks")


async def test_an_empty_paper_copy_is_refused(start):
    screen = await start(campaign(), at="paper?step=3")
    await screen.tap("Finish")
    screen.sees("enter the games so far")
