import asyncio
from dataclasses import replace

import pytest

from companion.logbook.opening import Damaged
from companion.ui import app_state
from companion.ui.app import App
from tests.examples import campaign
from tests.fixtures.campaigns import run_sql, totals

pytestmark = pytest.mark.safekeeping


async def play(screen, *scores):
    for total in scores:
        await screen.tap(next(name for name in screen.labels() if name.startswith("Score game")))
        await screen.enter_total(total)
        await screen.tap("Save")
        await screen.follow()
    await asyncio.gather(*screen.app._copies)


async def test_the_copy_is_made_after_the_tap_and_brings_the_evening_back(start, host, monkeypatch):
    monkeypatch.setattr(app_state, "COPY_DELAY", 60)
    screen = await start()
    await screen.create_group("Crew")
    assert not (host.data_dir / "latest").exists()
    screen.app._copies.pop().cancel()
    monkeypatch.setattr(app_state, "COPY_DELAY", 0)
    await play(screen, 101, 102, 103)
    host.database_path.write_bytes(host.database_path.read_bytes()[:5000])
    screen = await start()
    screen.sees("Crew, 3 games", "Anything saved after the last good copy, of 3 Nov 2026, 20:15")
    await screen.tap("Bring them back")
    assert totals(screen.app.book) == {"Crew": [101, 102, 103]}


async def test_a_lost_score_is_named(start, host):
    await start(campaign(101, 102))
    for copy in host.data_dir.glob("*/*.sqlite"):
        copy.unlink()
    run_sql(host.database_path, "UPDATE entries SET parts = 'four' WHERE points = 102")
    (await start()).sees("Crew, 1 game", "Crew: the score of game 2.")


async def test_what_may_have_changed_comes_back_and_is_named(start, host):
    await start(campaign(101, 102))
    for copy in host.data_dir.glob("*/*.sqlite"):
        copy.unlink()
    changes = (
        "UPDATE entries SET points = 103 WHERE points = 102; UPDATE campaigns SET name = 'Crow'"
    )
    run_sql(host.database_path, changes)
    screen = await start()
    await screen.settle()
    screen.sees("What may have changed", "Crow: game 2, in History", "Crow: its name, players")
    await screen.tap("Bring them back")
    assert totals(screen.app.book) == {"Crow": [101, 103]}


async def test_damage_in_a_group_that_is_not_opened_leads_to_recovery(start, host):
    await start(replace(campaign(101), archived=True))
    run_sql(host.database_path, "UPDATE entries SET points = 103")
    app = App(host)
    await app.open()
    await app._do_chores()
    assert isinstance(app.failure, Damaged)


async def test_a_backup_is_previewed_and_does_not_cost_the_later_games(start, host):
    screen = await start(campaign(101))
    await screen.tap("More", "Save a backup of this group")
    await play(screen, 102)
    host.database_path.write_bytes(b"rubble")
    broken = await start()
    await broken.pick_file(*screen.saved_file())
    await broken.tap("Back")
    await broken.pick_file(*screen.saved_file())
    await broken.tap("Other options", "Replace", "Other options", "Leave as it is")
    broken.sees("On this device, Crew · 2 games", "The other copy, Crew · 1 game")
    assert host.database_path.read_bytes() == b"rubble"
    await broken.tap("Restore")
    assert totals(broken.app.book) == {"Crew": [101, 102]}


async def test_the_set_aside_file_is_saved_and_searched_from_settings(start, host):
    await start(campaign(101))
    host.database_path.write_bytes(cut := host.database_path.read_bytes()[:-1])
    screen = await start()
    await screen.tap("Start with no games", "Start empty", "Settings")
    await screen.tap("Damaged file of 3 Nov 2026", "Save a copy of the file")
    assert screen.saved_file() == ("dorfromantik-damaged-2026-11-03-1.sqlite", cut)
    await screen.tap("Damaged file of 3 Nov 2026", "Look for games in it", "Restore")
    assert totals(screen.app.book) == {"Crew": [101]}
