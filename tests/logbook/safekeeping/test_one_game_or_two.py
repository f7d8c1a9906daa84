"""Two copies' games are one if they were saved once, come from one row, or the players said so."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from companion.logbook import memories, scoring
from companion.logbook.book import DraftKey
from companion.logbook.safekeeping import restoring
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.merge.conflicts import Answer, EditedTwice, SameAsSheet, SameEvening
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign, game
from tests.fixtures.campaigns import import_file
from tests.fixtures.pictures import photo
from tests.logbook.safekeeping.two_phones import assert_settled, on, two_phones

ID_ORDERS = pytest.mark.parametrize("ids", ["12", "21"])
SIX = "date,total\n" + "\n".join(f"2026-03-0{n},{110 + n}" for n in range(1, 7))


def sheet_of(phone):
    return phone.book.drafts.get(DraftKey(phone.key))


def leave_on_the_sheet(phone, one):
    phone.book.drafts.put(DraftKey(phone.key), Sheet.of(one, BASE))


async def imported(phone, content, **choices):
    return await import_file(phone.book, content, names={"": "Crew"}, **choices)


async def test_a_sheet_that_came_in_a_file_becomes_a_game_of_its_own(host):
    a, b = await two_phones(host)
    await a.score(on(5, 100))
    leave_on_the_sheet(a, game(5))
    await a.book.drafts.write()
    await restoring.apply(b.book, restoring.preview(b.book, a.file()), [b.key])
    for phone, total, day in ((a, 150, 9), (b, 205, 16)):
        sheet = sheet_of(phone).with_total(total).with_date(date(2026, 3, day))
        await scoring.save_game(phone.book, phone.now, sheet)
    await assert_settled(a, b)
    assert a.totals[5:] == [150, 205]


@pytest.mark.parametrize("totals", [(150, 205), (205, 150)])
async def test_two_games_that_version_1_2_saved_under_one_id_both_stay(host, totals):
    a, b = await two_phones(host)
    for phone, total in zip((a, b), totals, strict=True):
        await phone.score(replace(on(total // 10, total), id="shared"))
    assert await a.update(b, Answer.BOTH) == [SameEvening]
    # The other phone goes on with its own game before it hears of the answer.
    await b.edit(5, note="Cake")
    seen = b.preview(a)
    assert ([one.total for one in seen.new], seen.corrected, seen.deleted) == ([totals[0]], [], [])
    await assert_settled(b, a)
    notes = {one.total: one.note for one in a.campaign.games[4:]}
    assert (a.totals[4:], notes) == ([150, 205], {totals[0]: "", totals[1]: "Cake"})


async def test_both_phones_may_say_that_one_id_is_two_games(host):
    a, b = await two_phones(host)
    await a.score(replace(on(9, 150), id="shared"))
    await b.score(replace(on(16, 205), id="shared"))
    from_a = a.link()
    await a.update(b, Answer.BOTH)
    seen = restoring.preview(b.book, from_a)
    answers = dict.fromkeys(seen.arrivals[0].merged().unanswered, Answer.BOTH)
    await restoring.apply(b.book, seen, updating={b.key: answers})
    await assert_settled(a, b)
    assert a.totals[4:] == [150, 205]


@pytest.mark.parametrize("other_has_paper", ["the same", "its own", "none"])
async def test_a_file_that_filled_paper_games_on_one_phone_counts_once(host, other_has_paper):
    a, b = await two_phones(host, campaign())
    paper = PaperSheet(6, unplaced=12, edition=BASE)
    await a.store(paper.copied_to(a.campaign))
    earned = a.now.earned
    if other_has_paper == "the same":
        await b.update(a)
    elif other_has_paper == "its own":
        await b.store(paper.copied_to(b.campaign))
    await imported(a, SIX, earlier=True)
    await imported(b, SIX, earlier=False)
    await a.update(b)
    assert (a.totals, a.now.earned) == ([111, 112, 113, 114, 115, 116], earned)


async def test_a_row_is_one_game_whatever_each_phone_has_changed(host):
    a, b = await two_phones(host, campaign())
    for phone in (a, b):
        await imported(phone, SIX)
    await a.edit(1, played_on=date(2026, 1, 20))
    await b.edit(1, 119, note="Cake")
    await assert_settled(a, b)
    first = a.campaign.games[0]
    assert (a.totals, a.now.earned) == ([119, 112, 113, 114, 115, 116], 18)
    assert (first.played_on, first.note) == (date(2026, 1, 20), "Cake")


@pytest.mark.parametrize("heading", ["date,total", "total"])
async def test_thirty_rows_raise_no_question(host, heading):
    a, b = await two_phones(host, campaign())
    days = (f"{date(2026, 1, 1) + timedelta(n // 2)}," * ("date" in heading) for n in range(30))
    rows = [f"{day}{120 + n * 7 % 20 - n % 2 * 15}" for n, day in enumerate(days)]
    await imported(a, "\n".join((heading, *rows)))
    await imported(b, "\n".join((heading, *rows[:28])))
    expected = a.totals
    await assert_settled(b, a)
    assert (len(expected), b.totals) == (30, expected)


async def test_a_total_that_two_files_share_is_asked_about(host):
    a, b = await two_phones(host, campaign())
    await imported(a, "total\n101\n150\n103")
    await imported(b, "total\n121\n150\n123")
    assert await a.update(b, Answer.BOTH) == [SameEvening]
    assert sorted(a.totals) == [101, 103, 121, 123, 150, 150]


async def test_a_row_that_one_phone_has_deleted_does_not_return(host):
    a, b = await two_phones(host, campaign())
    for phone in (a, b):
        await imported(phone, SIX)
    await a.delete(6)
    await a.update(b)
    assert a.totals == [111, 112, 113, 114, 115]


async def test_undoing_an_import_leaves_the_other_phone_its_own(host):
    a, b = await two_phones(host, campaign())
    await imported(b, SIX)
    await a.book.undo(await imported(a, SIX))
    await assert_settled(b, a)
    assert a.totals == [111, 112, 113, 114, 115, 116]


@pytest.mark.parametrize(
    ("other", "is_asked"),
    [(on(10, 150), True), (game(150), True), (on(11, 150), False), (on(10, 151), False)],
)
async def test_one_total_a_day_apart_is_asked_about(host, other, is_asked):
    a, b = await two_phones(host)
    await a.score(mine := on(9, 150))
    await b.score(other)
    assert a.preview(b).unanswered == (SameEvening(mine, other),) * is_asked


@pytest.mark.parametrize("same_id", [False, True])
@pytest.mark.parametrize("answer", [Answer.THERE, Answer.BOTH])
async def test_a_game_that_arrives_while_it_waits_on_the_sheet(host, answer, same_id):
    a, b = await two_phones(host)
    await b.score(saved := on(9, 150, note="Cake"))
    waiting = on(9, 148, note="Rain")
    leave_on_the_sheet(a, replace(waiting, id=saved.id) if same_id else waiting)
    assert await a.update(b, answer) == [SameAsSheet]
    if answer is Answer.BOTH:
        await scoring.save_game(a.book, a.now, sheet_of(a))
    expected = [(150, "Cake"), (148, "Rain")] if answer is Answer.BOTH else [(150, "Cake\n\nRain")]
    await assert_settled(b, a)
    assert ([(g.total, g.note) for g in b.campaign.games[4:]], sheet_of(a)) == (expected, None)


async def test_another_evenings_game_leaves_the_sheet_alone(host):
    a, b = await two_phones(host)
    await b.score(on(9, 150))
    leave_on_the_sheet(a, on(16, 40))
    await a.update(b)
    assert (a.totals[4:], sheet_of(a).total) == ([150], 40)


@ID_ORDERS
@pytest.mark.parametrize(("answer", "total"), [(Answer.HERE, 154), (Answer.THERE, 150)])
async def test_an_evening_that_the_other_phone_has_settled_stays_settled(host, ids, answer, total):
    a, b = await two_phones(host)
    await a.score(replace(on(9, 150), id=ids[0]))
    await b.score(replace(on(9, 154), id=ids[1]))
    assert await b.update(a, answer) == [SameEvening]
    await a.edit(5, note="Rain")
    await memories.set_photo(a.book, a.campaign, ids[0], photo(1))
    await memories.type_note(a.book, a.campaign, ids[0], "Rain, and then")
    seen = a.preview(b)
    assert (seen.conflicts, seen.deleted, seen.new) == ((), [], [])
    await assert_settled(a, b)
    [one] = b.campaign.games[4:]
    assert (one.total, one.note, one.photo) == (total, "Rain", photo(1).name)
    assert memories.typed_note(a.book, a.campaign, one.id) == "Rain, and then"


@ID_ORDERS
async def test_deleting_ones_double_does_not_delete_the_settled_game_unasked(host, ids):
    a, b = await two_phones(host)
    await a.score(replace(on(9, 150), id=ids[0]))
    await b.score(replace(on(9, 150), id=ids[1]))
    await b.update(a, Answer.HERE)
    await a.delete(5)
    seen = b.preview(a)
    assert seen.deleted == []
    assert [*map(type, seen.unanswered)] == [EditedTwice] * (ids == "12")


@ID_ORDERS
async def test_going_back_before_a_settled_evening_leaves_the_other_phone_its_game(host, ids):
    a, b = await two_phones(host)
    before = b.link()
    await a.score(replace(on(9, 150), id=ids[0]))
    await b.score(replace(on(9, 154), id=ids[1]))
    await b.update(a, Answer.THERE)
    await restoring.apply(b.book, restoring.preview(b.book, before), [b.key])
    await assert_settled(a, b)
    assert b.totals[4:] == [150]
