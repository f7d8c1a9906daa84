"""The preview of another phone's copy says what its button does, and asks before anything goes."""

from dataclasses import replace
from datetime import date

from companion.exchange import campaign_link
from companion.logbook.book import DraftKey
from companion.logbook.safekeeping.comparing import Contents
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


async def open_file(screen, *sent):
    screen.shell.navigation.go("/import", carrying=Contents(sent))
    await screen.settle()


def with_two_questions(first, last):
    corrected = replace(CREW.games[0], entries=game(first).entries)
    return changed(games=(corrected, CREW.games[1], game(last, played_on=date(2026, 3, 9))))


async def test_questions_come_one_at_a_time_and_an_answer_can_be_changed(start):
    screen = await start(with_two_questions(115, 150))
    await receive(screen, with_two_questions(118, 151))
    screen.sees("Question 1 of 2", "Game 1 was changed on both phones")
    assert "scored on both" not in screen.text
    await screen.tap("As on this phone")
    screen.sees("Question 2 of 2", "Was this game scored on both phones?")
    assert "Update" not in screen.labels()
    await screen.tap("Previous question", "As on the other phone", "Yes, keep this phone’s")
    screen.sees("Your answers", "Yes, keep this phone’s")
    await screen.tap("Was this game scored on both phones?", "No, they are two games")
    assert [label for label in screen.labels() if label.startswith("Update")] == ["Update"]
    await screen.tap("Update")
    assert sorted(totals(screen.app.book)["Crew"]) == [118, 141, 150, 151]


async def test_the_systems_back_asks_the_last_question_again(start):
    screen = await start(with_two_questions(115, 150))
    await receive(screen, with_two_questions(118, 151))
    await screen.tap("As on this phone", "Yes, keep this phone’s")
    for question in ("Question 2 of 2", "Question 1 of 2"):
        await screen.system_back()
        screen.sees(question)


async def test_a_double_tap_does_not_answer_the_next_groups_question(start):
    attic = campaign(90, name="Attic")

    def renamed(ending):
        return [edits.recorded(one, replace(one, name=one.name + ending)) for one in (CREW, attic)]

    screen = await start(*renamed(" A"))
    await open_file(screen, *renamed(" B"))
    await screen.tap("As on the other phone")
    screen.shell.taps.hear(True)
    await screen.tap("As on the other phone")
    screen.sees("Question 2 of 2", "Attic A")
    await screen.tap("Other options", "Leave as it is", "Update")
    assert sorted(totals(screen.app.book)) == ["Attic A", "Crew B"]


async def test_an_answer_may_bring_another_question(start):
    screen = await start(with_first_game(entries=game(115).entries))
    await receive(screen, with_first_game(entries=game(10).entries))
    screen.sees("Question 1 of 1")
    await screen.tap("As on the other phone")
    screen.sees("Question 2 of 2", "You would lose")
    await screen.tap("Previous question", "As on this phone")
    assert screen.main == "Update"


async def test_replacing_from_a_link_is_called_replace(start):
    screen = await start(CREW)
    await receive(screen, changed(games=(*CREW.games, game(150))))
    await screen.tap("Other options", "Replace")
    screen.sees("Nothing changes until you tap Replace")
    await screen.tap("Replace")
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
    await screen.tap("Update")
    assert (totals(screen.app.book), drafts.all()) == ({"Crew": [113, 141, 150]}, {})
    await screen.tap("Undo")
    assert drafts.all() == {DraftKey(CREW.id): sheet}


async def test_two_photos_of_a_game_are_asked_about_and_both_notes_stay(start):
    screen = await start(with_first_game(photo="a" * 32, note="Rain"))
    await open_file(screen, with_first_game(photo="b" * 32, note="Cake"))
    screen.sees("Each phone has a photo of game 1")
    await screen.tap("As on the other phone")
    screen.sees("Added to the note: “Cake”")
    await screen.tap("Update")
    first = stored(screen.app.book)[0].games[0]
    assert (first.photo, first.note) == ("b" * 32, "Cake\n\nRain")


async def test_a_card_shows_both_phones_photos_and_each_can_be_removed(start):
    screen = await start(changed(card_photos=(("red_hearts", "a" * 32),)))
    await open_file(screen, changed(card_photos=(("red_hearts", "b" * 32),)))
    screen.sees("Both photos stay.")
    await screen.tap("Update")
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
