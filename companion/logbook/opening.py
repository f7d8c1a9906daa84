"""From a data folder to an open logbook."""

from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.storage import schema
from companion.storage.database import explained


async def open_logbook(host: Host) -> Logbook:
    """Creates or upgrades the database. A file that is not sound is refused, never replaced."""
    path = host.database_path
    with explained():
        is_new = not path.exists()
    if is_new:
        schema.create(path)
        await host.make_durable()
    elif schema.needs_upgrade(path):
        schema.upgrade(path)
        await host.make_durable()
    return Logbook(host)
