import flet as ft
import pytest

from tests.examples import campaign
from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.campaigns import totals as totals_by_group
from tests.fixtures.workbooks import workbook

FILE = b"Date,Who,Total,Mine\n2026-01-03,Ida,113,99\n2026-01-10,Noa,141,120\n"


def totals(screen):
    return [outcome.total for outcome in screen.progress().outcomes]


def ticks(screen):
    named = screen.controls(ft.Semantics)
    return {one.label: one.toggled for one in named if one.toggled is not None}


def struck(screen):
    return [one.value for one in screen.controls(ft.Text) if one.style and one.style.decoration]


async def pick(screen, name, data):
    await screen.go("/settings")
    await screen.pick_file(name, data)


async def test_the_outcome_leads_and_a_row_can_be_left_out_and_put_back(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Our games\nDate,Total\n2026-01-03,113\n2026-01-10,141")
    screen.sees("2 games for scores", "Boxes 1, 2 open", "not imported: Our games")
    assert "Red Hearts" not in screen.text
    await screen.tap("Row 3")
    screen.sees("1 game for scores", "Box 1 opens", "Left out")
    assert struck(screen) == ["3 Jan 2026", "113"]
    await screen.tap("Row 3", "Row 4", "Import 1 game")
    assert totals(screen) == [113]


async def test_a_row_shows_its_whole_cells_and_the_game_that_it_becomes(start):
    screen, note = await start(), "It rained all day " * 20 + "long"
    await screen.pick_file("scores.csv", f"Total,Note\n113,{note}".encode())
    assert note not in screen.text
    await screen.tap("Row 2: 113")
    screen.sees(note, "Game 1 · scores", "3 checkmarks, Box 1")
    await screen.tap("Import this game")
    assert ticks(screen) == {"Row 2, 113": False}


@pytest.mark.parametrize(
    ("taps", "players", "note"),
    [
        ((), (), "Crew on deck: Ida"),
        (("Note",), (), "Crew on deck: Ida"),
        (("Players",), ("Ida",), ""),
        (("Not needed",), (), ""),
        (("Crew on deck", "Something else", "Plain note"), (), "Ida"),
    ],
)
async def test_an_unknown_column_is_a_note_unless_one_chooses(start, taps, players, note):
    screen = await start()
    await screen.pick_file("scores.csv", b"Total,Crew on deck\n113,Ida")
    screen.sees("What is “Crew on deck”?")
    await screen.tap(*taps)
    assert ("unless you choose" in screen.text) == (not taps)
    await screen.tap("Import 1 game")
    game = screen.progress().campaign.games[0]
    assert (game.players, game.note) == (players, note)


async def test_a_column_can_be_taken_for_something_else(start):
    screen = await start()
    await screen.pick_file("scores.csv", FILE)
    await screen.tap("Mine, Note", "Something else")
    assert "Longest river" in screen.text and "Circus" not in screen.text
    await screen.tap("Score", "Import 2 games")
    assert totals(screen) == [99, 120]


async def test_a_choice_that_leaves_nothing_to_read_can_be_taken_back(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Who,Total\nIda,113")
    await screen.tap("Total", "Not needed")
    screen.sees("No column of scores was found.")
    await screen.tap("Take my last choice back", "Import 1 game")
    assert totals(screen) == [113]


async def test_the_sheets_the_order_and_the_group_can_be_changed(start):
    screen = await start(campaign(50, name="Ours"))
    data = workbook(Dorfromantik=[["Score"], [96]], Old=[["Score"], [141], [113]])
    await pick(screen, "scores.xlsx", data)
    await screen.tap("Old, Sheet", "Dorfromantik, Sheet", "The order", "Newest game first")
    await screen.tap("2 games for scores", "Ours", "Import 2 games")
    assert totals(screen) == [50, 113, 141]


async def test_two_groups_can_be_merged_and_parted_again(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Group,Total\nAttic,113\nBarn,141")
    await screen.tap("1 game for Barn", "Attic", "2 games for Attic", "Barn")
    await screen.type("Group name", "Shed")
    await screen.tap("Use this name", "Import 2 games")
    assert totals_by_group(screen.app.book) == {"Attic": [113], "Shed": [141]}


async def test_an_answer_can_be_changed_and_a_changed_total_corrected(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Total\n1,113\n2,254\n3,393")
    await screen.tap("The game’s total", "The game’s total", "One question first")
    screen.sees("may be a running sum")
    await screen.tap("A running sum", "Import 3 games")
    await pick(screen, "scores (1).csv", b"Game,Total\n1,113\n2,144\n3,139")
    screen.sees("Game 2 of “scores” has 141, and the file now says 144.", "Nothing new.")
    await screen.tap("Correct", "Leave as it is", "Correct", "Correct 1 game")
    screen.sees("1 game corrected.")
    assert totals(screen) == [113, 144, 139]


async def test_a_row_that_is_there_already_is_not_struck_and_can_be_ticked(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Total\n113")
    await screen.tap("Import 1 game")
    await pick(screen, "scores.csv", b"Total\n113")
    screen.sees("It is in “scores” already.", "Nothing new.")
    assert struck(screen) == []
    await screen.tap("Row 2", "Import 1 game")
    assert totals(screen) == [113, 113]


async def test_done_remembers_an_unticked_row(start):
    screen = await start(campaign(113, name="scores"))
    await pick(screen, "scores.csv", b"Total\n113\n141")
    await screen.tap("The same game", "Row 3", "Done")
    await pick(screen, "scores.csv", b"Total\n113\n141\n96")
    assert ticks(screen) == {"Row 2, 113": False, "Row 3, 141": False, "Row 4, 96": True}


async def test_a_further_players_row_follows_its_games_tick(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Player,Total\n1,Ida,113\n1,Noa,113")
    await screen.tap("Row 2")
    assert ticks(screen) == {"Row 2, 113": False, "A row for each player": True}
    assert struck(screen) == ["1", "Ida", "113", "1", "Noa", "113"]


async def test_a_play_logs_columns_cannot_be_changed(start):
    screen = await start()
    await screen.pick_file("log.json", (FIXTURES / "bgstats.json").read_bytes())
    screen.sees("Date", "Score")
    assert {"Date", "Score"}.isdisjoint(screen.labels())
    assert "How the file is read" not in screen.text


async def test_a_file_without_games_says_so(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Total\n1,0\n2,0")
    screen.sees("No games were found in this file.", "There is no score.")


async def test_a_long_file_is_paged_and_can_be_narrowed_to_the_unticked_rows(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Score\n" + b"100\n" * 25 + b"0\n" + b"90\n" * 20)
    await screen.tap("Later")
    assert list(ticks(screen)) == [f"Row {n}, 100" for n in range(12, 22)]
    await screen.tap("Page 2 of 5", "5", "Row 47", "2 unticked", "Row 47")
    assert ticks(screen) == {"Row 27": False, "Row 47, 90": True}


async def test_a_wide_file_shows_some_columns_at_a_time_and_always_the_ticks(start):
    screen = await start()
    headings = ",".join(f"Topic {letter}" for letter in "ABCDEFG")
    await screen.pick_file("scores.csv", f"Total,{headings}\n113,a,b,c,d,e,f,g".encode())
    screen.sees("Columns 1–4 of 8", "Row 2: 113, a, b, c")
    await screen.tap("Next columns")
    screen.sees("Columns 5–8 of 8", "Row 2: d, e, f, g", "Row 2, 113")


async def test_the_cards_keep_their_height_while_rows_are_ticked(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Date,Total\n2026-01-03,113\n2026-01-10,141\nGoal,200")

    def cards():
        return [one for one in screen.controls(ft.Container) if one.on_size_change][-1]

    await screen.send(cards(), "size_change", {"w": 366, "h": 210})
    await screen.tap("Row 4")
    assert (cards().height, screen.main) == (210, "Import 3 games")
    assert "Leave out" not in screen.labels()


@pytest.mark.parametrize(
    ("locale", "button", "separator"),
    [("en", "Export a spreadsheet", ","), ("de", "Tabelle exportieren", ";")],
)
async def test_an_export_has_the_separator_of_the_languages_excel(start, locale, button, separator):
    screen = await start(campaign(113), locale=locale)
    await screen.go("/settings")
    await screen.tap(button)
    assert screen.saved_file()[1].decode("utf-8-sig").startswith(f"group{separator}game")


@pytest.mark.parametrize(
    ("taps", "exported"),
    [((), {"Crew"}), (("Attic",), {"Attic"}), (("All groups",), {"Attic", "Crew"})],
)
async def test_an_export_is_of_the_latest_group_unless_another_is_chosen(start, taps, exported):
    screen = await start(campaign(90, name="Attic"), campaign(113))
    await screen.go("/settings")
    await screen.tap("Export a spreadsheet", *taps, "Export")
    rows = screen.saved_file()[1].decode("utf-8-sig").splitlines()[1:]
    assert {row.partition(",")[0] for row in rows} == exported
