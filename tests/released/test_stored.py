"""Whatever a release stored opens whole."""

from dataclasses import dataclass

import pytest

from companion.logbook import importing, memories, scoring
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import restoring
from companion.rules.sheet.sheet import Sheet
from tests import examples
from tests.fixtures.campaigns import import_file, stored, totals, unfilled_columns
from tests.released import contents, sample_folder
from tests.released.contents import plain

each_folder = pytest.mark.parametrize("folder", ["folder", "browser"])


def test_the_frozen_backup_or_database_has_every_column_filled(release, tmp_path):
    path = release.unpack("folder", tmp_path) / "companion.sqlite"
    backup = release.unpack("exports", tmp_path) / "backup.sqlite"
    assert unfilled_columns(path, backup) == []


async def test_the_sample_for_the_next_release_fills_every_column(host, tmp_path):
    exports, _ = await sample_folder.fill(host.data_dir)
    (backup := tmp_path / "backup.sqlite").write_bytes(exports["backup.sqlite"])
    assert unfilled_columns(host.database_path, backup) == []


@each_folder
async def test_the_campaigns_drafts_and_settings_open_whole(release, folder, host):
    release.unpack(folder, host.data_dir)
    expected = release.expected(folder)["book"]
    # The second time, any upgrade is done.
    for _ in range(2):
        assert plain(contents.of_book(await open_logbook(host)), expected) == expected


@each_folder
async def test_every_campaign_takes_another_game(release, folder, host):
    release.unpack(folder, host.data_dir)
    book = await open_logbook(host)
    for group in book.groups():
        progress = book.progress_of(group)
        await scoring.save_game(book, progress, Sheet.of(examples.game(113), progress.edition))
    assert totals(await open_logbook(host)) == {
        campaign["name"]: [*(game["total"] for game in campaign["games"]), 113]
        for campaign in release.expected(folder)["book"]["status"]["campaigns"]
    }


@each_folder
def test_every_snapshot_reads_whole(release, folder, host):
    release.unpack(folder, host.data_dir)
    expected = release.expected(folder)["snapshots"]
    assert expected
    assert plain(contents.of_snapshots(host), expected) == expected


async def _photos(book):
    """Named as the data folder names them."""
    names = {name for campaign in stored(book) for name in campaign.photos}
    return {
        f"photos/{name}{ending}": await memories.read_photo(book, name, small)
        for name in names
        for small, ending in ((False, ".jpg"), (True, ".small.jpg"))
    }


def _frozen_photos(release):
    return {path: x for path, x in release.files("folder").items() if path.startswith("photos/")}


async def test_the_photos_open_whole(release, host):
    release.unpack("folder", host.data_dir)
    assert await _photos(await open_logbook(host)) == _frozen_photos(release)


async def test_the_backup_restores_whole(release, book, host):
    backup = importing.read_file("backup.sqlite", release.files("exports")["backup.sqlite"])
    await restoring.apply(book, restoring.preview(book, backup))
    expected = release.expected("exports")["campaigns"]
    assert plain(stored(await open_logbook(host)), expected) == expected
    assert await _photos(book) == _frozen_photos(release)


async def test_the_spreadsheet_imports_to_the_same_games(release, book):
    await import_file(book, release.files("exports")["games.csv"])
    expected = release.expected("exports")
    imported = expected["imported"]
    assert plain(contents.of_imported_games(book), imported) == imported
    assert totals(book) == {
        campaign["name"]: [_total(game["entries"]) for game in campaign["games"]]
        for campaign in expected["campaigns"]
        if campaign["games"]
    }


def _total(entries):
    return sum(entry["points"] for entry in entries) if entries else None


def test_the_comparison_overlooks_new_fields_and_nothing_else():
    @dataclass
    class Later:
        name: str
        added: int = 0

    expected = [{"name": "Crew"}]
    assert plain([Later("Crew")], expected) == expected
    assert plain([{"name": "Crew", "added": 0}], expected) == expected
    for changed in ([], [Later("Other")], [Later("Crew"), Later("Crew")]):
        assert plain(changed, expected) != expected
    with pytest.raises(KeyError):
        plain([{"added": 0}], expected)
