"""No text, photo or name that either phone has is given up unless the player does so."""

import pytest

from companion.logbook import groups, memories, unlocking
from companion.logbook.safekeeping import restoring
from companion.rules.merge.conflicts import Answer, EditedTwice, TwoPhotos, TwoReminders
from companion.rules.records import limits
from tests.fixtures.pictures import photo
from tests.logbook.safekeeping.two_phones import assert_settled, on, two_phones


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("Rain", "Cake", "Cake\n\nRain"),
        ("Rain", "Rain all day", "Rain all day"),
        ("Mia won", "Mia wonders", "Mia won\n\nMia wonders"),
        ("Rain\n\nTea", "Rain\n\nCake", "Rain\n\nCake\n\nTea"),
        ("a" * 2000, "b" * 2000, "a" * 2000 + "\n\n" + "b" * 2000),
    ],
)
async def test_two_notes_on_a_game_both_stay(host, mine, theirs, both):
    a, b = await two_phones(host)
    await a.edit(2, note=mine)
    await b.edit(2, note=theirs)
    await assert_settled(a, b)
    assert a.campaign.games[1].note == both


async def test_the_score_that_is_turned_down_leaves_its_note(host):
    a, b = await two_phones(host)
    await a.edit(2, 144, note="Rain")
    await b.edit(2, 150, note="Cake")
    assert await a.update(b, Answer.THERE) == [EditedTwice]
    assert (a.totals[1], a.campaign.games[1].note) == (150, "Cake\n\nRain")


async def test_two_long_notes_of_one_evening_stay_and_can_be_changed_and_backed_up(host):
    a, b = await two_phones(host)
    await a.score(on(9, 150, note="a" * 1500))
    await b.score(on(9, 154, note="b" * 1500))
    await a.update(b, Answer.HERE)
    [one] = a.campaign.games[4:]
    await memories.set_note(a.book, a.campaign, one.id, one.note + "!")
    assert a.file().campaigns[0].games[4].note == "a" * 1500 + "\n\n" + "b" * 1500 + "!"


async def test_notes_too_long_even_for_that_are_asked_about(host):
    a, b = await two_phones(host)
    mine, theirs = ("\n\n".join(c * limits.MAX_NOTE for c in text) for text in ("abcdef", "uvwxyz"))
    await a.edit(2, note=mine)
    await b.edit(2, note=theirs)
    assert await a.update(b, Answer.THERE) == [EditedTwice]
    assert a.campaign.games[1].note == theirs


async def test_two_long_reminders_can_both_stay(host):
    a, b = await two_phones(host)
    await unlocking.remind(a.book, a.now, "red_hearts", "a" * 200)
    await unlocking.remind(b.book, b.now, "red_hearts", "b" * 200)
    assert await a.update(b, Answer.BOTH) == [TwoReminders]
    assert a.campaign.reminder("red_hearts") == "a" * 200 + "\n" + "b" * 200


async def test_two_photos_of_a_card_both_stay_until_one_is_removed(host):
    a, b = await two_phones(host)
    for seed, phone in enumerate((a, b)):
        await memories.set_card_photo(phone.book, phone.campaign, "red_hearts", photo(seed))
    await restoring.apply(a.book, restoring.preview(a.book, b.file()), updating={a.key: {}})
    assert set(a.file().photos) == {photo(0), photo(1)}
    await assert_settled(a, b)
    [first, second] = b.campaign.photos_of_card("red_hearts").items()
    await memories.set_card_photo(b.book, b.campaign, first[0], None)
    await assert_settled(a, b)
    assert a.campaign.photos_of_card("red_hearts") == dict([second])


@pytest.mark.parametrize(("answer", "kept"), [(Answer.HERE, 0), (Answer.THERE, 1)])
@pytest.mark.parametrize("is_scored_twice", [False, True])
async def test_the_player_chooses_between_two_photos_of_a_game(host, is_scored_twice, answer, kept):
    a, b = await two_phones(host)
    for seed, phone in enumerate((a, b)):
        if is_scored_twice:
            await phone.score(on(9, 150))
        last = phone.campaign.games[-1]
        await memories.set_photo(phone.book, phone.campaign, last.id, photo(seed))
    asked = await a.update(b, *[Answer.HERE] * is_scored_twice, answer)
    await assert_settled(a, b)
    assert (asked[-1], b.campaign.photos) == (TwoPhotos, {photo(kept).name})


async def test_what_undoing_a_replace_brings_back_stays_although_the_other_phone_heard(host):
    a, b = await two_phones(host)
    earlier = a.link()
    await a.edit(2, note="Rain")
    await memories.set_card_photo(a.book, a.campaign, "red_hearts", photo(1))
    await b.update(a)
    change = await restoring.apply(a.book, restoring.preview(a.book, earlier), [a.key])
    await b.update(a)
    await a.book.undo(change)
    await assert_settled(a, b)
    assert (b.campaign.games[1].note, b.campaign.photos) == ("Rain", {photo(1).name})


async def test_a_renaming_that_meets_a_taken_name_arrives_with_a_number(host):
    a, b = await two_phones(host)
    await groups.create_group(a.book, "Lake House")
    await groups.edit_group(b.book, b.campaign, "Lake House", b.campaign.players, ())
    for day in (9, 16):
        await a.update(b)
        await a.score(on(day, 150))
        await b.update(a)
        assert (a.campaign.name, b.campaign.name) == ("Lake House (2)", "Lake House")
    await groups.edit_group(b.book, b.campaign, "Sunday Club", b.campaign.players, ())
    await assert_settled(a, b)
    assert a.campaign.name == "Sunday Club"
