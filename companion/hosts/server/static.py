"""The served app's files, compressed and cached."""

import asyncio
import gzip
import zlib
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from companion.hosts.client import pages
from companion.hosts.client.files import client_files, download_sizes

# The system's own table is not used, as on Windows it may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}
_ALREADY_COMPRESSED = (".png", ".woff2")


class StaticFiles:
    """Serves each file at its name, and in a folder for this version that is cached for good."""

    def __init__(self, start_query: str) -> None:
        self._files = files = client_files("served.js")
        version = 0
        for content in files.values():
            version = zlib.crc32(content, version)
        self._lasting = f"{version:08x}/"
        script = f"{self._lasting}served.js"
        files["index.html"] = pages.start_page("/", script, sizes=download_sizes(files))
        # An iPhone's Home Screen app has its own cookies, so it needs the secret again.
        files["manifest.json"] = pages.manifest("/", start_query)
        self._tags = {name: f'W/"{zlib.crc32(content):08x}"' for name, content in files.items()}
        self._compressed: dict[str, bytes] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._answer(Request(scope), scope["path"][1:] or "index.html")
        await response(scope, receive, send)

    async def _answer(self, request: Request, path: str) -> Response:
        name = path.removeprefix(self._lasting)
        if request.method not in ("GET", "HEAD"):
            return Response(status_code=405, headers={"Allow": "GET, HEAD"})
        if name not in self._files:
            return Response(status_code=404)
        lifetime = "no-cache" if name == path else "max-age=31536000, immutable"
        headers = {
            "Cache-Control": f"private, {lifetime}",
            "Content-Security-Policy": f"{pages.POLICY}; frame-ancestors 'none'",
            "ETag": self._tags[name],
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if request.headers.get("if-none-match") == self._tags[name]:
            return Response(status_code=304, headers=headers)
        content, ending = self._files[name], PurePosixPath(name).suffix
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        if takes_gzip and ending not in _ALREADY_COMPRESSED:
            if name not in self._compressed:
                self._compressed[name] = await asyncio.to_thread(gzip.compress, content, 2)
            content, headers["Content-Encoding"] = self._compressed[name], "gzip"
        return Response(content, 200, headers, _TYPES.get(ending, "application/octet-stream"))
