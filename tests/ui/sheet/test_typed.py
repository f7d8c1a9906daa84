"""Nothing that was typed goes unannounced, however its panel is left."""

import pytest

from companion.logbook import memories
from companion.ui import app
from tests.examples import campaign, game
from tests.ui.screen import Screen


def note_of(screen):
    return screen.progress().campaign.games[0].note


@pytest.fixture
async def on_game(start):
    crew = campaign(game(113, note="Rain"))
    screen = await start(crew, at=f"game/{crew.games[0].id}")
    await screen.tap("Note")
    return screen


@pytest.mark.parametrize(
    "opening",
    [
        ("Just the total",),
        ("Points for one thing", "Forest"),
        ("Forest flag", "A larger number"),
        ("Longest rail", "A larger number"),
    ],
)
@pytest.mark.parametrize("by_back", [False, True])
async def test_closing_keeps_a_typed_number(start, opening, by_back):
    screen = await start(campaign(), at="score")
    await screen.tap(*opening, "3", "1")
    if by_back:
        screen.shell.drawing.in_page(screen.shell.navigation.back)
        await screen.settle()
    else:
        await screen.tap("Close")
    (sheet,) = screen.app.book.drafts.all().values()
    assert (sheet.total, "Close" in screen.labels()) == (31, False)


async def test_closing_keeps_a_typed_guest(start):
    screen = await start(campaign(players=("Ana",)), at="score")
    await screen.tap("Who played")
    await screen.type("Someone else", "Chloé")
    await screen.tap("Close")
    screen.sees("Who played, Ana, Chloé")


@pytest.mark.parametrize(
    ("opener", "field", "cause"),
    [("Who played", "Someone else", "80 characters"), ("Note", "Note", "2000 characters")],
)
async def test_what_cannot_be_kept_holds_the_panel_open_once(start, opener, field, cause):
    screen = await start(campaign(), at="score")
    await screen.tap(opener)
    await screen.type(field, "x" * 2001)
    await screen.tap("Close")
    screen.sees(cause, "close again to throw it away")
    assert screen.field(field).value == "x" * 2001
    await screen.tap("Close")
    assert "Close" not in screen.labels() and not screen.app.book.drafts.all()


async def test_a_number_that_needs_its_ok_holds_the_panel_open_once(start):
    screen = await start(crew := campaign(200, 120), at="history")
    await screen.tap("Game 2", "More", "Move this game", "Close")
    assert "Close" not in screen.labels()
    await screen.tap("More", "Move this game", "1", "Close")
    screen.sees("What you typed is not saved yet.", "Entered: 1")
    await screen.tap("Close")
    assert "Close" not in screen.labels() and screen.progress().campaign.games == crew.games


async def test_ok_still_takes_a_number_after_the_warning(start):
    screen = await start(campaign())
    await screen.tap("Continue a paper campaign", "Games so far", "3", "Close", "OK")
    assert "Games so far, 3" in screen.labels() and "not saved yet" not in screen.text


@pytest.mark.parametrize(
    ("at", "opening", "field"),
    [
        ("achievements", ("Warehouse", "Our note"), "What the card does"),
        ("edit", ("Rename or merge players", "Ana"), "New name"),
    ],
)
async def test_a_text_that_needs_its_button_holds_the_panel_open_once(start, at, opening, field):
    crew = campaign(game(400, players=("Ana", "Ben")), to=["warehouse"], players=("Ana", "Ben"))
    screen = await start(crew, at=at)
    await screen.tap(*opening)
    await screen.type(field, "Anna")
    await screen.tap("Close")
    screen.sees("What you typed is not saved yet.")
    assert screen.field(field).value == "Anna"
    await screen.tap("Close")
    assert "Close" not in screen.labels()


async def test_a_number_typed_for_a_sheet_that_another_phone_saved_starts_no_draft(start):
    crew = campaign(game(forest=[5]))
    one = await start(crew, at=f"game/{crew.games[0].id}/edit")
    two = await Screen.open(one.app, one.shell.navigation.route)
    await two.tap("Longest rail", "A larger number", "3")
    await one.tap("All grain", "Save")
    assert not one.app.book.drafts.all()


async def test_a_saved_games_note_outlives_the_app_closing_before_done(start, on_game):
    await on_game.type("Note", "Rain, and a long river")
    again = await start(at=on_game.shell.navigation.route)
    again.sees("Rain, and a long river")
    assert (note_of(again), again.app.book.drafts.all()) == ("Rain, and a long river", {})


async def test_the_next_start_keeps_a_typed_note_unasked(start, on_game, monkeypatch):
    await on_game.type("Note", "Sun")
    monkeypatch.setattr(app, "CHORES_DELAY", 0)
    again = await start()
    await again.app._chores
    assert note_of(again) == "Sun"


async def test_a_note_is_one_edit_however_many_letters_it_has(on_game):
    for length in range(1, 9):
        await on_game.type("Note", "x" * length)
    await on_game.tap("Done")
    assert (note_of(on_game), len(on_game.progress().campaign.edits)) == ("x" * 8, 1)


async def test_too_long_a_note_waits_whole_until_it_is_shortened(start, on_game):
    long = "A long river. " * 150
    await on_game.type("Note", long)
    await on_game.tap("Done")
    on_game.sees("A note can have 2000 characters; this one has 2099.")
    await on_game.tap("Close")
    assert "Change the note" in on_game.labels()
    again = await start(at=on_game.shell.navigation.route)
    await memories.keep_typed_notes(again.app.book)
    again.sees("Not saved. A note can have 2000 characters")
    await again.tap("Change the note")
    assert (again.field("Note").value, note_of(again)) == (long, "Rain")
    await again.type("Note", long[:13])
    await again.tap("Done")
    assert note_of(again) == "A long river." and "Not saved" not in again.text


async def test_a_note_typed_back_to_what_it_was_leaves_nothing_waiting(on_game):
    await on_game.type("Note", "x" * 2001)
    await on_game.tap("Close", "Change the note")
    await on_game.type("Note", "Rain")
    await on_game.tap("Done")
    assert "Not saved" not in on_game.text and not on_game.app.book.drafts.all()
