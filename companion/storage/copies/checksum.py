"""A checksum of all rows, kept in a copy of the database. SQLite's checks miss a changed value."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import sqlalchemy as sa

from companion.messages import Message
from companion.storage import tables
from companion.storage.database import Connection, Database
from companion.storage.failures import Damaged, decoding
from companion.storage.rows import campaigns, drafts, settings

# Stored as a setting, the checksum needs no schema revision.
SETTING = "checksum"
# The two kinds: of all rows, and of all but those that their own checksums cover.
_WHOLE = "sha256"
_OUTLINE = "outline"


def seal(connection: Connection) -> None:
    """Stores the checksum of all rows. This must be the last change to the file's rows."""
    _store(connection, {_WHOLE: _of_all_rows(connection)})


def seal_outline(connection: Connection) -> None:
    """Seals a file of the newest revision without reading its games, if each has a checksum."""
    outline = _of_outline(connection)
    _store(connection, {_OUTLINE: outline} if outline else {_WHOLE: _of_all_rows(connection)})


def _store(connection: Connection, value: dict[str, str]) -> None:
    ask = connection.exec_driver_sql
    ask("DELETE FROM settings WHERE key = ?", (SETTING,))
    ask("INSERT INTO settings (key, value) VALUES (?, ?)", (SETTING, json.dumps(value)))


def verify_rows(connection: Connection, campaign_ids: Iterable[str] | None = None) -> None:
    """Reads the drafts, the settings, and these campaigns or all, which refuses any damage."""
    with decoding():
        if campaign_ids is None:
            campaigns.load_all(connection)
        for campaign_id in campaign_ids or ():
            campaigns.load(connection, campaign_id)
        drafts.load_all(connection)
        settings.load_all(connection)


def verify(path: Path) -> None:
    """Refuses a file that does not match its checksum. Older files have none, and pass."""
    c = tables.settings.c
    with Database(path).reading() as connection, decoding():
        for key, value in connection.execute(sa.select(c.key, c.value)).all():
            # The checksum is known by its key or its value, so damage to either does not hide it.
            kinds = value.keys() if isinstance(value, dict) else ()
            if _OUTLINE in kinds:
                expected = {_OUTLINE: _of_outline(connection)}
            elif _WHOLE in kinds or key == SETTING:
                expected = {_WHOLE: _of_all_rows(connection)}
            else:
                continue
            if value != expected:
                raise Damaged(Message("its contents have changed since it was saved"))


def _of_outline(connection: Connection) -> str | None:
    """Returns the checksum of the drafts, the settings and the campaigns' own checksums.

    Those cover which games a campaign has, and each game has its own. Returns None if one lacks it.
    """
    ask = connection.exec_driver_sql
    for table in ("campaigns", "games"):
        if ask(f"SELECT 1 FROM {table} WHERE checksum IS NULL").first():
            return None
    results = (
        ask("SELECT id, checksum FROM campaigns ORDER BY id"),
        ask("SELECT key, campaign_id, sheet, checksum FROM drafts ORDER BY key"),
        ask("SELECT key, value, checksum FROM settings WHERE key != ? ORDER BY key", (SETTING,)),
    )
    rows = [[tuple(row) for row in result] for result in results]
    return sha256(json.dumps(rows, default=bytes.hex).encode()).hexdigest()


def _of_all_rows(connection: Connection) -> str:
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
