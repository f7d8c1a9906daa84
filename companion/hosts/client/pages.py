"""The start page, the page for a refused visit, and the manifest that makes the app installable."""

import json
from html import escape
from string import Template

from companion import NAME, bundled
from companion.hosts.client import texts
from companion.hosts.client.files import WEB, flutter_builds
from companion.messages import Message

# What fits under an icon.
SHORT_NAME = "Dorfromantik"
PAPER = "#f8f3e6"

# No other host may be asked for anything: Flet's client would fetch a script from a CDN.
# Safari before 16 runs WebAssembly only with 'unsafe-eval'.
POLICY = (
    "default-src 'self' blob: data:; script-src 'self' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'; form-action 'none'"
)

# Android offers an app by a file's type, on which the sending apps disagree.
_SHARED = (
    *("application/octet-stream", "text/plain"),
    *("application/vnd.sqlite3", "application/x-sqlite3", "application/x-sqlite"),
    *("text/csv", "text/comma-separated-values", "application/csv", "text/tab-separated-values"),
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    *("application/json", "text/json", "application/xml", "text/xml"),
    # Chrome drops a file unless its own idea of the type, or else the ending, is listed too.
    *(".sqlite", ".txt", ".csv", ".tsv", ".xlsx", ".json", ".bgsplay", ".xml"),
)


def start_page(base: str, script: str, **settings: object) -> bytes:
    """Returns the page with the loading screen, which needs no other file, and the start script."""
    settings |= {"texts": texts.cover_texts(), "builds": flutter_builds()}
    return _filled(
        "index.html",
        base=escape(base),
        script=escape(script),
        policy=POLICY,
        short_name=SHORT_NAME,
        no_script=escape(str(texts.NO_SCRIPT)),
        settings=json.dumps(settings).replace("<", "\\u003c"),
    )


def refusal_page(reason: Message, accept_language: str) -> bytes:
    language = texts.preferred_language(accept_language)
    words = reason.translate(texts.catalogs()[language])
    return _filled("refused.html", language=language, reason=escape(words))


def manifest(base: str, query: str = "", *, takes_shares: bool = False) -> bytes:
    """Returns the web manifest.

    `takes_shares` lists the app in Android's share sheet, which needs the service worker.
    """
    icons = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
    described: dict[str, object] = {
        "id": base,
        "name": NAME,
        "short_name": SHORT_NAME,
        "description": str(texts.DESCRIPTION),
        "start_url": base + query,
        "scope": base,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": f"icons/{name}-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, side, purpose in icons
        ],
    }
    if takes_shares:
        described["share_target"] = {
            "action": f"{base}share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {
                "text": "text",
                "url": "url",
                "files": [{"name": "file", "accept": _SHARED}],
            },
        }
    return json.dumps(described, indent=2).encode()


def _filled(template: str, **values: str) -> bytes:
    page = Template((WEB / template).read_text("utf-8")).substitute(
        values,
        name=NAME,
        style="".join((WEB / name).read_text("utf-8") for name in ("page.css", "reader.css")),
        icon=(bundled.ASSETS / "icon.svg").read_text("utf-8"),
    )
    return page.encode()
