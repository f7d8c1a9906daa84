"""The database, with a record of what is known to be sound, so that a copy checks only the rest."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from companion.rules.records.campaign import Campaign
from companion.storage import schema
from companion.storage.copies import checksum
from companion.storage.database import Connection, Database
from companion.storage.failures import as_refusals
from companion.storage.rows import campaigns

# Above this many unchecked campaigns, loading all at once is quicker than loading each.
_LOADED_SINGLY = 10

# A file's header without its counters, which differ in a copy, and all the rest of it.
_Contents = tuple[bytes, bytes]


class VerifiedDatabase(Database):
    """Reads the file after each of its own writes, and again just before the next commit.

    While both match, nothing else has changed a byte, so what was checked once is still sound.
    Once they differ, the next copy checks everything.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        # The file as it was left, or None while its structure is not known to be sound.
        self._left: _Contents | None = None
        # The ids and revisions of the campaigns that were read whole.
        self._checked: set[tuple[str, str]] = set()

    def trust_structure(self) -> None:
        """Notes that the file has just passed SQLite's thorough check."""
        self._left = _contents_at(self.path)

    def trust(self, campaign: Campaign) -> None:
        """Notes that this campaign has just been loaded, which verifies its rows."""
        self._checked.add((campaign.id, campaign.revision))

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # Closing any handle on a file drops SQLite's locks, so this one outlasts the transaction.
        with (
            as_refusals(),
            self.path.open("rb", buffering=0) as file,
            super().writing() as connection,
        ):
            yield connection
            # SQLite writes nothing to the file before the commit.
            is_untouched = self._is_as_left(_contents_of(file))
        self._left = _contents_at(self.path) if is_untouched else None

    def copy_verified(self, path: Path) -> None:
        """Copies the file, checks the copy and seals it. Refuses a damaged file."""
        self.copy_to(path)
        contents = _contents_at(path)
        if not self._is_as_left(contents):
            self._left, self._checked = None, set()
            if schema.inspect(path, thorough=True) != schema.revisions()[-1]:
                with Database(path).writing() as connection:
                    checksum.seal(connection)
                return
        with Database(path).writing() as connection:
            self._checked = self._check_rows(connection)
            checksum.seal_outline(connection)
        self._left = contents

    def _check_rows(self, connection: Connection) -> set[tuple[str, str]]:
        """Reads all that is still unchecked. Returns the ids and revisions of all campaigns."""
        stored = {(group.id, group.revision) for group in campaigns.list_groups(connection)}
        unchecked = stored - self._checked
        is_all = len(unchecked) > _LOADED_SINGLY or not self._checked
        checksum.verify_rows(connection, None if is_all else [key for key, _revision in unchecked])
        return stored

    def _is_as_left(self, contents: _Contents | None) -> bool:
        return self._left is not None and self._left == contents


def _contents_at(path: Path) -> _Contents | None:
    with suppress(OSError), path.open("rb", buffering=0) as file:
        return _contents_of(file)
    return None


def _contents_of(file: BinaryIO) -> _Contents | None:
    """Reads the bytes themselves, which compare several times faster than they are summed."""
    with suppress(OSError):
        header = file.read(100)
        return header[:24] + header[28:40] + header[44:92], file.read()
    return None
