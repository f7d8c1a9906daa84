"""Play along follows the markers as they lie, and remembers no slip."""

import json
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from companion.logbook.book import DraftKey
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import HandMark
from companion.storage.rows import drafts
from tests.examples import campaign, game
from tests.ui.test_hands import clock, touch  # noqa: F401 (a fixture)

COUNTING = ("Count the score", "9", "Not closed", "Not closed", "8", "11")


class Evening:
    def __init__(self, host):
        self.now = datetime(2026, 11, 3, 21, 30)
        self.host = replace(host, now=lambda: self.now)

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)


@pytest.fixture
def evening(host):
    return Evening(host)


def with_mt_fuji():
    return campaign(game(90, hand_marks=(HandMark("mt_fuji", True),)), edition=SAKURA.key)


def timing(screen):
    saved = screen.progress().campaign.games[-1]
    return saved.played_on, saved.minutes


@pytest.mark.parametrize(
    ("slip", "tile"),
    [
        (("River 4", "Still to come"), "a landscape"),
        (("Rice 4", "Still to come"), "a landscape"),
        (("Completed: River 4",), "an objective"),
    ],
)
async def test_a_fourth_marker_opens_the_fourth_slot_only_if_all_four_stay(start, slip, tile):
    screen = await start(with_mt_fuji(), at="play")
    await screen.tap("Cherry 4", "Rice 4", "Road 4", "River 4", *slip)
    screen.sees(f"Draw {tile} tile")
    assert ("Tap once it is complete" in screen.text) == (tile == "a landscape")


async def test_the_clock_starts_with_the_first_marker_that_stays_out(start, evening):
    screen = await start(campaign(), at="play", on=evening.host)
    await screen.tap("Grain 4", "Grain 4", "Still to come")
    evening.wait(120)
    await screen.tap("Forest 5", "Completed: Forest 5")
    evening.wait(51)
    await screen.tap(*COUNTING, "Save with 0 for these")
    assert (timing(screen), evening.now.day) == ((date(2026, 11, 3), 51), 4)


@pytest.mark.parametrize("later", [20, 14 * 60])
async def test_a_correction_after_counting_keeps_the_day_and_the_duration(start, evening, later):
    screen = await start(campaign(), at="play", on=evening.host)
    await screen.tap("Forest 5", "Completed: Forest 5")
    evening.wait(51)
    await screen.tap("Count the score", "9", "Close")
    evening.wait(later)
    await screen.tap("Forest 5", "Forest 6", "Back", "Rail 4", "Completed: Rail 4")
    await screen.tap("Count the score", "Close", "Save", "Save with 0 for these")
    assert timing(screen) == (date(2026, 11, 3), 51)


async def test_the_clock_goes_on_after_a_mere_look_at_the_sheet(start, evening):
    screen = await start(campaign(), at="play", on=evening.host)
    await screen.tap("Forest 5", "Count the score", "Close", "Back")
    evening.wait(30)
    await screen.tap("Rail 4", "Completed: Rail 4")
    evening.wait(21)
    await screen.tap(*COUNTING, "Save with 0 for these")
    assert timing(screen)[1] == 51


async def test_undo_leaves_a_marker_that_was_since_ticked_on_the_sheet(start):
    screen = await start(campaign(), at="play")
    await screen.tap("Rail 4", "Forest 5", "Failed: Forest 5", "Back", "Score game 1", "Forest 5")
    await screen.tap("Back", "Continue game 1", "Undo last tap")
    screen.sees("Total 5", "Forest 5, Completed")
    assert "Open: Rail 4" not in screen.text and "Undo last tap" not in screen.labels()


async def test_a_double_tap_on_undo_takes_back_one_move(start, clock):  # noqa: F811
    screen = await start(campaign(), at="play")
    await screen.tap("Forest 4", "Grain 4", "Rail 4")
    await touch(screen, "Undo last tap", "Undo last tap")
    assert ("Open: Grain 4" in screen.text, "Open: Rail 4" in screen.text) == (True, False)


async def test_the_duels_objectives_take_a_slot_and_are_counted_at_the_end(start):
    screen = await start(campaign(add_ons=frozenset({"duel"})), at="play")
    await screen.tap("Forest 4", "Wraparound objectives, Add", "Double objectives, Add")
    screen.sees("Draw a landscape tile")
    await screen.tap("Completed: Double objectives")
    screen.sees("Draw an objective tile", "Total 0")
    await screen.tap("Wraparound objectives, Open on the table", "Still to come", *COUNTING)
    await screen.tap("Skip", "7")
    screen.sees("Total 35")


async def test_a_game_that_release_1_2_was_following_goes_on(start, evening):
    screen = await start(crew := with_mt_fuji(), on=evening.host)
    opened = ("cherry", "rice", "road", "river")
    moves = [[line, 4, 0, "open", "to_come", slot] for slot, line in enumerate(opened)]
    sheet = {
        **{"id": "old", "date": "2026-11-03", "date_chosen": False, "players": [], "note": ""},
        **{"counts": True, "entries": [], "ticks": [], "just_total": None, "edition": "sakura"},
        "moves": [*moves, ["rice", 4, 0, "failed", "open", None]],
        "began": "2026-11-03T21:00:00",
    }
    key = DraftKey(crew.id)
    screen.app.book.drafts.put(key, drafts.from_text(json.dumps([[crew.id, "next", sheet]]))[key])
    await screen.tap("Back", "Crew", "Continue game 2")
    screen.sees("Draw an objective tile", "Open: River 4", "Rice 4, Failed", "30 min")
    await screen.tap("Undo last tap")
    screen.sees("Draw a landscape tile", "Open: Rice 4")
