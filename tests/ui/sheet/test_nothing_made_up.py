"""A cell is blank until it is answered, and a total and the lines keep each other until Save."""

from dataclasses import replace
from datetime import date

import pytest

from companion.logbook import blossoms, correcting
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import HandMark
from companion.ui.sheet import editor
from tests import sakura_examples as sakura
from tests.browser.phone import REFERENCE_GAME, SAVE_AS_IT_IS
from tests.examples import campaign, game, reference_game
from tests.ui.test_hands import clock, touch  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def sheet_follows_at_once(monkeypatch):
    monkeypatch.setattr(editor, "_AFTER_STEP", 0)


def holding(*cards, **more):
    return campaign(game(90, hand_marks=tuple(HandMark(card, True) for card in cards)), **more)


def draft(screen):
    (sheet,) = screen.app.book.drafts.all().values()
    return sheet


def newest(screen):
    return screen.progress().campaign.games[-1]


@pytest.mark.parametrize("keys", [("2", "Erase", "Skip"), ("2", "Skip"), ("2", "Erase", "OK")])
async def test_a_number_that_is_erased_or_skipped_leaves_its_cell_blank(start, keys):
    screen = await start(campaign(), at="score")
    await screen.tap(*REFERENCE_GAME[:-1], "A larger number", *keys)
    screen.sees("Still blank", "Longest river", "Total 102")
    assert draft(screen).game.entry("longest_river") is None


@pytest.mark.parametrize(
    ("keys", "points"), [(("2", "Erase"), 11), (("Erase",), 1), (("Erase", "Erase"), None)]
)
async def test_erase_takes_back_typed_digits_before_it_touches_an_answer(start, keys, points):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 4", "Longest rail", "11", "Close", "Longest rail", "A larger number")
    await screen.tap(*keys, "Close")
    entry = draft(screen).game.entry("longest_rail")
    assert (entry and entry.points) == points


async def test_points_that_are_typed_and_erased_leave_the_markers(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 5", "Points for one thing", "Forest", "2", "Erase", "Close")
    assert screen.is_on("Forest 5")


@pytest.mark.parametrize(
    ("opening", "total", "minutes"),
    [
        (("Longest rail", "A larger number"), 31, None),
        (("Points for one thing", "Forest"), 31, None),
        (("Just the total",), 31, None),
        (("Duration",), 0, 31),
    ],
)
async def test_a_number_typed_without_ok_outlives_a_restart(start, opening, total, minutes):
    screen = await start(campaign(), at="score")
    await screen.tap(*opening, "3", "1")
    again = await start(at=screen.shell.navigation.route)
    assert (draft(again).total, draft(again).game.minutes) == (total, minutes)
    await screen.tap("Close", "Undo last tap")
    assert not screen.app.book.drafts.all()


async def test_the_first_digits_of_too_large_a_number_are_no_answer(start):
    screen = await start(holding("construction_site"), at="score")
    await screen.tap("Construction Site", "A larger number", *"200", "Close")
    screen.sees("200 is too many")
    await screen.tap("Close")
    assert not screen.app.book.drafts.all()


async def test_ok_on_an_empty_keypad_makes_no_number(start):
    screen = await start(crew := campaign(200, 120), at="history")
    await screen.tap("Game 2", "More", "Move this game", "Erase", "OK")
    screen.sees("Type a number first.")
    assert screen.progress().campaign.games == crew.games


async def test_none_on_the_buildings_is_asked_again_when_a_marker_is_ticked(start):
    screen = await start(holding("ship", "locomotive"), at="score")
    await screen.tap("Ship", "None", "Close", "River 5")
    assert [bool(draft(screen).game.entry(b)) for b in ("ship", "locomotive")] == [False, True]
    await screen.tap("Count the rest", *["Skip"] * 5, "Ship 5", "Next")
    assert draft(screen).total == 10


async def test_skip_stays_while_a_building_is_blank(start):
    screen = await start(holding("ship", "locomotive"), at="score")
    await screen.tap("All markers", "Ship", "Ship 5", "Skip")
    assert (draft(screen).game.points("ship"), draft(screen).game.entry("locomotive")) == (5, None)


async def test_save_asks_before_a_total_drops_the_lines_and_undo_brings_them_back(start):
    screen = await start(campaign(), at="score")
    await screen.tap(*REFERENCE_GAME, "Close")
    await screen.enter_total(150)
    await screen.tap("Save")
    screen.sees("Which score is right?", "The details that you entered are erased.")
    assert not screen.progress().outcomes
    await screen.tap("Keep the total")
    assert (newest(screen).total, newest(screen).total_only) == (150, True)
    await screen.tap("Undo", "Save", "Keep the details")
    assert newest(screen).entries == reference_game().entries


async def test_a_total_waits_while_its_lines_are_entered(start):
    screen = await start(campaign(), at="score")
    await screen.enter_total(150)
    await screen.tap("Save", "Undo", "Enter the details", "Forest 5")
    again = await start(at=screen.shell.navigation.route)
    await again.tap("Save")
    again.sees("The total that you typed is erased.")
    await again.tap("Close", "The total that you typed")
    again.sees("Total 150", "The details that you entered add up to 5.")


async def test_lines_that_add_up_to_the_total_need_no_question(start):
    screen = await start(campaign(), at="score")
    await screen.enter_total(113)
    await screen.tap("Enter the details", *REFERENCE_GAME, "Save")
    assert newest(screen).entries == reference_game().entries


async def test_the_blossoms_of_a_total_outlive_undo_and_go_on_their_line(start):
    screen = await start(holding("cherry_blossoms", edition=SAKURA.key), at="score")
    await screen.enter_total(150)
    await screen.tap("Save")
    now = screen.progress()
    await correcting.apply(screen.app.book, blossoms.propose_collected(now, now.outcomes[-1], 23))
    await screen.settle()
    await screen.tap("Undo")
    again = await start(at=screen.shell.navigation.route)
    await again.tap("Save")
    assert (newest(again).total, newest(again).wrap_up.collected) == (150, 23)
    await again.tap("Undo", "Enter the details", "Save", "Keep the details", SAVE_AS_IT_IS[1])
    assert newest(again).points(SAKURA.blossoms.line) == 23


async def test_a_total_over_a_saved_games_lines_keeps_its_blossoms(start):
    crew = holding("cherry_blossoms", edition=SAKURA.key)
    played = sakura.game(cherry=30, **{SAKURA.blossoms.line: [23]})
    screen = await start(replace(crew, games=(*crew.games, played)), at=f"game/{played.id}/edit")
    await screen.enter_total(60)
    await screen.tap("Save", "Keep the total")
    assert (newest(screen).total, newest(screen).wrap_up.collected) == (60, 23)


async def test_a_double_tap_on_undo_takes_back_one_tap(start, clock):  # noqa: F811
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 4", "Forest 5", "Forest 6")
    await touch(screen, "Undo last tap", "Undo last tap")
    assert draft(screen).total == 9


async def test_a_day_that_is_still_to_come_is_refused(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 4", "Date", "4 Nov 2026")
    screen.sees("That day is still to come.")
    assert draft(screen).game.played_on == date(2026, 11, 3)
    await screen.tap("2 Nov 2026")
    assert draft(screen).game.played_on == date(2026, 11, 2)
