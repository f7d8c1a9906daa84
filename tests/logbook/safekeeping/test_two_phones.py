"""What two phones have settled stays settled, and neither loses what the other does not know."""

from dataclasses import replace
from datetime import date

import pytest

from companion.logbook import correcting, groups, players, unlocking
from companion.logbook.safekeeping import earlier_versions, restoring
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.merge.conflicts import (
    Answer,
    EditedTwice,
    SameEvening,
    TakenBack,
    TwoReminders,
    TwoRoutes,
)
from companion.rules.records.players import renaming
from tests import sakura_examples as sakura
from tests.examples import campaign
from tests.logbook.safekeeping.two_phones import assert_settled, on, two_phones


async def test_this_phones_answer_is_stored_although_no_game_changes(host):
    a, b = await two_phones(host)
    await a.edit(2, 144)
    await b.edit(2, 150)
    assert await a.update(b, Answer.HERE) == [EditedTwice]
    await assert_settled(a, b)
    assert b.totals == [113, 144, 139, 95]


@pytest.mark.parametrize("answer", [Answer.HERE, Answer.THERE])
async def test_one_evening_with_two_totals_is_one_game_with_both_notes(host, answer):
    a, b = await two_phones(host)
    await a.score(on(9, 150, note="Rain"))
    await b.score(on(9, 154, note="Cake"))
    assert await a.update(b, answer) == [SameEvening]
    await assert_settled(a, b)
    assert b.totals[4:] == [150 if answer is Answer.HERE else 154]
    assert b.campaign.games[4].note == "Cake\n\nRain"


@pytest.mark.parametrize("way", ["undo", "replace", "earlier version"])
async def test_a_game_that_was_brought_back_is_not_deleted_by_the_next_link(host, way):
    a, b = await two_phones(host)
    whole = a.link()
    deletion = await a.delete(4)
    await b.update(a)
    assert len(b.totals) == 3
    if way == "undo":
        await a.book.undo(deletion)
    else:
        if way == "earlier version":
            whole = earlier_versions.read_version(earlier_versions.list_versions(a.book.host)[-1])
        await restoring.apply(a.book, restoring.preview(a.book, whole), [a.key])
    await assert_settled(a, b)
    assert a.totals == [113, 141, 139, 95]


async def test_a_date_fixed_here_and_the_score_there_both_hold(host):
    a, b = await two_phones(host)
    await a.edit(2, played_on=date(2026, 2, 2))
    await b.edit(2, 144)
    await assert_settled(a, b)
    assert (a.totals[1], a.campaign.games[1].played_on) == (144, date(2026, 2, 2))


async def test_a_new_game_stays_last_when_the_other_phone_has_moved_one(host):
    a, b = await two_phones(host)
    await a.move(4, 1)
    await b.score(on(5, 160))
    await assert_settled(a, b)
    assert a.totals == [95, 113, 141, 139, 160]


async def test_moves_on_both_phones_leave_the_sum(host):
    a, b = await two_phones(host, campaign(135, 155, 231, 150, 170, 160, 175, to=["farm"]))
    proposal = correcting.propose_delete(a.now, a.now.outcomes[0])
    await correcting.apply(a.book, proposal, keep_progress=True)
    await b.update(a)
    await a.move(6, 1)
    await b.move(2, 6)
    await assert_settled(a, b)
    assert a.now.earned == 36


async def test_paper_copied_on_both_phones_is_one_paper(host):
    a, b = await two_phones(host, campaign())
    for phone in (a, b):
        await phone.store(
            PaperSheet(9, edition=BASE).toggle_place("deer").copied_to(phone.campaign)
        )
    await assert_settled(a, b)
    assert (len(a.totals), a.now.earned) == (9, 17)


async def test_of_two_reminders_both_can_stay(host):
    a, b = await two_phones(host)
    await unlocking.remind(a.book, a.now, "red_hearts", "Edges")
    await unlocking.remind(b.book, b.now, "red_hearts", "One each")
    assert await a.update(b, Answer.BOTH) == [TwoReminders]
    await assert_settled(a, b)
    assert b.campaign.reminder("red_hearts") == "Edges\nOne each"


async def test_a_renamed_player_does_not_return(host):
    a, b = await two_phones(host)
    await players.rename(a.book, a.campaign, renaming(a.campaign, "Mia", "Maria"))
    await groups.edit_group(b.book, b.campaign, "Crew", ("Mia", "Noah", "Tom"), ())
    await b.score(on(9, 150, players=("Mia", "Tom")))
    await assert_settled(a, b)
    assert a.campaign.players == ("Maria", "Noah", "Tom")
    assert a.campaign.games[4].players == ("Maria", "Tom")


async def test_keeping_the_unlocks_keeps_the_first_collector(host):
    a, b = await two_phones(host, sakura.campaign(sakura.game(440), sakura.game(120)))
    await unlocking.head_for(a.book, a.now, "box_3")
    await a.store(replace(a.campaign, first_collector="gourmet"))
    await b.delete(1)
    assert await a.update(b, Answer.HERE) == [TakenBack]
    await assert_settled(a, b)
    assert (b.now.edition, "gourmet" in b.now.kit.achievements) == (SAKURA, True)


@pytest.mark.parametrize(
    ("answer", "place"), [(Answer.HERE, "deer"), (Answer.THERE, "grain_tunnel")]
)
async def test_a_rejected_route_is_not_the_destination(host, answer, place):
    a, b = await two_phones(host)
    await unlocking.head_for(a.book, a.now, "deer")
    await unlocking.head_for(b.book, b.now, "grain_tunnel")
    assert await a.update(b, answer) == [TwoRoutes]
    if answer is Answer.HERE:
        # The other phone has taken a card on its own route.
        assert await b.update(a, Answer.THERE) == [TakenBack]
    await assert_settled(a, b)
    assert a.campaign.destination == place
