import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from companion.logbook.opening import Damaged, Foreign, Missing, TooNew, open_logbook
from companion.messages import Refusal
from companion.storage import schema
from tests.fixtures.campaigns import campaign_of, folder_contents, run_sql
from tests.fixtures.revisions import filled_database


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def altered(sql):
    return lambda path: run_sql(path, sql)


def another_programs(path):
    """With a write-ahead log that SQLite would merge into it on opening."""
    live = path.parents[1] / "live.db"
    with closing(sqlite3.connect(live)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
        shutil.copy(live, path)
        shutil.copy(f"{live}-wal", f"{path}-wal")


SPOILED = {
    "empty": (rewritten(lambda data: b""), Damaged),
    "text": (rewritten(lambda data: b"Shopping list\n" * 99), Damaged),
    "cut in its header": (rewritten(lambda data: data[:50]), Damaged),
    "cut in half": (rewritten(lambda data: data[: len(data) // 2]), Damaged),
    "cut by a byte": (rewritten(lambda data: data[:-1]), Damaged),
    "overwritten": (rewritten(lambda d: d[:12288] + b"\xff" * 8192 + d[20480:]), Damaged),
    "with orphans": (altered("DELETE FROM campaigns"), Damaged),
    "without a revision": (altered("DELETE FROM alembic_version"), Damaged),
    "without a table": (altered("DROP TABLE games"), Damaged),
    "with a garbled draft": (altered("UPDATE drafts SET sheet = '{}'"), Damaged),
    "newer": (altered("UPDATE alembic_version SET version_num = '9999'"), TooNew),
    "foreign": (another_programs, Foreign),
}


@pytest.mark.parametrize(("spoil", "failure"), SPOILED.values(), ids=SPOILED)
async def test_a_file_that_is_not_sound_is_refused_and_untouched(spoil, failure, host):
    filled_database(schema.revisions()[-1], host.database_path)
    spoil(host.database_path)
    before = folder_contents(host.data_dir)
    with pytest.raises(failure):
        await open_logbook(host)
    assert folder_contents(host.data_dir) == before


async def test_a_missing_database_with_snapshots_does_not_start_empty(book, host):
    await book.commit((None, campaign_of("Attic", 88)))
    host.database_path.unlink()
    with pytest.raises(Missing):
        await open_logbook(host)
    assert not host.database_path.exists()


def test_a_file_that_vanishes_while_open_is_not_made_anew(book, host):
    host.database_path.unlink()
    with pytest.raises(Refusal):
        book.groups()
    assert not host.database_path.exists()


async def test_a_sound_file_is_opened_without_a_write(book, host):
    await book.commit((None, campaign_of("Attic", 88)))
    before = folder_contents(host.data_dir)
    assert [group.name for group in (await open_logbook(host)).groups()] == ["Attic"]
    assert folder_contents(host.data_dir) == before


async def test_the_folder_may_have_any_name(host, tmp_path):
    odd = replace(host, data_dir=tmp_path / "Zoé's 100% #1?")
    await (await open_logbook(odd)).commit((None, campaign_of("Attic", 88)))
    assert len((await open_logbook(odd)).groups()) == 1


async def test_a_garbled_value_is_reported_as_damage(book, host):
    await book.commit((None, campaign := campaign_of("Attic", 88)))
    run_sql(host.database_path, "UPDATE games SET played_on = 'soon'")
    with pytest.raises(Damaged):
        (await open_logbook(host)).progress(campaign.id)
