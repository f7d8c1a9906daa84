import asyncio
from dataclasses import replace
from datetime import date

from companion.messages import Message, Refusal
from companion.rules.editions.base import BASE
from tests.browser.phone import REFERENCE_GAME, SAVE_AS_IT_IS
from tests.examples import campaign, game, reference_game
from tests.ui.screen import Screen


async def test_a_newcomer_scores_the_reference_game(start):
    screen = await start()
    await screen.create_group("Solo")
    await screen.tap("Score game 1", *REFERENCE_GAME)
    assert len((*REFERENCE_GAME, "Save")) == 18
    screen.sees("All counted", "Total 113")
    assert "Total 113, Fisherwoman, 3 checkmarks, 17 more for a 4th checkmark" in screen.texts()
    await screen.tap("Save")
    screen.sees("113", "Fisherwoman", "3 checkmarks, placed for you", "Open Box 1")
    saved = screen.progress().campaign.games[0]
    assert (saved.entries, saved.played_on) == (reference_game().entries, date(2026, 11, 3))
    await screen.tap("Open Box 1", "Look inside")
    screen.sees(
        "5 objective tiles", "1 red heart", "Heart’s Desire, Goal: 6 points from one red heart"
    )


async def test_every_tap_is_in_a_draft_of_its_own_group(start):
    crew = campaign()
    screen = await start(campaign(name="Other"), crew, at="score")
    await screen.tap("Grain second 5", "Longest rail", "8")
    again = await start(at=f"/group/{crew.id}/score")
    again.sees("Total 13")
    assert (again.is_on("Grain 5"), again.is_on("Grain second 5")) == (False, True)
    await again.tap("Back", "Back", "Other", "Score game 1")
    again.sees("Total 0")


async def test_taps_that_outrun_the_screen_are_all_kept(start):
    screen = await start(campaign(), at="score")
    names = [f"{terrain} {n}" for terrain in ("Forest", "Grain", "Rail", "River") for n in "456"]
    markers = [screen.button(name) for name in names]
    await asyncio.gather(*(screen.send(marker, "click") for marker in [*markers, *markers[:2] * 4]))
    await screen.settle()
    screen.sees("Total 60")


async def test_a_double_tap_on_save_saves_once(start, host):
    screen = await start(
        campaign(), at="score", on=replace(host, make_durable=lambda: asyncio.sleep(0))
    )
    await screen.tap(*REFERENCE_GAME)
    save = screen.button("Save")
    await asyncio.gather(screen.send(save, "click"), screen.send(save, "click"))
    await screen.send(save, "click")
    await screen.settle()
    assert len(screen.progress().outcomes) == 1
    screen.sees("Fisherwoman", "Open Box 1")


async def test_an_empty_sheet_is_not_saved(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Save")
    screen.sees("The sheet is empty")
    assert screen.progress().outcomes == ()


async def test_a_failed_save_says_so_and_keeps_the_sheet(start, host):
    durable, full = {}, False

    async def make_durable():
        if full:
            host.database_path.write_bytes(durable["file"])
            raise Refusal(Message("The storage is full."))
        durable["file"] = host.database_path.read_bytes()

    screen = await start(campaign(), at="score", on=replace(host, make_durable=make_durable))
    full = True
    await screen.tap("All forest")
    screen.sees("this sheet is not stored yet. The storage is full.")
    await screen.tap(*SAVE_AS_IT_IS)
    screen.sees("Not saved. The storage is full.", "Total 26")
    assert screen.progress().outcomes == ()
    full = False
    await screen.tap("Save with 0 for these")
    assert [o.total for o in screen.progress().outcomes] == [26]


async def test_several_flags_of_one_colour_and_a_large_number(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest flag", "9", "Another flag, Forest", "A larger number", *"31", "OK")
    await screen.tap("Close")
    screen.sees("Forest flag, 40")
    await screen.tap("Forest flag", "Another flag, Forest", "4", "Forest flag 2", "Not closed")
    screen.sees("Total 13")


async def test_a_number_past_the_limit_is_named_and_what_was_typed_stays(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Just the total", *"1234")
    screen.sees("“1234” is not a whole number from 0 to 999.", "Entered: 123")


async def test_the_sheet_has_what_the_group_owns(start):
    games = (400, game(400, red_hearts=[6]), game(400, river=30))
    screen = await start(
        campaign(*games, to=["deer", BASE.track.hearts[2], "signalman"]), at="score"
    )
    assert {"Forest 7", "Grain second 4"} <= set(screen.labels())
    assert not {"Grain 7", "Hill"} & set(screen.labels())
    await screen.tap("River 6", "Red Hearts", "4", "5", "Yes", "3", "Close", "Ship")
    assert "Ship 4" not in screen.labels()
    await screen.tap("Ship 6", "Close")
    screen.sees(f"Total {6 + 6 + 4 + 5 + 10 + 6}")
    await screen.tap("Red Hearts", "Red heart 2", "A larger number", "7", "OK", "Close")
    screen.sees("more than the usual 6", "Total 39")


async def test_date_players_note_and_not_counting_are_saved(start):
    screen = await start(campaign(players=("Ana", "Ben")), at="score")
    await screen.tap("Date", "Previous month", "31 Oct 2026", "Who played", "Ben")
    await screen.type("Someone else", "Chloé")
    await screen.tap("Done", "Note")
    await screen.type("Note", "{close} <one>")
    await screen.tap(
        "Done", "Does not count", "Points for one thing", "Village", "2", "1", "OK", *SAVE_AS_IT_IS
    )
    screen.sees("Earns no checkmarks")
    saved = screen.progress().campaign.games[0]
    assert (saved.played_on, saved.players) == (date(2026, 10, 31), ("Ana", "Chloé"))
    assert (saved.note, saved.counts, saved.entry("village").parts) == (
        "{close} <one>",
        False,
        None,
    )


async def test_undo_takes_back_a_tap_and_a_saved_game(start):
    screen = await start(campaign(), at="score")
    await screen.tap("All forest", "All rail", "Undo last tap", *SAVE_AS_IT_IS, "Undo")
    screen.sees("Game 1", "Total 26")
    assert screen.progress().outcomes == ()
    await screen.tap("More", "Start this sheet over", "Erase the game")
    screen.sees("Total 0")


async def test_the_result_asks_what_the_sheet_cannot_settle(start):
    screen = await start(campaign(400, 170), at="score")
    await screen.tap("Points for one thing", "Red Hearts", "8", "OK", *SAVE_AS_IT_IS)
    await screen.tap("Answer 1 question")
    screen.sees("Did one red heart score 6?")
    await screen.tap("Yes", "Open Box 4")
    screen.sees("You unlocked Heart’s Desire")


async def test_add_ons_go_from_the_group_to_the_statistics(start):
    screen = await start(campaign(), at="edit")
    await screen.tap("The Wetterau", "Save", "Score game 1", "Pegasus", "12", "Close")
    assert "Great Mill" not in screen.text
    await screen.tap(*SAVE_AS_IT_IS, "Done", "Game 1")
    screen.sees("Pegasus, 12")
    await screen.tap("Back", "Stats")
    screen.sees("Add-ons, 12.0")


async def test_a_quick_game_gives_a_total_and_stores_no_game(start):
    screen = await start()
    await screen.tap(
        "Quick game", *REFERENCE_GAME, "Done", "The Great Mill", "Great Mill", "7", "Done"
    )
    screen.sees("Total 120, Coachman")
    await screen.tap("Clear")
    screen.sees("Total 0")
    assert screen.app.book.groups() == []


async def test_the_screen_stays_awake_only_on_a_sheet(start):
    screen = await start(campaign())
    await screen.tap("Score game 1", "Forest 4", "Back")
    calls = [
        name for name, _ in screen.client.calls if name not in ("push_route", "get_device_info")
    ]
    assert calls == ["enable", "selection_click", "disable"]
    assert not screen.app.book.drafts.watchers


async def test_two_phones_fill_in_one_sheet_and_save_one_game(start):
    one = await start(campaign(), at="score")
    two = await Screen.open(one.app, one.shell.navigation.route)
    await one.tap("All forest")
    await two.tap("All rail")
    one.sees("Total 52")
    for phone in (one, two):
        await phone.tap("Save")
    await asyncio.gather(*(p.send(p.button(SAVE_AS_IT_IS[1]), "click") for p in (one, two)))
    assert [o.total for o in one.progress().outcomes] == [52]
