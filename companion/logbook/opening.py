"""From a data folder to an open logbook."""

from companion.logbook.book import Logbook, take_snapshot
from companion.logbook.host import Host
from companion.storage import schema, snapshots
from companion.storage.database import explained
from companion.storage.failures import Damaged, Foreign, Missing, TooNew, Unopenable

__all__ = ["Damaged", "Foreign", "Missing", "TooNew", "Unopenable", "open_logbook"]


async def open_logbook(host: Host) -> Logbook:
    """Creates or upgrades the database. A file that is not sound is refused, never replaced."""
    path = host.database_path
    with explained():
        is_new = not path.exists()
    if is_new:
        if snapshots.listed(path):
            raise Missing
        schema.create(path)
        await host.make_durable()
    elif schema.needs_upgrade(path):
        await take_snapshot(host, snapshots.Occasion.UPGRADE)
        schema.upgrade(path)
        await host.make_durable()
    return Logbook(host)
