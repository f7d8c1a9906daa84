"""An edit that was left open meets a game that has changed meanwhile."""

from dataclasses import replace

import pytest

from companion.logbook import correcting
from companion.rules.editions.base import BASE
from companion.rules.sheet import editing
from companion.rules.sheet.moves import Marker
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign, game


async def update(screen, changed):
    """Changes the only game, as an update from another phone does."""
    seen = screen.progress().campaign
    await screen.app.book.commit((seen, replace(seen, games=(changed,))))
    return screen.shell.navigation.route


def only_game(screen):
    return screen.progress().campaign.games[0]


@pytest.fixture
async def editing_a_game(start):
    crew = campaign(game(forest=[4], longest_rail=8, note="Rain"))
    return await start(crew, at=f"game/{crew.games[0].id}/edit")


async def test_save_keeps_a_correction_and_a_note_that_arrived_meanwhile(start, editing_a_game):
    screen = editing_a_game
    await screen.tap("Forest 5", "Back")
    entries = game(forest=[4], longest_rail=12).entries
    again = await start(
        at=await update(screen, replace(only_game(screen), entries=entries, note="Sun"))
    )
    await again.tap("Continue editing")
    again.sees("Total 21", "Note, Sun")
    await again.tap("Save")
    assert only_game(again).entries == game(forest=[4, 5], longest_rail=12).entries
    assert only_game(again).note == "Sun"


@pytest.mark.parametrize(
    ("answer", "rail", "note"),
    [
        ("Keep my edit", 9, "Wind"),
        ("Keep what is saved", 12, "Sun"),
        ("Keep both", 9, "Sun\n\nWind"),
    ],
)
async def test_save_asks_about_each_field_that_both_changed(
    start, editing_a_game, answer, rail, note
):
    screen = editing_a_game
    await screen.tap("Longest rail", "9", "Close", "Note")
    await screen.type("Note", "Wind")
    await screen.tap("Done")
    entries = game(forest=[4], longest_rail=12).entries
    route = await update(screen, replace(only_game(screen), entries=entries, note="Sun"))
    await screen.settle()
    await screen.tap("Grain 4")
    again = await start(at=route)
    await again.tap("Save")
    again.sees("Keep what is saved, 12", "Keep my edit, 9")
    await again.tap("Keep my edit" if rail == 9 else answer, answer)
    saved = only_game(again)
    assert (saved.points("longest_rail"), saved.note, saved.points("grain")) == (rail, note, 4)


async def test_an_edit_of_release_1_2_is_asked_about_where_it_differs(start):
    played = game(113, note="Sun")
    screen = await start(crew := campaign(played), at=f"game/{played.id}")
    old = Sheet.of(replace(played, note="", minutes=40), BASE)
    await screen.app.book.commit(drafts={correcting.edit_key(crew.id, played.id): old})
    await screen.settle()
    await screen.tap("Continue editing", "Save", "Keep my edit", "Keep what is saved")
    assert only_game(screen) == replace(played, minutes=40)


def test_a_marker_that_an_edit_took_off_does_not_stay_on_a_building_that_got_it_meanwhile():
    edit = editing.begin(game(river=[4, 5], ship=[]), BASE).toggle("river", Marker(5, 0))
    now = editing.rebased(edit, Sheet.of(game(river=[4, 5], ship=[5]), BASE))
    assert (now.total, now.lifted_from("ship")) == (4, (5,))


async def test_undoing_a_deletion_brings_back_the_games_open_edit(editing_a_game):
    screen = editing_a_game
    await screen.tap("Forest 5", "Back", "More", "Delete this game", "Delete", "Undo")
    await screen.tap("Game 1", "Continue editing")
    screen.sees("Total 17")
