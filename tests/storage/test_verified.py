"""A copy reads only what has changed, and still notices damage anywhere."""

import asyncio
from random import Random

import pytest

from companion.logbook.book import WriteOptions
from companion.logbook.opening import Damaged, open_logbook
from companion.logbook.safekeeping import backups, recovery, restoring
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.records.campaign import HandMark
from companion.storage.copies import backups as backup_files
from companion.storage.failures import BadBackup
from companion.storage.rows import campaigns
from tests.fixtures.campaigns import campaign_of, folder_contents, game_of, run_sql, stored, totals

pytestmark = pytest.mark.safekeeping


@pytest.fixture
def evening(book, host):
    """Three groups, in a logbook that was opened again and has read ahead."""

    async def reopened():
        await book.commit(
            (None, campaign_of("Attic", 101, 102)),
            (None, campaign_of("Cellar", 201)),
            (None, campaign_of("Crew", 51)),
        )
        again = await open_logbook(host)
        await again.read_ahead()
        again.put_off_copy = lambda: None
        return again

    return asyncio.run(reopened())


@pytest.fixture
def loaded(monkeypatch):
    """The names of the campaigns that are read from any file."""
    names, load, load_all = [], campaigns.load, campaigns.load_all

    def noted(found):
        names.extend(one.name for one in found)
        return found

    monkeypatch.setattr(campaigns, "load", lambda *where: noted([load(*where)])[0])
    monkeypatch.setattr(campaigns, "load_all", lambda connection: noted(load_all(connection)))
    return names


def crew_of(book):
    return book.progress_of(next(g for g in book.groups() if g.name == "Crew")).campaign


async def play(book, total):
    crew = crew_of(book)
    await book.commit((crew, corrections.add_game(crew, game_of(total))))


def latest(host):
    (copy,) = (host.data_dir / "latest").iterdir()
    return copy


async def test_a_save_and_a_backup_of_one_group_read_no_other(evening, host, loaded):
    for total in (52, 53):
        await play(evening, total)
        await evening.commit(settings={"shown": total})
        assert await evening.keep_latest_copy() is None
    backup = backups.make_backup(evening, crew_of(evening).id)
    assert set(loaded) == {"Crew"}
    assert backup_files.read_file(latest(host)).campaigns == tuple(stored(evening))
    assert restoring.read_backup(backup.data).campaigns == (crew_of(evening),)


@pytest.mark.parametrize("is_before_the_save", [True, False])
async def test_a_flipped_bit_in_another_group_reaches_no_copy(evening, host, is_before_the_save):
    def flip():
        data = bytearray(host.database_path.read_bytes())
        for at in range(len(data)):
            if data.startswith(cellar.games[0].id.encode(), at):
                data[at] ^= 1
                break
        host.database_path.write_bytes(data)

    cellar = next(one for one in stored(evening) if one.name == "Cellar")
    before = folder_contents(host.data_dir / "latest")
    if is_before_the_save:
        flip()
    await play(evening, 52)
    if not is_before_the_save:
        flip()
    assert isinstance(await evening.keep_latest_copy(), Damaged)
    assert folder_contents(host.data_dir / "latest") == before
    book = await recovery.bring_back(host, recovery.plan_rescue(host))
    assert totals(book) == {"Attic": [101, 102], "Cellar": [201], "Crew": [51, 52]}


async def test_a_bit_that_flips_during_a_long_write_reaches_no_copy(evening, host):
    # The save below writes no hand mark, so it does not write over the damage.
    marked = game_of(99, hand_marks=(HandMark("harbor", True),))
    await evening.commit((None, corrections.add_game(campaign_of("Marked"), marked)))
    assert await evening.keep_latest_copy() is None
    at = host.database_path.read_bytes().index(b"harbor")

    async def flip(_written):
        file.seek(at)
        file.write(b"i")

    crew = crew_of(evening)
    step = (crew, corrections.add_game(crew, game_of(52)))
    with host.database_path.open("r+b", buffering=0) as file:
        await evening.commit(step, options=WriteOptions(on_written=flip))
    assert isinstance(await evening.keep_latest_copy(), Damaged)


def test_what_a_database_browser_leaves_behind_stops_no_backup(evening, host):
    run_sql(host.database_path, "ANALYZE; CREATE VIEW best AS SELECT max(points) FROM entries")
    backup = backups.make_backup(evening)
    assert restoring.read_backup(backup.data).campaigns == tuple(stored(evening))


async def test_a_group_that_was_never_read_is_checked(evening, host):
    run_sql(host.database_path, "UPDATE entries SET points = 200 WHERE points = 201")
    book = await open_logbook(host)
    book.put_off_copy = lambda: None
    await play(book, 52)
    assert isinstance(await book.keep_latest_copy(), Damaged)


async def test_after_another_commands_write_all_is_checked_once(evening, host, loaded):
    await play(await open_logbook(host), 52)
    for total, checked in ((53, {"Attic", "Cellar", "Crew"}), (54, {"Crew"})):
        await play(evening, total)
        loaded.clear()
        await evening.keep_latest_copy()
        assert set(loaded) == checked


@pytest.mark.parametrize(
    "sql",
    [
        "PRAGMA foreign_keys = ON; DELETE FROM campaigns WHERE name = 'Cellar'",
        "PRAGMA foreign_keys = ON; DELETE FROM games WHERE number = 2",
        "UPDATE games SET note = 'x', checksum = NULL",
        "UPDATE entries SET points = 200 WHERE points = 201",
        "UPDATE settings SET value = replace(value, 'outline', 'outlinf')",
        "UPDATE settings SET key = key || 'x', value = '{\"outline\": \"0\"}'",
    ],
)
def test_a_changed_copy_is_refused(evening, host, sql):
    assert len(backup_files.read_file(latest(host)).campaigns) == 3
    run_sql(latest(host), sql)
    with pytest.raises(BadBackup):
        backup_files.read_file(latest(host))


def test_no_flipped_bit_in_a_copy_gives_other_games(evening, host, tmp_path):
    sound, truth, dice = latest(host).read_bytes(), tuple(stored(evening)), Random(1)
    filled, refused = [at for at, byte in enumerate(sound) if byte], 0
    for at in dice.sample(filled, 120):
        data = bytearray(sound)
        data[at] ^= 1 << dice.randrange(8)
        (path := tmp_path / "flipped.sqlite").write_bytes(data)
        try:
            assert backup_files.read_file(path).campaigns == truth
        except Refusal:
            refused += 1
    assert refused > 20
