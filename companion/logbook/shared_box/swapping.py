"""Which pieces are mixed into the game at present, and swapping them."""

from collections.abc import Iterable
from datetime import date

from companion.logbook.book import Logbook
from companion.logbook.shared_box import box_record as record
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.records.campaign import Campaign
from companion.rules.shared_box.box_contents import (
    BoxContents,
    after_arrival,
    after_playing,
    set_for,
)
from companion.rules.shared_box.checklists import Checklist, Chore
from companion.rules.sheet.kit import Kit

# This setting holds the newest game's id, with the box's contents before and after that game.
_LAST_SAVE = "table_at_last_save"


def last_set_up(book: Logbook, edition: Edition) -> BoxContents:
    return record.table_in(book.settings.get(record.key(edition)), edition, book.progress)


def checklist(book: Logbook, progress: Progress, packing: bool = False) -> Checklist:
    """Returns what the group must move to set up or to pack up, with its ticks so far."""
    stored = book.settings.get(record.key(progress.edition))
    if packing and not stored:
        # Nothing is known of this box, so the group's own pieces are the best guess.
        return Checklist(progress, packing, set_for(progress))
    return record.checklist_in(stored, progress, packing, book.progress)


async def tick(book: Logbook, seen: Progress, chore: Chore, packing: bool = False) -> None:
    """Ticks a chore, or takes its tick away."""

    def ticked() -> dict[str, object]:
        now = book.progress(seen.campaign.id)
        return record.setting_with(checklist(book, now, packing).toggled(chore)) if now else {}

    await book.commit(settings=ticked)


def setting_for(progress: Progress) -> dict[str, object]:
    return record.setting(set_for(progress))


def setting_after_playing(book: Logbook, progress: Progress) -> dict[str, object]:
    key = record.key(progress.edition)
    became = record.setting(after_playing(last_set_up(book, progress.edition), progress))
    game = progress.campaign.games[-1].id
    return {**became, _LAST_SAVE: [game, book.settings.get(key), became[key]]}


def setting_before_playing(book: Logbook, progress: Progress) -> dict[str, object]:
    """Returns the setting that undoes a game's effect on the box, if nothing has moved since."""
    key, (game, was, became) = record.key(progress.edition), book.settings.get(_LAST_SAVE, [0] * 3)
    is_unmoved = (game, became) == (progress.campaign.games[-1].id, book.settings.get(key))
    return {key: was, _LAST_SAVE: None} if is_unmoved else {}


def setting_after_arrival(book: Logbook, campaigns: Iterable[Campaign]) -> dict[str, object]:
    """Returns the settings for games played without the app: the last to play had the box."""
    in_order = sorted((c for c in campaigns if c.games), key=lambda c: c.last_played or date.min)
    settings: dict[str, object] = {}
    for newcomer in map(replay, {c.edition_key: c for c in in_order}.values()):
        table = last_set_up(book, newcomer.edition)
        owner = book.progress(table.campaign_id) if table.campaign_id else None
        arrived = after_arrival(table, newcomer, owner.campaign if owner else None)
        if arrived != table:
            settings |= record.setting(arrived)
    return settings


async def set_up(book: Logbook, progress: Progress) -> None:
    """Records that the group's pieces are in the game. On most evenings that is known already."""
    setting = setting_for(progress)
    if any(book.settings.get(key) != value for key, value in setting.items()):
        await book.commit(settings=setting)


async def pack_up(book: Logbook, edition: Edition) -> None:
    await book.commit(settings=record.setting(BoxContents(kit=Kit(edition))))


async def pack_up_for(book: Logbook, progress: Progress) -> None:
    if last_set_up(book, progress.edition).can_be_packed_by(progress.campaign):
        await pack_up(book, progress.edition)
