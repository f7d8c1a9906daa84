"""The channel to the page's own scripts. Its other end is assets/web/link.js."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import flet as ft

from companion.ui.page.drawing import Drawing

# The channel's id is "Dorf" in ASCII.
_CHANNEL = 0x446F7266


@dataclass(frozen=True)
class Browser:
    # The address as in the address bar. Flutter's own route has lost "&" and "+".
    address: str = ""
    is_ios: bool = False
    is_installed: bool = False
    is_inside_another_app: bool = False
    can_share: bool = False
    # The language, theme and text size that were chosen on this phone.
    look: Mapping[str, Any] | None = None
    # How much the phone's own settings enlarge text.
    text_scale: float = 1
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
    # Whether the page may ask for a camera, and has a decoder for QR codes.
    can_scan: bool = False

    @property
    def is_on_ios_home_screen(self) -> bool:
        return self.is_ios and self.is_installed

    @property
    def is_apart_from_the_app(self) -> bool:
        """Whether its games are kept apart from the installed app's, as in an iPhone's Safari."""
        return self.is_inside_another_app or (self.is_ios and not self.is_installed)


class PageLink:
    """Messages to and from the page. In a native app nothing answers, and `browser` is blank."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.browser = Browser()
        self.is_open = False
        # Each is called in this page's context, which a message arrives without.
        self.listeners: dict[str, Callable[[Any], None]] = {}
        self._channel: ft.DataChannel | None = None
        self._awaited: dict[str, asyncio.Future[Any]] = {}

    def greet(self, page: ft.Page) -> None:
        """Opens the channel. The page answers at once, before Flutter answers any later call."""
        if page.web:
            with suppress(NotImplementedError):
                self._channel = page.get_data_channel(_CHANNEL)
                self._channel.on_bytes(self._hear)
                self.tell(hello=True)

    def tell(self, data: bytes = b"", /, **news: object) -> None:
        if self._channel:
            self._channel.send(json.dumps(news).encode() + b"\n" + data)

    async def ask(self, kind: str, data: bytes = b"", /, **details: object) -> Any:
        """Returns the answer to one of the requests in assets/web/files.js, or None if it failed.

        If the phone has left, the asking task is cancelled.
        """
        if self._channel is None:
            raise asyncio.CancelledError
        answer = self._awaited[key := uuid4().hex] = asyncio.get_running_loop().create_future()
        try:
            self.tell(data, request={"id": key, "kind": kind, **details})
            return await answer
        finally:
            del self._awaited[key]

    def close(self) -> None:
        self._channel = None
        for answer in self._awaited.values():
            answer.cancel()

    def _hear(self, message: bytes) -> None:
        words, has_data, data = message.partition(b"\n")
        for kind, value in json.loads(words).items():
            if kind == "browser":
                self.browser, self.is_open = Browser(**value), True
            elif kind == "answer":
                if (answer := self._awaited.get(value["id"])) and not answer.done():
                    answer.set_result(data if has_data else value["value"])
            elif listener := self.listeners.get(kind):
                # Flet queues each click, and news about a tap must not overtake the one before.
                loop = asyncio.get_running_loop()
                loop.call_soon(listener, value, context=self._drawing.context())
