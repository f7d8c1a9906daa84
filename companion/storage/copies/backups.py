"""Backup files: databases of our own schema that hold campaigns, their photos and sheets."""

import os
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.messages import Message
from companion.rules.records.campaign import Campaign
from companion.rules.sheet.sheet import Sheet
from companion.storage import photos, schema, tables
from companion.storage.copies import checksum
from companion.storage.database import Database
from companion.storage.failures import (
    BadBackup,
    Damaged,
    Foreign,
    Stale,
    TooNew,
    as_refusals,
    decoding,
)
from companion.storage.rows import campaigns, drafts
from companion.storage.rows.campaigns import Group
from companion.storage.rows.drafts import DraftKey
from companion.storage.rows.soundness import checked

# Which rows of each table a backup takes, in this order. It has no settings and no quick game.
_ROWS_OF_ALL = {
    **dict.fromkeys(("alembic_version", "campaigns", "games", "circles"), "true"),
    **dict.fromkeys(("entries", "rulings"), "true"),
    "drafts": "campaign_id NOT NULL",
}
_ROWS_OF_ONE = {
    "alembic_version": "true",
    "campaigns": "id = :campaign",
    **dict.fromkeys(("games", "circles", "drafts"), "campaign_id = :campaign"),
    **dict.fromkeys(("entries", "rulings"), "game_id IN (SELECT id FROM games)"),
}


@dataclass(frozen=True)
class Held:
    """What a backup or an earlier version holds. Campaigns are checked, the last changed first."""

    campaigns: tuple[Campaign, ...]
    photos: tuple[photos.Photo, ...]
    sheets: Mapping[DraftKey, Sheet]


@contextmanager
def scratch_file() -> Iterator[Path]:
    """Yields a temporary path outside the data folder, as a browser stores that whole folder."""
    with as_refusals(), TemporaryDirectory() as folder:
        path = Path(folder) / "backup.sqlite"
        try:
            yield path
        finally:
            # In a browser, only emptying a file frees its memory at once.
            with suppress(OSError):
                os.truncate(path, 0)


def write(database: Database, campaign_id: str | None, path: Path) -> tuple[list[Group], list[str]]:
    """Begins a backup of one campaign or all. Returns its groups, and the photos to `pack`."""
    database.copy_rows_to(path, _ROWS_OF_ONE if campaign_id else _ROWS_OF_ALL, campaign=campaign_id)
    copy = Database(path)
    with copy.writing() as connection:
        # Loading refuses damaged games. A damaged sheet must not keep the games from being saved.
        campaigns.load_all(connection)
        groups = campaigns.list_groups(connection)
        if groups:
            campaigns.mark_backed_up(connection, (group.id for group in groups))
        # One checksum for the whole file, so that whoever edits it has one row to delete.
        for table in (tables.campaigns, tables.games):
            connection.execute(table.update().values(checksum=None))
        names = sorted(photos.in_use(connection))
    if campaign_id and not groups:
        raise Stale
    # Before the photos come in, as compacting takes several times a file's size.
    copy.compact()
    return groups, names


def pack(database: Database, path: Path, names: list[str]) -> Generator[float, None, None]:
    """Adds the photos and seals the backup. It pauses with the share that is done."""
    _reserve(path, photos.size_of(database.path, names))
    copy = Database(path)
    for share, batch in photos.in_batches(names):
        if share:
            yield share
        with copy.writing() as connection:
            photos.pack(database.path, connection, batch)
    with copy.writing() as connection:
        checksum.seal(connection)


def _reserve(path: Path, more: int) -> None:
    """Makes room for more bytes and their pages, as a browser copies a file that outgrows it."""
    with as_refusals():
        size = path.stat().st_size
        os.truncate(path, size + round(1.05 * more))
        os.truncate(path, size)


def read_back(path: Path) -> tuple[tuple[Campaign, ...], set[str]]:
    """Checks a new backup as a restore would. Returns its campaigns and its photos' names."""
    with _as_backup(), as_refusals():
        _is_current(path)
        with Database(path).reading() as connection, decoding():
            names = {photo.name for photo in photos.packed(connection)}
        return checked_campaigns(path), names


def read(data: bytes) -> tuple[Campaign, ...]:
    """Returns a backup's campaigns, upgraded and checked, the last changed first."""
    return read_whole(data).campaigns


def read_whole(data: bytes) -> Held:
    with _as_backup(), scratch_file() as path:
        path.write_bytes(data)
        if not _is_current(path):
            schema.upgrade(path)
        return _held(path)


def read_file(path: Path) -> Held:
    """Reads a file without changing it. Only an older revision needs free space."""
    with _as_backup(), as_refusals():
        return _held(path) if _is_current(path) else read_whole(path.read_bytes())


def _held(path: Path) -> Held:
    with Database(path).reading() as connection, decoding():
        packed, sheets = tuple(photos.packed(connection)), drafts.load_readable(connection)
    return Held(checked_campaigns(path), packed, sheets)


def _is_current(path: Path) -> bool:
    """Whether the file has the newest revision. Refuses a file that is not sound."""
    revision = schema.inspect(path, thorough=True)
    checksum.verify(path)
    return revision == schema.revisions()[-1]


@contextmanager
def _as_backup() -> Iterator[None]:
    """Rewords a failure to name the backup, so that nobody blames the app's own data file."""
    try:
        yield
    except Damaged as error:
        damaged = Message("This backup is damaged ({detail}).", detail=error.detail)
        raise BadBackup(damaged) from error
    except Foreign as error:
        raise BadBackup(Message("This file is not a backup of Dorfromantik Companion.")) from error
    except TooNew as error:
        newer = Message("This backup comes from a newer version of the app. Please update the app.")
        raise BadBackup(newer) from error


def checked_campaigns(path: Path) -> tuple[Campaign, ...]:
    with Database(path).reading() as connection, decoding():
        return tuple(map(checked, campaigns.load_all(connection)))
