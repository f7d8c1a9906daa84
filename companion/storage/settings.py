"""Small facts about this device, each as one JSON value."""

from typing import Any

from companion.storage import tables
from companion.storage.database import Connection


def load_all(connection: Connection) -> dict[str, Any]:
    return {row.key: row.value for row in connection.execute(tables.settings.select())}


def save(connection: Connection, key: str, value: object) -> None:
    """None removes the setting."""
    connection.execute(tables.settings.delete().where(tables.settings.c.key == key))
    if value is not None:
        connection.execute(tables.settings.insert(), {"key": key, "value": value})
