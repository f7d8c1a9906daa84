"""Photos: files beside the database, named by their content and never changed.

So an earlier version holds only their names, and no recovery touches them. In a browser, each file
is empty until `Host.fetch` has filled it.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TypeGuard, TypeVar

import sqlalchemy as sa

from companion.messages import Message
from companion.rules.records.limits import PHOTO_NAME
from companion.storage import tables
from companion.storage.database import Connection, Database
from companion.storage.failures import Damaged, as_refusals
from companion.storage.rows import drafts
from companion.storage.safe_files import write_whole

# Another command may still be about to use a more recent file.
_UNUSED_AFTER_SECONDS = 3600
# So many photos are in memory together, and make one step of a progress bar.
_AT_A_TIME = 10

T = TypeVar("T")


@dataclass(frozen=True)
class Photo:
    """A picture and its thumbnail, both as JPEG files."""

    picture: bytes = field(repr=False)
    thumbnail: bytes = field(repr=False)

    @cached_property
    def name(self) -> str:
        return sha256(self.picture + self.thumbnail).hexdigest()[:32]


def in_batches(photos: Sequence[T]) -> Iterator[tuple[float, Sequence[T]]]:
    """Yields a few at a time, each with the share of those that came before."""
    for start in range(0, len(photos), _AT_A_TIME):
        yield start / len(photos), photos[start : start + _AT_A_TIME]


def folder_of(database: Path) -> Path:
    return database.with_name("photos")


def path_of(database: Path, name: str, small: bool = False) -> Path:
    return folder_of(database) / f"{name}{'.small' * small}.jpg"


def read(database: Path, name: str, small: bool = False) -> bytes:
    """Reads a photo or its thumbnail. Returns empty bytes if the file is missing."""
    with as_refusals(), suppress(FileNotFoundError):
        return path_of(database, name, small).read_bytes()
    return b""


def size_of(database: Path, names: Iterable[str]) -> int:
    paths = (path_of(database, name, small) for name in names for small in (False, True))
    with as_refusals():
        return sum(path.stat().st_size for path in paths if path.exists())


def write(database: Path, photos: Iterable[Photo]) -> None:
    with as_refusals():
        for photo in photos:
            folder_of(database).mkdir(exist_ok=True)
            write_whole(path_of(database, photo.name, small=True), photo.thumbnail)
            write_whole(path_of(database, photo.name), photo.picture)


def present(database: Path) -> set[str]:
    with as_refusals():
        return {path.name[:32] for path in folder_of(database).glob("*.jpg")}


def in_use(connection: Connection, campaign_id: str | None = None) -> set[str]:
    """Returns the names of the photos that games, cards and unsaved sheets use."""
    c = tables.games.c
    query = sa.select(c.photo).where(c.photo.is_not(None))
    owned = query.where(c.campaign_id == campaign_id) if campaign_id else query
    waiting = (
        sheet.game.photo
        for key, sheet in drafts.load_readable(connection).items()
        if campaign_id in (None, key.campaign_id)
    )
    return {
        *connection.scalars(owned),
        *filter(_is_name, (*waiting, *_of_cards(connection, campaign_id))),
    }


def _of_cards(connection: Connection, campaign_id: str | None) -> Iterator[object]:
    c = tables.campaigns.c
    if _has_column(connection, "campaigns", "card_photos"):
        for owner, by_card in connection.execute(sa.select(c.id, c.card_photos)):
            yield from by_card.values() if campaign_id in (None, owner) else ()


def _has_column(connection: Connection, table: str, name: str) -> bool:
    """Whether the table has that column, which an older revision may lack."""
    return name in set(connection.exec_driver_sql(f"SELECT * FROM {table} LIMIT 0").keys())


def _is_name(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and PHOTO_NAME.fullmatch(value) is not None


def used_by(copy: Path) -> set[str]:
    """Returns the names of the photos that a database of any revision uses."""
    with Database(copy).reading() as connection:
        return in_use(connection) if _has_column(connection, "games", "photo") else set()


def remove(database: Path, names: Iterable[str]) -> None:
    for path in (path_of(database, name, small) for name in names for small in (False, True)):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _UNUSED_AFTER_SECONDS:
                path.unlink()


def pack(database: Path, backup: Connection, names: Iterable[str]) -> None:
    """Puts the photos into a backup. A lost or damaged photo is left out, but its game is not."""
    for name in names:
        photo = Photo(read(database, name), read(database, name, small=True))
        if photo.name == name:
            row = {"name": name, "picture": photo.picture, "thumbnail": photo.thumbnail}
            backup.execute(tables.photos.insert(), row)


def packed(backup: Connection) -> Iterator[Photo]:
    for name, picture, thumbnail in backup.execute(tables.photos.select()):
        if (photo := Photo(picture, thumbnail)).name != name:
            raise Damaged(Message("its contents have changed since it was saved"))
        yield photo


def unpack(database: Database) -> bool:
    """Moves photos to files once a backup has become the database. Returns whether it had any."""
    with database.reading() as connection:
        if connection.scalar(sa.select(tables.photos.c.name)) is None:
            return False
        rows = connection.execute(tables.photos.select())
        write(database.path, (Photo(row.picture, row.thumbnail) for row in rows))
    with database.writing() as connection:
        connection.execute(tables.photos.delete())
    database.compact()
    return True
