"""The automatic snapshots. One is restored like a backup, so later games are never lost to it."""

from companion.logbook.host import Host
from companion.logbook.restoring import Contents
from companion.storage import backups, snapshots
from companion.storage.replacing import SetAside
from companion.storage.snapshots import Occasion, Snapshot

__all__ = ["Occasion", "SetAside", "Snapshot", "list_snapshots", "read_snapshot"]


def list_snapshots(host: Host) -> list[Snapshot]:
    """Newest first. Opens no file."""
    return snapshots.listed(host.database_path)


def read_snapshot(snapshot: Snapshot) -> Contents:
    """For `restoring.preview`."""
    return Contents(backups.read_file(snapshot.path), is_snapshot=True)
