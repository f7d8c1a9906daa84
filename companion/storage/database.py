"""Connections and transactions on one SQLite file."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from companion.messages import Message, Refusal
from companion.storage.failures import Damaged, Unavailable

Connection = sa.Connection


class Database:
    """Holds no connection between transactions, so the file may be swapped at any such time."""

    def __init__(self, path: Path, *, create: bool = False, foreign_keys: bool = True) -> None:
        self.path = path
        # Without "create", a file that has gone missing is an error and not an empty start.
        self._uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
        self._foreign_keys = foreign_keys
        self._engine = sa.create_engine("sqlite://", creator=self.connect, poolclass=sa.NullPool)

    def connect(self) -> sqlite3.Connection:
        # The driver would not begin a transaction before DDL, so BEGIN is always ours.
        connection = sqlite3.connect(self._uri, uri=True, isolation_level=None)
        try:
            connection.execute(f"PRAGMA foreign_keys = {int(self._foreign_keys)}")
            connection.execute("PRAGMA synchronous = EXTRA")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All of the block or none of it."""
        with explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()


@contextmanager
def explained() -> Iterator[None]:
    """Turns the errors of SQLite and the file system into refusals that name the cause."""
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise _explain(error.orig or error) from error
    except (sqlite3.Error, OSError) as error:
        raise _explain(error) from error


def _explain(error: BaseException) -> Refusal:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return Damaged(str(error))
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Unavailable(Message("The storage is full. Free some space and try again."))
    if code == sqlite3.SQLITE_READONLY or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Unavailable(Message("The data folder is read-only."))
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Unavailable(Message("Another program is using the data file. Please try again."))
    return Unavailable(Message("The data file could not be used ({detail}).", detail=str(error)))
