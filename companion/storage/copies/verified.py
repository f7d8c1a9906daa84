"""The database, with a record of what is known to be sound, so that a copy checks only the rest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from companion.rules.records.campaign import Campaign
from companion.storage import schema
from companion.storage.copies import checksum
from companion.storage.database import Connection, Database
from companion.storage.failures import as_refusals
from companion.storage.rows import campaigns

# Above this many unchecked campaigns, loading all at once is quicker than loading each.
_LOADED_SINGLY = 10


class VerifiedDatabase(Database):
    """Fingerprints the file after each of its own writes, and again just before the next commit.

    While they match, nothing else has changed a byte, so what was checked once is still sound.
    Once they differ, the next copy checks everything.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        # None while the file's structure is not known to be sound.
        self._fingerprint: int | None = None
        # The ids and revisions of the campaigns that were read whole.
        self._checked: set[tuple[str, str]] = set()

    def trust_structure(self) -> None:
        """Notes that the file has just passed SQLite's thorough check."""
        self._fingerprint = _fingerprint_of(self.path.read_bytes)

    def trust(self, campaign: Campaign) -> None:
        """Notes that this campaign has just been loaded, which verifies its rows."""
        self._checked.add((campaign.id, campaign.revision))

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # Closing any handle on a file drops SQLite's locks, so this one outlasts the transaction.
        with as_refusals(), self.path.open("rb") as file, super().writing() as connection:
            yield connection
            # SQLite writes nothing to the file before the commit.
            is_untouched = self._is_as_left(_fingerprint_of(file.read))
        self._fingerprint = _fingerprint_of(self.path.read_bytes) if is_untouched else None

    def copy_verified(self, path: Path) -> None:
        """Copies the file, checks the copy and seals it. Refuses a damaged file."""
        self.copy_to(path)
        fingerprint = _fingerprint_of(path.read_bytes)
        if not self._is_as_left(fingerprint):
            self._fingerprint, self._checked = None, set()
            if schema.inspect(path, thorough=True) != schema.revisions()[-1]:
                with Database(path).writing() as connection:
                    checksum.seal(connection)
                return
        with Database(path).writing() as connection:
            self._checked = self._check_rows(connection)
            checksum.seal_outline(connection)
        self._fingerprint = fingerprint

    def _check_rows(self, connection: Connection) -> set[tuple[str, str]]:
        """Reads all that is still unchecked. Returns the ids and revisions of all campaigns."""
        stored = {(group.id, group.revision) for group in campaigns.list_groups(connection)}
        unchecked = stored - self._checked
        is_all = len(unchecked) > _LOADED_SINGLY or not self._checked
        checksum.verify_rows(connection, None if is_all else [key for key, _revision in unchecked])
        return stored

    def _is_as_left(self, fingerprint: int | None) -> bool:
        return self._fingerprint is not None and self._fingerprint == fingerprint


def _fingerprint_of(read: Callable[[], bytes]) -> int | None:
    """Returns a checksum of all bytes but the header's counters, which differ in a copy."""
    with suppress(OSError):
        data = read()
        return crc32(memoryview(data)[100:], crc32(data[:24] + data[28:40] + data[44:92]))
    return None
