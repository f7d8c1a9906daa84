"""Which screen lies above which. The arrow and the system's Back both go there."""

from urllib.parse import parse_qsl, urlencode

# The screens whose address may name the way back. None leads back to itself or to one before it
# here, and the last two lead back to none of these, so the way up always ends.
_VISITED = ("scan", "code", "chronicle", "share", "evening", "start", "rules", "game", "import")


def path_of(address: str) -> str:
    return address.partition("?")[0]


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(address.partition("?")[2]))


def opened_from(address: str, origin: str) -> str:
    """Adds the way back to an address, so that it survives a reload."""
    if above(address) == origin:
        return address
    return f"{address}{'&' if '?' in address else '?'}{urlencode({'back': origin})}"


def above(address: str) -> str | None:
    """Returns the address one level up, or None for the group list."""
    query, words = query_of(address), path_of(address).strip("/").split("/")
    match words:
        case [""]:
            return "/" if query.get("archived") else None
        case ["about" | "snapshots"]:
            return "/settings"
        case ["import"]:
            return _origin(query) or "/"
        case ["quick"] if query.get("after") == "play":
            return f"/play?{urlencode({'edition': query.get('edition', '')})}"
        case ["group", group, "score"] if query.get("after") == "play":
            return f"/group/{group}/play"
        case ["start" | "rules" | "scan" | "code" as name]:
            return _origin(query, name) or "/"
        case ["group", group, "evening" | "start" | "rules" | "code" as name]:
            return _origin(query, name) or f"/group/{group}"
        case ["chronicle" as name]:
            return _origin(query, name) or "/year"
        case ["group", group, "chronicle" as name]:
            return _origin(query, name) or f"/group/{group}/history"
        case ["group", _, "history"] if path_of(query.get("back", "")) == "/history":
            return query["back"]
        case ["group", group, "game", _]:
            return _origin(query) or f"/group/{group}/history"
        case ["group", group, "game", game, "share"] if query.get("after") == "result":
            return f"/group/{group}/game/{game}/result"
        case ["group", group, "game", _, "share"] if query.get("after") == "evening":
            return f"/group/{group}/evening"
        case ["group", group, "game", game, "edit" | "insert" | "share"]:
            return f"/group/{group}/game/{game}"
        case ["group", group, "share"]:
            return f"/group/{group}/keepsake"
        case ["group", group, _, *_]:
            return f"/group/{group}"
    return "/"


def _origin(query: dict[str, str], screen: str = _VISITED[-1]) -> str | None:
    barred = _VISITED[: _VISITED.index(screen) + 1]
    origin = query.get("back", "")
    words = path_of(origin).strip("/").split("/")
    return origin if origin.startswith("/") and set(words).isdisjoint(barred) else None
