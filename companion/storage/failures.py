"""The ways in which storage can fail, each with its own name and message."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from companion.messages import Message, Refusal


class Unopenable(Refusal):
    """The data file cannot be opened, and was left exactly as it is."""


class Damaged(Unopenable):
    def __init__(self, detail: object) -> None:
        super().__init__(Message("The data file is damaged ({detail}).", detail=detail))
        self.detail = detail


class Missing(Unopenable):
    def __init__(self) -> None:
        super().__init__(Message("The data file is missing, but there are earlier versions of it."))


class Foreign(Unopenable):
    def __init__(self) -> None:
        super().__init__(Message("The data file was not made by Dorfromantik Companion."))


class TooNew(Unopenable):
    def __init__(self) -> None:
        super().__init__(
            Message("The data file comes from a newer version of the app. Please update the app.")
        )


class BadBackup(Refusal):
    """A backup or an earlier version is damaged, foreign or too new."""


class Unavailable(Refusal):
    """The disk or the browser would not take a change, or would not give the file."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Message("This group has just been changed elsewhere. Please look again and retry.")
        )


@contextmanager
def decoding() -> Iterator[None]:
    """Turns unreadable values into `Damaged`. SQLite lets any column hold anything, unchecked."""
    try:
        yield
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
        raise Damaged(Message("a stored value cannot be read")) from error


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
