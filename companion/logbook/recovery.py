"""The ways on when the database is damaged, foreign or missing. The old file is always kept."""

from contextlib import suppress
from dataclasses import dataclass

from companion.logbook.backups import File
from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.snapshots import Snapshot, list_snapshots, read_snapshot
from companion.rules.campaign import Campaign
from companion.storage import backups
from companion.storage.database import explained
from companion.storage.failures import BadBackup
from companion.storage.replacing import replace_database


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
    return await open_logbook(host)
