from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey


async def test_one_sheet_is_saved_once_and_a_different_one_is_never_dropped(book):
    group = await groups.create_group(book, "Crew")
    seen, sheet = book.progress(group), scoring.blank_sheet(book).with_total(113)
    first = await scoring.save_game(book, seen, sheet)
    assert await scoring.save_game(book, seen, sheet) == first
    assert await scoring.save_game(book, seen, sheet.with_total(141)) != first
    assert [outcome.total for outcome in book.progress(group).outcomes] == [113, 141]


async def test_a_game_is_not_taken_back_over_a_newer_sheet(book):
    group = await groups.create_group(book, "Crew")
    saved = await scoring.save_game(
        book, book.progress(group), scoring.blank_sheet(book).with_total(9)
    )
    assert scoring.can_take_back(book, book.progress(group), saved)
    book.drafts.put(DraftKey(group), scoring.blank_sheet(book).with_total(20))
    assert not scoring.can_take_back(book, book.progress(group), saved)
