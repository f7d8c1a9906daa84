"""The command `export`, and which files it may replace."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path

from companion.cli import reports
from companion.cli.chronicle import ChronicleFile, make_chronicle
from companion.cli.files import Failure, opened, using
from companion.exchange.chronicle_file import holds_games, is_chronicle, photos_in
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


def export(options: argparse.Namespace) -> None:
    path = options.file
    _check_ending(path)
    wants_chronicle = path.suffix.lower() in (".html", ".htm")
    if not wants_chronicle and (options.year is not None or options.language):
        raise Failure("--year and --language are for a chronicle, whose name ends in .html.")
    with opened(options.data_dir, only_reads=True) as book:
        group = None if options.group is None else find_group(book, options.group)
        if options.group is not None and group is None:
            raise Failure(f"There is no group called “{options.group}”.")
        file: backups.Export
        if wants_chronicle:
            file = make_chronicle(book, group, options.year, options.language)
        elif path.suffix.lower() == ".csv":
            separator = ";" if options.semicolons else ","
            file = backups.make_spreadsheet(book, group.id if group else None, separator)
        else:
            file = backups.make_backup(book, group.id if group else None)
        no_games = f"{f'“{group.name}”' if group else options.data_dir} has no games"
        with using(path):
            _check_place(path, Host(options.data_dir).database_path)
            # A script may have made an empty file for the export.
            if path.exists() and path.stat().st_size and not options.force:
                _check_is_own(path, file)
                if not file.games and _holds_more(path, file):
                    raise Failure(f"{no_games}, so {path} was left as it is. --force replaces it.")
                if _holds_lost_photos(path, file):
                    raise Failure(
                        f"{path} holds photos that the data folder has lost. "
                        f"{'Choose another name' if wants_chronicle else 'Import it first'}, "
                        "or replace it with --force."
                    )
            _write(path, file.data)
        whose = f", the chronicle of {file.whose}" if isinstance(file, ChronicleFile) else ""
        print(f"Wrote {path}{whose}." if file.games else f"Wrote {path}, but {no_games}.")
        for gap in file.lacking if isinstance(file, backups.Backup | ChronicleFile) else ():
            lost = reports.photos_of(gap.group, gap.numbers, gap.cards)
            print(f"It lacks {lost}: lost or damaged in the data folder.")
        if isinstance(file, backups.Backup):
            # Export also works from a full or read-only folder, where it cannot be recorded.
            with suppress(Refusal):
                asyncio.run(backups.record_export(book, file))


def _check_ending(path: Path) -> None:
    # Android shares a backup with the ending .sqlite.txt.
    if path.suffix.lower() in _OTHER_FORMATS and not path.name.lower().endswith(".sqlite.txt"):
        raise Failure(
            f"{path}: export writes no {path.suffix} files. "
            "End the name in .csv for a spreadsheet, in .html for a chronicle, "
            "or in .sqlite for a backup."
        )


def _check_place(path: Path, database: Path) -> None:
    """Not even --force writes over the data file that is being exported."""
    is_database = path.resolve() == database.resolve() or (
        path.exists() and database.exists() and path.samefile(database)
    )
    if is_database or (path.exists() and not path.is_file()):
        raise Failure(f"{path} cannot be overwritten. Please choose another file name.")


def _check_is_own(path: Path, new: backups.Export) -> None:
    from companion.exchange.csv_export import is_export

    if isinstance(new, backups.Backup):
        kind, is_own = "a backup", is_backup(path) and not _is_in_use(path.resolve())
    else:
        with path.open("rb") as old:
            start = old.read(4096)
        if isinstance(new, ChronicleFile):
            kind, is_own = "a chronicle", is_chronicle(start)
        else:
            kind, is_own = "a spreadsheet", is_export(start)
    if not is_own:
        raise Failure(
            f"{path} exists, and is not {kind} as this app writes it. "
            "Please choose another file name, or replace it with --force."
        )


def _is_in_use(path: Path) -> bool:
    """Whether the file is a data file or its copy, which after a restore may look like a backup."""
    beside, above = (Host(folder).database_path for folder in (path.parent, path.parent.parent))
    is_database = path == beside and bool(earlier_versions.with_latest(beside))
    return is_database or any(copy.path == path for copy in earlier_versions.with_latest(above))


def _holds_more(own: Path, without_games: backups.Export) -> bool:
    if isinstance(without_games, backups.Backup):
        ids = {group.id for group in without_games.groups}
        return any(group.games or group.id not in ids for group in earlier_versions.groups_in(own))
    if isinstance(without_games, ChronicleFile):
        return holds_games(own.read_bytes())
    return len(own.read_bytes().splitlines()) > 1


def _holds_lost_photos(own: Path, new: backups.Export) -> bool:
    if isinstance(new, ChronicleFile) and new.lacking:
        return bool(photos_in(own.read_bytes()) & (new.photos - photos_in(new.data)))
    if not (isinstance(new, backups.Backup) and new.lacking):
        return False
    before, now = restoring.read_backup(own.read_bytes()), restoring.read_backup(new.data)
    with_both = backups.missing_photos(now.campaigns, (*now.photos, *before.photos))
    return set(with_both) != set(new.lacking)


def _write(path: Path, data: bytes) -> None:
    """An older file stays until the new one has been read back from the disk."""
    with temporary_beside(path.resolve()) as part:
        write_synced(part, data)
        if part.read_bytes() != data:
            raise Failure(f"{path} was not saved: the disk did not give back what was written.")
        move_into_place(part, path.resolve())
