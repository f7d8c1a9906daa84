"""Links and codes carry no photos, and no later update takes that for a deletion."""

from dataclasses import replace

import pytest

from companion.logbook.safekeeping import backups, restoring
from companion.logbook.safekeeping.comparing import Match
from companion.rules.merge.conflicts import Answer, EditedTwice
from tests.logbook.safekeeping.two_phones import Phone, on, two_phones

LAKE, HILL, CARD = "a" * 32, "b" * 32, "c" * 32


@pytest.fixture
async def phones(host):
    """The first phone has photographed game 2 and a card."""
    a, b = await two_phones(host)
    await a.edit(2, photo=LAKE)
    await a.store(replace(a.campaign, card_photos=(("circus", CARD),)))
    return a, b


@pytest.mark.parametrize("way_back", [Phone.link, Phone.copy])
async def test_photos_outlast_a_trip_to_another_phone_and_back(phones, way_back):
    a, b = phones
    await a.score(on(5, 150))
    await b.update(a, by=Phone.link)
    assert (b.totals, b.campaign.photos) == (a.totals, set())
    await b.edit(2, total=145)
    assert await a.update(b, by=way_back) == []
    assert (a.totals[1], a.campaign.photos) == (145, {LAKE, CARD})
    await b.update(a)
    assert b.campaign == a.campaign


async def test_a_photo_that_was_exchanged_for_another_stays_until_that_one_comes(phones):
    a, b = phones
    await b.update(a)
    await a.edit(2, photo=HILL)
    await a.score(on(5, 150))
    await b.update(a, by=Phone.link)
    assert b.campaign.photos == {LAKE, CARD}
    assert await b.update(a) == []
    assert b.campaign.photos == {HILL, CARD}


async def test_copies_that_differ_only_in_photos_are_the_same(phones):
    for here, there in (phones, phones[::-1]):
        assert restoring.preview(here.book, there.link()).arrivals[0].match is Match.IDENTICAL


async def test_replacing_from_a_link_keeps_the_photos_and_counts_as_no_backup_of_them(phones):
    a, b = phones
    await b.score(on(5, 150))
    await restoring.apply(a.book, restoring.preview(a.book, b.link()), replacing=[a.key])
    assert (a.totals, a.campaign.photos) == (b.totals, {LAKE, CARD})
    assert backups.backup_state(a.book).games_only_here == 5


async def test_a_deletion_is_followed_but_asked_about_where_a_photo_would_go(phones):
    a, b = phones
    await b.delete(4)
    assert await a.update(b, by=Phone.link) == []
    assert a.totals == [113, 141, 139]
    await b.delete(2)
    assert EditedTwice in await a.update(b, Answer.HERE, by=Phone.link)
    assert a.campaign.photos == {LAKE, CARD}
