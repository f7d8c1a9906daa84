"""What two phones have settled stays settled, and neither loses what the other does not know."""

from dataclasses import replace
from datetime import date

import pytest

from companion.exchange import campaign_link
from companion.logbook import correcting, groups, players, unlocking
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import earlier_versions, restoring
from companion.messages import Refusal
from companion.rules.campaign import corrections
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
from companion.rules.records.campaign import Entry
from companion.rules.records.players import renaming
from tests import sakura_examples as sakura
from tests.examples import campaign, game


def on(day, total, **more):
    return game(total, played_on=date(2026, 3, day), **more)


FOUR = campaign(on(1, 113), on(2, 141), on(3, 139), on(4, 95), players=("Mia", "Noah"))


class Phone:
    def __init__(self, book, key):
        self.book, self.key = book, key

    @property
    def now(self):
        return self.book.progress(self.key)

    @property
    def campaign(self):
        return self.now.campaign

    @property
    def totals(self):
        return [one.total for one in self.campaign.games]

    async def store(self, changed):
        return await self.book.commit((self.campaign, changed))

    async def score(self, one):
        await self.store(corrections.add_game(self.campaign, one))

    async def edit(self, number, total=None, **fields):
        fields |= {"entries": (Entry("other", total),)} if total else {}
        changed = replace(self.campaign.games[number - 1], **fields)
        await self.store(corrections.edit_game(self.campaign, changed))

    async def delete(self, number):
        proposal = correcting.propose_delete(self.now, self.now.outcomes[number - 1])
        return await correcting.apply(self.book, proposal)

    async def move(self, number, to):
        proposal = correcting.propose_move(self.now, self.now.outcomes[number - 1], to)
        await correcting.apply(self.book, proposal, keep_progress=True)

    def link(self):
        return restoring.read_link(campaign_link.write(self.campaign))

    async def update(self, other, *answers):
        """Returns the kinds of the questions, each of which must have its answer."""
        seen, given = restoring.preview(self.book, other.link()), {}
        for answer in answers:
            given[seen.arrivals[0].merged(given).unanswered[0]] = answer
        await restoring.apply(self.book, seen, updating={self.key: given})
        return [*map(type, given)]


@pytest.fixture
def phones(host):
    async def two(start=FOUR):
        books = [await open_logbook(replace(host, data_dir=host.data_dir / n)) for n in "ab"]
        for book in books:
            await book.commit((None, start))
        return [Phone(book, start.id) for book in books]

    return two


async def assert_settled(a, b):
    for here, there in ((a, b), (b, a), (a, b)):
        await here.update(there)
    assert a.campaign == b.campaign


async def test_this_phones_answer_is_stored_although_no_game_changes(phones):
    a, b = await phones()
    await a.edit(2, 144)
    await b.edit(2, 150)
    assert await a.update(b, Answer.HERE) == [EditedTwice]
    await assert_settled(a, b)
    assert b.totals == [113, 144, 139, 95]


@pytest.mark.parametrize("answer", [Answer.HERE, Answer.THERE])
async def test_one_evening_with_two_totals_is_one_game_with_both_notes(phones, answer):
    a, b = await phones()
    await a.score(on(9, 150, note="Rain"))
    await b.score(on(9, 154, note="Cake"))
    assert await a.update(b, answer) == [SameEvening]
    await assert_settled(a, b)
    assert b.totals[4:] == [150 if answer is Answer.HERE else 154]
    assert b.campaign.games[4].note == "Cake\n\nRain"


async def test_two_notes_that_do_not_fit_one_game_are_refused_and_stay(phones):
    a, b = await phones()
    await a.score(on(9, 150, note="a" * 1500))
    await b.score(on(9, 154, note="b" * 1500))
    with pytest.raises(Refusal, match="note"):
        await a.update(b, Answer.HERE)
    assert a.campaign.games[4].note == "a" * 1500


@pytest.mark.parametrize("way", ["undo", "replace", "earlier version"])
async def test_a_game_that_was_brought_back_is_not_deleted_by_the_next_link(phones, way):
    a, b = await phones()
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


async def test_a_date_fixed_here_and_the_score_there_both_hold(phones):
    a, b = await phones()
    await a.edit(2, played_on=date(2026, 2, 2))
    await b.edit(2, 144)
    await assert_settled(a, b)
    assert (a.totals[1], a.campaign.games[1].played_on) == (144, date(2026, 2, 2))


async def test_a_new_game_stays_last_when_the_other_phone_has_moved_one(phones):
    a, b = await phones()
    await a.move(4, 1)
    await b.score(on(5, 160))
    await assert_settled(a, b)
    assert a.totals == [95, 113, 141, 139, 160]


async def test_moves_on_both_phones_leave_the_sum(phones):
    a, b = await phones(campaign(135, 155, 231, 150, 170, 160, 175, to=["farm"]))
    proposal = correcting.propose_delete(a.now, a.now.outcomes[0])
    await correcting.apply(a.book, proposal, keep_progress=True)
    await b.update(a)
    await a.move(6, 1)
    await b.move(2, 6)
    await assert_settled(a, b)
    assert a.now.earned == 36


async def test_paper_copied_on_both_phones_is_one_paper(phones):
    a, b = await phones(campaign())
    for phone in (a, b):
        await phone.store(
            PaperSheet(9, edition=BASE).toggle_place("deer").copied_to(phone.campaign)
        )
    await assert_settled(a, b)
    assert (len(a.totals), a.now.earned) == (9, 17)


async def test_of_two_reminders_both_can_stay(phones):
    a, b = await phones()
    await unlocking.remind(a.book, a.now, "red_hearts", "Edges")
    await unlocking.remind(b.book, b.now, "red_hearts", "One each")
    assert await a.update(b, Answer.BOTH) == [TwoReminders]
    await assert_settled(a, b)
    assert b.campaign.reminder("red_hearts") == "Edges\nOne each"


async def test_a_renamed_player_does_not_return(phones):
    a, b = await phones()
    await players.rename(a.book, a.campaign, renaming(a.campaign, "Mia", "Maria"))
    await groups.edit_group(b.book, b.campaign, "Crew", ("Mia", "Noah", "Tom"), ())
    await b.score(on(9, 150, players=("Mia", "Tom")))
    await assert_settled(a, b)
    assert a.campaign.players == ("Maria", "Noah", "Tom")
    assert a.campaign.games[4].players == ("Maria", "Tom")


async def test_keeping_the_unlocks_keeps_the_first_collector(phones):
    a, b = await phones(sakura.campaign(sakura.game(440), sakura.game(120)))
    await unlocking.head_for(a.book, a.now, "box_3")
    await a.store(replace(a.campaign, first_collector="gourmet"))
    await b.delete(1)
    assert await a.update(b, Answer.HERE) == [TakenBack]
    await assert_settled(a, b)
    assert (b.now.edition, "gourmet" in b.now.kit.achievements) == (SAKURA, True)


@pytest.mark.parametrize(
    ("answer", "place"), [(Answer.HERE, "deer"), (Answer.THERE, "grain_tunnel")]
)
async def test_a_rejected_route_is_not_the_destination(phones, answer, place):
    a, b = await phones()
    await unlocking.head_for(a.book, a.now, "deer")
    await unlocking.head_for(b.book, b.now, "grain_tunnel")
    assert await a.update(b, answer) == [TwoRoutes]
    if answer is Answer.HERE:
        # The other phone has taken a card on its own route.
        assert await b.update(a, Answer.THERE) == [TakenBack]
    await assert_settled(a, b)
    assert a.campaign.destination == place
