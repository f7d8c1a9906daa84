"""A game's photo and note, and the photos of a group's cards."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.logbook.book import Change, DraftKey, Logbook
from companion.logbook.progress_bar import Bar
from companion.messages import Message, Refusal
from companion.rules.campaign import corrections
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game
from companion.rules.sheet.sheet import Sheet
from companion.storage import photos
from companion.storage.copies import earlier_versions
from companion.storage.failures import Stale
from companion.storage.photos import Photo as Photo
from companion.storage.rescue.replacing import set_aside_files

_JPEG = b"\xff\xd8\xff"
_MAX_PHOTO_BYTES = 2**20


async def set_note(book: Logbook, seen: Campaign, game_id: str, text: str) -> Change:
    return await _change(book, seen, game_id, (), note=limits.clean_note(text))


def _note_key(campaign_id: str, game_id: str) -> DraftKey:
    return DraftKey(campaign_id, f"note:{game_id}")


def typed_note(book: Logbook, seen: Campaign, game_id: str) -> str | None:
    """Returns the text typed for a saved game's note, until the game has stored it."""
    draft = book.drafts.get(_note_key(seen.id, game_id))
    return draft.game.note if draft else None


async def type_note(book: Logbook, seen: Campaign, game_id: str, text: str) -> None:
    """Stores the text as a draft, however long. Only `keep_note` records an edit."""
    book.drafts.put(
        _note_key(seen.id, game_id), Sheet(Game(game_id, note=text), edition=seen.edition)
    )
    await book.drafts.write()


async def keep_note(book: Logbook, seen: Campaign, game_id: str) -> None:
    """Saves the typed note with its game. A note that is refused stays a draft."""
    if (text := typed_note(book, seen, game_id)) is None:
        return
    now = book.progress(seen.id)
    outcome = now.outcome(game_id) if now else None
    if not outcome or outcome.game.note != limits.clean_note(text):
        await set_note(book, seen, game_id, text)
    if typed_note(book, seen, game_id) == text:
        book.drafts.put(_note_key(seen.id, game_id), None)
        await book.drafts.write()


async def keep_typed_notes(book: Logbook) -> None:
    """Saves the notes that were being typed when the app closed."""
    for key, draft in book.drafts.all().items():
        if key.campaign_id and key == _note_key(key.campaign_id, draft.game.id):
            with suppress(Refusal):
                if progress := book.progress(key.campaign_id):
                    await keep_note(book, progress.campaign, draft.game.id)


async def set_photo(book: Logbook, seen: Campaign, game_id: str, photo: Photo | None) -> Change:
    """Stores a photo that the page has already reduced. None removes the game's photo."""
    new = [_checked(photo)] if photo else []
    return await _change(book, seen, game_id, new, photo=photo and photo.name)


async def set_card_photo(book: Logbook, seen: Campaign, card: str, photo: Photo | None) -> Change:
    if (now := book.progress(seen.id)) is None:
        raise Stale
    others = (pair for pair in now.campaign.card_photos if pair[0] != card)
    new = [_checked(photo)] if photo else []
    pairs = tuple(sorted((*others, *((card, one.name) for one in new))))
    return await book.commit(
        (now.campaign, replace(now.campaign, card_photos=pairs)), new_photos=new
    )


def _checked(photo: Photo) -> Photo:
    files = (photo.picture, photo.thumbnail)
    if not all(file.startswith(_JPEG) and len(file) <= _MAX_PHOTO_BYTES for file in files):
        raise Refusal(Message("This file is not a picture that the phone can read."))
    return photo


async def _change(
    book: Logbook, seen: Campaign, game_id: str, new_photos: Iterable[Photo], **fields: Any
) -> Change:
    """Edits the game as stored now, as another phone may act while a photo is being picked."""
    now = book.progress(seen.id)
    outcome = now.outcome(game_id) if now else None
    if not (now and outcome):
        raise Stale
    changed = corrections.edit_game(now.campaign, replace(outcome.game, **fields))
    return await book.commit((now.campaign, changed), new_photos=new_photos)


async def read_photo(book: Logbook, name: str, small: bool = False) -> bytes:
    """Returns empty bytes if this device does not have the photo."""
    await book.host.fetch([photos.path_of(book.host.database_path, name, small)])
    return photos.read(book.host.database_path, name, small)


async def whole_photo(book: Logbook, name: str) -> bytes:
    """Reads a photo and checks it. Returns empty bytes if it is lost, damaged or unreadable."""
    with suppress(Refusal):
        photo = Photo(await read_photo(book, name), await read_photo(book, name, small=True))
        if photo.name == name:
            return photo.picture
    return b""


async def fetch_photos(book: Logbook, campaign_id: str | None, bar: Bar) -> None:
    """Loads the photos of one campaign or all. In a browser, this must precede a backup."""
    with book.database.reading() as connection:
        names = photos.in_use(connection, campaign_id)
    path = book.host.database_path
    for share, batch in photos.in_batches(sorted(names)):
        if share:
            await bar.reach(share)
        await book.host.fetch([photos.path_of(path, n, s) for n in batch for s in (False, True)])


async def tidy_photos(book: Logbook) -> None:
    """Removes the photos that no game, card, sheet or earlier version uses. In doubt, all stay."""
    path = book.host.database_path
    async with book.lock:
        with suppress(Refusal):
            unused = photos.present(path) - {s.game.photo for s in book.drafts.all().values()}
            for copy in (path, *(version.path for version in earlier_versions.with_latest(path))):
                unused -= photos.used_by(copy) if unused else set()
            if unused and not set_aside_files(path):
                photos.remove(path, unused)
                await book.host.make_durable()
