"""What Undo does with unsaved sheets."""

from dataclasses import replace

from companion.logbook import correcting, paper, scoring
from companion.logbook.book import DraftKey
from companion.rules.campaign.paper import PaperSheet
from tests.examples import campaign


async def test_undo_puts_back_each_draft_that_has_not_changed_again(book):
    await book.commit((None, crew := campaign(113)))
    changed, removed, added, retyped = (DraftKey(crew.id, purpose) for purpose in "abcd")
    old, new, newer = (scoring.blank_sheet(book).with_total(n) for n in (1, 2, 3))
    await book.commit(drafts={changed: old, removed: old, retyped: old})
    change = await book.commit(drafts={changed: new, removed: None, added: new, retyped: new})
    book.drafts.put(retyped, newer)
    await book.undo(change)
    assert book.drafts.all() == {changed: old, removed: old, retyped: newer}


async def test_an_undone_correction_is_not_left_half_finished(book):
    await book.commit((None, crew := campaign(113)))
    seen, sheet = book.progress(crew.id), scoring.blank_sheet(book).with_total(120)
    sheet = replace(sheet, game=replace(sheet.game, id=crew.games[0].id))
    proposal = correcting.propose_edit(seen, seen.outcomes[0], sheet)
    await book.commit(drafts={proposal.draft: sheet})
    change = await correcting.apply(book, proposal)
    assert book.progress(crew.id).best.total == 120
    await book.undo(change)
    assert (book.progress(crew.id).best.total, book.drafts.all()) == (113, {})


async def test_an_undone_paper_copy_returns_to_what_was_entered_last(book):
    await book.commit((None, crew := campaign()))
    await paper.keep(book, crew.id, PaperSheet(4, edition=crew.edition))
    seen, last = book.progress(crew.id).campaign, PaperSheet(5, edition=crew.edition)
    change = await paper.continue_campaign(book, seen, last)
    assert paper.unfinished(book, seen).games == 0
    await book.undo(change)
    assert paper.unfinished(book, seen) == last
