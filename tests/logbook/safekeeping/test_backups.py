import asyncio
from dataclasses import replace
from random import Random

import pytest

from companion.logbook import importing, scoring
from companion.logbook.book import DraftKey, Logbook
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, comparing, restoring
from companion.logbook.safekeeping.comparing import Match
from companion.logbook.safekeeping.earlier_versions import Occasion, list_versions
from companion.logbook.status import status
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.campaign.replay import replay
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from companion.storage.rows import campaigns
from tests.fixtures.campaigns import (
    campaign_of,
    folder_contents,
    game_of,
    run_sql,
    stored,
    totals,
    varied_campaign,
)
from tests.fixtures.revisions import filled_database


@pytest.fixture
def phone(host, tmp_path):
    return asyncio.run(open_logbook(replace(host, data_dir=tmp_path / "phone")))


def preview(book, data):
    return restoring.preview(book, restoring.read_backup(data))


def matches(book, data):
    return [arrival.match for arrival in preview(book, data).arrivals]


async def add_game(book, total):
    seen = stored(book)[0]
    await book.commit((seen, corrections.add_game(seen, game_of(total))))


async def test_export_then_restore_is_identical_there_and_back(book, phone):
    await book.commit(*((None, varied_campaign(seed)) for seed in range(6)))
    await restoring.apply(phone, preview(phone, backups.make_backup(book).data))
    assert stored(Logbook(phone.host)) == stored(book)
    assert status(phone) == status(book)
    assert matches(book, backups.make_backup(phone).data) == [Match.IDENTICAL] * 6


async def test_a_backup_of_one_campaign_holds_no_trace_of_anything_else(book):
    mine, secret = campaign_of("Lake / House", 113), campaign_of("SECRET group", *range(200))
    await book.commit(
        (None, secret),
        (None, mine),
        drafts={
            DraftKey(owner): Sheet(game_of(1, note="SECRET draft"), edition=BASE)
            for owner in (secret.id, None)
        },
        settings={"table": "SECRET setting"},
    )
    backup = backups.make_backup(book, mine.id)
    assert backup.name == "dorfromantik-lake-house-2026-11-03.sqlite"
    assert restoring.read_backup(backup.data).campaigns == (mine,)
    assert b"SECRET" not in backup.data
    assert secret.games[0].id.encode() not in backup.data


async def test_a_differing_campaign_is_kept_beside_the_one_here_and_only_once(book):
    await book.commit((None, campaign_of("Attic", 88)))
    data = backups.make_backup(book).data
    await add_game(book, 120)
    (arrival,) = preview(book, data).arrivals
    assert (arrival.match, arrival.here, arrival.name) == (
        Match.DIFFERS,
        *stored(book),
        "Attic (2)",
    )
    await restoring.apply(book, preview(book, data))
    assert totals(book) == {"Attic": [88, 120], "Attic (2)": [88]}
    assert matches(book, data) == [Match.IDENTICAL]


async def test_replace_follows_a_snapshot_and_can_be_undone(book, host):
    await book.commit((None, attic := campaign_of("Attic", 88)))
    data = backups.make_backup(book).data
    await add_game(book, 120)
    change = await restoring.apply(book, preview(book, data), replacing=[attic.id])
    assert (stored(book), list_versions(host)[0].occasion) == ([attic], Occasion.RESTORE)
    await book.undo(change)
    assert totals(book) == {"Attic": [88, 120]}


async def test_replace_clears_the_sheet_of_a_game_that_it_brings_back(book):
    await book.commit((None, attic := campaign_of("Attic", 88)))
    data = backups.make_backup(book).data
    await scoring.take_back(book, replay(*stored(book)))
    change = await restoring.apply(book, preview(book, data), replacing=[attic.id])
    assert book.drafts.get(DraftKey(attic.id)) is None
    await book.undo(change)
    assert book.drafts.get(DraftKey(attic.id)).total == 88


async def test_a_namesake_from_another_phone_is_not_merged(book, phone):
    await book.commit((None, campaign_of("Attic", 88)), (None, campaign_of("Attic (2)", 99)))
    await phone.commit((None, campaign_of("ATTIC", 150)))
    data = backups.make_backup(book).data
    await restoring.apply(phone, preview(phone, data))
    assert totals(phone) == {"ATTIC": [150], "Attic (2)": [99], "Attic (3)": [88]}
    assert {one.match for one in preview(phone, data).arrivals} == {comparing.Match.IDENTICAL}


async def test_a_preview_that_has_gone_stale_replaces_nothing(book):
    await book.commit((None, attic := campaign_of("Attic", 88)))
    data = backups.make_backup(book).data
    await add_game(book, 120)
    seen = preview(book, data)
    await add_game(book, 130)
    with pytest.raises(Refusal, match="changed elsewhere"):
        await restoring.apply(book, seen, replacing=[attic.id])
    assert totals(book) == {"Attic": [88, 120, 130]}


BAD_ROWS = {
    "UPDATE alembic_version SET version_num = '9999'": "newer version",
    "PRAGMA application_id = 7": "not a backup",
    "UPDATE entries SET points = 1000": "“1000” is not a whole number",
    "UPDATE entries SET points = -1": "“-1” is not a whole number",
    "UPDATE entries SET points = 'many'": "“many” is not a whole number",
    "UPDATE entries SET line = 'moon' WHERE line = 'forest'": "score details",
    "UPDATE campaigns SET name = hex(zeroblob(41))": "80 characters",
    "UPDATE campaigns SET name = x'41'": "cannot be read",
    "UPDATE games SET note = hex(zeroblob(1001))": "2000 characters",
    "UPDATE games SET players = '[1]'": "cannot be read",
    "UPDATE games SET source_total = 'x', imported = 1": "cannot be read",
    "UPDATE circles SET circle = 'hill-clouds-5'": "checked circles",
    "UPDATE checkpoints SET after_games = 0.5": "cannot be read",
    "UPDATE rulings SET achievement = 'moon' || achievement": "marks by hand",
    "DELETE FROM games": "damaged",
}


@pytest.mark.parametrize(("sql", "cause"), BAD_ROWS.items())
def test_a_backup_with_bad_rows_is_refused_and_changes_nothing(sql, cause, book, tmp_path):
    filled_database("0001", path := tmp_path / "backup")
    run_sql(path, sql)
    before = folder_contents(book.host.data_dir)
    with pytest.raises(Refusal, match=cause):
        preview(book, path.read_bytes())
    assert folder_contents(book.host.data_dir) == before


@pytest.mark.parametrize(
    ("size", "cause"), [(0, "empty"), (60, "cut"), (9000, "damaged"), (-1, "cut")]
)
def test_an_empty_or_cut_backup_is_refused(size, cause, tmp_path):
    filled_database("0001", path := tmp_path / "backup")
    with pytest.raises(Refusal, match=cause):
        importing.read_file("backup", path.read_bytes()[:size])


def test_a_mutated_backup_gives_campaigns_that_replay_or_a_refusal(tmp_path):
    filled_database("0001", path := tmp_path / "backup")
    sound, dice, outcomes = path.read_bytes(), Random(5), set()
    used = [position for position, byte in enumerate(sound) if byte]
    for _ in range(200):
        data = bytearray(sound)
        for position in dice.sample(used, dice.randint(1, 3)):
            data[position] = dice.randrange(256)
        try:
            outcomes.add(all(replay(c) for c in restoring.read_backup(bytes(data)).campaigns))
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


async def test_the_reminder_counts_games_that_no_backup_holds(book, host):
    solo = campaign_of("Solo", 90)
    await book.commit((None, solo), (None, campaign_of("Attic", 88, 99, 110)))
    assert backups.backup_state(book) == backups.BackupState(None, 4)
    assert not backups.backup_state(book).remind
    await add_game(book, 120)
    assert backups.backup_state(book).remind
    await backups.record_export(book, backups.make_backup(book, solo.id))
    assert backups.backup_state(Logbook(host)) == backups.BackupState(host.now(), 4)
    await backups.record_export(book, backups.make_backup(book))
    assert backups.backup_state(book).games_only_here == 0
    attic = stored(book)[0]
    await book.commit((attic, corrections.edit_game(attic, replace(attic.games[0], note="new"))))
    assert backups.backup_state(book).games_only_here == 1


async def test_a_game_saved_while_the_file_was_being_shared_is_not_taken_as_backed_up(book):
    await book.commit((None, campaign_of("Attic")))
    backup = backups.make_backup(book)
    await add_game(book, 120)
    await backups.record_export(book, backup)
    assert backups.backup_state(book).games_only_here == 1


async def test_restored_games_need_no_reminder_and_asking_loads_no_campaign(
    book, phone, monkeypatch
):
    await book.commit((None, campaign_of("Attic", *range(9))))
    await restoring.apply(phone, preview(phone, backups.make_backup(book).data))
    monkeypatch.delattr(campaigns, "load")
    assert backups.backup_state(Logbook(phone.host)).games_only_here == 0


async def test_a_backup_with_a_flipped_bit_is_refused_or_restores_identically(book):
    await book.commit((None, varied_campaign(3, games=4)), (None, campaign_of("Attic", 113)))
    sound, dice, outcomes = backups.make_backup(book).data, Random(7), set()
    used = [position for position, byte in enumerate(sound) if byte and position > 8192]
    for position in (*dice.sample(used, 250), *dice.sample(range(8192), 50)):
        data = bytearray(sound)
        data[position] ^= 1 << dice.randrange(8)
        try:
            outcomes.add(list(restoring.read_backup(bytes(data)).campaigns) == stored(book))
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize("also", ["", "UPDATE settings SET key = 'checksun'"])
async def test_a_backup_whose_113_became_97_is_refused(book, tmp_path, also):
    await book.commit((None, campaign_of("Attic", 113)))
    (path := tmp_path / "backup").write_bytes(backups.make_backup(book).data)
    run_sql(path, f"UPDATE entries SET points = 97; {also}")
    with pytest.raises(Refusal, match="contents have changed since it was saved"):
        restoring.read_backup(path.read_bytes())


async def test_a_backup_put_in_the_databases_place_sheds_its_checksum(book, host):
    await book.commit((None, campaign_of("Attic", 113)))
    host.database_path.write_bytes(backups.make_backup(book).data)
    await add_game(await open_logbook(host), 120)
    assert len(restoring.read_backup(host.database_path.read_bytes()).campaigns[0].games) == 2
