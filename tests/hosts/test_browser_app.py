"""The Python side of the offline host. tests/browser/offline has it with a real browser."""

import asyncio
import json
import sys
from datetime import date

import pytest

from companion.hosts.browser.app import BrowserApp, import_screens
from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey
from companion.messages import Refusal
from companion.ui.device import Offline


class Page:
    def __init__(self, data_dir):
        self.data_dir = str(data_dir)
        self.failure = ""
        self.calls = []

    async def load(self):
        return self.failure

    async def save(self, _listener, _is_small):
        self.calls.append("save")
        return self.failure

    def local_time(self):
        return "2026-11-03T23:59:59.000"

    def restart(self):
        self.calls.append("restart")

    def watch(self, listener):
        self._listener = listener
        self.report()

    def report(self, **news):
        first = {"offline": "PREPARING", "install_first": False, "persistence": "unknown"}
        self._listener(json.dumps({**first, "update_waits": False, **news}))


@pytest.fixture
def page(tmp_path):
    return Page(tmp_path)


@pytest.mark.parametrize(
    ("failure", "words"), [("locked", "another tab"), ("unreadable", "storage")]
)
async def test_storage_that_cannot_be_had_never_starts_an_empty_app(page, tmp_path, failure, words):
    app, page.failure = BrowserApp(page), failure
    await app.open()
    assert app.book is None
    assert words in str(app.failure)
    assert not list(tmp_path.iterdir())
    page.failure = ""
    await app.open()
    assert app.failure is None
    assert app.book.today() == date(2026, 11, 3)


@pytest.mark.parametrize(
    ("failure", "words"), [("full", "is full"), ("refused", "would not store")]
)
async def test_a_failed_save_names_its_cause(page, failure, words):
    app = BrowserApp(page)
    page.failure = failure
    with pytest.raises(Refusal, match=words):
        await app.host.make_durable()


def test_the_screens_hear_what_the_page_reports(page):
    device, heard = BrowserApp(page).device, []
    device.watchers.add(lambda: heard.append(device.offline))
    assert (device.storage_is_persistent, device.apply_update) == (None, None)
    page.report(offline="READY", install_first=True, persistence="denied")
    assert heard == [Offline.READY]
    assert (device.should_install_first, device.storage_is_persistent) == (True, False)


async def test_an_update_waits_for_the_draft_to_be_stored(page):
    app = BrowserApp(page)
    await app.open()
    group = await groups.create_group(app.book, "Crew")
    await asyncio.gather(*app._copies)
    app.book.drafts.put(DraftKey(group), scoring.blank_sheet(app.book))
    page.calls.clear()
    page.report(update_waits=True)
    app.device.apply_update()
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    assert page.calls == ["save", "restart"]


async def test_the_screens_that_are_loaded_ahead_exist():
    await import_screens()
    assert "companion.ui.screens.evening.result" in sys.modules
