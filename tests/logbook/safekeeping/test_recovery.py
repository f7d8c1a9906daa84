import asyncio
import shutil

import pytest

from companion.logbook.opening import TooNew, open_logbook
from companion.logbook.safekeeping import backups, recovery
from companion.logbook.safekeeping.earlier_versions import list_versions, read_version
from companion.messages import Refusal
from tests.fixtures.campaigns import folder_contents, import_file, rescued, run_sql, totals

RUBBLE = b"rubble" * 999


@pytest.fixture
def backup(book, host):
    """Leaves snapshots of 0, 1, 1 and 2 games, and a damaged database that had 3."""
    for total in (101, 102, 103):
        asyncio.run(import_file(book, f"total\n{total}", "Attic.csv"))
    data = backups.make_backup(book).data
    host.database_path.write_bytes(RUBBLE)
    return data


def set_aside(host):
    return [path.read_bytes() for path in sorted(host.data_dir.glob("damaged-*"))]


async def test_the_latest_copy_is_restored_and_the_damaged_file_kept(backup, host):
    assert recovery.damaged_file(host).data == RUBBLE
    book = await rescued(host)
    assert totals(book) == totals(await open_logbook(host)) == {"Attic": [101, 102, 103]}
    assert set_aside(host) == [RUBBLE]


def test_damaged_and_empty_copies_are_passed_over(backup, host):
    newest, *older = list_versions(host)
    for path in (*host.data_dir.glob("latest/*"), newest.path):
        path.write_bytes(path.read_bytes()[:5000])
    assert [len(one.games) for one in recovery.plan_rescue(host).campaigns] == [1]
    for version in older:
        version.path.write_bytes(b"")
    assert recovery.plan_rescue(host).campaigns == ()


async def test_a_backup_file_is_a_way_on_and_a_bad_one_changes_nothing(backup, host):
    for folder in ("latest", "snapshots"):
        shutil.rmtree(host.data_dir / folder)
    before = folder_contents(host.data_dir)
    with pytest.raises(Refusal, match="backup is damaged"):
        await rescued(host, backup[:5000])
    assert folder_contents(host.data_dir) == before
    book = await rescued(host, backup)
    assert totals(book) == {"Attic": [101, 102, 103]}
    assert backups.backup_state(book).games_only_here == 0


async def test_starting_empty_keeps_every_damaged_file_and_the_snapshots(backup, host):
    assert totals(await recovery.start_empty(host)) == {}
    host.database_path.write_bytes(b"again")
    await recovery.start_empty(host)
    assert set_aside(host) == [RUBBLE, b"again"]
    latest, *others = list_versions(host)
    assert (len(read_version(latest).campaigns[0].games), len(others)) == (3, 4)


async def test_a_missing_database_is_recovered(backup, host):
    host.database_path.unlink()
    assert recovery.damaged_file(host) is None
    book = await rescued(host)
    assert (totals(book), set_aside(host)) == ({"Attic": [101, 102, 103]}, [])


async def test_a_garbled_value_in_a_file_that_opens_is_recovered(backup, host):
    await rescued(host, backup)
    run_sql(host.database_path, "UPDATE games SET played_on = 'soon'")
    assert totals(await rescued(host, backup)) == {"Attic": [101, 102, 103]}


async def test_recovery_never_displaces_a_sound_or_newer_file(backup, host):
    book = await rescued(host, backup)
    with pytest.raises(Refusal, match="in order again"):
        await recovery.start_empty(host)
    assert totals(book) == {"Attic": [101, 102, 103]}
    run_sql(host.database_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TooNew):
        await recovery.start_empty(host)
