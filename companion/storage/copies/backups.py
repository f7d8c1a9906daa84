"""Backup files: databases of our own schema that hold campaigns, their photos and sheets."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.messages import Message
from companion.rules.records.campaign import Campaign
from companion.rules.sheet.sheet import Sheet
from companion.storage import photos, schema, tables
from companion.storage.copies import checksum
from companion.storage.database import Database, explained
from companion.storage.failures import BadBackup, Damaged, Foreign, Stale, TooNew, decoding
from companion.storage.rows import campaigns, drafts
from companion.storage.rows.campaigns import Group
from companion.storage.rows.drafts import DraftKey
from companion.storage.rows.soundness import checked


@dataclass(frozen=True)
class Held:
    """What a backup or an earlier version holds. Campaigns are checked, the last changed first."""

    campaigns: tuple[Campaign, ...]
    photos: tuple[photos.Photo, ...]
    sheets: Mapping[DraftKey, Sheet]


@contextmanager
def scratch_file() -> Iterator[Path]:
    """Yields a temporary path outside the data folder, as a browser stores that whole folder."""
    with explained(), TemporaryDirectory() as folder:
        yield Path(folder) / "backup.sqlite"


def write(database: Database, campaign_id: str | None) -> tuple[bytes, list[Group]]:
    """Returns a verified backup of one campaign or all, and the groups that it holds."""
    with scratch_file() as path:
        database.copy_to(path)
        copy = Database(path)
        with copy.writing() as connection:
            connection.execute(tables.settings.delete())
            connection.execute(tables.drafts.delete().where(tables.drafts.c.campaign_id.is_(None)))
            if campaign_id:
                others = tables.campaigns.c.id != campaign_id
                connection.execute(tables.campaigns.delete().where(others))
            # Loading refuses damaged games. A damaged sheet must not keep the games from being
            # saved.
            campaigns.load_all(connection)
            groups = campaigns.list_groups(connection)
            if groups:
                campaigns.mark_backed_up(connection, (group.id for group in groups))
            photos.pack(database.path, connection)
            # One checksum for the whole file, so that whoever edits it has one row to delete.
            for table in (tables.campaigns, tables.games):
                connection.execute(table.update().values(checksum=None))
            checksum.seal(connection)
        if campaign_id and not groups:
            raise Stale
        copy.compact()
        schema.inspect(path, thorough=True)
        return path.read_bytes(), groups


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
    with _as_backup(), explained():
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
