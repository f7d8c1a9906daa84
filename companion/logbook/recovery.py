"""The ways on when the database is damaged, foreign or missing. The old file is always kept."""

from contextlib import suppress
from dataclasses import dataclass, replace

from companion.logbook.backups import File
from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.rescuing import Rescue, piece_together
from companion.logbook.restoring import Contents
from companion.logbook.snapshots import Snapshot, list_snapshots, read_snapshot
from companion.rules.campaign import Campaign
from companion.storage import backups
from companion.storage.database import explained
from companion.storage.failures import BadBackup
from companion.storage.replacing import SetAside, database_of, replace_database, set_aside_files
from companion.storage.salvage import Salvage, salvage
from companion.storage.snapshots import with_latest


@dataclass(frozen=True)
class Offer:
    snapshot: Snapshot
    campaigns: tuple[Campaign, ...]


def newest_good_snapshot(host: Host) -> Offer | None:
    """Passes over snapshots that fail verification or hold no campaign.

    Refuses when the disk is at fault, since that says nothing about the snapshots.
    """
    for snapshot in list_snapshots(host):
        with suppress(BadBackup):
            if campaigns := read_snapshot(snapshot).campaigns:
                return Offer(snapshot, campaigns)
    return None


def plan_rescue(host: Host) -> Rescue:
    """Changes nothing. Refuses when the disk is at fault."""
    file = damaged_file(host)
    found = salvage(file.data) if file else Salvage()
    for snapshot in with_latest(host.database_path):
        with suppress(BadBackup):
            copy = read_snapshot(snapshot).campaigns
            if found.settings is None:
                found = replace(found, settings=salvage(snapshot.path.read_bytes()).settings)
            return piece_together(found, copy, snapshot.taken)
    return piece_together(found, (), None)


async def bring_back(host: Host, rescue: Rescue) -> Logbook:
    return await _start_from(
        host, database_of(rescue.campaigns, rescue.drafts or {}, rescue.settings)
    )


def set_aside(host: Host) -> list[SetAside]:
    """The damaged files that recovery has kept, newest first."""
    return set_aside_files(host.database_path)


def set_aside_file(kept: SetAside) -> File:
    with explained():
        return File(f"dorfromantik-{kept.path.name}", kept.path.read_bytes())


def read_set_aside(kept: SetAside) -> Contents:
    """What the file still yields, for `restoring.preview`."""
    rescue = piece_together(salvage(set_aside_file(kept).data), (), None)
    return Contents(rescue.campaigns, is_snapshot=True)


def damaged_file(host: Host) -> File | None:
    """None when the file is missing."""
    with explained():
        if not host.database_path.exists():
            return None
        name = f"dorfromantik-damaged-{host.now().date()}.sqlite"
        return File(name, host.database_path.read_bytes())


async def restore_snapshot(host: Host, snapshot: Snapshot) -> Logbook:
    with explained():
        data = snapshot.path.read_bytes()
    return await restore_backup(host, data)


async def restore_backup(host: Host, data: bytes) -> Logbook:
    backups.read(data)
    return await _start_from(host, data)


async def start_empty(host: Host) -> Logbook:
    return await _start_from(host, b"")


async def _start_from(host: Host, data: bytes) -> Logbook:
    replace_database(host.database_path, data, host.now())
    await host.make_durable()
    book = await open_logbook(host)
    await book.keep_latest_copy()
    return book
