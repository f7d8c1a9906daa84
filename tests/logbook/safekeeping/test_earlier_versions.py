import asyncio
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from companion.logbook import groups
from companion.logbook.book import DraftKey
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import comparing, restoring
from companion.logbook.safekeeping.earlier_versions import (
    HeldGroup,
    Occasion,
    groups_in,
    list_versions,
    read_version,
)
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from tests.fixtures.campaigns import (
    campaign_of,
    folder_contents,
    game_of,
    import_file,
    run_sql,
    stored,
    totals,
)
from tests.released.frozen import RELEASES


class Clock:
    time = datetime(2026, 1, 1, 20, 15)

    def __call__(self):
        return self.time

    def pass_days(self, days):
        self.time += timedelta(days)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def book(host, clock):
    book = asyncio.run(open_logbook(replace(host, now=clock)))
    asyncio.run(book.commit((None, campaign_of("Attic", 88))))
    return book


async def play(book):
    (seen,) = stored(book)
    await book.commit((seen, corrections.add_game(seen, game_of(120))))


def games_in_snapshots(host):
    return [sum(len(c.games) for c in read_version(s).campaigns) for s in list_versions(host)]


async def delete(book):
    await groups.delete_group(book, *stored(book))


async def take_in(book):
    await import_file(book, "total\n100")


async def restore(book, name="New"):
    await restoring.apply(book, restoring.preview(book, comparing.Contents((campaign_of(name),))))


GUARDED = {delete: Occasion.DELETION, take_in: Occasion.IMPORT, restore: Occasion.RESTORE}


async def test_there_is_one_daily_snapshot_and_only_after_a_change(book, host, clock):
    await play(book)
    assert games_in_snapshots(host) == [1]
    for _ in range(3):
        clock.pass_days(1)
        await book.keep_daily_version()
    assert games_in_snapshots(host) == [2, 1]
    await play(book)
    assert games_in_snapshots(host) == [3, 2, 1]


async def test_neither_a_start_nor_a_tap_takes_a_snapshot(book, host, clock):
    await play(book)
    clock.pass_days(1)
    book = await open_logbook(book.host)
    book.drafts.put(DraftKey(book.groups()[0].id), Sheet(game_of(4), edition=BASE))
    await book.drafts.write()
    assert len(list_versions(host)) == 1


@pytest.mark.parametrize(("action", "occasion"), GUARDED.items())
async def test_a_snapshot_holds_the_state_before_the_action(action, occasion, book, host, clock):
    await play(book)
    before = stored(book)
    await action(book)
    newest = list_versions(host)[0]
    assert (newest.occasion, newest.taken) == (occasion, clock())
    assert list(read_version(newest).campaigns) == before != stored(book)


@pytest.mark.parametrize("action", GUARDED)
async def test_without_its_snapshot_an_action_does_not_go_ahead(action, book, host, clock):
    (host.data_dir / "snapshots").rename(host.data_dir / "elsewhere")
    (host.data_dir / "snapshots").write_text("in the way")
    with pytest.raises(Refusal, match="safety copy"):
        await action(book)
    clock.pass_days(1)
    await play(book)
    assert totals(book) == {"Attic": [88, 120]}


async def test_a_copy_that_fails_verification_pushes_out_no_older_snapshot(book, host):
    run_sql(host.database_path, "INSERT INTO circles VALUES ('nobody', 1, 'start-box_1-1')")
    before = folder_contents(host.data_dir)
    for _ in range(8):
        with pytest.raises(Refusal, match="safety copy"):
            await take_in(book)
    assert folder_contents(host.data_dir) == before


async def test_a_year_of_weekly_games_leaves_few_snapshots(book, host, clock):
    for _ in range(52):
        clock.pass_days(7)
        await play(book)
    assert games_in_snapshots(host) == [53, 52, 51, 50, 49, 45, 40, 36, 32, 27]
    assert len(list((host.data_dir / "snapshots").iterdir())) == 10


async def test_a_clock_set_back_does_not_make_the_newest_snapshot_look_old(book, host, clock):
    clock.pass_days(-400)
    await play(book)
    assert games_in_snapshots(host) == [2, 1]


async def test_restoring_a_snapshot_brings_back_a_deleted_group_and_keeps_later_ones(book, host):
    await delete(book)
    await book.commit((None, campaign_of("Later", 150)))
    await restoring.apply(book, restoring.preview(book, read_version(list_versions(host)[0])))
    assert totals(book) == {"Attic": [88], "Later": [150]}


async def test_the_host_keeps_each_change_under_the_lock_with_no_temporary_file(host):
    seen = []

    async def make_durable():
        files = folder_contents(host.data_dir)
        seen.append((book.lock.locked(), {path.suffix for path in files}, len(files)))

    await open_logbook(host)
    book = await open_logbook(replace(host, make_durable=make_durable))
    await take_in(book)
    assert seen == [(True, {".sqlite"}, count) for count in (2, 2, 3, 4)]


async def test_a_run_of_one_occasion_pushes_out_no_other(book, host):
    await take_in(book)
    for group in stored(book):
        await groups.delete_group(book, group)
    for number in range(7):
        await restore(book, f"Guest {number}")
    assert [version.occasion for version in list_versions(host)] == [
        *[Occasion.RESTORE] * 5,
        *[Occasion.DELETION] * 2,
        Occasion.IMPORT,
        Occasion.DAILY,
    ]


async def test_deletions_do_not_pile_up_for_ever(book, host):
    for _ in range(12):
        await delete(book)
        await book.commit((None, campaign_of("Again", 90)))
    assert [s.occasion for s in list_versions(host)] == [*[Occasion.DELETION] * 10, Occasion.DAILY]


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_glance_at_any_releases_snapshot_agrees_with_its_contents(release, host):
    release.unpack("folder", host.data_dir)
    assert list_versions(host)
    for version in list_versions(host):
        whole = read_version(version).campaigns
        assert groups_in(version) == [HeldGroup(c.id, c.name, len(c.games)) for c in whole]
