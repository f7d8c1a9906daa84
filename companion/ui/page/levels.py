"""Which screen lies above which. The arrow and the system's Back both go there."""

from urllib.parse import parse_qsl, urlencode


def path_of(address: str) -> str:
    return address.partition("?")[0]


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(address.partition("?")[2]))


def opened_from(address: str, origin: str) -> str:
    """The address with its way back, which so outlasts a reload."""
    return address if above(address) == origin else f"{address}?{urlencode({'back': origin})}"


def above(address: str) -> str | None:
    """None for the group list."""
    query, words = query_of(address), path_of(address).strip("/").split("/")
    match words:
        case [""]:
            return "/" if query.get("archived") else None
        case ["about" | "snapshots"]:
            return "/settings"
        case ["import"]:
            return _origin(query) or "/"
        case ["group", group, "game", _]:
            return _origin(query) or f"/group/{group}/history"
        case ["group", group, "game", game, "share"] if query.get("after") == "result":
            return f"/group/{group}/game/{game}/result"
        case ["group", group, "game", game, "edit" | "insert" | "share"]:
            return f"/group/{group}/game/{game}"
        case ["group", group, "share"]:
            return f"/group/{group}/keepsake"
        case ["group", group, _, *_]:
            return f"/group/{group}"
    return "/"


def _origin(query: dict[str, str]) -> str | None:
    """Only a screen that has no origin itself, so that the way up always ends."""
    origin = query.get("back", "")
    words = path_of(origin).strip("/").split("/")
    return origin if origin.startswith("/") and not {"game", "import"} & set(words) else None
