"""History's list, its search and its chips. Each answer is counted by hand from `crew`."""

from dataclasses import replace
from datetime import date

import flet as ft
import pytest

from companion.logbook import memories
from companion.ui.cards.games.game_search import Sought
from tests.examples import campaign, game
from tests.fixtures.pictures import photo

LONG = "We began late, and nobody could find the bag, so that in the end the Straße stayed open"


def crew(**fields):
    """Game 1 opens Box 1, game 2 Box 2, and game 3 brings the Circus."""
    return campaign(
        game(113, played_on=date(2025, 11, 14), players=("Ana", "Zoé"), note="Rain all day"),
        game(200, played_on=date(2025, 12, 3), players=("Ana", "Rainer")),
        game(96, played_on=date(2026, 3, 14), players=("Ana", "Łukasz"), note=LONG),
        game(120, played_on=date(2026, 11, 20), players=("Ana", "Zoé"), note="Oma’s 🌧 crème"),
        game(213, players=("Ana",), counts=False, note="Dauerregen"),
        to=["circus"],
        **fields,
    )


def bold(screen):
    return [span.text for one in screen.controls(ft.Text) for span in one.spans or () if span.style]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("RAIN", [2, 1]),
        ("regen", [5]),
        ("creme", [4]),
        ("CRE\u0300ME", [4]),
        ("strasse", [3]),
        ("oma's", [4]),
        ("🌧", [4]),
        ("zoe", [4, 1]),
        ("lukasz", [3]),
        ("vagabond", [3]),
        ("circus", [3]),
        ("box 1", [1]),
        ("nov", [4, 1]),
        ("november 2026", [4]),
        ("14 nov", [1]),
        ("14 Nov 2025", [1]),
        ("nov 20", [4, 1]),
        ("zoe 14 nov", [1]),
        ("zoe 14", []),
        ("game 3", [3]),
        ("213", [5]),
        ("13", []),
        ("20", [2]),
        ("2025", [2, 1]),
        ("zoé, rain", [1]),
        ("zoe 120", [4]),
        ("castle", []),
        ("(.*", []),
        ("a&b=c#%", []),
        ("  ", [5, 4, 3, 2, 1]),
    ],
)
async def test_search_finds(start, typed, found):
    screen = await start(crew(), at="history")
    await screen.type("Search", typed)
    assert screen.games() == found
    assert screen.field("Search").value == typed


async def test_search_speaks_the_apps_language(start):
    screen = await start(crew(), at="history", locale="de")
    for typed, totals in (("marz", "96"), ("FISCHERIN", "113")):
        await screen.type("Suchen", typed)
        (row,) = (name for name in screen.labels() if name.startswith("Partie "))
        assert f", {totals}," in row


async def test_what_was_found_is_marked_counted_and_averaged(start):
    screen = await start(crew(), at="history")
    screen.sees("5 games · average 132 · Crew")
    assert "checkmark" not in screen.text
    field = screen.field("Search")
    for typed in ("r", "ra", "rai", "rain"):
        await screen.type("Search", typed)
    assert screen.field("Search") is field
    screen.sees("2 of 5 games · average 157")
    assert bold(screen) == ["Rain", "Rain"]
    await screen.type("Search", "STRASS")
    screen.sees("“…in the end the Straße stayed open”")
    assert bold(screen) == ["Straß"]
    await screen.tap("Game 3", "Back")
    assert (screen.field("Search").value, screen.games()) == ("STRASS", [3])
    await screen.tap("Clear the search")
    assert (screen.field("Search").value, len(screen.games())) == ("", 5)


@pytest.mark.parametrize(
    ("typed", "shown", "marked"),
    [("s", "aßb", "ß"), ("cafe", "Cafe\u0301 Ø", "Cafe\u0301"), ("o 12", "Ø 120 312", "Ø12")],
)
def test_marks_fall_on_the_letters_as_they_were_written(typed, shown, marked):
    found = Sought(typed).letters_in(shown)
    assert "".join(letter for letter, is_on in zip(shown, found, strict=True) if is_on) == marked


async def test_chips_narrow_the_list_together_and_switch_off_again(start):
    screen = await start(one := crew(), at="history")
    assert {"Ana", "Photos", "From", "Until"}.isdisjoint(screen.labels())
    await memories.set_photo(screen.app.book, screen.progress().campaign, one.games[0].id, photo())
    await screen.settle()
    for chip, found in (
        *(("Zoé", [4, 1]), ("2026", [4]), ("Photos", []), ("2025", [1])),
        *(("Photos", [1]), ("Zoé", [2, 1])),
    ):
        await screen.tap(chip)
        assert screen.games() == found, chip
    await screen.type("Search", "lukasz")
    await screen.tap("Show all games")
    assert len(screen.games()) == 5
    assert not screen.is_on("2025")


async def test_dates_from_an_address_are_chips_that_can_be_taken_off(start):
    screen = await start(crew(), at="history?from=2025-12-01&to=2026-03-14")
    assert screen.games() == [3, 2]
    await screen.tap("From 1 Dec 2025")
    assert screen.games() == [3, 2, 1]


async def test_many_players_wait_behind_one_chip(start):
    names = ["Ana", "Ana", "Ben", "Ben", "Cem", "Cem", "Dora", "Eve"]
    screen = await start(campaign(*(game(90, players=(name,)) for name in names)), at="history")
    assert "Dora" not in screen.labels()
    await screen.tap("Other players", "Eve")
    assert screen.is_on("Eve")
    assert screen.games() == [8]


async def test_among_all_groups_notes_and_unlocks_are_found_but_not_shown(start):
    screen = await start(crew(), campaign(game(100, players=("Rainer",)), name="Kids"))
    await screen.go("/history")
    await screen.type("Search", "kids")
    assert screen.games() == [1]
    await screen.type("Search", "rain")
    assert screen.games() == [2, 1]
    assert "all day" not in screen.text
    await screen.tap("Crew, Found in the note or unlocks of 1 game")
    screen.sees("“Rain all day”", "2 of 5 games")
    await screen.tap("Game 1", "Back", "Back")
    assert screen.shell.navigation.route == "/history?search=rain"


async def scroll(screen, pixels):
    (scroller,) = (one for one in screen.controls(ft.Column) if one.on_scroll)
    event = {"min_scroll_extent": 0, "max_scroll_extent": 99999, "viewport_dimension": 700}
    await screen.send(scroller, "scroll", {**event, "event_type": "update", "pixels": pixels})
    await screen.settle()


async def test_one_list_reaches_every_game_and_never_draws_them_all(start):
    screen, seen = await start(campaign(*[100] * 120), at="history"), {}
    for pixels in range(0, 120 * 90, 700):
        await scroll(screen, pixels)
        assert len(screen.games()) <= 50
        seen |= dict.fromkeys(screen.games())
    assert list(seen) == list(range(120, 0, -1))


async def test_the_list_is_as_it_was_left_until_a_new_game_leads_it(start):
    screen = await start(campaign(*[100] * 120), at="history")
    await scroll(screen, 100 * 90)
    await screen.tap("Game 18", "Back")
    assert 18 in screen.games()
    await screen.tap("Campaign")
    now = screen.progress().campaign
    await screen.app.book.commit((now, replace(now, games=(*now.games, game(100)))))
    await screen.tap("History")
    assert screen.games()[0] == 121


async def test_another_address_begins_at_its_own_place(start):
    screen = await start(campaign(*[100] * 120), at="history?page=8")
    await screen.go(screen.shell.navigation.path)
    assert screen.games()[0] == 120


async def test_a_key_leaves_the_open_game_of_a_wide_screen_alone(start):
    screen = await start(crew(), at="history", width=1000)
    edit = screen.button("Edit")
    await screen.type("Search", "ana")
    assert screen.button("Edit") is edit
    await screen.type("Search", "rain")
    screen.sees("Game 2 · 3 Dec 2025")
    await screen.tap("Game 1")
    screen.sees("Game 1 · 14 Nov 2025")


async def test_stats_is_scrolled_as_it_was_left_only_after_back(start):
    screen = await start(campaign(113, 120), at="stats")

    async def scrolled_to():
        screen.client.calls.clear()
        (scroller,) = (one for one in screen.controls(ft.Column) if one.on_scroll)
        scroller.controls[0].on_size_change()
        await screen.settle()
        return [given["offset"] for name, given in screen.client.calls if name == "scroll_to"]

    await scroll(screen, 400)
    await screen.tap("Best game", "Back")
    assert await scrolled_to() == [400]
    await screen.tap("Campaign", "Stats")
    assert await scrolled_to() == []
    await screen.tap("Best game", "Back")
    assert await scrolled_to() == []
