"""The backup that is offered at the end of an evening."""

import asyncio

import flet as ft
import pytest

from companion.logbook import evening
from companion.logbook.safekeeping import backups, restoring
from companion.rules.campaign import placing
from companion.ui.page.link import Browser
from companion.ui.page.transfer import Shared
from companion.ui.widgets import frame
from tests import sakura_examples as sakura
from tests.examples import campaign
from tests.ui.screens.test_path import saved

OFFER = "Save a backup, and send it to yourself."
ADVICE = "It is safer in a second place"


def offer(screen):
    return next((label for label in screen.labels() if label.endswith(OFFER)), None)


async def test_a_plain_evening_offers_it_from_the_fifth_unsaved_game_of_any_group(start):
    screen = await saved(start, campaign(113), 113)
    await screen.app.book.commit((None, campaign(20, 20, name="Others")))
    await screen.settle()
    assert (offer(screen), screen.main) == (None, "Done")
    await screen.app.book.commit((None, campaign(20, name="Next door")))
    await screen.settle()
    five = f"5 games exist only on this device., {OFFER}"
    assert screen.labels()[-3:] == [five, "Play again", "Done"]


@pytest.mark.parametrize(
    ("before", "total"), [((), 113), ((113, 113), 113)], ids=["first", "later"]
)
async def test_a_box_brings_it_at_the_close_and_no_sooner(start, before, total):
    screen = await saved(start, campaign(*before), total)
    while screen.main != "Done":
        assert not offer(screen)
        await screen.tap(screen.main)
    screen.sees("Take out for next time", OFFER)


async def test_a_close_without_a_box_has_none(start):
    screen = await saved(start, campaign(400), 60)
    while screen.main != "Done":
        await screen.tap(screen.main)
    screen.sees("Take out for next time")
    assert not offer(screen)


async def test_a_box_with_no_close_to_come_offers_it_once_it_is_open(start):
    screen = await saved(start, campaign(), 113)
    await screen.tap("Later", "Start game 2")
    assert not offer(screen)
    await screen.tap("Look inside")
    assert offer(screen)


@pytest.mark.parametrize("query", ["", "?back=/"], ids=["at the close", "back to the map"])
async def test_a_box_that_checkmarks_reach_brings_it_too(start, query):
    screen = await start(sakura.campaign(200, 200, 150))
    seen = screen.progress()
    await evening.advance(screen.app.book, seen, placing.check(seen, seen.ways_ahead["box_3"]))
    await screen.go(f"/group/{seen.campaign.id}/evening{query}")
    while not offer(screen):
        await screen.tap(screen.main)
    assert (screen.main == "Done") is not bool(query)


async def test_saving_takes_it_away_and_leaves_its_room(start):
    screen = await saved(start, campaign(20, 20, 20, 20), 20)
    [measured] = [c for c in screen.controls(ft.Container) if c.on_size_change][1:]
    await screen.send(measured, "size_change", {"w": 358, "h": 67})
    await screen.tap(offer(screen))
    assert len(restoring.read_backup(screen.saved_file()[1]).campaigns[0].games) == 5
    assert (offer(screen), screen.main) == (None, "Done")
    assert 67 in [one.height for one in screen.controls(ft.Container)]


async def test_the_score_is_drawn_before_anything_is_counted(start, monkeypatch):
    crew = campaign(20, 20, 20, 20, 20)
    screen, counted = await start(crew), []
    monkeypatch.setattr(frame, "FIRST_FRAME", 0.05)
    monkeypatch.setattr(backups, "games_at_risk", lambda *_: counted.append(screen.main))
    screen.shell.navigation.go(f"/group/{crew.id}/game/{crew.games[-1].id}/result")
    while screen.main != "Done":
        await asyncio.sleep(0)
    assert not counted
    await screen.settle()
    assert counted


@pytest.mark.parametrize(
    "browser",
    [
        Browser(),
        Browser(is_android=True),
        Browser(is_android=True, can_share_files=True),
        Browser(is_ios=True, is_installed=True, can_share=True, can_share_files=True),
    ],
)
async def test_every_device_says_to_put_a_backup_somewhere_else(start, monkeypatch, browser):
    async def taken(*_):
        return Shared.TAKEN

    screen = await start(campaign(113))
    await screen.go("/settings")
    screen.shell.link.browser = browser
    monkeypatch.setattr(screen.shell.transfer, "share", taken)
    await screen.tap("Save a backup")
    screen.sees(ADVICE)
