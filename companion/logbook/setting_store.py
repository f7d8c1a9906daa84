"""Holds the stored settings in memory. Only `Logbook.commit` changes them."""

from collections.abc import Mapping
from typing import Any

from companion.storage.database import Connection
from companion.storage.rows import settings


class SettingStore:
    def __init__(self) -> None:
        self._values: dict[str, Any] = {}

    def load(self, connection: Connection) -> None:
        self._values = settings.load_all(connection)

    def get(self, key: str, default: Any = None) -> Any:
        return self._values.get(key, default)

    def store(self, connection: Connection, changes: Mapping[str, object]) -> None:
        """Writes the changes to the database. None removes a setting."""
        for key, value in changes.items():
            settings.save(connection, key, value)

    def adopt(self, changes: Mapping[str, object]) -> None:
        merged = {**self._values, **changes}
        self._values = {key: value for key, value in merged.items() if value is not None}
