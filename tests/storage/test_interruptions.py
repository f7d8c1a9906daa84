"""Kills, full disks and read-only folders leave the old state or the new, and nothing between."""

import asyncio
import os
import shutil
import signal
import sys
from dataclasses import replace
from itertools import count

import pytest

from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey
from companion.logbook.opening import Damaged, open_logbook
from companion.logbook.safekeeping import backups, comparing, restoring
from companion.logbook.safekeeping.earlier_versions import list_versions
from companion.messages import Refusal
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from companion.storage import schema
from companion.storage.database import Database
from companion.storage.safe_files import journal_of
from tests.fixtures.campaigns import (
    campaign_of,
    folder_contents,
    game_of,
    import_file,
    rescued,
    stored,
    totals,
)
from tests.fixtures.children import in_child, needs_fork, obey_permissions
from tests.fixtures.revisions import add_revision, filled_database

resource = pytest.importorskip("resource")
pytestmark = [needs_fork, pytest.mark.slow]
KILLS = 12


async def save(host):
    book = await open_logbook(host)
    lake = book.progress_of(groups.find_group(book, "Lake House"))
    await scoring.save_game(
        book, lake, Sheet(game_of(150, note="long " * 399 + "note"), edition=BASE)
    )


async def take_in(host):
    rows = "".join(f"{name},{100 + n}\n" for n in range(150) for name in ("Attic", "New"))
    await import_file(await open_logbook(host), f"group,total\n{rows}")


async def restore(host):
    book = await open_logbook(host)
    changed = [replace(c, games=(*c.games, game_of(200))) for c in stored(book)]
    contents = comparing.Contents((*changed, campaign_of("New", *range(100))))
    await restoring.apply(book, restoring.preview(book, contents), [changed[0].id])


async def delete(host):
    book = await open_logbook(host)
    await groups.delete_group(book, stored(book)[0])


async def upgrade(host):
    await open_logbook(host)


async def recover(host):
    await rescued(host)


ACTIONS = [save, take_in, restore, delete, upgrade, recover]


class Trials:
    """Runs one action again and again, each time on a fresh copy of one data folder."""

    def __init__(self, action, host, monkeypatch, tmp_path):
        self.action, self.host, self.original = action, host, tmp_path / "original"
        filled_database("0001", host.database_path)
        book = asyncio.run(open_logbook(host))
        if action is upgrade:
            add_revision(monkeypatch, tmp_path)
        if action is recover:
            asyncio.run(book.keep_daily_version())
            host.database_path.write_bytes(b"garbled" * 999)
        shutil.copytree(host.data_dir, self.original)
        self.old = self.state()
        self.reset()
        asyncio.run(action(host))
        self.new = self.state()
        assert self.new != self.old

    def reset(self):
        shutil.rmtree(self.host.data_dir)
        shutil.copytree(self.original, self.host.data_dir)

    def run(self, prepare, report=lambda: "done"):
        async def work():
            prepare()
            await self.action(self.host)
            return report()

        self.reset()
        return in_child(work)

    def state(self):
        """What the next start finds. Every snapshot that it lists must be whole, too."""
        try:
            revision = schema.inspect(self.host.database_path, thorough=True)
        except Damaged:
            return self.host.database_path.read_bytes()
        for version in list_versions(self.host):
            schema.inspect(version.path, thorough=True)
        book = asyncio.run(open_logbook(self.host))
        return revision, totals(book), [book.drafts.get(DraftKey(g.id)) for g in book.groups()]


@pytest.fixture(params=ACTIONS, ids=lambda action: action.__name__)
def trials(request, host, monkeypatch, tmp_path):
    return Trials(request.param, host, monkeypatch, tmp_path)


def on_connect(prepare):
    connect = Database.connect

    def prepared(database):
        connection = connect(database)
        prepare(connection)
        return connection

    return prepared


def at_every_step(step):
    """A step is an SQL statement that changes something, or a file operation."""
    reads = ("SELECT", "PRAGMA")
    Database.connect = on_connect(
        lambda c: c.set_trace_callback(lambda sql: sql.lstrip().startswith(reads) or step())
    )
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove", "os.mkdir") and step())


def test_a_kill_at_any_step_leaves_the_old_state_or_the_new(trials):
    counter = count()
    steps = int(trials.run(lambda: at_every_step(counter.__next__), report=counter.__next__))
    states = []
    for fatal in {*range(0, steps, steps // KILLS + 1), *range(max(0, steps - 8), steps)}:

        def step(fatal=fatal):
            if next(counter) == fatal:
                os.kill(os.getpid(), signal.SIGKILL)

        assert trials.run(lambda: at_every_step(step)) is None
        states.append(trials.state())
    assert all(state in (trials.old, trials.new) for state in states)
    assert trials.old in states


def limit_files(size, on_excess):
    signal.signal(signal.SIGXFSZ, on_excess)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def sizes(trials):
    return range(1000, trials.host.database_path.stat().st_size + 12_000, 11_000)


def test_a_kill_in_the_middle_of_writing_a_file_leaves_the_old_state_or_the_new(trials):
    """The system ends the process at the write that passes a size, even inside a commit."""
    outcomes, journals = set(), 0
    for size in sizes(trials):
        outcomes.add(trials.run(lambda size=size: limit_files(size, signal.SIG_DFL)))
        journals += journal_of(trials.host.database_path).exists()
        assert trials.state() in (trials.old, trials.new)
    assert None in outcomes
    assert journals or trials.action not in (save, take_in, restore)


def test_a_disk_that_takes_no_more_refuses_the_action_whole(trials):
    outcomes = set()
    for size in sizes(trials):
        outcome = trials.run(lambda size=size: limit_files(size, signal.SIG_IGN))
        assert trials.state() == (trials.new if outcome == "done" else trials.old), outcome
        outcomes.add(outcome)
    assert outcomes - {"done", None}


async def test_a_full_disk_is_named_and_the_sheet_can_be_saved_later(book, monkeypatch):
    key = DraftKey(await groups.create_group(book, "Attic"))
    sheet = Sheet(game_of(88, note="🌲" * 2000), edition=BASE)
    book.drafts.put(key, sheet)
    # Free pages, which the migrations leave, would have room for the game.
    book.database.compact()
    with monkeypatch.context() as patch:
        patch.setattr(
            Database, "connect", on_connect(lambda c: c.execute("PRAGMA max_page_count = 1"))
        )
        patch.setattr(book, "database", Database(book.host.database_path))
        with pytest.raises(Refusal, match="storage is full"):
            await scoring.save_game(book, book.progress(key.campaign_id), sheet)
    assert (totals(book), book.drafts.get(key)) == ({"Attic": []}, sheet)
    await scoring.save_game(book, book.progress(key.campaign_id), sheet)
    assert totals(book) == {"Attic": [88]}


def make_read_only(folder):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)
    obey_permissions()


def make_writable(folder):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)


def test_a_read_only_folder_is_named_and_nothing_changes(trials):
    folder = trials.host.data_dir
    trials.reset()
    before = folder_contents(folder)
    outcome = trials.run(lambda: make_read_only(folder))
    make_writable(folder)
    assert "read-only" in outcome
    assert folder_contents(folder) == before


def test_a_read_only_folder_can_still_be_read_and_backed_up(host):
    filled_database("0001", host.database_path)
    asyncio.run(open_logbook(host))

    async def rescue():
        make_read_only(host.data_dir)
        backup = backups.make_backup(await open_logbook(host))
        return len(restoring.read_backup(backup.data).campaigns)

    outcome = in_child(rescue)
    make_writable(host.data_dir)
    assert outcome == "3"
