"""The line to the page's own scripts. Its other end is assets/web/link.js."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import flet as ft

_CHANNEL = 0x446F7266


@dataclass(frozen=True)
class Browser:
    # The address as in the address bar. Flutter's own route has lost "&" and "+".
    address: str = ""
    is_ios: bool = False
    is_installed: bool = False
    is_inside_another_app: bool = False
    can_share: bool = False
    # The language and theme that were chosen on this phone.
    look: Mapping[str, str | None] | None = None
    # The id of the game whose sheet the page last showed, before it lost its connection.
    sheet: str = ""
    reduces_motion: bool = False
    is_android: bool = False
    can_share_files: bool = False
    # The app's own address, without a screen or a secret.
    home: str = ""
    # A page that is served over plain HTTP has none.
    has_clipboard: bool = True
    # How far the phone's clock is ahead of UTC.
    minutes_ahead: int | None = None

    @property
    def is_on_ios_home_screen(self) -> bool:
        return self.is_ios and self.is_installed


class PageLink:
    """A native app has no page: nothing answers, and `browser` describes none."""

    def __init__(self) -> None:
        self.browser = Browser()
        self.is_open = False
        self.listeners: dict[str, Callable[[Any], None]] = {}
        self._channel: ft.DataChannel | None = None

    def greet(self, page: ft.Page) -> None:
        """Opens the channel. The page answers at once, before Flutter answers any later call."""
        if page.web:
            with suppress(NotImplementedError):
                self._channel = page.get_data_channel(_CHANNEL)
                self._channel.on_bytes(self._hear)
                self.tell(hello=True)

    def tell(self, **news: object) -> None:
        if self._channel:
            self._channel.send(json.dumps(news).encode())

    def _hear(self, message: bytes) -> None:
        for kind, value in json.loads(message).items():
            if kind == "browser":
                self.browser, self.is_open = Browser(**value), True
            elif listener := self.listeners.get(kind):
                # Flet queues each click, and news about a tap must not overtake the one before.
                asyncio.get_running_loop().call_soon(listener, value)
