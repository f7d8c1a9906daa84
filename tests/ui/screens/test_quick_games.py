"""A quick game is kept in a group, found again, and played with pieces from the boxes."""

import asyncio

import pytest

from companion.logbook import evening, groups, scoring
from companion.logbook.book import DraftKey
from companion.messages import Message, Refusal
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from tests.browser.phone import REFERENCE_GAME
from tests.examples import campaign

KEEP, PIECES = "Keep in a group", "Pieces from the boxes"
CONTINUE = "Continue your quick game"


def shows_the_result(screen):
    progress = screen.progress()
    result = f"/group/{progress.campaign.id}/game/{progress.campaign.games[-1].id}/result"
    return screen.shell.navigation.path == result


async def test_a_counted_game_becomes_the_first_of_a_new_group(start):
    screen = await start(at="/quick")
    await screen.tap(*REFERENCE_GAME, KEEP)
    await screen.type("Players (optional)", "Mia")
    await screen.tap("Save")
    progress, book = screen.progress(), screen.app.book
    assert [(o.total, o.game.players) for o in progress.outcomes] == [(113, ("Mia",))]
    assert shows_the_result(screen) and not book.drafts.all()
    assert evening.notes_of(book, progress) != evening.Notes()


async def test_a_group_is_asked_about_its_own_lines_and_keeps_its_waiting_sheet(start):
    screen = await start(campaign(name="Hanami", edition="sakura"), campaign(113), at="score")
    await screen.tap("Forest 6")
    waiting = dict(screen.app.book.drafts.all())
    await screen.go("/quick")
    await screen.tap("All markers", KEEP)
    assert screen.labels() == [
        "Close",
        "Crew, As game 2 · Its unsaved sheet stays",
        "New group, As game 1",
    ]
    await screen.tap("Crew")
    screen.sees("Still blank", "Longest river, Red heart 1")
    await screen.tap("Count them", "9", "Skip", "7", "8", "11", "4", "Save with 0 for these")
    assert [o.total for o in screen.progress().outcomes] == [113, 130 + 39]
    assert shows_the_result(screen) and screen.app.book.drafts.all() == waiting


async def test_a_game_that_is_not_saved_stays_a_quick_game_and_leaves_no_group(start, monkeypatch):
    def fail(*_given):
        raise Refusal(Message("The disk is full."))

    screen = await start(at="/quick")
    await screen.tap(KEEP)
    screen.sees("The sheet is empty.")
    await screen.enter_total(150)
    assert "No group, no checkmarks" in screen.text and "You get your checkmarks" not in screen.text
    with monkeypatch.context() as patch:
        patch.setattr(screen.app.book.settings, "store", fail)
        await screen.tap(KEEP, "Save")
    screen.sees("Not saved. The disk is full.")
    assert screen.app.book.groups() == []
    await screen.tap("Save")
    assert [o.total for o in screen.progress().outcomes] == [150]


async def test_a_game_that_is_kept_twice_at_once_is_stored_once(book):
    sheet = scoring.blank_sheet(book).with_total(150)
    book.drafts.put(DraftKey(None), sheet)
    two = [groups.unsaved_group(book, name, (), (), BASE) for name in ("Owls", "Foxes")]
    keeping = (scoring.keep_quick_game(book, group, sheet) for group in two)
    _kept, refusal = await asyncio.gather(*keeping, return_exceptions=True)
    assert str(refusal.message) == "This game is already kept in a group."
    assert [(one.name, len(one.games)) for one in book.campaigns()] == [("Owls", 1)]


@pytest.mark.parametrize(("edition", "marker"), [(BASE, "Forest 6"), (SAKURA, "Cherry 6")])
async def test_after_a_restart_the_first_screen_leads_back_into_the_game(start, edition, marker):
    screen = await start(at=f"/quick?edition={edition.key}")
    await screen.tap(marker, marker, "Back")
    assert CONTINUE not in screen.text
    await screen.go(f"/play?edition={edition.key}")
    await screen.tap(marker)
    screen = await start()
    await screen.tap(CONTINUE)
    assert screen.shell.navigation.route == f"/play?edition={edition.key}"
    await screen.tap("Count the score", "9")
    screen = await start()
    await screen.tap(CONTINUE)
    assert screen.shell.navigation.route == f"/quick?edition={edition.key}"
    screen.sees("Total 9")


async def test_pieces_outlive_a_restart_and_their_points_outlive_them(start):
    screen = await start(at="/quick")
    await screen.tap(PIECES, "Box 1")
    assert screen.labels() == ["Back", *(f"Box {n}" for n in range(1, 6)), "Done"]
    await screen.tap("Box 3", "Deer", "Circus")
    assert "Forest Cabin" not in screen.text
    screen = await start(at="/play")
    assert {"Forest 7", "Forest second 4"} <= set(screen.labels())
    await screen.go("/quick")
    await screen.tap("Forest 7", "Circus", "Yes", "Close", PIECES, "Box 3", "Box 1", "Back")
    screen.sees("Total 17", "Circus, 10", "the points still count.")
    assert screen.is_on("Forest 7") and "Red Hearts" not in screen.text
