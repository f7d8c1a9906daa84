"""Verified copies of the database, in a folder beside it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from pathlib import Path

from companion.messages import Refusal
from companion.storage import campaigns, schema
from companion.storage.database import Database, explained, move_into_place, unfinished
from companion.storage.thinning import worth_keeping

_NAME = re.compile(r"(\d+)-(\d{8}T\d{6})-([a-z]+)\.sqlite")


class Occasion(Enum):
    """A snapshot is a daily one, or was taken just before one of the others."""

    DAILY = "daily"
    UPGRADE = "upgrade"
    RESTORE = "restore"
    IMPORT = "import"
    DELETION = "deletion"


@dataclass(frozen=True)
class Snapshot:
    # Orders the snapshots, since a clock can be set back.
    number: int
    taken: datetime
    occasion: Occasion
    path: Path


def _folder(database: Path) -> Path:
    return database.with_name("snapshots")


def listed(database: Path) -> list[Snapshot]:
    """Newest first, from the file names alone."""
    found = []
    with explained():
        for path in _folder(database).glob("*.sqlite"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    taken = datetime.fromisoformat(name[2])
                    found.append(Snapshot(int(name[1]), taken, Occasion(name[3]), path))
    return sorted(found, key=lambda snapshot: (snapshot.number, snapshot.taken), reverse=True)


def take(database: Path, now: datetime, occasion: Occasion) -> None:
    """Writes, verifies and renames the new one, and only then thins the others."""
    number = max((snapshot.number for snapshot in listed(database)), default=0) + 1
    path = _folder(database) / f"{number:06}-{now:%Y%m%dT%H%M%S}-{occasion.value}.sqlite"
    with unfinished(path) as part:
        Database(database).copy_to(part)
        schema.inspect(part, thorough=True)
        move_into_place(part, path)
    _thin(database)


def _thin(database: Path) -> None:
    snapshots = listed(database)
    kept = worth_keeping([snapshot.taken for snapshot in snapshots])
    spare = [snapshot.path for position, snapshot in enumerate(snapshots) if position not in kept]
    left_by_a_kill = _folder(database).glob("*.sqlite.part*")
    for path in (*spare, *left_by_a_kill):
        with suppress(OSError):
            path.unlink()


def daily_is_due(database: Path, today: date) -> bool:
    """Once a day, provided that a campaign has changed since the newest snapshot."""
    snapshots = listed(database)
    if any(s.occasion is Occasion.DAILY and s.taken.date() == today for s in snapshots):
        return False
    now = _groups(database)
    try:
        return now != (_groups(snapshots[0].path) if snapshots else [])
    except Refusal:
        return True


def _groups(path: Path) -> list[campaigns.Group]:
    with Database(path).reading() as connection:
        return campaigns.list_groups(connection)
