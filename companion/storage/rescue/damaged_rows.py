"""Copying the rows that SQLite can still read from a damaged file into a sound one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from companion.storage import schema
from companion.storage.database import Database

_Row = tuple[Any, ...]
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError)
# No row of ours is smaller, which bounds how many a file can hold.
_SMALLEST_ROW = 40  # bytes
_LAST_WITH_CHECKPOINTS = "0004"
# Maps each table without row numbers to its owner's column and its owner's table.
_OWNERS = {"entries": ("game_id", "games"), "circles": ("campaign_id", "campaigns")}


@dataclass
class Gaps:
    """What could not be read from a damaged file."""

    # The tables that could not be read to their end.
    tables: set[str] = field(default_factory=set)
    # In such a table, the games or campaigns whose own rows were all read even so.
    whole_owners: set[tuple[str, str]] = field(default_factory=set)
    # For each campaign, the last game number that the index knows.
    last_numbers: dict[str, int] = field(default_factory=dict)

    def is_whole(self, table: str, owner: str) -> bool:
        """Whether all rows of this game or campaign were read from the table."""
        return table not in self.tables or (table, owner) in self.whole_owners


def copy_rows(data: bytes, target: Path) -> Gaps:
    """Copies the readable rows to `target` at the file's own revision, even without their owner."""
    source, gaps = target.with_name("damaged.sqlite"), Gaps()
    source.write_bytes(_in_whole_pages(data))
    with closing(sqlite3.connect(source)) as old:
        # One table's garbled definition then spoils no other.
        old.execute("PRAGMA writable_schema = ON")
        revision = _revision(old)
        if _compiles(old, "SELECT checksum FROM campaigns"):
            # A row with a broken letter is then still read, and its checksum shows the damage.
            old.text_factory = lambda text: text.decode(errors="replace")
        target.write_bytes(b"")
        schema.upgrade(target, revision)
        with closing(Database(target, foreign_keys=False).connect()) as new:
            new.execute("BEGIN")
            listing = "SELECT name FROM sqlite_master WHERE type = 'table'"
            names = {name for (name,) in new.execute(listing)} - {"alembic_version"}
            for table in sorted(names, key=lambda name: name in _OWNERS):
                _copy_table(old, new, table, len(data) // _SMALLEST_ROW, gaps)
            new.execute("COMMIT")
        if "games" in gaps.tables:
            query = "SELECT campaign_id, number FROM games INDEXED BY ix_games_campaign_id"
            gaps.last_numbers = {row[0]: row[1] for row in _readable(old, query)}
    return gaps


def _revision(old: sqlite3.Connection) -> str | None:
    """Reads the revision from both its table and its index, as one flipped bit can change it."""
    query = "SELECT version_num FROM alembic_version"
    named = {row[0] for how in ("NOT INDEXED", "") for row in _readable(old, f"{query} {how}")}
    known = [one for one in schema.revisions() if one in named]
    has_checkpoints = _compiles(old, "SELECT 1 FROM checkpoints")
    fitting = [one for one in known if (one <= _LAST_WITH_CHECKPOINTS) == has_checkpoints]
    return max(fitting or known, default=_LAST_WITH_CHECKPOINTS if has_checkpoints else None)


def _in_whole_pages(data: bytes) -> bytes:
    """Pads a file that is cut short with empty pages, and drops a half page.

    SQLite reads nothing from a file that is shorter than it says, and misreads half a page.
    """
    size, pages = int.from_bytes(data[16:18]), int.from_bytes(data[28:32])
    if not size or len(data) >= size * pages:
        return data
    # A damaged header could ask for terabytes.
    return data[: len(data) - len(data) % size].ljust(min(size * pages, 2**26), b"\0")


def _copy_table(
    old: sqlite3.Connection, new: sqlite3.Connection, table: str, most: int, gaps: Gaps
) -> None:
    columns = [f'{table}."{row[1]}"' for row in new.execute(f"PRAGMA table_info({table})")]
    select = f"SELECT {', '.join(columns)} FROM {table}"
    try:
        rows = old.execute(f"{select} NOT INDEXED").fetchall()
    except _UNREADABLE:
        gaps.tables.add(table)
        rows = []
        # A scan ends at the first bad page, whereas a search by key passes it by.
        if table in _OWNERS:
            column, owners = _OWNERS[table]
            for (owner,) in new.execute(f"SELECT id FROM {owners}").fetchall():
                with suppress(*_UNREADABLE):
                    rows += old.execute(f"{select} WHERE {column} = ?", (owner,)).fetchall()
                    gaps.whole_owners.add((table, owner))
        elif _compiles(old, select):
            for number in range(1, most + 1):
                rows += _readable(old, f"{select} WHERE rowid = ?", number)
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    if new.executemany(insert, rows).rowcount < len(rows):
        gaps.tables.add(table)


def _compiles(connection: sqlite3.Connection, query: str) -> bool:
    return any(_readable(connection, f"EXPLAIN {query}"))


def _readable(connection: sqlite3.Connection, query: str, *values: object) -> Iterator[_Row]:
    with suppress(*_UNREADABLE):
        yield from connection.execute(query, values)
