import asyncio
from dataclasses import replace
from random import Random

import pytest

from companion.logbook import groups
from companion.logbook.book import DraftKey, Logbook
from companion.messages import Message, Refusal
from companion.rules.campaign import corrections
from companion.rules.campaign.replay import replay
from companion.rules.editions.base import BASE
from companion.rules.sheet.moves import Marker
from companion.rules.sheet.sheet import Sheet
from companion.storage import tables
from companion.storage.failures import Stale
from tests.fixtures.campaigns import campaign_of, game_of, query, stored, totals, varied_campaign


def corrected(campaign, dice):
    count = len(campaign.games)
    number, other = dice.randint(1, count), dice.randint(1, count)
    edited = replace(campaign.games[number - 1], note="edited", counts=False)
    return dice.choice(
        [
            corrections.insert_game(campaign, game_of(dice.randint(0, 400)), number),
            corrections.delete_game(campaign, number) if count > 1 else campaign,
            corrections.move_game(campaign, number, other),
            corrections.edit_game(campaign, edited),
            corrections.mark_by_hand(campaign, number, "ship", dice.choice((True, False, None))),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
async def test_a_campaign_read_back_replays_the_same(seed, book, host):
    dice, seen, campaign = Random(seed), None, varied_campaign(seed)
    for _ in range(6):
        await book.commit((seen, campaign))
        back, expected = Logbook(host).progress(campaign.id), replay(campaign)
        assert back.campaign == campaign
        for part in ("outcomes", "earned", "checked", "kit", "unlocks"):
            assert getattr(back, part) == getattr(expected, part)
        seen, campaign = back.campaign, corrected(back.campaign, dice)


async def test_a_stale_screen_cannot_overwrite_or_delete_a_newer_state(book, host):
    await book.commit((None, campaign_of("Attic", 88)))
    (seen,) = stored(book)
    await Logbook(host).commit((seen, corrections.add_game(seen, game_of(120))))
    for step in ((seen, replace(seen, name="Loft")), (seen, None), (None, seen)):
        with pytest.raises(Stale):
            await book.commit(step)
    assert totals(book) == {"Attic": [88, 120]}


async def test_one_action_is_one_transaction(book, host):
    sound, stale = campaign_of("Attic", 88), campaign_of("Gone")
    before = host.database_path.read_bytes()
    with pytest.raises(Stale):
        await book.commit(
            (None, sound),
            (stale, stale),
            drafts={DraftKey(sound.id): Sheet(game_of(5), edition=BASE)},
            settings={"language": "fr"},
        )
    assert host.database_path.read_bytes() == before
    assert (book.drafts.get(DraftKey(sound.id)), book.settings.get("language")) == (None, None)


async def test_drafts_and_settings_survive_a_restart(book, host):
    key = DraftKey(await groups.create_group(book, "Attic"), "edit:a/b")
    sheet = (
        Sheet(game_of(3, note="é"), edition=BASE)
        .toggle("river", Marker(5, 1))
        .with_parts("grain_flags", [])
    )
    book.drafts.put(key, sheet)
    await book.drafts.write()
    await book.commit(settings={"language": "fr"})
    assert (Logbook(host).drafts.get(key), Logbook(host).settings.get("language")) == (sheet, "fr")


async def test_deleting_a_group_leaves_no_row_and_undo_brings_all_back(book, host):
    campaign, sheet = varied_campaign(1, games=20), Sheet(game_of(3), edition=BASE)
    await book.commit((None, campaign), drafts={DraftKey(campaign.id): sheet})
    change = await groups.delete_group(book, *stored(book))
    for table in tables.metadata.tables:
        assert query(host.database_path, f"SELECT * FROM {table}") == []
    await book.undo(change)
    again = Logbook(host)
    assert (stored(again), again.drafts.get(DraftKey(campaign.id))) == ([campaign], sheet)


async def test_undoing_a_deletion_does_not_give_two_groups_one_name(book):
    await book.commit((None, campaign_of("Attic", 88)))
    change = await groups.delete_group(book, *stored(book))
    await groups.create_group(book, "attic")
    await book.undo(change)
    assert totals(book) == {"attic": [], "Attic (2)": [88]}


async def test_two_phones_creating_one_name_at_once_make_one_group(book):
    async with book.lock:
        both = [asyncio.create_task(groups.create_group(book, "Attic")) for _ in range(2)]
        await asyncio.sleep(0)
    _, second = await asyncio.gather(*both, return_exceptions=True)
    assert "already a group" in str(second)
    assert totals(book) == {"Attic": []}


async def test_a_change_that_the_host_cannot_keep_is_refused_and_the_draft_stays(book, host):
    key, sheet = (
        DraftKey(await groups.create_group(book, "Attic")),
        Sheet(game_of(88), edition=BASE),
    )
    kept = host.database_path.read_bytes()

    async def roll_back():
        host.database_path.write_bytes(kept)
        raise Refusal(Message("No room."))

    failing = Logbook(replace(host, make_durable=roll_back))
    failing.drafts.put(key, sheet)
    (seen,) = stored(failing)
    with pytest.raises(Refusal, match="No room"):
        await failing.commit((seen, corrections.add_game(seen, sheet.game)), drafts={key: None})
    assert (totals(failing), failing.drafts.get(key)) == ({"Attic": []}, sheet)
