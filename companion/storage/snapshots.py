"""Verified copies of the database, in a folder beside it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from pathlib import Path

from companion.messages import Refusal
from companion.storage import campaigns, checksum, schema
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
    # Not among the listed ones: the one copy that follows every change.
    LATEST = "latest"


@dataclass(frozen=True)
class Snapshot:
    # Orders the snapshots, since a clock can be set back.
    number: int
    taken: datetime
    occasion: Occasion
    path: Path


def _folder(database: Path) -> Path:
    return database.with_name("snapshots")


def _folder_of_latest(database: Path) -> Path:
    return database.with_name("latest")


def listed(database: Path) -> list[Snapshot]:
    """Newest first, from the file names alone."""
    return _newest_first(_in(_folder(database)))


def with_latest(database: Path) -> list[Snapshot]:
    """Every copy that there is, newest first."""
    return _newest_first([*listed(database), *_in(_folder_of_latest(database))])


def _in(folder: Path) -> list[Snapshot]:
    found = []
    with explained():
        for path in folder.glob("*.sqlite"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    taken = datetime.fromisoformat(name[2])
                    found.append(Snapshot(int(name[1]), taken, Occasion(name[3]), path))
    return found


def _newest_first(snapshots: list[Snapshot]) -> list[Snapshot]:
    return sorted(snapshots, key=lambda snapshot: (snapshot.number, snapshot.taken), reverse=True)


def _next_name(database: Path, now: datetime, occasion: Occasion) -> str:
    number = max((snapshot.number for snapshot in with_latest(database)), default=0) + 1
    return f"{number:06}-{now:%Y%m%dT%H%M%S}-{occasion.value}.sqlite"


def take(database: Path, now: datetime, occasion: Occasion) -> None:
    """Writes, verifies and renames the new one, and only then thins the others."""
    _copy(database, _folder(database) / _next_name(database, now, occasion))
    snapshots = listed(database)
    kept = worth_keeping([snapshot.taken for snapshot in snapshots])
    _remove(snapshot for position, snapshot in enumerate(snapshots) if position not in kept)


def _copy(database: Path, path: Path) -> None:
    with unfinished(path) as part:
        Database(database).copy_to(part)
        schema.inspect(part, thorough=True)
        with Database(part).writing() as connection:
            checksum.seal(connection)
        move_into_place(part, path)


def _remove(snapshots: Iterable[Snapshot]) -> None:
    for snapshot in snapshots:
        with suppress(OSError):
            snapshot.path.unlink()


def keep_latest(database: Path, now: datetime) -> bool:
    """Brings the latest copy up to date. False if it was so already."""
    folder = _folder_of_latest(database)
    if not _has_changed(database, _newest_first(_in(folder))):
        return False
    _copy(database, folder / _next_name(database, now, Occasion.LATEST))
    _remove(_newest_first(_in(folder))[1:])
    return True


def list_latest(database: Path) -> None:
    """Makes the latest copy a snapshot, which the changes to come will not overwrite."""
    for latest in _in(_folder_of_latest(database)):
        with explained():
            _folder(database).mkdir(exist_ok=True)
            name = _next_name(database, latest.taken, Occasion.RESTORE)
            move_into_place(latest.path, _folder(database) / name)


def daily_is_due(database: Path, today: date) -> bool:
    """Once a day, provided that a campaign has changed since the newest snapshot."""
    snapshots = listed(database)
    if any(s.occasion is Occasion.DAILY and s.taken.date() == today for s in snapshots):
        return False
    return _has_changed(database, snapshots)


def _has_changed(database: Path, newest_first: list[Snapshot]) -> bool:
    now = _groups(database)
    try:
        return now != (_groups(newest_first[0].path) if newest_first else [])
    except Refusal:
        return True


def _groups(path: Path) -> list[campaigns.Group]:
    with Database(path).reading() as connection:
        return campaigns.list_groups(connection)
