"""What a phone holds when the features are measured, and the files that are brought to it."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from companion.exchange import campaign_link
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping.backups import make_backup
from companion.rules.campaign.corrections import add_game
from companion.rules.merge.without_photos import without_photos
from companion.rules.records.campaign import new_id
from tests.benchmarks.bench import played_group, with_photos

SIZES = (5, 50)
GAMES, PHOTOS = 30, 4


def sample_data(builds):
    """Returns a folder with a backup of each size. Group 1 is the same in both."""
    folder, unfinished = builds / "data", builds / "data.unfinished"
    if not folder.exists():
        unfinished.mkdir(parents=True, exist_ok=True)
        # Playwright has this thread's event loop.
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, _write(unfinished)).result()
        unfinished.rename(folder)
    return folder


async def _write(folder):
    *albums, another = (
        with_photos(played_group(number, GAMES), range(number * PHOTOS, (number + 1) * PHOTOS))
        for number in range(max(SIZES) + 1)
    )
    for size in SIZES:
        (folder / f"backup-of-{size}").write_bytes(await _backup(albums[:size]))
    (folder / "backup-of-another").write_bytes(await _backup([another]))

    group = albums[0][0]
    new = replace(group.games[10], id=new_id(), played_on=date(2026, 11, 10))
    (folder / "link").write_text(campaign_link.write(add_game(without_photos(group), new)))
    (folder / "route").write_text(f"/group/{group.id}")
    (folder / "game").write_text(f"/group/{group.id}/game/{group.games[2].id}")
    rows = (f"{date(2025, 1, 7) + timedelta(weeks=n)},Ana & Ben,{90 + 7 * n}" for n in range(GAMES))
    (folder / "Spreadsheet.csv").write_text("\n".join(("Date,Players,Score", *rows)))


async def _backup(albums):
    photos = [photo for _, own in albums for photo in own]
    with tempfile.TemporaryDirectory() as folder:
        book = await open_logbook(Host(Path(folder)))
        await book.commit(*((None, group) for group, _ in albums), new_photos=photos)
        return make_backup(book).data
