"""The app with its data in the browser's storage."""

import asyncio
import gc
import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path

import flet as ft

from companion.hosts.browser.bridge import FAILURES, Bridge, PageReport
from companion.hosts.browser.flet_patches import patch_flet
from companion.languages import catalog_file
from companion.logbook import carried_sheets, progress_bar
from companion.logbook.host import Host
from companion.messages import Message, Refusal
from companion.ui.app import App
from companion.ui.device import Offline

# Seconds for the first screen to be painted undisturbed.
_BEFORE_IMPORTS = 0.25


class BrowserApp(App):
    def __init__(self, bridge: Bridge) -> None:
        host = Host(
            Path(bridge.data_dir),
            self._now,
            self._make_durable,
            self._fetch,
            make_durable_quickly=partial(self._make_durable, is_small=True),
        )
        super().__init__(host)
        self._bridge = bridge
        self._restarting: asyncio.Task[None] | None = None
        self._kept_sheets = ""
        bridge.watch(self._hear)

    async def open(self) -> None:
        """Opens the logbook. Unreadable storage is a failure, and never taken for a first start."""
        failure = await self._bridge.load()
        self._offer_restart(failure)
        if failure:
            self.book, self.failure = None, Refusal(FAILURES[failure])
            return
        await super().open()
        if self.book and self._kept_sheets:
            with suppress(Refusal):
                await carried_sheets.unpack(self.book, self._kept_sheets)
                self._keep_sheets("")

    async def main(self, page: ft.Page) -> None:
        await super().main(page)
        self._importing = asyncio.create_task(self._import_next())

    async def fetch_language(self, language: str) -> None:
        await self._bridge.fetch_language(language, str(catalog_file(language)))

    async def _import_next(self) -> None:
        await asyncio.sleep(_BEFORE_IMPORTS)
        await _import(
            "screens.campaign.campaign",
            "editions.base",
            "screens.groups.group_form",
            "screens.score.score",
        )

    def _now(self) -> datetime:
        return datetime.fromisoformat(self._bridge.local_time())

    async def _make_durable(self, is_small: bool = False) -> None:
        with progress_bar.bar_for(Message("Storing the photos…")) as bar:
            failure = await self._bridge.save(bar.tell, is_small)
        self._offer_restart(failure)
        if self.book and failure == "lost":
            self._keep_sheets(carried_sheets.pack(self.book))
        elif self.book and self._kept_sheets and not failure:
            self._keep_sheets("")
        if failure:
            raise Refusal(FAILURES[failure])

    async def _fetch(self, paths: Sequence[Path]) -> None:
        if paths and (failure := await self._bridge.fetch(json.dumps([*map(str, paths)]))):
            self._offer_restart(failure)
            raise Refusal(FAILURES[failure])

    def _offer_restart(self, failure: str) -> None:
        self.device.restart = self._begin_restart if failure == "lost" else None

    def _keep_sheets(self, sheets: str) -> None:
        self._kept_sheets = sheets
        self._bridge.keep_sheets(sheets)

    def _hear(self, text: str) -> None:
        report: PageReport = json.loads(text)
        device = self.device
        if self.book is None:
            self._kept_sheets = report.get("sheets", "")
        device.offline = Offline[report["offline"]]
        device.should_install_first = report["install_first"]
        device.storage_is_persistent = {"granted": True, "denied": False}.get(report["persistence"])
        device.apply_update = self._begin_restart if report["update_waits"] else None
        device.announce()

    def _begin_restart(self) -> None:
        self._restarting = asyncio.create_task(self._restart())

    async def _restart(self) -> None:
        """Restarts the page once the drafts are written."""
        if self.book:
            with suppress(Refusal):
                await self.book.drafts.write()
        self._bridge.restart()


async def _import(*modules: str) -> None:
    """Imports screens in the background, one at a time, so that a tap waits for one at most."""
    for name in modules:
        import_module(f"companion.ui.{name}")
        await asyncio.sleep(0.02)


async def import_screens() -> None:
    """Imports the most used screens. python-worker.js calls it once all modules have arrived."""
    await _import(
        "screens.map.campaign_map",
        "screens.history.history",
        "screens.stats.stats",
        "screens.evening.result",
        "screens.evening.path",
    )


async def start(bridge: Bridge) -> None:
    patch_flet()
    app = BrowserApp(bridge)
    await app.open()
    ft.run(app.main)
    # runtime.js paused the collector: what the imports have made is never garbage.
    gc.freeze()
    # A screen makes thousands of objects, and a collection midway would hold it up.
    gc.set_threshold(30_000)
    gc.enable()
