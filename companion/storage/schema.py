"""Creating, inspecting and upgrading a database file."""

import sqlite3
from operator import ne
from pathlib import Path

from companion import bundled
from companion.messages import Message
from companion.rules.editions import EDITIONS
from companion.storage.database import Database
from companion.storage.failures import Damaged, Foreign, TooNew, Unavailable, as_refusals
from companion.storage.safe_files import (
    journal_of,
    place_unless_taken,
    temporary_in_data_folder,
    write_synced,
)

APPLICATION_ID = 0x446F7266  # "Dorf"
SIGNATURE = b"SQLite format 3\0"
_HEADER_SIZE = 100  # bytes
_DISK_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)


def revisions() -> list[str]:
    """Lists revisions oldest first, from file names, as importing Alembic would slow the start."""
    files = (bundled.MIGRATIONS / "versions").glob("[0-9][0-9][0-9][0-9]_*.py*")
    return sorted({file.name[:4] for file in files})


def ready_made() -> Path:
    """Returns the path of the empty, up-to-date database that the offline app's build makes."""
    return bundled.MIGRATIONS / f"empty-{''.join(revisions()[-1:])}.sqlite"


def create(path: Path) -> None:
    with temporary_in_data_folder(path) as part:
        if ready_made().exists():
            write_synced(part, ready_made().read_bytes())
        else:
            upgrade(part)
        if not path.exists():
            # SQLite would play the journal of a vanished file into the new one.
            journal_of(path).unlink(missing_ok=True)
            place_unless_taken(part, path)


def inspect(path: Path, *, thorough: bool = False) -> str:
    """Returns the revision of a sound file of ours. Any other file is refused and left as it is."""
    _check_header(path)
    with Database(path).reading() as connection:
        ask = connection.exec_driver_sql
        revision = ask("SELECT version_num FROM alembic_version").scalar()
        if not isinstance(revision, str):
            raise Damaged(Message("it names no format version"))
        # SQLite reads the missing end of a last page as zeros.
        pages, page_size = (ask(f"PRAGMA page_{what}").scalar_one() for what in ("count", "size"))
        if path.stat().st_size < pages * page_size:
            raise Damaged(Message("it is cut short"))
        check = "integrity_check" if thorough else "quick_check"
        if ask(f"PRAGMA {check}(1)").scalar() != "ok" or ask("PRAGMA foreign_key_check").first():
            raise Damaged(Message("it fails SQLite’s own check"))
        # The revision is judged last, as damage can make a file look newer.
        if revision not in revisions():
            raise TooNew
        unknown = set(ask("SELECT edition FROM campaigns").scalars()) - EDITIONS.keys()
        if any(map(_is_garbled, unknown)):
            raise Damaged(Message("a stored value cannot be read"))
        if unknown:
            raise TooNew
        return revision


def _is_garbled(edition: object) -> bool:
    """Whether an unknown key is damage: it differs from a known edition's by one letter."""
    return not isinstance(edition, str) or any(
        len(edition) == len(known) and sum(map(ne, edition, known)) == 1 for known in EDITIONS
    )


def _check_header(path: Path) -> None:
    """Refuses a file that is not ours. It avoids SQLite, which may write to a file on opening."""
    with as_refusals(), path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
    if not header:
        raise Damaged(Message("it is empty"))
    if not header.startswith(SIGNATURE):
        raise Damaged(Message("it is not a database"))
    if len(header) < _HEADER_SIZE:
        raise Damaged(Message("it is cut short"))
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise Foreign


def needs_upgrade(path: Path) -> bool:
    # Only the thorough check compares an index with its table, and a bad index hides games.
    return inspect(path, thorough=True) != revisions()[-1]


def upgrade(path: Path, to: str | None = None) -> None:
    """Upgrades in one transaction. With `to`, only the tables change and nothing is converted."""
    from alembic import command
    from alembic.config import Config

    from companion.storage import converting

    config = Config()
    config.set_main_option("script_location", str(bundled.MIGRATIONS).replace("%", "%%"))
    # Native builds ship only .pyc files.
    config.set_main_option("sourceless", "true")
    # With foreign keys on, a batch migration would silently delete the child rows.
    with Database(path, foreign_keys=False).writing() as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, to or "head")
            if to is None:
                converting.finish(connection)
        except Exception as error:
            # A full or read-only disk is named as such; any other cause is of no use to players.
            if getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF in _DISK_ERRORS:
                raise
            raise _not_upgraded() from error
        ask = connection.exec_driver_sql
        reached = ask("SELECT version_num FROM alembic_version").scalar()
        wanted = [to] if to else revisions()[-1:]
        if [reached] != wanted or ask("PRAGMA foreign_key_check").first():
            raise _not_upgraded()


def _not_upgraded() -> Unavailable:
    return Unavailable(Message("The data file could not be upgraded, and is unchanged."))
