"""Backup files: databases of our own schema that hold campaigns and their photos."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Campaign
from companion.storage import campaigns, checksum, photos, schema, tables
from companion.storage.campaigns import Group
from companion.storage.database import Database, explained
from companion.storage.failures import BadBackup, Damaged, Foreign, Stale, TooNew, decoding

# Ids become parts of addresses and of drafts' keys.
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


@contextmanager
def scratch_file() -> Iterator[Path]:
    """Outside the data folder, all of which a browser would store."""
    with explained(), TemporaryDirectory() as folder:
        yield Path(folder) / "backup.sqlite"


def write(database: Database, campaign_id: str | None) -> tuple[bytes, list[Group]]:
    """A verified file with one campaign or all, and the groups that it holds."""
    with scratch_file() as path:
        database.copy_to(path)
        copy = Database(path)
        with copy.writing() as connection:
            connection.execute(tables.settings.delete())
            connection.execute(tables.drafts.delete())
            if campaign_id:
                others = tables.campaigns.c.id != campaign_id
                connection.execute(tables.campaigns.delete().where(others))
            groups = campaigns.list_groups(connection)
            if groups:
                campaigns.mark_backed_up(connection, *(group.id for group in groups))
            photos.pack(database.path, connection)
            checksum.seal(connection)
        if campaign_id and not groups:
            raise Stale
        copy.compact()
        schema.inspect(path, thorough=True)
        return path.read_bytes(), groups


def read(data: bytes) -> tuple[Campaign, ...]:
    """The campaigns of a backup, upgraded and checked; the last changed first."""
    return read_with_photos(data)[0]


def read_with_photos(data: bytes) -> tuple[tuple[Campaign, ...], tuple[photos.Photo, ...]]:
    with _as_backup(), scratch_file() as path:
        path.write_bytes(data)
        if not _is_current(path):
            schema.upgrade(path)
        with Database(path).reading() as connection, decoding():
            packed = tuple(photos.packed(connection))
        return checked_campaigns(path), packed


def read_file(path: Path) -> tuple[Campaign, ...]:
    """Needs no free space unless the file is of an older revision. It is never changed."""
    with _as_backup(), explained():
        return checked_campaigns(path) if _is_current(path) else read(path.read_bytes())


def _is_current(path: Path) -> bool:
    """Refuses a file that is not sound."""
    revision = schema.inspect(path, thorough=True)
    checksum.verify(path)
    return revision == schema.revisions()[-1]


@contextmanager
def _as_backup() -> Iterator[None]:
    """Words a failure for a backup, so that it is not taken for one of the app's own file."""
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


def is_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def checked(campaign: Campaign) -> Campaign:
    """Raises Damaged for what the app could not have stored."""
    ids = (campaign.id, *(game.id for game in campaign.games))
    places = (checkpoint.after for checkpoint in campaign.checkpoints)
    origins = [game.origin for game in campaign.games if game.origin]
    if not (
        all(map(is_id, ids))
        and len(set(ids[1:])) == len(campaign.games)
        and all(isinstance(word, str) for edit in campaign.edits for word in edit)
        and all(isinstance(place, int) for place in places)
        and all(isinstance(origin.source_id, str | None) for origin in origins)
        and all(isinstance(origin.total, int | None) for origin in origins)
        and all(isinstance(origin.group, str | None) for origin in origins)
        and all(isinstance(origin.number, int | None) for origin in origins)
    ):
        raise Damaged(Message("a stored value cannot be read"))
    try:
        limits.check_campaign(campaign)
    except Refusal as refusal:
        name = " ".join(campaign.name.split())[: limits.MAX_NAME]
        where = Message("group “{name}”: {reason}", name=name, reason=refusal.message)
        raise Damaged(where) from refusal
    return campaign
