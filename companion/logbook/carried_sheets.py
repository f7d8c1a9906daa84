"""Keeps unsaved sheets as text over a restart, for when the database cannot be written."""

from companion.logbook.book import Logbook
from companion.storage.rows import drafts


def pack(book: Logbook) -> str:
    return drafts.to_text(book.drafts.all())


async def unpack(book: Logbook, packed: str) -> None:
    for key, sheet in drafts.from_text(packed).items():
        progress = book.progress(key.campaign_id) if key.campaign_id else None
        if not (progress and drafts.is_spent(key, sheet, progress.campaign)):
            book.drafts.put(key, sheet)
    await book.drafts.write()
