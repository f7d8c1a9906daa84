"""Unsaved score sheets. They change in memory at the tap, and are written just after it."""

import asyncio
from collections.abc import Mapping

from companion.logbook.host import Host
from companion.messages import Refusal
from companion.rules.sheet.sheet import Sheet
from companion.storage.database import Connection, Database
from companion.storage.rows import drafts
from companion.storage.rows.drafts import DraftKey
from companion.watching import Watched

# None removes a draft.
Drafts = Mapping[DraftKey, Sheet | None]


class DraftBuffer(Watched[DraftKey]):
    """Holds the drafts, and tells watchers of each `put`. `lock` is the logbook's lock."""

    def __init__(self, host: Host, database: Database, lock: asyncio.Lock) -> None:
        super().__init__()
        self._host, self._database, self._lock = host, database, lock
        self._sheets: dict[DraftKey, Sheet] = {}
        self._unwritten: set[DraftKey] = set()
        # Each group's sheet as it was last saved, so that Undo brings back the lines under a total.
        self.last_saved: dict[DraftKey, Sheet] = {}

    def load(self, connection: Connection) -> None:
        self._sheets = drafts.load_all(connection)

    def get(self, key: DraftKey) -> Sheet | None:
        return self._sheets.get(key)

    def all(self) -> Mapping[DraftKey, Sheet]:
        return self._sheets

    def put(self, key: DraftKey, sheet: Sheet | None) -> None:
        """Changes a draft in memory at once. `write` then makes it durable."""
        self.adopt({key: sheet})
        self._unwritten.add(key)
        self.announce(key)

    async def write(self) -> None:
        """Stores the changed drafts. Taps that arrive during a write share the next one."""
        async with self._lock:
            keys, self._unwritten = self._unwritten, set()
            if not keys:
                return
            try:
                with self._database.writing() as connection:
                    self.store(connection, {key: self.get(key) for key in keys})
                await self._host.make_small_change_durable()
            except Refusal:
                self._unwritten |= keys
                raise

    def store(self, connection: Connection, changes: Drafts) -> None:
        for key, sheet in changes.items():
            drafts.save(connection, key, sheet)

    def adopt(self, changes: Drafts) -> None:
        self._sheets = {key: sheet for key, sheet in {**self._sheets, **changes}.items() if sheet}
