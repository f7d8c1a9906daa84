"""Who may open the served app."""

import hashlib
import os
import re
import secrets
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from companion.hosts.client.pages import refusal_page
from companion.messages import Message, Refusal

SECRET_FILE = "lan-secret"
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
# The longest life that browsers give a cookie. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600


def lasting_secret(data_dir: Path) -> str:
    """Reads or makes the secret. It is kept in the data folder, so it outlasts a restart."""
    path = data_dir / SECRET_FILE
    try:
        kept = path.read_text("ascii", "replace").strip() if path.exists() else ""
        if re.fullmatch(r"[A-Za-z0-9_-]{22,}", kept):
            return kept
        secret = secrets.token_urlsafe(16)
        data_dir.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secret)
    except OSError as error:
        message = Message("{path} cannot be used ({detail}).", path=path, detail=error.strerror)
        raise Refusal(message) from error
    return secret


def query_for(secret: str | None) -> str:
    return f"?key={secret}" if secret else ""


class Gate:
    """Lets in whoever has the secret, or without a secret only this computer's own browser."""

    def __init__(self, pages: ASGIApp, sessions: ASGIApp, secret: str | None) -> None:
        self._pages = pages
        self._sessions = sessions
        self._secret = secret
        # Cookies ignore the port, so two servers on one computer need different names.
        self._cookie = f"companion-{hashlib.sha256((secret or '').encode()).hexdigest()[:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit = HTTPConnection(scope)
        objection = self._objection(visit)
        if scope["type"] == "websocket":
            if objection or scope["path"] != "/ws" or _is_from_another_site(visit):
                await send({"type": "websocket.close", "code": 1008})
            else:
                await self._sessions(scope, receive, send)
        elif objection:
            page = refusal_page(objection, visit.headers.get("accept-language", ""))
            await HTMLResponse(page, 403, {"Cache-Control": "no-store"})(scope, receive, send)
        elif self._secret and scope["path"] == "/":
            await self._pages(scope, receive, self._with_cookie(send))
        else:
            await self._pages(scope, receive, send)

    def _objection(self, visit: HTTPConnection) -> Message | None:
        if self._secret is None:
            # Any other name may be a website that has pointed its own name at this computer.
            if _LOCAL_HOST.fullmatch(visit.headers.get("host", "")):
                return None
            return Message("Open the address that the app printed when it started.")
        offered = (visit.query_params.get("key", ""), visit.cookies.get(self._cookie, ""))
        if any(secrets.compare_digest(key.encode(), self._secret.encode()) for key in offered):
            return None
        return Message("To open the app, scan the QR code on the computer that runs it.")

    def _with_cookie(self, send: Send) -> Send:
        cookie = f"{self._cookie}={self._secret}; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"

        async def sending(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).append("Set-Cookie", cookie)
            await send(event)

        return sending


def _is_from_another_site(visit: HTTPConnection) -> bool:
    """Whether another site's page opens the websocket. Browsers allow that, but name the page."""
    origin = visit.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != visit.headers.get("host")
