"""Putting games into an installed app, and reading what it has stored."""

import asyncio
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Campaign, new_id
from tests.browser.offline.installation import DATABASE
from tests.fixtures.campaigns import game_of


def database_of(*campaigns):
    async def write(host):
        book = await open_logbook(host)
        await book.commit(*((None, campaign) for campaign in campaigns))
        return host.database_path.read_bytes()

    # Playwright has this thread's event loop.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, write(Host(Path(folder)))).result()


def long_campaign():
    """It makes the database so large that a tap stores only its pages."""
    games = (game_of(100, note=" ".join(["A long evening."] * 100)) for _ in range(150))
    return Campaign(new_id(), "Many", games=tuple(games), edition_key=BASE.key)


def with_group(installed):
    """Stores the group Crew in the documented layout, and gives the route of its score sheet."""
    crew = Campaign(new_id(), "Crew", edition_key=BASE.key)
    installed.store_files({DATABASE: database_of(crew)})
    return f"/group/{crew.id}/score"


def stored(installed, query):
    """Asks the stored database, with its changed pages laid over it as the docs describe."""
    files = installed.stored_files()
    data, pages = bytearray(files[DATABASE]), files.get(".pages", b"")
    for start in range(12, len(pages), 4108):
        offset = int.from_bytes(pages[start : start + 4])
        data[offset : offset + 4096] = pages[start + 12 : start + 4108]
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data)
        return [value for (value,) in database.execute(query)]
