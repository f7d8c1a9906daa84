"""Going back on a sheet: what each cell shows, and what Save still asks for."""

import re
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from companion.logbook import demo
from companion.logbook.book import DraftKey
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.storage.rows import drafts
from companion.ui.sheet import editor
from tests import sakura_examples as sakura
from tests.browser.phone import LATE_REFERENCE_GAME, REFERENCE_GAME, SAVE_AS_IT_IS
from tests.examples import campaign, game, reference_game
from tests.ui.test_hands import clock, touch  # noqa: F401 (a fixture)

NO_FLAGS = ("Not closed",) * 4


@pytest.fixture(autouse=True)
def sheet_follows_at_once(monkeypatch):
    monkeypatch.setattr(editor, "_AFTER_STEP", 0)


@pytest.fixture(scope="module")
def veterans():
    return demo.played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)


def newest(screen):
    return screen.progress().campaign.games[-1]


def still_blank(screen):
    texts = screen.texts()
    after = texts[texts.index("Still blank") :]
    return after[after.index("Close") + 1].split(", ")


async def test_going_back_to_two_flags_shows_both_and_changes_one_at_a_time(start):
    screen = await start(campaign(200), at="score")
    await screen.tap("Count the rest", "9", "9", *NO_FLAGS, "Close", "Forest flag", "10")
    assert {"Forest flag, 10", "Forest flag 2, 9"} <= set(screen.labels())
    assert screen.is_on("Forest flag 2") and screen.is_on("9")
    await screen.tap("Not closed", "Close", *SAVE_AS_IT_IS)
    assert (newest(screen).parts("forest_flags"), newest(screen).total) == ((10,), 10)


async def test_a_skipped_second_flag_is_named_even_after_a_restart(start):
    screen = await start(crew := campaign(200), at="score")
    await screen.tap("All markers", "Count the rest", "9", "Skip", *NO_FLAGS, "8", "11", "4")
    assert still_blank(screen) == ["Forest flag 2"]
    again = await start(at=f"/group/{crew.id}/score")
    again.sees("Forest flag, 9+?", "1 thing to count")
    await again.tap("Save", "Count them", "5")
    again.sees("All counted")
    await again.tap("Save")
    assert (newest(again).parts("forest_flags"), newest(again).total) == ((9, 5), 187)


async def test_skip_leaves_one_heart_and_the_others_keep_their_places(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap("Red Hearts", "6", "Skip", "4", "3", "Close", "Save")
    assert [name for name in still_blank(screen) if "Red" in name] == ["Red heart 2"]
    await screen.tap("Save with 0 for these")
    assert newest(screen).parts("red_hearts") == (6, 0, 4, 3)


async def test_a_further_heart_gets_a_cell_and_gives_it_up_at_0(start):
    screen = await start(campaign(113), at="score")
    await screen.tap("Red Hearts", "Another heart", "4", "5", "Close")
    screen.sees("Red Hearts, 5+4")
    await screen.tap("Red Hearts", "Red heart 2", "0", "Close", *SAVE_AS_IT_IS)
    assert newest(screen).parts("red_hearts") == (5,)


async def test_a_heart_that_comes_while_the_sheet_waits_is_asked_for(start):
    screen = await start(campaign(400, 400), at="score")
    await screen.tap("Red Hearts", "5", "Close", "Back", "Map", "Castle", "Place 18", "Later")
    await screen.tap("Campaign", "Score game 3", "Save")
    assert [name for name in still_blank(screen) if "Red" in name] == ["Red heart 2"]


@pytest.mark.parametrize(
    "taps", [("Forest 5", "Forest 5"), ("Forest 5", "Forest 4", "Forest 4", "Forest 5")]
)
async def test_a_marker_tapped_off_and_on_is_back_on_its_building(start, veterans, taps):
    screen = await start(veterans, at="score")
    await screen.tap(*LATE_REFERENCE_GAME, "Close", "Forest second 5", *taps, "Forest second 5")
    await screen.tap("Save")
    assert (newest(screen).total, newest(screen).parts("forest_cabin")) == (331, (4, 5))


async def test_a_correction_names_the_building_that_lost_a_marker(start, veterans):
    screen = await start(veterans, at="score")
    await screen.tap(*LATE_REFERENCE_GAME, "Save", "Done", "History", "Game 16", "Edit")
    await screen.tap("Forest 5", "Forest second 5")
    screen.sees(
        "Forest Cabin · These are no longer completed, so they score nothing: 5", "Total 316"
    )
    await screen.tap("Save")
    assert still_blank(screen) == ["Forest Cabin (its 5 came off)"]
    await screen.tap("Count them", "Next", "Save")
    assert (newest(screen).total, newest(screen).parts("forest_cabin")) == (316, (4,))


@pytest.mark.parametrize(("key", "total"), [("All markers", 130), ("All forest", 30)])
async def test_a_double_tap_on_all_ticks_all(start, clock, key, total):  # noqa: F811
    screen = await start(campaign(), at="score")
    await screen.tap("Forest 5", "Rail 4")
    await touch(screen, key, key)
    screen.sees(f"Total {total},")
    clock[0] += 1
    await touch(screen, key)
    screen.sees("Total 9,")


async def test_a_double_tap_on_all_markers_leaves_a_full_sheet_full(start, clock):  # noqa: F811
    screen = await start(campaign(), at="score")
    await screen.tap("All markers", "Longest rail", "8", "Close")
    await touch(screen, "All markers", "All markers")
    screen.sees("Total 138,")


async def test_other_points_as_the_first_entry_leave_the_lines_to_count(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Points for one thing", "Other points", "7", "OK")
    screen.sees("5 things to count")
    await screen.tap("Save")
    assert len(still_blank(screen)) == 10
    await screen.tap("Close", *REFERENCE_GAME, "Save")
    assert (newest(screen).total, newest(screen).total_only) == (120, False)


async def test_a_stored_number_without_a_key_is_shown_on_its_step(start):
    crew = campaign(game(forest_flags=[31], longest_rail=27, longest_river=0))
    screen = await start(crew, at=f"game/{crew.games[0].id}/edit")
    await screen.tap("Forest flag")
    assert "Forest flag, 31" in screen.labels()
    await screen.tap("Close", "Longest rail")
    assert screen.is_on("A larger number, 27") and "27…" in screen.texts()
    await screen.tap("Next")
    assert screen.is_on("None")


async def test_one_hearts_plain_points_are_that_hearts(start):
    crew = campaign(113, game(forest=20, red_hearts=5))
    screen = await start(crew, at=f"game/{crew.games[1].id}/edit")
    screen.sees("Heart’s Desire: 5 of 6")
    await screen.tap("Red Hearts")
    assert "Red heart 1, 5" in screen.labels() and screen.is_on("5")


async def test_the_sum_of_several_hearts_is_not_taken_for_one(start):
    crew = campaign(400, 400, game(forest=20, red_hearts=5), to=["castle"])
    screen = await start(crew, at=f"game/{crew.games[2].id}/edit?pieces=all")
    await screen.tap("Red Hearts")
    assert "Red Hearts, 5 points" in screen.labels() and not screen.is_on("5")
    assert "of 6" not in screen.text.replace("Step 4 of 6", "")


async def test_a_past_game_shows_no_piece_that_was_placed_later(start):
    played = replace(campaign(400, 400, reference_game(), to=["deer"]), add_ons={"great_mill"})
    screen = await start(played, at=f"game/{played.games[2].id}")
    screen.sees("Forest second 4", "Red Hearts")
    assert not re.search("Forest 7|Circus|Great Mill", screen.text)
    await screen.tap("Edit")
    assert not {"Forest 7", "Circus"} & set(screen.labels())
    await screen.tap("Rail 4", "Show markers and bonuses that came later", "Forest 7", "Save")
    screen.sees("Forest 7, completed", "Circus", "124")


async def test_a_paper_game_shows_only_the_pieces_that_it_scored(start):
    crew = replace(PaperSheet(edition=BASE).toggle_place("deer"), games=3).copied_to(campaign())
    first = replace(game(forest=[4, 5], red_hearts=[3]), from_paper=True)
    screen = await start(replace(crew, games=(first, *crew.games[1:])), at=f"game/{first.id}")
    screen.sees("Red Hearts, 3")
    assert not re.search("Forest 7|Circus|Not unlocked", screen.text)


async def test_starting_over_asks_before_it_erases_a_game_that_was_saved(start):
    screen = await start(crew := campaign(), at="score")
    await screen.tap("Forest 5", "More", "Start this sheet over")
    screen.sees("Total 0,")
    await screen.tap(*REFERENCE_GAME, "Save", "Undo")
    again = await start(at=f"/group/{crew.id}/score")
    await again.tap("More", "Start this sheet over")
    again.sees("Erase game 1?")
    await again.tap("Keep the sheet", "Save")
    assert newest(again).entries == reference_game().entries


async def test_a_draft_of_release_1_1_is_counted_on(start, veterans):
    stored = (
        f'[["{veterans.id}", "next", {{"id": "old", "date": null, "date_chosen": true,'
        '"players": [], "note": "", "counts": true, "ticks": [], "just_total": null,'
        '"entries": [["forest_flags", 9, [9]], ["red_hearts", 11, [6, 5]]]}]]'
    )
    screen = await start(veterans)
    screen.app.book.drafts.put(key := DraftKey(veterans.id), drafts.from_text(stored)[key])
    await screen.tap("Score game 16", "Count the rest")
    assert {"Forest flag, 9", "Forest flag 2, Not closed"} <= set(screen.labels())
    assert screen.is_on("Grain flag")
    await screen.tap("Close", "Red Hearts")
    assert screen.is_on("Red heart 3") and "Red heart 2, 5" in screen.labels()


@pytest.mark.parametrize("seed", range(4))
async def test_the_panel_the_sheet_and_save_agree_after_any_taps(start, veterans, seed):
    """The rules' state machine has the long run. This holds the screens to the same."""
    crew = sakura.late_campaign() if seed % 2 else veterans
    screen, dice = await start(crew, at="score"), Random(seed)
    await screen.tap("All markers", "Count the rest")
    objectives = int(re.search(r"Total (\d+), so far", screen.text)[1])
    for _ in range(20):
        labels = screen.labels()
        if "Flags" not in screen.texts():
            await screen.tap(next(label for label in labels if label.startswith("Back to Flags")))
            continue
        cells = [m for label in labels if (m := re.fullmatch(r"(\w+ flag ?\d*), (.*)", label))]
        cells = [cell for cell in cells if cell[1] != "Another flag"]
        total = objectives + sum(int(cell[2]) for cell in cells if cell[2].isdigit())
        screen.sees(f"Total {total}, so far")
        keys = [key for key in labels if not re.match(r"Close|Back|A larger|\d\d|[3-8]", key)]
        await screen.tap(dice.choice(keys))
    first = re.sub(",.*", "", cells[0][0])
    await screen.tap("Close", first)
    empty = [label.removesuffix(", empty") for label in screen.labels() if label.endswith("empty")]
    await screen.tap("Close", "Save")
    assert [name for name in still_blank(screen) if " flag" in name] == empty
