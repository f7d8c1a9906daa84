"""A checksum of all rows, kept in a copy of the database. SQLite's checks miss a changed value."""

import json
from hashlib import sha256
from pathlib import Path

import sqlalchemy as sa

from companion.messages import Message
from companion.storage import tables
from companion.storage.database import Connection, Database
from companion.storage.failures import Damaged, decoding
from companion.storage.rows import campaigns, drafts, settings

# Stored as a setting, the checksum needs no schema revision, so older releases read the file.
SETTING = "checksum"
_KIND = "sha256"


def seal(connection: Connection) -> None:
    """Stores the checksum of all rows. This must be the last change to the file's rows."""
    ask = connection.exec_driver_sql
    ask("DELETE FROM settings WHERE key = ?", (SETTING,))
    value = json.dumps({_KIND: _of(connection)})
    ask("INSERT INTO settings (key, value) VALUES (?, ?)", (SETTING, value))


def verify_rows(connection: Connection) -> None:
    """Reads all of a database of the newest revision, so that no damage is sealed into a copy."""
    with decoding():
        campaigns.load_all(connection)
        drafts.load_all(connection)
        settings.load_all(connection)


def verify(path: Path) -> None:
    """Refuses a file that does not match its checksum. Older files have none, and pass."""
    c = tables.settings.c
    with Database(path).reading() as connection, decoding():
        for key, value in connection.execute(sa.select(c.key, c.value)).all():
            # The checksum is known by its key or its value, so damage to either does not hide it.
            is_checksum = key == SETTING or (isinstance(value, dict) and _KIND in value)
            if is_checksum and value != {_KIND: _of(connection)}:
                raise Damaged(Message("its contents have changed since it was saved"))


def _of(connection: Connection) -> str:
    ask = connection.exec_driver_sql
    quoted = connection.dialect.identifier_preparer.quote_identifier
    digest = sha256()
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    for name in ask(listing).scalars().all():
        columns = list(ask(f"SELECT * FROM {quoted(name)} LIMIT 0").keys())
        if name == "photos":
            # A photo's name is its own checksum.
            columns = columns[:1]
        order = ", ".join(map(quoted, columns))
        result = ask(f"SELECT {order} FROM {quoted(name)} ORDER BY {order}")
        rows = [tuple(row) for row in result if (name, row[0]) != ("settings", SETTING)]
        digest.update(json.dumps([name, columns, rows], default=bytes.hex).encode())
    return digest.hexdigest()
