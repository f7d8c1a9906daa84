"""From a data folder to an open logbook."""

from contextlib import suppress

from companion.logbook.book import Logbook, take_snapshot
from companion.logbook.host import Host
from companion.messages import Refusal
from companion.storage import checksum, photos, schema, snapshots
from companion.storage.database import explained
from companion.storage.failures import Damaged, Foreign, Missing, TooNew, Unopenable

__all__ = ["Damaged", "Foreign", "Missing", "TooNew", "Unopenable", "open_logbook"]


async def open_logbook(host: Host) -> Logbook:
    """Creates or upgrades the database. A file that is not sound is refused, never replaced."""
    path = host.database_path
    # In this order, as another command may be making both just now.
    has_copies = bool(snapshots.with_latest(path))
    with explained():
        is_new = not path.exists()
    if is_new:
        if has_copies:
            raise Missing
        schema.create(path)
        await host.make_durable()
    elif schema.needs_upgrade(path):
        await take_snapshot(host, snapshots.Occasion.UPGRADE)
        schema.upgrade(path)
        await host.make_durable()
    book = Logbook(host)
    with suppress(Refusal):
        if photos.unpack(book.database):
            await host.make_durable()
    if book.settings.get(checksum.SETTING):
        # The file was a backup or a snapshot, and its checksum would not survive a change.
        with suppress(Refusal):
            await book.commit(settings={checksum.SETTING: None})
    return book
