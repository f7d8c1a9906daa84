"""Deeds that take in another copy or go back to an earlier one."""

from collections import Counter
from dataclasses import astuple
from itertools import permutations

from companion.exchange import campaign_link
from companion.logbook.safekeeping import backups, comparing, earlier_versions, restoring
from companion.rules.merge.conflicts import Answer, SameEvening, TwoPapers, TwoPhotos, answers_to
from companion.storage.rows import campaigns
from tests.logbook.histories import belongings
from tests.logbook.histories.belongings import held
from tests.logbook.histories.family import GROUP, deed


def _sent_by(family, phone):
    if family.dice.random() < 0.05:
        return restoring.read_backup(backups.make_backup(phone.book).data)
    if family.dice.random() < 0.4:
        return comparing.Contents((phone.campaign,))
    return restoring.read_link(campaign_link.write(phone.campaign))


@deed(10, on_purpose=False)
async def undo(family, phone):
    if not phone.last:
        return
    (change, gone), phone.last, before = phone.last, None, phone.belongings
    await phone.book.undo(change)
    assert phone.campaign == change.steps[0][0]
    family.given_up.subtract(gone)
    family.give_up(before - phone.belongings)


@deed(3)
async def restore(family, phone):
    if earlier := earlier_versions.list_versions(phone.book.host):
        contents = earlier_versions.read_version(family.dice.choice(earlier))
        return await _replace(phone, contents) if contents.campaigns else None
    return await _replace(phone, family.dice.choice(family.sent + phone.past))


@deed(2)
async def take_a_file_with_its_sheet(family, phone):
    senders = [one for one in family.phones if one is not phone and one.book.drafts.all()]
    return await _replace(phone, family.dice.choice(senders).copy()) if senders else None


async def _replace(phone, contents):
    on_sheets = phone.on_sheets
    preview = restoring.preview(phone.book, contents)
    change = await restoring.apply(phone.book, preview, [GROUP])
    assert phone.campaign == preview.arrivals[0].campaign
    assert on_sheets - phone.belongings == set()
    return change if change.steps else None


@deed(18, first=1, on_purpose=False)
async def exchange(family, phone):
    """Copies arrive late, twice and out of order."""
    others = [one for one in family.phones if one is not phone] or [phone]
    family.sent.append(_sent_by(family, family.dice.choice(others)))
    await _receive(family, phone, family.dice.choice(family.sent[-2:]))


async def _receive(family, phone, contents):
    before, had, answers = phone.now, phone.belongings, {}
    on_sheets, preview = phone.on_sheets, restoring.preview(phone.book, contents)
    [arrival] = preview.arrivals
    while (merged := arrival.merged(answers)) and merged.unanswered:
        answers[merged.unanswered[0]] = family.dice.choice(answers_to(merged.unanswered[0]))
    # The screen offers no update that would neither ask nor change anything.
    if not merged or (not answers and merged.campaign == before.campaign):
        return
    answers = {conflict: answers[conflict] for conflict in merged.conflicts}
    family.story += (f"  {phone.name}: {answer.name} to {one}" for one, answer in answers.items())
    family.tally.update(type(conflict).__name__ for conflict in answers)
    for one, answer in answers.items():
        if isinstance(one, SameEvening) and answer is not Answer.BOTH:
            family.called_one |= {one.here.id, one.there.id}
    change = await restoring.apply(phone.book, preview, updating={GROUP: answers})
    phone.last = (change, set()) if change.steps else None
    now, copies = phone.now, (before.campaign, arrival.campaign)
    gone = (had | belongings.of_campaign(arrival.campaign)) - phone.belongings
    family.give_up(gone & _agreed_to(family, answers, merged, copies))
    # A game that was taken back to its sheet is missing on the other phones until it is saved.
    assert gone - family.ever_given_up - (family.ever_on_a_sheet - on_sheets) == set()
    stay = Counter(merged.new_ids.get(game.id, game.id) for game in before.campaign.games)
    assert Counter(merged.new_ids.get(game.id, game.id) for game in merged.deleted) == (
        stay - Counter(game.id for game in now.campaign.games)
    )
    if contents.is_link:
        _assert_photos_stay(merged, answers)
    _assert_no_row_is_doubled(now.campaign, copies, answers)
    # The preview names a first collector that was changed on another phone.
    stays = held(before) - {*before.blossom_spaces, before.campaign.first_collector}
    assert held(now) >= stays or Answer.THERE in answers.values()
    [arrival] = restoring.preview(phone.book, contents).arrivals
    again = arrival.merged()
    assert not again or (again.conflicts, again.campaign) == ((), phone.campaign)


def _assert_photos_stay(merged, answers):
    """A link takes a photo away only with its game, and the players are asked first."""
    asked = {getattr(getattr(one, "here", None), "photo", None) for one in answers}
    asked |= {side for one in answers if isinstance(one, TwoPhotos) for side in astuple(one)}
    assert merged.here.photos - merged.campaign.photos <= asked


def _agreed_to(family, answers, merged, copies):
    """Returns what the answers give up, and the spare ids of games that are one."""
    things = set().union(*map(belongings.turned_down, answers, answers.values()))
    asks_about_paper = any(isinstance(conflict, TwoPapers) for conflict in answers)
    games = [game for copy in copies for game in copy.games]
    things |= {game.id for game in games if game.from_paper and asks_about_paper}
    # A row that one phone has deleted is deleted on the other too.
    removed = family.ever_given_up | family.ever_on_a_sheet
    things |= {game.id for game in games if game.origin and belongings.score_of(game) <= removed}
    twice = {game.id for game in games if game.origin or game.from_paper} | family.called_one
    return things | (twice & merged.new_ids.keys())


def _assert_no_row_is_doubled(campaign, copies, answers):
    """A copy that holds a row's game twice has been told so, or has brought one back."""
    both, mine, theirs = (Counter(g.origin for g in one.games) for one in (campaign, *copies))
    told = {one.here.origin for one in answers if isinstance(one, SameEvening)}
    assert set(both - (mine | theirs)) - {None, *told} == set()


async def meet(family):
    """Lets all phones hear of each other, after which they are alike and lack nothing."""
    family.story.append("all meet")
    # An answer is itself a change, which the other phones must hear of.
    for _round in range(5):
        for one, other in permutations(family.phones, 2):
            if one.campaign != other.campaign:
                await _receive(family, one, other.copy())
    first = family.phones[0]
    assert all(phone.campaign == first.campaign for phone in family.phones)
    with first.book.database.reading() as connection:
        assert campaigns.load(connection, GROUP) == first.campaign
    assert family.owed - set().union(*(one.belongings for one in family.phones)) == set()
