"""The app served from a computer."""

import asyncio
import errno
import socket
import webbrowser

import flet_web.fastapi
import uvicorn

from companion import bundled
from companion.messages import Message, Refusal
from companion.ui.app import App


def serve(app: App, port: int, open_browser: bool, lan: bool = False) -> None:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(Message("Port {port} is already in use.", port=port)) from error
        raise
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    print(f"Dorfromantik Companion is running at {address}", flush=True)
    if open_browser:
        webbrowser.open(address)
    asyncio.run(_run(app, listener))


async def _run(app: App, listener: socket.socket) -> None:
    await app.open()
    site = flet_web.fastapi.app(app.main, no_cdn=True, assets_dir=str(bundled.ASSETS))
    await uvicorn.Server(uvicorn.Config(site, log_level="warning")).serve([listener])
