"""A game's photo and note."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.logbook.book import Change, Logbook
from companion.logbook.correcting import edit_key
from companion.messages import Message, Refusal
from companion.rules import corrections, limits
from companion.rules.campaign import Campaign
from companion.storage import photos, snapshots
from companion.storage.failures import Stale
from companion.storage.photos import Photo
from companion.storage.replacing import set_aside_files

__all__ = ["Photo", "fetch_photos", "read_photo", "set_note", "set_photo", "tidy_photos"]

_JPEG = b"\xff\xd8\xff"
_LARGEST_STORED = 2**20


async def set_note(book: Logbook, seen: Campaign, game_id: str, text: str) -> Change:
    return await _change(book, seen, game_id, (), note=limits.clean_note(text))


async def set_photo(book: Logbook, seen: Campaign, game_id: str, photo: Photo | None) -> Change:
    """The page has reduced it already. None removes the game's photo."""
    if photo is None:
        return await _change(book, seen, game_id, (), photo=None)
    files = (photo.picture, photo.thumbnail)
    if not all(file.startswith(_JPEG) and len(file) <= _LARGEST_STORED for file in files):
        raise Refusal(Message("This file is not a picture that the phone can read."))
    return await _change(book, seen, game_id, [photo], photo=photo.name)


async def _change(
    book: Logbook, seen: Campaign, game_id: str, new_photos: Iterable[Photo], **fields: Any
) -> Change:
    """Builds on what is stored now: picking a photo takes long enough for another phone to act."""
    now = book.progress(seen.id)
    outcome = now.outcome(game_id) if now else None
    if not (now and outcome):
        raise Stale
    changed = corrections.edit_game(now.campaign, replace(outcome.game, **fields))
    # A half-finished edit would otherwise bring the old note back.
    sheet = book.drafts.get(key := edit_key(seen.id, game_id))
    drafts = {key: replace(sheet, game=replace(sheet.game, **fields))} if sheet else {}
    change = await book.commit((now.campaign, changed), drafts=drafts, new_photos=new_photos)
    return replace(change, removed_drafts=dict.fromkeys(drafts, sheet))


async def read_photo(book: Logbook, name: str, small: bool = False) -> bytes:
    """Empty if this device does not have it."""
    await book.host.fetch([photos.path_of(book.host.database_path, name, small)])
    return photos.read(book.host.database_path, name, small)


async def fetch_photos(book: Logbook, campaign_id: str | None = None) -> None:
    """In a browser, this must come before a backup of that campaign, or of all."""
    with book.database.reading() as connection:
        names = photos.in_use(connection, campaign_id)
    path = book.host.database_path
    await book.host.fetch([photos.path_of(path, n, s) for n in names for s in (False, True)])


async def tidy_photos(book: Logbook) -> None:
    """Removes those that no game, sheet or earlier version has. In doubt, it removes none."""
    path = book.host.database_path
    async with book.lock:
        with suppress(Refusal):
            unused = photos.present(path) - {s.game.photo for s in book.drafts.all().values()}
            for copy in (path, *(snapshot.path for snapshot in snapshots.with_latest(path))):
                unused -= photos.used_by(copy) if unused else set()
            if unused and not set_aside_files(path):
                photos.remove(path, unused)
                await book.host.make_durable()
