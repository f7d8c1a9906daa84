"""Small facts about this device, each as one JSON value."""

from typing import Any

from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.rows import row_checksums


def load_all(connection: Connection) -> dict[str, Any]:
    return dict(map(read, connection.execute(tables.settings.select()).all()))


def read(row: Any) -> tuple[str, Any]:
    row_checksums.expect(row.checksum, row_checksums.of(row.key, row.value))
    return row.key, row.value


def save(connection: Connection, key: str, value: object) -> None:
    """Stores a setting, or removes it if the value is None."""
    connection.execute(tables.settings.delete().where(tables.settings.c.key == key))
    if value is not None:
        row = {"key": key, "value": value, "checksum": row_checksums.of(key, value)}
        connection.execute(tables.settings.insert(), row)
