"""One Flet session for each websocket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import flet as ft
from flet.messaging import protocol
from flet_web.fastapi.flet_app import FletApp
from flet_web.fastapi.flet_app_manager import app_manager
from starlette.types import Message as Event
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket


class _BriefMessage(protocol.Message):
    """A message with a short repr. Flet logs each one, which would print whole campaigns."""

    def __repr__(self) -> str:
        return f"<{self.action}>"


class _Connection(FletApp):  # type: ignore[misc]
    def send_message(self, message: protocol.Message) -> None:
        """Sends a message, unless the phone has just left, where Flet would fail."""
        if self._FletApp__send_queue is not None:
            super().send_message(_BriefMessage(message.action, message.body))


class Sessions:
    def __init__(self, main: Callable[[ft.Page], Awaitable[None]]) -> None:
        self._main = main

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs Flet's manager, which closes the sessions whose phones have gone."""
        await app_manager.start()
        try:
            yield
        finally:
            await app_manager.shutdown()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_spoken = False

        async def receiving() -> Event:
            nonlocal has_spoken
            event = await receive()
            has_spoken |= event["type"] == "websocket.receive"
            if event["type"] == "websocket.disconnect" and not has_spoken:
                # Flet would wait for ever on a socket that closes before its first message.
                deadline.reschedule(0)
            return event

        async def sending(event: Event) -> None:
            # Flet would never end a session whose phone left in the middle of an update.
            with suppress(OSError, RuntimeError):
                await send(event)

        loop = asyncio.get_running_loop()
        connection = _Connection(
            loop, app_manager.executor, self._main, None, session_timeout_seconds=0
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as deadline:
                await connection.handle(WebSocket(_never_resumed(scope), receiving, sending))


def _never_resumed(scope: Scope) -> Scope:
    """Makes the User-Agent unique, so that Flet never resumes a session.

    Flet's client stops repainting in a resumed session, as after a phone's sleep. The new session
    finds its place from the route and its sheet from the draft.
    """
    headers = dict(scope["headers"])
    headers[b"user-agent"] = headers.get(b"user-agent", b"") + f" {uuid4()}".encode()
    return {**scope, "headers": list(headers.items())}
