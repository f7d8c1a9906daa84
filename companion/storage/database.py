"""Connections and transactions on one SQLite file."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

import sqlalchemy as sa

from companion.messages import Message, Refusal
from companion.storage.failures import Damaged, Unavailable

Connection = sa.Connection

_ABANDONED_AFTER_SECONDS = 3600
# All files share one engine, so that each statement is compiled once and not again for each copy.
# A `Database` brings its own connections. This first one only lets the engine learn about SQLite.
_ENGINE = sa.create_engine("sqlite://", poolclass=sa.NullPool)
_ENGINE.connect().close()


class Database:
    """Holds no connection between transactions, so the file may be swapped at any such time."""

    def __init__(self, path: Path, *, foreign_keys: bool = True) -> None:
        self.path = path
        # With "rw", a file that has gone missing is an error and not an empty start.
        # Path.as_uri would import urllib.request, which is slow in a browser.
        self._uri = f"file:{quote(bytes(path.absolute()), safe='')}?mode=rw"
        self._foreign_keys = foreign_keys
        # SQLAlchemy's type for a driver's connection does not cover the standard library's.
        self._pool = sa.NullPool(self.connect)  # type: ignore[arg-type]

    def connect(self) -> sqlite3.Connection:
        # The driver would not begin a transaction before DDL, so BEGIN is always ours.
        connection = sqlite3.connect(self._uri, uri=True, isolation_level=None)
        try:
            connection.execute(f"PRAGMA foreign_keys = {int(self._foreign_keys)}")
            connection.execute("PRAGMA synchronous = EXTRA")
            # On Apple's systems a plain sync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            # A spill would lock readers out while a long write pauses to show its progress.
            connection.execute("PRAGMA cache_spill = OFF")
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with as_refusals(), Connection(_ENGINE, self._pool.connect()) as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Opens a transaction that stores all of the block's changes or none."""
        with as_refusals(), Connection(_ENGINE, self._pool.connect()) as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def copy_to(self, path: Path) -> None:
        """Makes a consistent copy, even while another process is writing."""
        with as_refusals(), closing(self.connect()) as source:
            # Unlike SQLite, the file system says why a file cannot be made.
            path.write_bytes(b"")
            # Taking the read lock first can time out, whereas the copy would wait for ever.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            with closing(Database(path).connect()) as target:
                source.backup(target)

    def compact(self) -> None:
        """Rewrites the file, so that nothing deleted lingers in free pages."""
        with as_refusals(), closing(self.connect()) as connection:
            connection.execute("VACUUM")


def move_into_place(finished: Path, path: Path) -> None:
    """Moves the file in one atomic step, which a power cut does not undo."""
    finished.replace(path)
    _sync_folder(path.parent)


def place_unless_taken(finished: Path, path: Path) -> None:
    """Moves the file into place, unless another command has just put its own there."""
    try:
        path.hardlink_to(finished)
    except (OSError, NotImplementedError):
        # Phones and memory sticks have no hard links, so a check and a move must do.
        if not path.exists():
            finished.replace(path)
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    # Windows and browsers cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    """Yields a temporary name to build `path` under, so that a kill leaves no half-written file.

    The name is unique, as two commands may be writing the same file. It is removed afterwards.
    """
    part = path.with_name(f"{path.name}.{uuid4().hex[:8]}.part")
    try:
        yield part
    finally:
        for leftover in (part, journal_of(part)):
            with suppress(OSError):
                leftover.unlink()


@contextmanager
def temporary_in_data_folder(path: Path) -> Iterator[Path]:
    """Yields an empty temporary file in which to build a file of the data folder."""
    with as_refusals(), temporary_beside(path) as part:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_parts(path.parent)
        part.write_bytes(b"")
        yield part


def _remove_abandoned_parts(folder: Path) -> None:
    """Removes old temporary files that a kill left. Another command may be using a recent one."""
    for part in folder.glob("*.sqlite*.part*"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                part.unlink()


def write_synced(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_whole(path: Path, data: bytes) -> None:
    """An older file of that name stays until the new one is complete."""
    with temporary_beside(path) as part:
        write_synced(part, data)
        move_into_place(part, path)


@contextmanager
def as_refusals() -> Iterator[None]:
    """Turns the errors of SQLite and the file system into refusals that name the cause."""
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise _explain(error.orig or error) from error
    except (sqlite3.Error, OSError) as error:
        raise _explain(error) from error
    except UnicodeDecodeError as error:
        # SQLite's own complaint quoted bytes of a garbled schema.
        raise Damaged(Message("a stored value cannot be read")) from error


def _explain(error: BaseException) -> Refusal:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return Damaged(Message("its structure is broken"))
    if isinstance(error, sqlite3.OperationalError) and not code:
        # The driver itself raises this for a text that is no longer UTF-8.
        return Damaged(Message("a stored value cannot be read"))
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Unavailable(Message("The storage is full. Free some space and try again."))
    if code == sqlite3.SQLITE_READONLY or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Unavailable(Message("The data folder is read-only."))
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Unavailable(Message("Another program is using the data file. Please try again."))
    return Unavailable(
        Message("The data file could not be used: the device will not read or write it.")
    )
