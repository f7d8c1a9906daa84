"""Connections and transactions on one SQLite file."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from companion.messages import Message
from companion.storage.failures import Damaged, as_refusals

Connection = sa.Connection

# All files share one engine, so that each statement is compiled once and not again for each copy.
# A `Database` brings its own connections. This first one only lets the engine learn about SQLite.
_ENGINE = sa.create_engine("sqlite://", poolclass=sa.NullPool)
_ENGINE.connect().close()


class Database:
    """One SQLite file. No connection is held between transactions, so it may be swapped then."""

    def __init__(self, path: Path, *, foreign_keys: bool = True) -> None:
        self.path = path
        # With "rw", a file that has gone missing is an error and not an empty start.
        # Path.as_uri would import urllib.request, which is slow in a browser.
        self._uri = f"file:{quote(bytes(path.absolute()), safe='')}?mode=rw"
        self._foreign_keys = foreign_keys
        # SQLAlchemy's type for a driver's connection does not cover the standard library's.
        self._pool = sa.NullPool(self.connect)  # type: ignore[arg-type]

    def connect(self) -> sqlite3.Connection:
        # The driver would not begin a transaction before DDL, so BEGIN is always ours.
        connection = sqlite3.connect(self._uri, uri=True, isolation_level=None)
        try:
            connection.execute(f"PRAGMA foreign_keys = {int(self._foreign_keys)}")
            connection.execute("PRAGMA synchronous = EXTRA")
            # On Apple's systems a plain sync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            # A spill would lock readers out while a long write pauses to show its progress.
            connection.execute("PRAGMA cache_spill = OFF")
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with as_refusals(), Connection(_ENGINE, self._pool.connect()) as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Opens a transaction that stores all of the block's changes or none."""
        with as_refusals(), Connection(_ENGINE, self._pool.connect()) as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def copy_to(self, path: Path) -> None:
        """Makes a consistent copy, even while another process is writing."""
        with as_refusals(), closing(self.connect()) as source:
            # Unlike SQLite, the file system says why a file cannot be made.
            path.write_bytes(b"")
            # Taking the read lock first can time out, whereas the copy would wait for ever.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            with closing(Database(path).connect()) as target:
                source.backup(target)

    def copy_rows_to(self, path: Path, where: Mapping[str, str], **values: object) -> None:
        """Makes a file with all tables, and with the rows that meet each named table's condition.

        The conditions may use `values`, and the rows that were copied before.
        """
        # SQLite's own tables, such as a database browser leaves behind, cannot be made by hand.
        definitions = """
            SELECT sql FROM source.sqlite_master WHERE name NOT GLOB 'sqlite_*'
            ORDER BY type != 'table'
        """
        with as_refusals():
            path.write_bytes(b"")
        with as_refusals(), closing(Database(path).connect()) as target:
            ask = target.execute
            ask("ATTACH ? AS source", (self._uri,))
            ask("BEGIN")
            (application,) = ask("PRAGMA source.application_id").fetchone()
            ask(f"PRAGMA application_id = {application}")
            for (definition,) in ask(definitions).fetchall():
                ask(definition)
            try:
                for table, rows in where.items():
                    ask(f"INSERT INTO {table} SELECT * FROM source.{table} WHERE {rows}", values)
            except sqlite3.IntegrityError as error:
                raise Damaged(Message("its structure is broken")) from error
            ask("COMMIT")

    def compact(self) -> None:
        """Rewrites the file, so that nothing deleted lingers in free pages."""
        with as_refusals(), closing(self.connect()) as connection:
            connection.execute("VACUUM")
