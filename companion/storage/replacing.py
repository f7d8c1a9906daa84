"""Putting a sound database in the place of one that cannot be opened."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from companion.messages import Message, Refusal
from companion.storage import backups, drafts, schema, settings
from companion.storage.database import Database, explained, journal_of, move_into_place, unfinished
from companion.storage.failures import Damaged, Foreign, decoding


def replace_database(database: Path, data: bytes, now: datetime) -> None:
    """`data` is a verified database, or empty for a new one. The old file stays beside it."""
    _expect_unusable(database)
    with unfinished(database) as part:
        _write(part, data)
        schema.upgrade(part)
        if database.exists():
            _set_aside(database, now)
        # SQLite would play the old file's journal into the new one.
        journal_of(database).unlink(missing_ok=True)
        move_into_place(part, database)


def _expect_unusable(database: Path) -> None:
    """A recovery screen left open elsewhere must not displace a file that is in use again."""
    with explained():
        if not database.exists():
            return
    try:
        if schema.inspect(database, thorough=True) == schema.revisions()[-1]:
            backups.checked_campaigns(database)
            with Database(database).reading() as connection, decoding():
                drafts.load_all(connection)
                settings.load_all(connection)
    except (Damaged, Foreign):
        return
    raise Refusal(Message("The data file is in order again. Please reopen the app."))


def _set_aside(database: Path, now: datetime) -> None:
    """Copied, not moved: a kill must never leave the folder without a database."""
    names = (database.with_name(f"damaged-{now:%Y-%m-%d}-{n}.sqlite") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for source, target in ((database, aside), (journal_of(database), journal_of(aside))):
        if source.exists():
            with unfinished(target) as part:
                _write(part, source.read_bytes())
                move_into_place(part, target)


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
