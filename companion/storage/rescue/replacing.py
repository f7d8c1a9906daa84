"""Putting a sound database in the place of one that cannot be opened."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import count
from pathlib import Path

from companion.messages import Message, Refusal
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.sheet import Sheet
from companion.storage import schema
from companion.storage.copies import backups, checksum, earlier_versions
from companion.storage.database import Database
from companion.storage.failures import Damaged, Foreign, as_refusals
from companion.storage.rows import campaign_writes, drafts, settings
from companion.storage.rows.drafts import DraftKey
from companion.storage.safe_files import (
    journal_of,
    move_into_place,
    temporary_in_data_folder,
    write_synced,
    write_whole,
)


@dataclass(frozen=True)
class SetAside:
    path: Path
    day: date


def replace_database(database: Path, data: bytes, now: datetime) -> None:
    """Replaces the database with `data`, and keeps the old file beside it.

    `data` is a verified database, or empty for a new one.
    """
    _expect_unusable(database)
    with temporary_in_data_folder(database) as part:
        write_synced(part, data)
        schema.upgrade(part)
        if database.exists():
            _set_aside(database, now)
        earlier_versions.turn_latest_into_version(database)
        # SQLite would play the old file's journal into the new one.
        journal_of(database).unlink(missing_ok=True)
        move_into_place(part, database)


def database_of(
    stored: Sequence[Campaign], sheets: Mapping[DraftKey, Sheet], values: Mapping[str, object]
) -> bytes:
    """Returns a new database with these campaigns, which are given the last changed first."""
    with backups.scratch_file() as path:
        schema.create(path)
        with Database(path).writing() as connection:
            steps = [(None, replace(one, revision=new_id())) for one in reversed(stored)]
            sum(campaign_writes.write_all(connection, steps))
            for key, sheet in sheets.items():
                drafts.save(connection, key, sheet)
            for name, value in values.items():
                settings.save(connection, name, value)
        return path.read_bytes()


def set_aside_files(database: Path) -> list[SetAside]:
    """Lists the damaged files that were set aside, newest first."""
    found = []
    with as_refusals():
        for path in database.parent.glob("damaged-*.sqlite"):
            with suppress(ValueError):
                found.append(SetAside(path, date.fromisoformat(path.name[8:18])))
    return sorted(found, key=lambda file: file.path.name, reverse=True)


def _expect_unusable(database: Path) -> None:
    """Refuses if the file is sound again, as a recovery screen may have been left open."""
    with as_refusals():
        if not database.exists():
            return
    try:
        if schema.inspect(database, thorough=True) == schema.revisions()[-1]:
            backups.checked_campaigns(database)
            with Database(database).reading() as connection:
                checksum.verify_rows(connection)
    except (Damaged, Foreign):
        return
    raise Refusal(Message("The data file is in order again. Please reopen the app."))


def _set_aside(database: Path, now: datetime) -> None:
    """Keeps a copy of the damaged file. If it were moved, a kill could leave no database."""
    names = (database.with_name(f"damaged-{now:%Y-%m-%d}-{n}.sqlite") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for source, target in ((database, aside), (journal_of(database), journal_of(aside))):
        if source.exists():
            write_whole(target, source.read_bytes())
