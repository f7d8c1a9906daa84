"""The app served from a computer, to its own browser or to phones on the home network."""

import asyncio
import errno
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from companion import NAME
from companion.hosts.ports import is_port
from companion.hosts.server import home_network
from companion.hosts.server.access import Gate, lasting_secret, query_for
from companion.hosts.server.sessions import Sessions
from companion.hosts.server.static import StaticFiles
from companion.messages import Message, Refusal
from companion.ui.app import App


def serve(app: App, port: int, open_browser: bool, lan: bool = False) -> None:
    """Serves the app until Ctrl-C."""
    with _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener, suppress(KeyboardInterrupt):
        secret = lasting_secret(app.host.data_dir) if lan else None
        app.device.data_location = str(app.host.database_path.absolute())
        app.device.is_shared = True
        asyncio.run(_run(app, listener, secret, open_browser))


def _listen(interface: str, port: int) -> socket.socket:
    if not is_port(port):
        raise Refusal(Message("A port is a number from 0 to 65535, not {port}.", port=port))
    try:
        listener = socket.create_server((interface, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = Message(
                "Port {port} is already in use. Is the app already running? "
                "If not, choose another port with --port.",
                port=port,
            )
        else:
            message = Message(
                "Port {port} cannot be used ({detail}).", port=port, detail=error.strerror
            )
        raise Refusal(message) from error
    # Connections inherit this. Without it, the answer to a tap can be held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _run(app: App, listener: socket.socket, secret: str | None, open_browser: bool) -> None:
    await app.open()
    sessions = Sessions(app.main)
    config = uvicorn.Config(
        Gate(StaticFiles(query_for(secret)), sessions, secret),
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    ending = f":{listener.getsockname()[1]}/{query_for(secret)}"
    address = f"http://127.0.0.1{ending}"
    print(f"{NAME} is running at {address}", flush=True)
    if secret:
        hosts = home_network.addresses()
        app.device.lan_address = f"http://{hosts[0]}{ending}" if hosts else None
        print(home_network.invitation(hosts, ending))
    print("Press Ctrl-C to stop.", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    async with sessions.running():
        await uvicorn.Server(config).serve([listener])
