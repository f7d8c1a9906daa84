"""A backup is read back before it counts, and says what it lacks."""

import asyncio
from dataclasses import replace

import pytest

from companion.logbook import memories
from companion.logbook.safekeeping import backups, restoring
from companion.logbook.safekeeping.backups import MissingPhotos
from companion.messages import Refusal
from companion.storage.copies import backups as files
from companion.storage.database import Database
from companion.storage.rows import campaign_writes
from tests.examples import campaign
from tests.fixtures.campaigns import stored
from tests.fixtures.pictures import photo


@pytest.fixture
def crew(book):
    asyncio.run(book.commit((None, campaign(113, 141, 90))))
    return stored(book)[0]


def spoil_finished(monkeypatch, spoil):
    pack = files.pack

    def spoiled(database, path, names):
        yield from pack(database, path, names)
        path.write_bytes(spoil(path.read_bytes()))

    monkeypatch.setattr(files, "pack", spoiled)


def test_a_file_that_would_be_refused_is_not_saved(book, crew, run, tmp_path, monkeypatch):
    spoil_finished(monkeypatch, lambda data: data.replace(b"Crew", b"Crow"))
    assert "could not be restored" in run("export", tmp_path / "all.sqlite", fails=True)
    assert not (tmp_path / "all.sqlite").exists()
    assert backups.backup_state(book) == backups.BackupState(None, 3)


@pytest.mark.parametrize("of_one", [False, True])
async def test_a_sound_file_with_other_games_is_not_saved(book, crew, of_one, monkeypatch):
    older = backups.make_backup(book).data
    await memories.set_note(book, crew, crew.games[0].id, "Rainy")
    spoil_finished(monkeypatch, lambda _data: older)
    with pytest.raises(Refusal, match="“Crew” would not come back"):
        backups.make_backup(book, crew.id if of_one else None)


def test_a_change_by_another_command_meanwhile_is_in_the_backup(book, crew, monkeypatch):
    waiting = [replace(crew, name="Renamed", revision="later")]

    def meanwhile(*arguments):
        begun = write(*arguments)
        if waiting:
            with Database(book.host.database_path).writing() as connection:
                sum(campaign_writes.write_all(connection, [(crew, waiting.pop())]))
        return begun

    write = files.write
    monkeypatch.setattr(files, "write", meanwhile)
    assert restoring.read_backup(backups.make_backup(book).data).campaigns[0].name == "Renamed"


def test_a_backup_names_the_photos_that_it_lacks(book, crew, host, run, tmp_path):
    pictures = [photo(seed) for seed in range(3)]
    for game, picture in zip(crew.games, pictures, strict=True):
        asyncio.run(memories.set_photo(book, crew, game.id, picture))
    assert backups.make_backup(book).lacking == ()
    assert "lacks" not in run("export", tmp_path / "whole.sqlite")
    (host.data_dir / "photos" / f"{pictures[0].name}.jpg").unlink()
    (host.data_dir / "photos" / f"{pictures[2].name}.small.jpg").write_bytes(b"rubble")
    assert backups.make_backup(book).lacking == (MissingPhotos("Crew", (1, 3)),)
    assert "lacks the photos of games 1, 3 of “Crew”" in run("export", tmp_path / "part.sqlite")
    assert "lacks" not in run("import", tmp_path / "whole.sqlite")
    said = run("import", tmp_path / "part.sqlite", "--dry-run")
    assert "Note: the file lacks the photos of games 1, 3 of “Crew”." in said
