"""A changed value in the live file is announced, reaches no copy, and costs little."""

import asyncio
import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from companion.logbook.book import DraftKey, Logbook
from companion.logbook.opening import Damaged, open_logbook
from companion.logbook.safekeeping import backups, recovery, restoring
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.editions.base import BASE
from companion.rules.records import codec, game_fields
from companion.rules.sheet.sheet import Sheet
from companion.storage import schema
from companion.storage.rows import row_checksums, settings
from tests.fixtures.campaigns import (
    campaign_of,
    folder_contents,
    game_of,
    query,
    run_sql,
    stored,
    totals,
    varied_campaign,
)
from tests.fixtures.revisions import filled_database

CHANGES = {
    "name": "UPDATE campaigns SET name = 'A' || char(20) || 'tic'",
    "broken letter": "UPDATE campaigns SET name = CAST(x'41f4746963' AS TEXT)",
    "players": """UPDATE campaigns SET players = '["Mha"]'""",
    "archived": "UPDATE campaigns SET archived = NOT archived",
    "paper": """UPDATE campaigns SET paper = replace(paper, '": 2', '": 3')""",
    "kept": """UPDATE campaigns SET kept = replace(kept, '"circles": 7', '"circles": 6')""",
    "circle": "DELETE FROM circles WHERE position = (SELECT max(position) FROM circles)",
    "score": "UPDATE entries SET points = points + 1",
    "note": "UPDATE games SET note = 'x' WHERE number = 2",
    "order": "UPDATE games SET number = 66 WHERE number = 2",
    "lost game": "PRAGMA foreign_keys = ON; DELETE FROM games WHERE number = 2",
    "game's checksum": "UPDATE games SET checksum = 'x' || checksum WHERE number = 2",
    "name's checksum": "UPDATE campaigns SET checksum = json_set(checksum, '$.name', '0')",
    "checksum's key": "UPDATE campaigns SET checksum = replace(checksum, 'name', 'oame')",
}


@pytest.fixture
def attic(book):
    """Its latest copy lacks the last game."""
    seeds = (varied_campaign(seed, games=6) for seed in range(9))
    campaign = next(one for one in seeds if one.paper and one.circles)
    asyncio.run(book.commit((None, replace(campaign, name="Attic"))))
    book.put_off_copy = lambda: None
    (seen,) = stored(book)
    asyncio.run(book.commit((seen, corrections.add_game(seen, replace(game_of(1), entries=())))))
    return stored(book)[0]


def told(group):
    doubts = (group.doubtful_games, group.doubtful_details)
    return any((group.lost_scores, group.lost_track, group.lost_name, *doubts))


def forget_copies(host):
    for folder in ("latest", "snapshots"):
        shutil.rmtree(host.data_dir / folder, ignore_errors=True)


@pytest.mark.parametrize("sql", CHANGES.values(), ids=CHANGES)
async def test_a_change_is_announced_reaches_no_copy_and_is_mended(sql, attic, book, host):
    run_sql(host.database_path, sql)
    before = folder_contents(host.data_dir)
    for read in (stored, Logbook.campaigns, backups.make_backup):
        with pytest.raises(Damaged):
            read(await open_logbook(host))
    assert isinstance(await book.keep_latest_copy(), Damaged)
    assert folder_contents(host.data_dir) == before
    rescue = recovery.plan_rescue(host)
    assert stored(await recovery.bring_back(host, rescue)) == [attic]
    assert (told(rescue.groups[0]), rescue.groups[0].is_complete) == (False, True)


async def test_a_save_does_not_hide_damage_to_a_game_that_it_leaves_alone(attic, book, host):
    run_sql(host.database_path, CHANGES["note"])
    await book.commit((attic, replace(attic, name="Loft")))
    with pytest.raises(Damaged):
        stored(await open_logbook(host))


@pytest.mark.parametrize("change", ["name", "broken letter"])
def test_without_a_copy_a_damaged_name_costs_only_the_name(change, attic, host):
    forget_copies(host)
    run_sql(host.database_path, CHANGES[change])
    (group,) = recovery.plan_rescue(host).groups
    assert replace(group.campaign, name="Attic") == attic
    assert (group.doubtful_details, group.lost_track) == (True, False)


async def test_a_changed_sheet_or_setting_costs_no_other(attic, book, host):
    sheets = {
        DraftKey(attic.id): Sheet(game_of(55), edition=BASE),
        DraftKey(None): Sheet(game_of(66), edition=BASE),
    }
    await book.commit(drafts=sheets, settings={"one": "fr", "two": "dark"})
    await book.keep_latest_copy()
    await book.commit(settings={"two": "light"})
    run_sql(host.database_path, """UPDATE settings SET value = '"fs"' WHERE key = 'one'""")
    run_sql(host.database_path, "UPDATE drafts SET sheet = replace(sheet, ', 66,', ', 67,')")
    with pytest.raises(Damaged):
        await open_logbook(host)
    rescue = recovery.plan_rescue(host)
    book = await recovery.bring_back(host, rescue)
    assert (list(book.drafts.all()), rescue.has_every_draft) == ([DraftKey(attic.id)], False)
    assert (book.settings.get("one"), book.settings.get("two")) == ("fr", "light")


async def test_a_name_that_was_damaged_before_the_upgrade_leads_to_recovery(host):
    filled_database("0004", host.database_path)
    run_sql(host.database_path, f"{CHANGES['name']} WHERE name = 'Attic'")
    with pytest.raises(Damaged):
        (await open_logbook(host)).groups()
    book = await recovery.bring_back(host, recovery.plan_rescue(host))
    assert (len(totals(book)), totals(book)["Dorfromantik"]) == (5, [88])


@pytest.mark.parametrize("origin", ["0004", "backup"])
async def test_a_file_without_checksums_gets_them(origin, host):
    filled_database("0004", path := host.database_path)
    if origin == "backup":
        path.write_bytes(backups.make_backup(await open_logbook(host)).data)
    await open_logbook(host)
    for table in ("campaigns", "games", "drafts", "settings"):
        assert query(path, f"SELECT * FROM {table} WHERE checksum IS NULL") == []


async def test_an_edited_backup_restores_once_its_checksum_is_deleted(book, tmp_path):
    await book.commit((None, campaign_of("Attic", 113)))
    (path := tmp_path / "backup").write_bytes(backups.make_backup(book).data)
    run_sql(path, "UPDATE entries SET points = 97; DELETE FROM settings WHERE key = 'checksum'")
    assert restoring.read_backup(path.read_bytes()).campaigns[0].games[0].total == 97


def test_fields_that_are_added_later_change_no_checksum(attic, monkeypatch):
    def checksums():
        return row_checksums.of_campaign(attic), [*map(row_checksums.of_game, attic.games)]

    def extend(module, name, **more):
        write = getattr(module, name)
        monkeypatch.setattr(module, name, lambda value: {**more, **write(value)})

    before = checksums()
    extend(codec, "write_campaign", motto="none")
    extend(game_fields, "write_game", indoors=True)
    extend(codec, "write_kept", hearts=[])
    monkeypatch.setitem(row_checksums._DEFAULTS, "motto", "none")
    monkeypatch.setitem(row_checksums._GAME_DEFAULTS, "indoors", True)
    assert checksums() == before


async def test_a_save_encodes_only_the_game_that_it_writes(book, monkeypatch):
    await book.commit((None, campaign_of("Long", *range(300))))
    (seen,), new, encoded = stored(book), game_of(120), []
    write, book.put_off_copy = game_fields.write_game, lambda: None
    monkeypatch.setattr(game_fields, "write_game", lambda game: encoded.append(game) or write(game))
    await book.commit((seen, corrections.add_game(seen, new)))
    assert encoded == [new]


async def everything(host):
    book = await open_logbook(host)
    with book.database.reading() as connection:
        values = settings.load_all(connection)
    campaigns = [(campaign, campaign.edits) for campaign in stored(book)]
    return campaigns, book.drafts.all(), values


async def filled(host):
    filled_database(schema.revisions()[-1], host.database_path)
    await (await open_logbook(host)).keep_latest_copy()
    return await everything(host)


def flipped(data, count, seed):
    """Most of a file is empty, and a flip there says nothing."""
    dice = Random(seed)
    for position in dice.sample([at for at, byte in enumerate(data) if byte], count):
        changed = bytearray(data)
        changed[position] ^= 1 << dice.randrange(8)
        yield bytes(changed)


async def test_each_of_300_flipped_bits_changes_nothing_or_is_announced(host):
    truth, outcomes = await filled(host), Counter()
    for data in flipped(host.database_path.read_bytes(), 300, seed=19):
        host.database_path.write_bytes(data)
        try:
            outcomes["unchanged" if await everything(host) == truth else "silent"] += 1
        except Refusal as refusal:
            outcomes[type(refusal).__name__] += 1
    assert outcomes.keys() == {"unchanged", "Damaged"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("copy", ["current", "older", "none"])
async def test_recovery_from_a_flipped_bit_is_exact_or_says_what_is_not(copy, host):
    await filled(host)
    book = await open_logbook(host)
    if copy == "older":
        book.put_off_copy = lambda: None
        await book.commit(*((c, corrections.add_game(c, game_of(120))) for c in stored(book)))
    if copy == "none":
        forget_copies(host)
    truth, outcomes = {campaign.id: campaign for campaign in stored(book)}, Counter()
    for data in flipped(host.database_path.read_bytes(), 50, seed=len(copy)):
        host.database_path.write_bytes(data)
        rescue = recovery.plan_rescue(host)
        is_exact = {campaign.id: campaign for campaign in rescue.campaigns} == truth
        doubts = (told(group) or not group.is_complete for group in rescue.groups)
        is_told = any(doubts) or not rescue.has_every_group
        outcomes["exact" if is_exact else "told" if is_told else "silent"] += 1
    assert outcomes.keys() == ({"exact", "told"} if copy == "none" else {"exact"})
