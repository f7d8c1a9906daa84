"""Files to take away: backups and spreadsheets."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import datetime

from companion.logbook.book import Group, Handling, Logbook
from companion.messages import Message, Refusal
from companion.rules.records.campaign import Campaign
from companion.rules.records.limits import name_key
from companion.storage.copies import backups
from companion.storage.failures import BadBackup, Stale
from companion.storage.photos import Photo
from companion.storage.rows import campaigns

REMIND_FROM_GAMES = 5
MAX_MEGABYTES = 200
_LAST_EXPORT = "last_export"


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Export(File):
    games: int


@dataclass(frozen=True)
class MissingPhotos:
    """The numbers of a group's games whose photos a backup lacks, and how many cards' it lacks."""

    group: str
    numbers: tuple[int, ...]
    cards: int = 0


@dataclass(frozen=True)
class Backup(Export):
    groups: tuple[Group, ...]
    lacking: tuple[MissingPhotos, ...]


@dataclass(frozen=True)
class BackupState:
    last_export: datetime | None
    # Games that no backup file holds as they are now.
    games_only_here: int

    @property
    def remind(self) -> bool:
        return self.games_only_here >= REMIND_FROM_GAMES


def make_backup(book: Logbook, campaign_id: str | None = None) -> Backup:
    """Writes a backup of one campaign or all, and checks it by reading it back.

    Call `record_export` once the file has left the app.
    """
    data, groups, here = _written(book, campaign_id)
    # The app must be able to restore whatever it has saved.
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Refusal(
            Message(
                "With its photos, this backup would pass {most} MB. "
                "Save one group at a time, or remove some photos.",
                most=MAX_MEGABYTES,
            )
        )
    photos = _read_back(data, here)
    name = file_name(book, groups[0].name if campaign_id else "", "sqlite")
    games = sum(len(campaign.games) for campaign in here)
    return Backup(name, data, games, tuple(groups), missing_photos(here, photos))


def _written(book: Logbook, campaign_id: str | None) -> tuple[bytes, list[Group], list[Campaign]]:
    """Returns a backup, its groups, and their campaigns from the app at the same revision."""
    # Another command may save between writing the file and loading the campaigns.
    for _ in range(3):
        data, groups = backups.write(book.database, campaign_id)
        here = [book.progress_of(groups[0]).campaign] if campaign_id else book.campaigns()
        if {(c.id, c.revision) for c in here} == {(g.id, g.revision) for g in groups}:
            return data, groups, here
    raise Stale


def _read_back(data: bytes, here: Iterable[Campaign]) -> tuple[Photo, ...]:
    """Reads the file as a restore does, and returns its photos."""
    try:
        held = backups.read_whole(data)
    except BadBackup as refusal:
        raise Refusal(
            Message(
                "No backup was saved, because it could not be restored. {reason}",
                reason=refusal.message,
            )
        ) from refusal
    by_id = {campaign.id: campaign for campaign in held.campaigns}
    for campaign in here:
        twin = by_id.get(campaign.id)
        if twin is None or twin != campaign or twin.edits != campaign.edits:
            raise Refusal(
                Message(
                    "No backup was saved, because “{name}” would not come back from it as it is.",
                    name=campaign.name,
                )
            )
    return held.photos


def missing_photos(held: Iterable[Campaign], photos: Iterable[Photo]) -> tuple[MissingPhotos, ...]:
    names = {photo.name for photo in photos}
    gaps = (
        MissingPhotos(
            one.name, games_lacking(one, names), sum(n not in names for _, n in one.card_photos)
        )
        for one in held
    )
    return tuple(gap for gap in gaps if gap.numbers or gap.cards)


def games_lacking(campaign: Campaign, photos: Container[str]) -> tuple[int, ...]:
    """Lists the numbers of the games whose photo is not among `photos`."""
    return tuple(n for n, g in enumerate(campaign.games, 1) if g.photo and g.photo not in photos)


async def record_export(book: Logbook, backup: Backup) -> None:
    unchanged = set(backup.groups) & set(book.groups())
    await book.commit(
        settings={_LAST_EXPORT: book.host.now().isoformat(timespec="seconds")},
        handling=Handling(backed_up=[group.id for group in unchanged]),
    )


def standing(book: Logbook) -> BackupState:
    """Says when the last backup was made and how many games it lacks, loading no campaign."""
    with book.database.reading() as connection:
        only_here = campaigns.count_games_without_backup(connection)
    last = book.settings.get(_LAST_EXPORT)
    return BackupState(datetime.fromisoformat(last) if last else None, only_here)


def make_spreadsheet(book: Logbook, campaign_id: str | None = None, separator: str = ",") -> Export:
    """Exports the games of one campaign or all as CSV. That does not count as a backup."""
    from companion.exchange.sheets.csv_export import write_csv

    groups = [group for group in book.groups() if campaign_id in (None, group.id)]
    if campaign_id and not groups:
        raise Stale
    groups.sort(key=lambda group: name_key(group.name))
    played = [book.progress_of(group) for group in groups]
    name = file_name(book, groups[0].name if campaign_id else "", "csv")
    return Export(name, write_csv(played, separator), sum(len(one.outcomes) for one in played))


def file_name(book: Logbook, group: str, ending: str) -> str:
    words = re.findall(r"\w+", group.lower()[:40])
    return "-".join(("dorfromantik", *words, f"{book.today()}.{ending}"))
