"""What to do when the database is damaged, foreign or missing. The old file is always kept."""

from contextlib import suppress
from dataclasses import replace

from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping.backups import File
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.earlier_versions import read_version
from companion.logbook.safekeeping.rescuing import Rescue, piece_together
from companion.messages import Refusal
from companion.storage.copies.earlier_versions import with_latest
from companion.storage.failures import BadBackup, TooNew, Unopenable, as_refusals
from companion.storage.rescue.replacing import (
    SetAside,
    database_of,
    replace_database,
    set_aside_files,
)
from companion.storage.rescue.salvage import Salvage, salvage


def plan_rescue(host: Host) -> Rescue:
    """Works out what can be brought back, and changes nothing. Refuses if the disk is at fault."""
    file = damaged_file(host)
    found = salvage(file.data) if file else Salvage()
    for version in with_latest(host.database_path):
        with suppress(BadBackup):
            copy = read_version(version).campaigns
            if not found.has_every_setting:
                older = salvage(version.path.read_bytes()).settings
                found = replace(found, settings={**older, **found.settings})
            return piece_together(found, copy, version.taken)
    return piece_together(found, (), None)


async def bring_back(host: Host, rescue: Rescue) -> Logbook:
    return await _start_from(host, database_of(rescue.campaigns, rescue.drafts, rescue.settings))


def set_aside(host: Host) -> list[SetAside]:
    """Lists the damaged files that recovery has kept, newest first."""
    return set_aside_files(host.database_path)


def set_aside_file(kept: SetAside) -> File:
    with as_refusals():
        return File(f"dorfromantik-{kept.path.name}", kept.path.read_bytes())


def read_set_aside(kept: SetAside) -> Contents:
    """Reads what a damaged file still yields, for `restoring.preview`."""
    rescue = piece_together(salvage(set_aside_file(kept).data), (), None)
    return Contents(rescue.campaigns, is_earlier_version=True, sheets=rescue.drafts or {})


def damaged_file(host: Host) -> File | None:
    """Returns the database as a file to save, or None if it is missing."""
    with as_refusals():
        if not host.database_path.exists():
            return None
        name = f"dorfromantik-damaged-{host.now().date()}.sqlite"
        return File(name, host.database_path.read_bytes())


async def start_empty(host: Host) -> Logbook:
    return await _start_from(host, b"")


async def _start_from(host: Host, data: bytes) -> Logbook:
    replace_database(host.database_path, data, host.now())
    await host.make_durable()
    book = await open_logbook(host)
    await book.keep_latest_copy()
    return book


def can_replace(failure: Refusal | None) -> bool:
    """Whether recovery may set the database aside. A newer version's file is sound, and stays."""
    return isinstance(failure, Unopenable) and not isinstance(failure, TooNew)
