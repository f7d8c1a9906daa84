import os
from dataclasses import replace

import pytest

from companion.logbook import correcting, groups, memories, scoring
from companion.logbook.book import DraftKey
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, recovery, restoring
from companion.logbook.safekeeping.earlier_versions import list_versions, read_version
from companion.messages import Refusal
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign
from tests.fixtures.campaigns import folder_contents, import_file, query, rescued, run_sql, stored
from tests.fixtures.pictures import photo

PHOTO = photo(size=(640, 480))


@pytest.fixture
async def crew(book):
    await book.commit((None, crew := campaign(113, 141)))
    await memories.set_photo(book, crew, crew.games[0].id, PHOTO)
    return stored(book)[0]


async def shown(book):
    name = next(one for one in stored(book) if one.name == "Crew").games[0].photo
    return memories.Photo(*[await memories.read_photo(book, name, s) for s in (False, True)])


async def tidied(book):
    """The number of photos that are left."""
    for path in book.host.data_dir.glob("photos/*"):
        os.utime(path, (0, 0))
    await memories.tidy_photos(book)
    return len(list(book.host.data_dir.glob("photos/*"))) / 2


async def test_a_backup_takes_its_photos_to_another_device(book, crew, host, tmp_path):
    await book.commit((None, other := campaign(90, name="Other")))
    other_phone = await open_logbook(replace(host, data_dir=tmp_path / "other"))
    contents = restoring.read_backup(backups.make_backup(book).data)
    await restoring.apply(other_phone, restoring.preview(other_phone, contents))
    assert await shown(other_phone) == PHOTO
    assert restoring.read_backup(backups.make_backup(book, other.id).data).photos == ()


async def test_snapshots_and_taps_leave_the_photo_alone(book, crew, host):
    before = {path: path.stat() for path in host.data_dir.glob("photos/*")}
    for total in range(100, 104):
        await import_file(book, f"total\n{total}", f"Attic {total}.csv")
    await book.commit(drafts={DraftKey(crew.id): scoring.blank_sheet(book).with_total(9)})
    holders = [
        p for p, data in folder_contents(host.data_dir).items() if PHOTO.picture[900:999] in data
    ]
    assert (len(holders), len(list_versions(host)) >= 4) == (1, True)
    assert all(path.stat().st_mtime_ns == was.st_mtime_ns for path, was in before.items())


@pytest.mark.parametrize("way", ["rescue", "backup", "copied backup", "empty start"])
async def test_a_photo_survives_every_way_of_recovery(book, crew, host, way):
    await import_file(book, "total\n99", "Attic.csv")
    backup = backups.make_backup(book).data
    host.database_path.write_bytes(backup if way == "copied backup" else b"rubble")
    for path in host.data_dir.glob("photos/*") if "backup" in way else ():
        path.unlink()
    if way == "rescue":
        book = await recovery.bring_back(host, recovery.plan_rescue(host))
    elif way == "backup":
        book = await rescued(host, backup)
    elif way == "copied backup":
        book = await open_logbook(host)
    else:
        book = await recovery.start_empty(host)
        await tidied(book)
        await restoring.apply(book, restoring.preview(book, read_version(list_versions(host)[0])))
    assert await shown(book) == PHOTO
    assert query(host.database_path, "SELECT count(*) FROM photos") == [(0,)]


async def test_a_photo_goes_only_when_no_earlier_version_has_it(book, crew, host):
    await memories.set_photo(book, crew, crew.games[1].id, photo(1))
    await memories.set_photo(book, crew, crew.games[1].id, None)
    assert await tidied(book) == 1
    await groups.delete_group(book, stored(book)[0])
    assert await tidied(book) == 1
    await restoring.apply(book, restoring.preview(book, read_version(list_versions(host)[0])))
    assert await shown(book) == PHOTO


async def test_a_lost_photo_costs_no_backup_and_comes_back_from_one(book, crew, host):
    whole = backups.make_backup(book).data
    next(host.data_dir.glob(f"photos/{PHOTO.name}.jpg")).write_bytes(b"rubble")
    assert restoring.read_backup(backups.make_backup(book).data).campaigns == (crew,)
    await restoring.apply(book, restoring.preview(book, restoring.read_backup(whole)))
    assert await shown(book) == PHOTO


async def test_a_changed_photo_in_a_backup_is_noticed(book, crew, tmp_path):
    (path := tmp_path / "backup").write_bytes(backups.make_backup(book).data)
    run_sql(path, "UPDATE photos SET picture = thumbnail")
    with pytest.raises(Refusal, match="changed since it was saved"):
        restoring.read_backup(path.read_bytes())


async def test_an_edit_of_the_sheet_keeps_the_photo(book, crew):
    progress = book.progress(crew.id)
    sheet = Sheet(replace(crew.games[0], photo=None), edition=BASE).with_total(120)
    await correcting.apply(book, correcting.propose_edit(progress, progress.outcomes[0], sheet))
    assert (stored(book)[0].games[0].total, await shown(book)) == (120, PHOTO)


async def test_what_is_no_picture_is_refused(book, crew):
    with pytest.raises(Refusal, match="not a picture"):
        await memories.set_photo(book, crew, crew.games[0].id, memories.Photo(b"<svg>", b""))
    assert await shown(book) == PHOTO
