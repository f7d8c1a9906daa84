from datetime import date

import pytest

from companion.logbook.demo import add_demo_campaigns
from tests.browser.phone import SAVE_AS_IT_IS
from tests.examples import campaign, game, reference_game


def totals(screen):
    return [outcome.game.total for outcome in screen.progress().outcomes]


async def test_all_groups_games_stand_in_one_list_without_their_unlocks(start):
    one = campaign(game(400, played_on=date(2026, 1, 2)), name="One", to=["circus"])
    screen = await start(one, campaign(game(96, played_on=date(2026, 1, 1)), name="Two"))
    await screen.tap("Back", "All games")
    assert [name.split(", ")[1] for name in screen.labels()[-2:]] == [
        "One · Empress",
        "Two · Vagabond",
    ]
    assert "Circus" not in screen.text


async def test_a_game_opens_as_its_sheet_and_a_harmless_typo_is_just_fixed(start):
    screen = await start(campaign(reference_game()), at="history")
    await screen.tap("Game 1")
    screen.sees(
        "Forest 4, completed", "Rail 4, not completed", "Forest flag, 9", "Longest river, 11"
    )
    await screen.tap("Edit", "Rail 4", "Save")
    assert totals(screen) == [117]
    await screen.tap("Undo")
    assert totals(screen) == [113]


@pytest.mark.parametrize(
    ("choice", "checked"), [("Save and take them back", 9), ("Save, keep our unlocks", 11)]
)
async def test_a_change_that_loses_something_asks_first(start, choice, checked):
    crew = campaign(200, 130, to=["circus"])
    screen = await start(crew, at="history")
    await screen.tap("Game 2", "Edit")
    await screen.enter_total(103)
    await screen.tap("Save")
    screen.sees("You would lose", "Box 3", "Circus", "2 circles between Box 2 and Circus")
    assert totals(screen) == [200, 130]
    await screen.tap(choice)
    assert (totals(screen), len(screen.progress().checked)) == ([200, 103], checked)
    await screen.tap("Undo")
    assert screen.progress().campaign == crew


async def test_kept_progress_shows_in_history_and_can_be_removed(start):
    screen = await start(campaign(113), at="history")
    await screen.tap("Game 1", "More", "Delete this game", "Delete, keep our unlocks")
    assert (totals(screen), screen.progress().kit.boxes) == ([], {1})
    await screen.tap("Unlocks you kept", "Remove from History", "Remove and take them back")
    assert screen.progress().kit.boxes == set()


async def test_games_are_inserted_moved_and_deleted(start):
    screen = await start(campaign(200, 120), at="history")
    await screen.tap("Game 2", "More", "Insert a game before this one")
    await screen.enter_total(150)
    await screen.tap("Save", "Game 3", "More", "Move this game", "4", "OK")
    screen.sees("Choose a game number from 1 to 3.")
    await screen.tap("Erase", "1", "OK")
    assert totals(screen) == [120, 200, 150]
    await screen.tap("Game 1", "More", "Delete this game")
    assert totals(screen) == [200, 150]


async def test_a_stale_correction_cannot_overwrite_a_newer_game(start):
    screen = await start(campaign(113), at="history")
    await screen.tap("Game 1", "More", "Delete this game")
    other = await type(screen).open(screen.app, screen.shell.navigation.route.split("/game")[0])
    await other.tap("Score game 2", "All rail", *SAVE_AS_IT_IS)
    await screen.tap("Delete and take them back")
    screen.sees("changed elsewhere")
    assert totals(screen) == [113, 30]


async def test_a_paper_campaign_is_continued(start):
    screen = await start(campaign())
    await screen.tap("Continue a paper campaign", "Games so far", "5", "OK")
    await screen.tap("Unplaced checkmarks: one more", "Next", "Deer")
    await screen.tap("Path from Deer to Castle", "Heart circle 4", "Done", "Next", "Ship", "Next")
    screen.sees("Checked circles, 21", "Ship usually comes later")
    screen = await start(at=screen.shell.navigation.route)
    await screen.tap("Previous", "Heart’s Desire", "Next")
    assert "second look" not in screen.text
    await screen.tap("Finish")
    screen.sees("Score game 6", "Place 1 checkmark", "Box 4, open", "5 of 26 unlocked")
    await screen.tap("History", "Game 2", "Add the score")
    await screen.enter_total(300)
    await screen.tap("Save")
    assert (screen.progress().earned, screen.progress().kit.hearts) == (22, 2)
    assert 5 not in screen.progress().kit.boxes


@pytest.mark.parametrize("games", [(), (game(),), (game(300, counts=False),)])
async def test_statistics_without_a_counted_game_say_what_to_do(start, games):
    screen = await start(campaign(*games), at="stats")
    screen.sees("your stats appear here", f"Score game {len(games) + 1}")


@pytest.mark.parametrize("total", [0, 96, 999])
async def test_statistics_of_one_total_only_game(start, total):
    screen = await start(campaign(total), at="stats")
    screen.sees(f"Average, {total}", f"first {total}, latest {total}")
    assert "Where the points came from" not in screen.text


async def test_statistics_lead_to_their_games(start):
    crew = campaign(reference_game(), game(150, players=("Ana",)), game(400, counts=False))
    screen = await start(campaign(*range(100, 400), name="Rivals"), crew, at="stats")
    screen.sees("Objectives, 78.0", "River, 4 of 5", "Compare with another group")
    screen.sees("Landlady, Game 2", "Forest Ranger, not reached", "About 23 more games")
    await screen.tap("All 29 ranks")
    screen.sees("Newsboy, Game 1", "Empress, not reached")
    await screen.tap("Close", "Biggest flag zone")
    screen.sees("Game 1", "Forest flag, 9")


async def test_the_demo_has_an_early_a_middle_a_finished_and_a_sakura_campaign(book):
    await add_demo_campaigns(book)
    standings = sorted(
        (len(p.kit.boxes), bool(p.finished_in)) for p in map(book.progress_of, book.groups())
    )
    assert standings == [(1, False), (4, False), (5, True), (6, False)]
