"""What every open page shares: the logbook, or the reason why there is none."""

import asyncio

from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.messages import Refusal
from companion.ui.device import Device
from companion.watching import Watched

# The latest copy waits this many seconds after a change, so the screen is drawn undisturbed.
COPY_DELAY = 0.2


class AppState(Watched[()]):
    def __init__(self, host: Host, device: Device | None = None) -> None:
        super().__init__()
        self.host = host
        self.device = device or Device()
        self.book: Logbook | None = None
        self.failure: Refusal | None = None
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

    async def fetch_language(self, language: str) -> None:
        """Fetches a language's catalog. Only the offline app needs to, and overrides this."""

    def _copy_soon(self) -> None:
        async def copy() -> None:
            try:
                await asyncio.sleep(COPY_DELAY)
            finally:
                # The copy is made even when the app is being stopped.
                if self.book and (damage := await self.book.keep_latest_copy()):
                    self.close(damage)

        task = asyncio.create_task(copy())
        self._copies.add(task)
        task.add_done_callback(self._copies.discard)
