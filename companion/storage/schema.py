"""Creating, inspecting and upgrading a database file."""

from pathlib import Path

from companion import bundled
from companion.messages import Message
from companion.storage.database import Database, explained
from companion.storage.failures import Damaged, Foreign, TooNew, Unavailable

APPLICATION_ID = 0x446F7266  # "Dorf"


def revisions() -> list[str]:
    """Oldest first. Read from the file names, as importing Alembic would slow every start."""
    files = (bundled.MIGRATIONS / "versions").glob("[0-9][0-9][0-9][0-9]_*.py*")
    return sorted({file.name[:4] for file in files})


def create(path: Path) -> None:
    """Builds the file under another name, so that a killed first start leaves no half of one."""
    unfinished = path.with_name(f"{path.name}.new")
    with explained():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        _migrate(Database(unfinished, create=True, foreign_keys=False))
        unfinished.replace(path)


def inspect(path: Path) -> str:
    """The revision of a sound file of ours. Any other file is refused and left as it is."""
    with explained():
        if path.stat().st_size == 0:
            raise Damaged(Message("it is empty"))
    with Database(path).reading() as connection:
        ask = connection.exec_driver_sql
        if ask("PRAGMA application_id").scalar() != APPLICATION_ID:
            raise Foreign
        revision = ask("SELECT version_num FROM alembic_version").scalar()
        if revision is None:
            raise Damaged(Message("it names no format version"))
        if revision not in revisions():
            raise TooNew
        if ask("PRAGMA quick_check(1)").scalar() != "ok" or ask("PRAGMA foreign_key_check").first():
            raise Damaged(Message("it fails SQLite’s own check"))
        return str(revision)


def needs_upgrade(path: Path) -> bool:
    return inspect(path) != revisions()[-1]


def upgrade(path: Path) -> None:
    # With foreign keys on, a batch migration would silently delete the child rows.
    _migrate(Database(path, foreign_keys=False))


def _migrate(database: Database) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(bundled.MIGRATIONS).replace("%", "%%"))
    # Native builds ship only .pyc files.
    config.set_main_option("sourceless", "true")
    with database.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        ask = connection.exec_driver_sql
        reached = ask("SELECT version_num FROM alembic_version").scalar()
        if [reached] != revisions()[-1:] or ask("PRAGMA foreign_key_check").first():
            raise Unavailable(Message("The data file could not be upgraded, and is unchanged."))
