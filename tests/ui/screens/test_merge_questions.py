"""The preview of another phone's copy says what its button does, and asks before anything goes."""

from dataclasses import replace

from companion.exchange import campaign_link
from companion.logbook.book import DraftKey
from companion.rules.editions.base import BASE
from companion.rules.merge import edits
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign, game
from tests.fixtures.campaigns import stored, totals

CREW = campaign(113, 141)


def changed(**fields):
    return edits.recorded(CREW, replace(CREW, **fields))


def with_first_game(**fields):
    return changed(games=(replace(CREW.games[0], **fields), CREW.games[1]))


async def receive(screen, sent):
    await screen.go(campaign_link.write(sent)[1:])


async def tap_the_main_button(screen, name):
    """A choice on the card has the group's name after its own."""
    await screen.send(dict(screen._buttons())[name], "click")
    await screen.settle()


async def test_replacing_from_a_link_is_called_replace(start):
    screen = await start(CREW)
    await receive(screen, changed(games=(*CREW.games, game(150))))
    await screen.tap("Replace")
    screen.sees("Nothing changes until you tap Replace")
    await tap_the_main_button(screen, "Replace")
    screen.sees("Replaced.")
    assert totals(screen.app.book) == {"Crew": [113, 141, 150]}


async def test_the_game_on_the_sheet_is_asked_about_and_undo_brings_the_sheet_back(start):
    screen = await start(CREW)
    drafts, sheet = screen.app.book.drafts, Sheet.of(game(150), BASE)
    drafts.put(DraftKey(CREW.id), sheet)
    await receive(screen, changed(games=(*CREW.games, game(150))))
    screen.sees("Is this the game on your sheet?")
    assert "Update" not in screen.labels()
    await screen.tap("Yes, clear the sheet")
    await tap_the_main_button(screen, "Update")
    assert (totals(screen.app.book), drafts.all()) == ({"Crew": [113, 141, 150]}, {})
    await screen.tap("Undo")
    assert drafts.all() == {DraftKey(CREW.id): sheet}


async def test_two_photos_of_a_game_are_asked_about_and_both_notes_stay(start):
    screen = await start(with_first_game(photo="a" * 32, note="Rain"))
    await receive(screen, with_first_game(photo="b" * 32, note="Cake"))
    screen.sees("Each phone has a photo of game 1", "Added to the note: “Cake”")
    await screen.tap("The other one’s")
    await tap_the_main_button(screen, "Update")
    first = stored(screen.app.book)[0].games[0]
    assert (first.photo, first.note) == ("b" * 32, "Cake\n\nRain")


async def test_a_card_shows_both_phones_photos_and_each_can_be_removed(start):
    screen = await start(changed(card_photos=(("red_hearts", "a" * 32),)))
    await receive(screen, changed(card_photos=(("red_hearts", "b" * 32),)))
    screen.sees("Both photos stay.")
    await tap_the_main_button(screen, "Update")
    await screen.go(f"/group/{CREW.id}/achievements")
    await screen.tap("Red Hearts")
    assert screen.texts().count("Photo of our card") == 2
    await screen.tap("Remove the photo")
    assert stored(screen.app.book)[0].photos == {"b" * 32}


async def test_the_question_about_the_sheet_gives_its_empty_cells_no_number(start):
    screen = await start(CREW, at="score")
    await screen.tap("Longest rail", "9", "Close")
    await receive(screen, changed(games=(*CREW.games, game(longest_rail=9))))
    assert "On your sheet: 3 Nov 2026 · 9 points" in screen.texts()
