"""A checksum of all rows, kept in a copy of the database. SQLite's checks miss a changed value."""

import json
from hashlib import sha256
from pathlib import Path

from companion.messages import Message
from companion.storage import settings
from companion.storage.database import Connection, Database
from companion.storage.failures import Damaged, decoding

# As a setting it needs no schema revision, so older versions still read the file.
SETTING = "checksum"
_KIND = "sha256"


def seal(connection: Connection) -> None:
    """Must be the last change to the file's rows."""
    settings.save(connection, SETTING, None)
    settings.save(connection, SETTING, {_KIND: _of(connection)})


def verify(path: Path) -> None:
    """Files from before checksums have none, and pass."""
    with Database(path).reading() as connection, decoding():
        for key, value in settings.load_all(connection).items():
            # Known by its key or its value, so that damage to one does not hide it.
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
