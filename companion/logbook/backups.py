"""Files to take away: backups and spreadsheets."""

import re
from dataclasses import dataclass
from datetime import datetime

from companion.logbook.book import Group, Logbook
from companion.messages import Message, Refusal
from companion.rules.limits import name_key
from companion.storage import backups, campaigns
from companion.storage.failures import Stale

REMIND_FROM_GAMES = 5
MAX_MEGABYTES = 200
_LAST_EXPORT = "last_export"


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Backup(File):
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Standing:
    last_export: datetime | None
    # Games that no backup file holds as they are now.
    games_only_here: int

    @property
    def remind(self) -> bool:
        return self.games_only_here >= REMIND_FROM_GAMES


def make_backup(book: Logbook, campaign_id: str | None = None) -> Backup:
    """Of one campaign or all. Call `record_export` once the file has left the app."""
    data, groups = backups.write(book.database, campaign_id)
    # The app must be able to restore whatever it has saved.
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Refusal(
            Message(
                "With its photos, this backup would pass {most} MB. "
                "Save one group at a time, or remove some photos.",
                most=MAX_MEGABYTES,
            )
        )
    name = file_name(book, groups[0].name if campaign_id else "", "sqlite")
    return Backup(name, data, tuple(groups))


async def record_export(book: Logbook, backup: Backup) -> None:
    unchanged = set(backup.groups) & set(book.groups())
    await book.commit(
        settings={_LAST_EXPORT: book.host.now().isoformat(timespec="seconds")},
        backed_up=[group.id for group in unchanged],
    )


def standing(book: Logbook) -> Standing:
    """Loads no campaign."""
    with book.database.reading() as connection:
        only_here = campaigns.count_games_without_backup(connection)
    last = book.settings.get(_LAST_EXPORT)
    return Standing(datetime.fromisoformat(last) if last else None, only_here)


def make_spreadsheet(book: Logbook, campaign_id: str | None = None, separator: str = ",") -> File:
    """The games of one campaign or all, as CSV. It does not count as a backup."""
    from companion.exchange.csv_export import write_csv

    groups = [group for group in book.groups() if campaign_id in (None, group.id)]
    if campaign_id and not groups:
        raise Stale
    groups.sort(key=lambda group: name_key(group.name))
    data = write_csv([book.progress_of(g) for g in groups], campaign_id is not None, separator)
    return File(file_name(book, groups[0].name if campaign_id else "", "csv"), data)


def file_name(book: Logbook, group: str, ending: str) -> str:
    words = re.findall(r"\w+", group.lower()[:40])
    return "-".join(("dorfromantik", *words, f"{book.today()}.{ending}"))
