"""From a data folder to an open logbook."""

from contextlib import suppress

from companion.logbook.book import Logbook, keep_version
from companion.logbook.host import Host
from companion.messages import Refusal
from companion.storage import converting, photos, schema
from companion.storage.copies import checksum, earlier_versions
from companion.storage.copies.verified import VerifiedDatabase
from companion.storage.failures import Damaged, Foreign, Missing, TooNew, Unopenable, as_refusals

__all__ = ["Damaged", "Foreign", "Missing", "TooNew", "Unopenable", "is_unused", "open_logbook"]


def is_unused(host: Host) -> bool:
    """Whether opening would start a new database. Creates nothing."""
    with as_refusals():
        try:
            host.database_path.stat()
        except FileNotFoundError:
            return not earlier_versions.with_latest(host.database_path)
    return False


async def open_logbook(host: Host) -> Logbook:
    """Creates or upgrades the database. A file that is not sound is refused, never replaced."""
    path = host.database_path
    # Look for copies before the database, as another command may be making both just now.
    has_copies = bool(earlier_versions.with_latest(path))
    with as_refusals():
        is_new = not path.exists()
    is_inspected = False
    if is_new:
        if has_copies:
            raise Missing
        schema.create(path)
        await host.make_durable()
    elif schema.needs_upgrade(path):
        await keep_version(host, VerifiedDatabase(path), earlier_versions.Occasion.UPGRADE)
        schema.upgrade(path)
        await host.make_durable()
    else:
        is_inspected = True
    book = Logbook(host)
    if is_inspected:
        book.database.trust_structure()
    with suppress(Refusal):
        if photos.unpack(book.database):
            await host.make_durable()
    if book.settings.get(checksum.SETTING):
        # The file was a backup or an earlier version, and its checksum would not survive a change.
        with suppress(Refusal):
            with book.database.writing() as connection:
                converting.add_checksums(connection)
            await book.commit(settings={checksum.SETTING: None})
    return book
