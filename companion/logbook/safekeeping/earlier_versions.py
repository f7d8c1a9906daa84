"""The automatic earlier versions. Each is restored like a backup, so no later game is lost."""

from companion.logbook.host import Host
from companion.logbook.safekeeping.comparing import Contents
from companion.storage.copies import backups, earlier_versions
from companion.storage.copies.earlier_versions import EarlierVersion, HeldGroup, Occasion
from companion.storage.rescue.replacing import SetAside

__all__ = [
    "EarlierVersion",
    "HeldGroup",
    "Occasion",
    "SetAside",
    "groups_in",
    "list_versions",
    "read_version",
]


def list_versions(host: Host) -> list[EarlierVersion]:
    """Lists the earlier versions, newest first, without opening a file."""
    return earlier_versions.listed(host.database_path)


def groups_in(version: EarlierVersion) -> list[HeldGroup]:
    """Lists a version's groups quickly, without loading a campaign."""
    return earlier_versions.groups_in(version.path)


def read_version(version: EarlierVersion) -> Contents:
    """Reads an earlier version for `restoring.preview`."""
    held = backups.read_file(version.path)
    return Contents(held.campaigns, is_earlier_version=True, sheets=held.sheets)
