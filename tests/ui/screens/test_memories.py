"""History, the year, the statistics' small print, and renaming players."""

from datetime import date

import pytest

from companion.logbook import correcting
from companion.logbook.book import DraftKey
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign, game

RENAME = "Rename or merge players"


def twins():
    tables = (("Ana", "Ben"), ("Ana", "Anna"), ("Anna", "BEN"))
    return campaign(*(game(100, players=table) for table in tables), players=("Ana", "Ben"))


def tables(screen):
    return [one.players for one in screen.progress().campaign.games]


async def test_history_has_months_and_first_words_and_no_chart(start):
    note = "Ben dropped\nthe last river tile into the soup, and we played on regardless of it"
    days = (None, date(2025, 10, 1), date(2026, 10, 1), date(2026, 10, 9))
    screen = await start(campaign(*(game(90, played_on=d, note=note) for d in days)), at="history")
    months = ["October 2026", "October 2025", "No date"]
    assert [one for one in screen.texts() if one in months] == months
    screen.sees("“Ben dropped the last river tile into the soup, and we played…”")
    assert "Score by game" not in screen.text
    await screen.go("/history")
    screen.sees("October 2025")
    assert "soup" not in screen.text


async def test_a_chip_spells_a_player_as_the_group_does(start):
    screen = await start(twins(), at="history?player=ana")
    assert screen.is_on("Ana")
    assert "ana" not in screen.labels()


async def test_our_year_names_no_unlock_and_turns_to_earlier_years(start):
    old, new = game(96, played_on=date(2024, 5, 1)), date(2026, 1, 2)
    crew = campaign(old, game(400, played_on=new, players=("Ana",)), 90, to=["circus"])
    screen = await start(crew)
    await screen.go("/year")
    screen.sees("Our 2026", "1 game", "Evenings, 1", "Unlocks, 3", "Played most, Ana · 1 game")
    screen.sees("Best game, Crew · 2 Jan, 400", "1 game without a date is left out.")
    assert "Circus" not in screen.text
    await screen.tap("Earlier year", "Best game", "Back")
    screen.sees("Our 2024", "Best game, Crew · 1 May, 96")
    await screen.go("/year?year=1999")
    screen.sees("Our 2026")


async def test_our_year_keeps_editions_apart(start, tiny):
    day = date(2026, 11, 3)
    small = campaign(game(30, played_on=day), name="Dunes", edition=tiny.key)
    screen = await start(campaign(game(150, played_on=day)), small, at="stats")
    await screen.go("/year")
    screen.sees(f"Best {tiny.short_title} game, Dunes · 3 Nov, 30", "game, Crew · 3 Nov, 150")


async def test_halves_round_up_on_every_screen(start):
    games = [game(total, players=("Ana",), forest=[]) for total in (112, 113, 112)]
    screen = await start(campaign(*games, game(113, players=("Ana",), grain=1)), at="stats")
    screen.sees("Average, 113", "Objectives, 0.3", "Other points, 112.3")
    await screen.tap("History")
    screen.sees("average 113")


async def test_statistics_say_what_they_leave_out(start):
    lines = game(forest=[4, 4, 5, 5, 6, 6], forest_flags=13, grain_flags=[4], red_hearts=[5])
    screen = await start(campaign(400, 400, lines, game(), 90, to=["deer"]), at="stats")
    screen.sees(
        "The biggest flag zone leaves out game 3,",
        "Left out, with only a total: games 1–2, 5.",
        "Left out, with no score that counts: game 4.",
        "Forest, 6 of 6",
        "A marker won on the map counts from",
        "1 game · best 5, average 5.0",
        "Box 1 opened in game 1",
        "Box 3 opened in game 1",
    )
    assert "Box 4" not in screen.text


async def test_a_long_list_of_omitted_games_ends_in_a_count(start):
    games = (game(forest=[4]) if n % 2 else 90 for n in range(20))
    (await start(campaign(*games), at="stats")).sees("games 1, 3, 5, 7, 9, 11 and 4 more.")


async def test_two_players_are_merged_from_edit_group_and_parted_by_undo(start):
    crew, other = twins(), campaign(game(90, players=("Ana",)), name="Other")
    screen = await start(other, crew, at="edit")
    drafts = screen.app.book.drafts
    keys = (DraftKey(crew.id), correcting.edit_key(crew.id, crew.games[0].id), DraftKey(other.id))
    for key in keys:
        drafts.put(key, Sheet(game(forest=[4], players=("Ana", "Ben")), edition=BASE))
    await screen.tap(RENAME, "Ana", "Anna")
    screen.sees("“Ana” becomes “Anna” in 2 games.", "1 game names both")
    await screen.tap("Merge")
    screen.sees("“Ana” is now “Anna” in 2 games.")
    assert tables(screen) == [("Anna", "Ben"), ("Anna",), ("Anna", "BEN")]
    assert screen.progress().campaign.players == ("Anna", "Ben")
    assert [drafts.get(key).game.players[0] for key in keys] == ["Anna", "Anna", "Ana"]
    assert screen.app.book.progress(other.id).campaign == other
    await screen.tap("Undo")
    assert screen.progress().campaign == crew
    assert [drafts.get(key).game.players[0] for key in keys] == ["Ana"] * 3


async def test_typing_another_players_name_asks_before_it_merges(start):
    crew = twins()
    screen = await start(crew, at="edit")
    await screen.tap(RENAME, "Ana")
    await screen.type("New name", "")
    await screen.tap("Rename")
    screen.sees("Please enter a name.")
    await screen.type("New name", "ben")
    await screen.tap("Rename")
    screen.sees("Merge “Ana” with “Ben”?")
    await screen.tap("Keep both", "Rename")
    assert "Undo" not in screen.labels()
    assert screen.progress().campaign == crew


@pytest.mark.parametrize("added", ["", ", Cleo"])
async def test_the_group_form_follows_a_renaming_and_its_undoing(start, added):
    screen = await start(twins(), at="edit")
    await screen.type("Players (optional)", f"Ana, Ben{added}")

    def typed():
        return set(screen.field("Players (optional)").value.split(", ")) - {"Cleo"}

    async def rename():
        await screen.tap(RENAME, "Ben")
        screen.sees("Named in 2 games")
        await screen.type("New name", "Benoît")
        await screen.tap("Rename")

    await rename()
    assert typed() == {"Ana", "Benoît"}
    await screen.tap("Undo")
    assert typed() == {"Ana", "Ben"}
    await rename()
    await screen.tap("Save")
    assert set(screen.progress().campaign.players) == set(f"Ana, Benoît{added}".split(", "))
    assert tables(screen)[2] == ("Anna", "Benoît")
