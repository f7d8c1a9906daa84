"""The app as a host starts it."""

import flet as ft

from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.messages import Refusal
from companion.ui.device import Device


class App:
    """One for each process: `await open()`, then give `main` to Flet."""

    def __init__(self, host: Host, device: Device | None = None) -> None:
        self.host = host
        self.device = device or Device()
        self.book: Logbook | None = None
        self.failure: Refusal | None = None

    async def open(self) -> None:
        try:
            self.book, self.failure = await open_logbook(self.host), None
        except Refusal as refusal:
            self.book, self.failure = None, refusal

    async def main(self, page: ft.Page) -> None:
        page.add(ft.Text(str(self.failure or "Dorfromantik Companion")))
