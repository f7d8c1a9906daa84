"""Earlier versions: verified copies of the database, in a folder beside it."""

import re
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from pathlib import Path

from companion.messages import Refusal
from companion.storage.copies.thinning import newest_of_each, worth_keeping
from companion.storage.copies.verified import VerifiedDatabase
from companion.storage.database import Database
from companion.storage.failures import as_refusals
from companion.storage.rows import campaigns
from companion.storage.safe_files import move_into_place, temporary_in_data_folder

_NAME = re.compile(r"(\d+)-(\d{8}T\d{6})-([a-z]+)\.sqlite")


class Occasion(Enum):
    """Why an earlier version was taken: daily, or just before the named event."""

    DAILY = "daily"
    UPGRADE = "upgrade"
    RESTORE = "restore"
    IMPORT = "import"
    DELETION = "deletion"
    # The single copy that follows every change. It is not listed as an earlier version.
    LATEST = "latest"


# This many of each occasion always stay. A deleted group may be in no other file.
_ALWAYS_KEPT = {Occasion.DELETION: 10, Occasion.RESTORE: 1, Occasion.IMPORT: 1, Occasion.UPGRADE: 1}


@dataclass(frozen=True)
class HeldGroup:
    id: str
    name: str
    games: int


@dataclass(frozen=True)
class EarlierVersion:
    # The number orders the earlier versions, since a clock can be set back.
    number: int
    taken: datetime
    occasion: Occasion
    path: Path


def _folder(database: Path) -> Path:
    return database.with_name("snapshots")


def _folder_of_latest(database: Path) -> Path:
    return database.with_name("latest")


def listed(database: Path) -> list[EarlierVersion]:
    """Lists the earlier versions, newest first, from the file names alone."""
    return _newest_first(_in(_folder(database)))


def with_latest(database: Path) -> list[EarlierVersion]:
    """Lists the earlier versions and the latest copy, newest first."""
    return _newest_first([*listed(database), *_in(_folder_of_latest(database))])


def groups_in(copy: Path) -> list[HeldGroup]:
    """Lists a copy's groups, the last changed first. It suits any revision and checks nothing."""
    query = """
        SELECT id, name, (SELECT count(*) FROM games WHERE campaign_id = campaigns.id)
        FROM campaigns ORDER BY recency DESC
    """
    with as_refusals(), closing(Database(copy).connect()) as connection:
        return [HeldGroup(key, str(name), games) for key, name, games in connection.execute(query)]


def _in(folder: Path) -> list[EarlierVersion]:
    found = []
    with as_refusals():
        for path in folder.glob("*.sqlite"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    taken = datetime.fromisoformat(name[2])
                    found.append(EarlierVersion(int(name[1]), taken, Occasion(name[3]), path))
    return found


def _newest_first(versions: list[EarlierVersion]) -> list[EarlierVersion]:
    return sorted(versions, key=lambda version: (version.number, version.taken), reverse=True)


def _next_name(database: Path, now: datetime, occasion: Occasion) -> str:
    number = max((version.number for version in with_latest(database)), default=0) + 1
    return f"{number:06}-{now:%Y%m%dT%H%M%S}-{occasion.value}.sqlite"


def take(source: VerifiedDatabase, now: datetime, occasion: Occasion) -> None:
    """Writes, verifies and renames a new earlier version, and only then thins the others."""
    database = source.path
    _copy(source, _folder(database) / _next_name(database, now, occasion))
    versions = listed(database)
    kept = worth_keeping([version.taken for version in versions])
    kept |= newest_of_each([version.occasion for version in versions], _ALWAYS_KEPT)
    _remove(version for position, version in enumerate(versions) if position not in kept)


def _copy(source: VerifiedDatabase, path: Path) -> None:
    with temporary_in_data_folder(path) as part:
        source.copy_verified(part)
        move_into_place(part, path)


def _remove(versions: Iterable[EarlierVersion]) -> None:
    for version in versions:
        with suppress(OSError):
            version.path.unlink()


def keep_latest(source: VerifiedDatabase, now: datetime) -> bool:
    """Brings the latest copy up to date. Returns False if it already was."""
    database = source.path
    folder = _folder_of_latest(database)
    if not _has_changed(database, _newest_first(_in(folder))):
        return False
    _copy(source, folder / _next_name(database, now, Occasion.LATEST))
    _remove(_newest_first(_in(folder))[1:])
    return True


def turn_latest_into_version(database: Path) -> None:
    """Turns the latest copy into an earlier version, which later changes will not overwrite."""
    for latest in _in(_folder_of_latest(database)):
        with as_refusals():
            _folder(database).mkdir(exist_ok=True)
            name = _next_name(database, latest.taken, Occasion.RESTORE)
            move_into_place(latest.path, _folder(database) / name)


def daily_is_due(database: Path, today: date) -> bool:
    """Whether today has no daily version, and a campaign has changed since the newest version."""
    versions = listed(database)
    if any(s.occasion is Occasion.DAILY and s.taken.date() == today for s in versions):
        return False
    return _has_changed(database, versions)


def _has_changed(database: Path, newest_first: list[EarlierVersion]) -> bool:
    now = _groups(database)
    try:
        return now != (_groups(newest_first[0].path) if newest_first else [])
    except Refusal:
        return True


def _groups(path: Path) -> list[campaigns.Group]:
    with Database(path).reading() as connection:
        return campaigns.list_groups(connection)
