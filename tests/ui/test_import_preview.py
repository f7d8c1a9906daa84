import pytest

from tests.examples import campaign

FILE = b"Date,Who,Total,Mine\n2026-01-03,Ida,113,99\n2026-01-10,Noa,141,120\n"


def totals(screen):
    return [outcome.total for outcome in screen.progress().outcomes]


async def test_the_games_are_shown_and_one_can_be_left_out_and_put_back(start):
    screen = await start()
    await screen.pick_file("scores.csv", FILE)
    screen.sees("Game 1, 3 Jan 2026 · Ida · 3 checkmarks, Box 1, 113", "4 checkmarks, Box 2, 141")
    assert "Red Hearts" not in screen.text
    await screen.tap("Game 1")
    screen.sees("Game 1, 10 Jan 2026 · Noa · 4 checkmarks, Box 1, 141", "Import 1 game")
    await screen.tap("Left out", "Game 2", "Import 1 game")
    assert totals(screen) == [113]


async def test_a_column_can_be_taken_for_something_else(start):
    screen = await start()
    await screen.pick_file("scores.csv", FILE)
    screen.sees("Total, The game’s total", "Mine, Not used")
    await screen.tap("Who")
    assert "Circus" not in screen.text
    await screen.tap("The game’s total")
    screen.sees("“Ida” is not a whole number")
    await screen.tap("Close", "Mine", "The game’s total")
    screen.sees("Total, Not used")
    await screen.tap("Import 2 games")
    assert totals(screen) == [99, 120]


async def test_a_doubtful_column_and_a_changed_total_are_asked_about(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Total\n113\n254\n393")
    assert not any(name.startswith("Import") for name in screen.labels())
    await screen.tap("A running sum", "Import 3 games")
    await screen.go("/settings")
    await screen.pick_file("scores (1).csv", b"Total\n113\n144\n139")
    screen.sees("Game 2 of “scores” has 141, and the file now says 144.", "Nothing new.")
    await screen.tap("Correct", "Correct 1 game")
    screen.sees("1 game corrected.")
    assert totals(screen) == [113, 144, 139]


async def test_an_undated_tie_can_be_added_as_a_new_game(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Total\n113")
    await screen.tap("Import 1 game")
    await screen.go("/settings")
    await screen.pick_file("scores.csv", b"Total\n113")
    screen.sees("“scores” has a game of 113 already", "Nothing new.")
    await screen.tap("A new game", "Import 1 game")
    assert totals(screen) == [113, 113]


async def test_undated_ties_can_be_taken_for_the_stored_games(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Group,Total\nA,113\nA,141")
    await screen.tap("Import 2 games")
    await screen.go("/settings")
    await screen.pick_file("scores.csv", b"Group,Total\nB,113\nB,141\nB,96")
    screen.sees("“A” has a game of 141 already", "3 games in the new group “B”")
    await screen.tap("The same games", "Import 1 game")
    assert totals(screen) == [113, 141, 96]


async def test_a_file_without_games_says_so(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Total\n1,0\n2,0")
    screen.sees("No games were found in this file.", "There is no score.")


async def test_a_long_list_is_paged(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Group,Score\n" + b"A,100\n" * 25 + b"B,90\n" * 20)
    await screen.tap("Later")
    games = [name.partition(",")[0] for name in screen.labels() if name.startswith("Game ")]
    assert (games[0], games[5], len(games)) == ("Game 21 · A", "Game 1 · B", 20)


@pytest.mark.parametrize(
    ("locale", "button", "separator"),
    [("en", "Export a spreadsheet", ","), ("de", "Tabelle exportieren", ";")],
)
async def test_an_export_has_the_separator_of_the_languages_excel(start, locale, button, separator):
    screen = await start(campaign(113), locale=locale)
    await screen.go("/settings")
    await screen.tap(button)
    assert screen.saved_file()[1].decode("utf-8-sig").startswith(f"group{separator}game")
