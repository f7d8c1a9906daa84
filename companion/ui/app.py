"""The app as a host starts it."""

import asyncio
import contextlib
from collections.abc import Callable

import flet as ft

from companion import NAME
from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.messages import Refusal
from companion.ui import root, text, theme
from companion.ui.device import Device
from companion.ui.shell import Shell

# Seconds for the first screen to be drawn undisturbed.
CHORES_DELAY = 1
# And for the screen that follows a change.
COPY_DELAY = 0.2


class App:
    """One for each process: `await open()`, then give `main` to Flet."""

    def __init__(self, host: Host, device: Device | None = None) -> None:
        self.host = host
        self.device = device or Device()
        self.book: Logbook | None = None
        self.failure: Refusal | None = None
        self.watchers: set[Callable[[], None]] = set()
        self._chores: asyncio.Task[None] | None = None
        self._copies: set[asyncio.Task[None]] = set()
        self.device.watchers.add(self.announce)

    async def open(self) -> None:
        try:
            self.book, self.failure = await open_logbook(self.host), None
        except Refusal as refusal:
            self.close(refusal)
        else:
            self.book.watchers.add(self.announce)
            self.book.put_off_copy = self._copy_soon
            self.announce()

    def close(self, failure: Refusal) -> None:
        """Leads every screen to recovery. Some damage shows only when a campaign is read."""
        self.book, self.failure = None, failure
        self.announce()

    def announce(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    async def main(self, page: ft.Page) -> None:
        shell = page.data = Shell(self, page)
        page.title = NAME
        page.fonts = theme.FONTS
        page.theme, page.dark_theme = theme.build(dark=False), theme.build(dark=True)
        page.on_route_change = shell.on_route_change
        shell.link.greet(page)
        with contextlib.suppress(RuntimeError, KeyError, TypeError, ValueError):
            device = await page.get_device_info()
            locales = device.locales if device else []
            shell.phone_language = text.best_language(x.language_code or "" for x in locales)
        if page.session.connection is None:
            # The phone left while it was being asked.
            return
        root.start(shell)
        self._chores = self._chores or asyncio.create_task(self._do_chores())

    async def _do_chores(self) -> None:
        await asyncio.sleep(CHORES_DELAY)
        if self.book:
            await self.book.read_ahead()
        if self.book:
            await self.book.take_daily_snapshot()
            self._copy_soon()

    def _copy_soon(self) -> None:
        async def copy() -> None:
            try:
                await asyncio.sleep(COPY_DELAY)
            finally:
                # Also when the app is being stopped.
                if self.book and (damage := await self.book.keep_latest_copy()):
                    self.close(damage)

        task = asyncio.create_task(copy())
        self._copies.add(task)
        task.add_done_callback(self._copies.discard)
