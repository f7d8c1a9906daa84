"""The command `export`, and which files it may replace."""

import argparse
import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.cli import reports
from companion.cli.chronicle import ChronicleFile, make_chronicle
from companion.cli.files import Failure, opened, using
from companion.exchange.chronicle_file import holds_games, is_chronicle, photos_in
from companion.logbook.book import Group, Logbook
from companion.logbook.groups import find_group
from companion.logbook.host import Host
from companion.logbook.safekeeping import backups, restoring
from companion.messages import Refusal
from companion.storage.copies import earlier_versions
from companion.storage.copies.backup_files import is_backup
from companion.storage.safe_files import move_into_place, temporary_beside, write_synced

# Endings that promise a format which export does not write.
_OTHER_FORMATS = {
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".xltx", ".ods", ".fods", ".numbers", ".tsv", ".tab"),
    *(".json", ".xml", ".yaml", ".yml", ".bgsplay", ".sql", ".md", ".txt"),
    *(".pdf", ".docx", ".doc", ".odt", ".rtf", ".pages", ".png", ".jpg", ".jpeg"),
    *(".zip", ".gz", ".tgz", ".tar", ".7z"),
}


class _Output(ABC):
    """A file that is ready to be written. Each kind knows its own earlier files."""

    noun: str
    file: backups.Export
    # What the report adds to the file's name, and the photos that the data folder has lost.
    remark = ""
    lacking: tuple[backups.MissingPhotos, ...] = ()
    # What to do with an earlier file that still has those photos.
    remedy = "Choose another name"

    @abstractmethod
    def is_same_kind(self, old: Path) -> bool:
        """Whether this app wrote the old file as the same kind of export."""

    @abstractmethod
    def has_more(self, old: Path) -> bool:
        """Whether the old file holds more than this one, which has no games."""

    def has_lost_photos(self, old: Path) -> bool:
        """Whether the old file holds any of the photos that this one lacks."""
        return False

    def record(self, book: Logbook) -> None:
        """Notes in the logbook that the file was written. Only a backup is noted."""
        return


class _Spreadsheet(_Output):
    noun = "a spreadsheet"

    def __init__(self, book: Logbook, group: Group | None, options: argparse.Namespace) -> None:
        separator = ";" if options.semicolons else ","
        self.file = backups.make_spreadsheet(book, group.id if group else None, separator)

    def is_same_kind(self, old: Path) -> bool:
        from companion.exchange.csv_export import is_export

        return is_export(_start_of(old))

    def has_more(self, old: Path) -> bool:
        return len(old.read_bytes().splitlines()) > 1


class _Chronicle(_Output):
    noun = "a chronicle"
    file: ChronicleFile

    def __init__(self, book: Logbook, group: Group | None, options: argparse.Namespace) -> None:
        self.file = make_chronicle(book, group, options.year, options.language)
        self.remark, self.lacking = f", the chronicle of {self.file.whose}", self.file.lacking

    def is_same_kind(self, old: Path) -> bool:
        return is_chronicle(_start_of(old))

    def has_more(self, old: Path) -> bool:
        return holds_games(old.read_bytes())

    def has_lost_photos(self, old: Path) -> bool:
        return bool(photos_in(old.read_bytes()) & (self.file.photos - photos_in(self.file.data)))


class _Backup(_Output):
    noun = "a backup"
    remedy = "Import it first"
    file: backups.Backup

    def __init__(self, book: Logbook, group: Group | None, _options: argparse.Namespace) -> None:
        self.file = backups.make_backup(book, group.id if group else None)
        self.lacking = self.file.lacking

    def is_same_kind(self, old: Path) -> bool:
        return is_backup(old) and not _is_in_use(old.resolve())

    def has_more(self, old: Path) -> bool:
        ids = {group.id for group in self.file.groups}
        return any(group.games or group.id not in ids for group in earlier_versions.groups_in(old))

    def has_lost_photos(self, old: Path) -> bool:
        before, now = map(restoring.read_backup, (old.read_bytes(), self.file.data))
        with_both = backups.missing_photos(now.campaigns, (*now.photos, *before.photos))
        return set(with_both) != set(self.lacking)

    def record(self, book: Logbook) -> None:
        # Export also works from a full or read-only folder, where it cannot be recorded.
        with suppress(Refusal):
            asyncio.run(backups.record_export(book, self.file))


# Any other ending gives a backup.
_BY_ENDING: dict[str, Callable[[Logbook, Group | None, argparse.Namespace], _Output]] = {
    ".csv": _Spreadsheet,
    ".html": _Chronicle,
    ".htm": _Chronicle,
}


def export(options: argparse.Namespace) -> None:
    path = options.file
    _check_ending(path)
    kind = _BY_ENDING.get(path.suffix.lower(), _Backup)
    if kind is not _Chronicle and (options.year is not None or options.language):
        raise Failure("--year and --language are for a chronicle, whose name ends in .html.")
    with opened(options.data_dir, only_reads=True) as book:
        group = None if options.group is None else find_group(book, options.group)
        if options.group is not None and group is None:
            raise Failure(f"There is no group called “{options.group}”.")
        new = kind(book, group, options)
        no_games = f"{f'“{group.name}”' if group else options.data_dir} has no games"
        with using(path):
            _check_place(path, Host(options.data_dir).database_path)
            # A script may have made an empty file for the export.
            if path.exists() and path.stat().st_size and not options.force:
                _check_nothing_is_lost(path, new, no_games)
            _write(path, new.file.data)
        print(f"Wrote {path}{new.remark}." if new.file.games else f"Wrote {path}, but {no_games}.")
        for gap in new.lacking:
            lost = reports.photos_of(gap.group, gap.numbers, gap.cards)
            print(f"It lacks {lost}: lost or damaged in the data folder.")
        new.record(book)


def _check_ending(path: Path) -> None:
    # Android shares a backup with the ending .sqlite.txt.
    if path.suffix.lower() in _OTHER_FORMATS and not path.name.lower().endswith(".sqlite.txt"):
        raise Failure(
            f"{path}: export writes no {path.suffix} files. "
            "End the name in .csv for a spreadsheet, in .html for a chronicle, "
            "or in .sqlite for a backup."
        )


def _check_place(path: Path, database: Path) -> None:
    """Refuses a folder, and the data file that is being exported, even with --force."""
    is_database = path.resolve() == database.resolve() or (
        path.exists() and database.exists() and path.samefile(database)
    )
    if is_database or (path.exists() and not path.is_file()):
        raise Failure(f"{path} cannot be overwritten. Please choose another file name.")


def _check_nothing_is_lost(old: Path, new: _Output, no_games: str) -> None:
    """Refuses to replace a file of another kind, or one with games or photos that are gone."""
    if not new.is_same_kind(old):
        raise Failure(
            f"{old} exists, and is not {new.noun} as this app writes it. "
            "Please choose another file name, or replace it with --force."
        )
    if not new.file.games and new.has_more(old):
        raise Failure(f"{no_games}, so {old} was left as it is. --force replaces it.")
    if new.lacking and new.has_lost_photos(old):
        raise Failure(
            f"{old} holds photos that the data folder has lost. "
            f"{new.remedy}, or replace it with --force."
        )


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4096)


def _is_in_use(path: Path) -> bool:
    """Whether the file is a data file or its copy, which after a restore may look like a backup."""
    beside, above = (Host(folder).database_path for folder in (path.parent, path.parent.parent))
    is_database = path == beside and bool(earlier_versions.with_latest(beside))
    return is_database or any(copy.path == path for copy in earlier_versions.with_latest(above))


def _write(path: Path, data: bytes) -> None:
    """Writes the file. An older one stays until the new one has been read back from the disk."""
    with temporary_beside(path.resolve()) as part:
        write_synced(part, data)
        if part.read_bytes() != data:
            raise Failure(f"{path} was not saved: the disk did not give back what was written.")
        move_into_place(part, path.resolve())
