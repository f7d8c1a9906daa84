import pytest

from tests.examples import campaign
from tests.fixtures.imports import ANSWERS, EXPECTED, LAYOUTS, REFUSED, first_of
from tests.fixtures.workbooks import workbook

FILE = b"Date,Who,Total,Mine\n2026-01-03,Ida,113,99\n2026-01-10,Noa,141,120\n"


def totals(screen):
    return [outcome.total for outcome in screen.progress().outcomes]


def import_button(screen):
    return next((name for name in screen.labels() if name.startswith("Import ")), None)


async def pick(screen, name, data):
    await screen.go("/settings")
    await screen.pick_file(name, data)


@pytest.mark.parametrize("name", EXPECTED)
async def test_a_familys_file_gives_its_games_after_two_answers_at_most(start, name):
    screen = await start()
    if first := first_of(name):
        await screen.pick_file(first.name, first.read_bytes())
        await screen.tap(import_button(screen))
        await screen.go("/settings")
    await screen.pick_file(name, (LAYOUTS / name).read_bytes())
    for answer in ANSWERS.get(name, ()):
        assert import_button(screen) is None
        await screen.tap(answer)
    if "Nothing new." not in screen.text:
        await screen.tap(import_button(screen))
    games = screen.progress().campaign.games
    assert [[g.played_on and str(g.played_on), g.total] for g in games] == EXPECTED[name]


@pytest.mark.parametrize("name", REFUSED)
async def test_a_layout_that_cannot_be_read_says_what_to_change(start, name):
    screen = await start()
    await screen.pick_file(name, (LAYOUTS / name).read_bytes())
    screen.sees(REFUSED[name])


async def test_the_outcome_leads_and_a_row_can_be_left_out_and_put_back(start):
    screen = await start()
    await screen.pick_file("scores.csv", FILE)
    screen.sees("2 games for scores, Boxes 1, 2 open", "3 checkmarks, Box 1, 113")
    assert screen.text.index("2 games for") < screen.text.index("Where to?")
    assert "Red Hearts" not in screen.text
    await screen.tap("Game 1")
    screen.sees("1 game for scores, Box 1 opens", "1 row is left out", "Left out, 113")
    await screen.tap("Row 2", "Game 2", "Import 1 game")
    assert totals(screen) == [113]


async def test_a_column_can_be_taken_for_something_else(start):
    screen = await start()
    await screen.pick_file("scores.csv", FILE)
    screen.sees("Total, The game’s total", "Mine, Not used")
    await screen.tap("Mine")
    assert "Circus" not in screen.text
    await screen.tap("The game’s total")
    screen.sees("Total, Not used")
    await screen.tap("Import 2 games")
    assert totals(screen) == [99, 120]


async def test_a_choice_that_leaves_nothing_to_read_can_be_taken_back(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Who,Total\nIda,113")
    await screen.tap("Total", "Note")
    screen.sees("No column of scores was found.")
    await screen.tap("Take my last choice back", "Import 1 game")
    assert totals(screen) == [113]


async def test_the_sheets_the_order_and_the_group_can_be_changed(start):
    screen = await start(campaign(50, name="Ours"))
    data = workbook(Dorfromantik=[["Score"], [96]], Old=[["Score"], [141], [113]])
    await pick(screen, "scores.xlsx", data)
    await screen.tap("Old, Sheet", "Dorfromantik, Sheet", "The order", "Newest game first")
    await screen.tap("scores", "Ours", "Import 2 games")
    assert totals(screen) == [50, 113, 141]


async def test_an_answer_can_be_changed_and_a_changed_total_corrected(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Total\n1,113\n2,254\n3,393")
    await screen.tap("The game’s total", "The game’s total")
    assert import_button(screen) is None
    await screen.tap("A running sum", "Import 3 games")
    await pick(screen, "scores (1).csv", b"Game,Total\n1,113\n2,144\n3,139")
    screen.sees("Game 2 of “scores” has 141, and the file now says 144.", "Nothing new.")
    await screen.tap("Correct", "Leave as it is", "Correct", "Correct 1 game")
    screen.sees("1 game corrected.")
    assert totals(screen) == [113, 144, 139]


async def test_a_row_that_is_there_already_can_be_ticked(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Total\n113")
    await screen.tap("Import 1 game")
    await pick(screen, "scores.csv", b"Total\n113")
    screen.sees("It is in “scores” already.", "Nothing new.")
    await screen.tap("Row 2", "Import 1 game")
    assert totals(screen) == [113, 113]


async def test_a_file_without_games_says_so(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"Game,Total\n1,0\n2,0")
    screen.sees("No games were found in this file.", "There is no score.")


async def test_a_long_list_is_paged_and_can_be_narrowed_to_the_unticked_rows(start):
    screen = await start()
    rows = b"Group,Score\n" + b"A,100\n" * 25 + b"B,DNF\n" + b"B,90\n" * 20
    await screen.pick_file("scores.csv", rows)
    await screen.tap("Later")
    games = [name.partition(",")[0] for name in screen.labels() if name.startswith("Game ")]
    assert (games[0], games[5], len(games)) == ("Game 21 · A", "Game 1 · B", 19)
    await screen.tap("1 unticked", "Row 27")
    assert [name[:10] for name in screen.labels() if name.startswith("Game ")] == ["Game 1 · B"]


@pytest.mark.parametrize(
    ("locale", "button", "separator"),
    [("en", "Export a spreadsheet", ","), ("de", "Tabelle exportieren", ";")],
)
async def test_an_export_has_the_separator_of_the_languages_excel(start, locale, button, separator):
    screen = await start(campaign(113), locale=locale)
    await screen.go("/settings")
    await screen.tap(button)
    assert screen.saved_file()[1].decode("utf-8-sig").startswith(f"group{separator}game")
