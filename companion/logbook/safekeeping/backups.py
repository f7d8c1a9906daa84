"""Writes backups and spreadsheets, and counts the games that no backup holds."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from companion.logbook.book import Group, Logbook, WriteOptions
from companion.logbook.progress_bar import Steps, at_once
from companion.messages import Message, Refusal
from companion.rules.records.campaign import Campaign
from companion.rules.records.limits import name_key
from companion.storage.copies import backups
from companion.storage.copies.backups import scratch_file as scratch_file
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
class WrittenBackup:
    """What a backup holds and lacks, and what it shall be called."""

    name: str
    games: int
    groups: tuple[Group, ...]
    lacking: tuple[MissingPhotos, ...]


@dataclass(frozen=True)
class Backup(Export, WrittenBackup):
    """A backup with its bytes."""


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
    with scratch_file() as path:
        written = at_once(write_backup(book, campaign_id, path))
        return Backup(**vars(written), data=path.read_bytes())


def write_backup(book: Logbook, campaign_id: str | None, path: Path) -> Steps[WrittenBackup]:
    """Writes and checks a backup in a `scratch_file`, with pauses for a progress bar."""
    groups, here, photos = _write_campaigns(book, campaign_id, path)
    yield from backups.pack(book.database, path, photos)
    # The app must be able to restore whatever it has saved.
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise Refusal(
            Message(
                "With its photos, this backup would be over {most} MB. Save one group at a time, "
                "or remove some photos.",
                most=MAX_MEGABYTES,
            )
        )
    lacking = _lacking(here, _read_back(path, here))
    name = file_name(book, groups[0].name if campaign_id else "", "sqlite")
    return WrittenBackup(name, sum(len(one.games) for one in here), tuple(groups), lacking)


def _write_campaigns(
    book: Logbook, campaign_id: str | None, path: Path
) -> tuple[list[Group], list[Campaign], list[str]]:
    """Writes a backup's campaigns. Returns its groups, their campaigns here, and their photos."""
    # Another command may save between writing the file and loading the campaigns.
    for _ in range(3):
        groups, photos = backups.write(book.database, campaign_id, path)
        here = [book.progress_of(groups[0]).campaign] if campaign_id else book.campaigns()
        if {(c.id, c.revision) for c in here} == {(g.id, g.revision) for g in groups}:
            return groups, here, photos
    raise Stale


def _read_back(path: Path, here: Iterable[Campaign]) -> set[str]:
    """Reads the file as a restore does, and returns the names of its photos."""
    try:
        held, photos = backups.read_back(path)
    except BadBackup as refusal:
        raise Refusal(
            Message(
                "No backup was saved, because it could not be restored. {reason}",
                reason=refusal.message,
            )
        ) from refusal
    by_id = {campaign.id: campaign for campaign in held}
    for campaign in here:
        twin = by_id.get(campaign.id)
        if twin is None or twin != campaign or twin.edits != campaign.edits:
            raise Refusal(
                Message(
                    "No backup was saved, because “{name}” would not come back from it as it is.",
                    name=campaign.name,
                )
            )
    return photos


def missing_photos(held: Iterable[Campaign], photos: Iterable[Photo]) -> tuple[MissingPhotos, ...]:
    return _lacking(held, {photo.name for photo in photos})


def _lacking(held: Iterable[Campaign], names: Container[str]) -> tuple[MissingPhotos, ...]:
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


async def record_export(book: Logbook, backup: WrittenBackup) -> None:
    """Notes the time of a backup, and marks the games of groups that are unchanged since."""
    unchanged = set(backup.groups) & set(book.groups())
    await book.commit(
        settings={_LAST_EXPORT: book.host.now().isoformat(timespec="seconds")},
        options=WriteOptions(backed_up=[group.id for group in unchanged]),
    )


def backup_state(book: Logbook) -> BackupState:
    """Says when the last backup was made and how many games it lacks, loading no campaign."""
    with book.database.reading() as connection:
        only_here = campaigns.count_games_without_backup(connection)
    last = book.settings.get(_LAST_EXPORT)
    return BackupState(datetime.fromisoformat(last) if last else None, only_here)


def games_at_risk(book: Logbook, has_opened_box: bool) -> int:
    """Counts the games that no backup holds, or returns 0 if this evening need not offer one."""
    kept = backup_state(book)
    return kept.games_only_here if has_opened_box or kept.remind else 0


def make_spreadsheet(book: Logbook, campaign_id: str | None = None, separator: str = ",") -> Export:
    """Exports the games of one campaign or all as CSV. That does not count as a backup."""
    from companion.exchange.csv_export import write_csv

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
