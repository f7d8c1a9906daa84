"""Which screen lies above which. The arrow and the system's Back both go there."""

from urllib.parse import parse_qsl, urlencode

# These screens may name their way back in the address, as `back`. None may name itself or one that
# stands before it here, and a game or the import may name none of them. So Back never goes in a
# circle.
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
    if words == [""]:
        return "/" if query.get("archived") else None
    return _named_by_after(words, query) or _named_by_back(words, query) or _usually_above(words)


def _named_by_after(words: list[str], query: dict[str, str]) -> str | None:
    """Returns the screen that the address's `after` names, if this screen can follow it."""
    match words, query.get("after"):
        case ["quick"], "play":
            return f"/play?{urlencode({'edition': query.get('edition', '')})}"
        case ["group", group, "score"], "play":
            return f"/group/{group}/play"
        case ["group", group, "game", game, "share"], "result":
            return f"/group/{group}/game/{game}/result"
        case ["group", group, "game", _, "share"], "evening":
            return f"/group/{group}/evening"
    return None


def _named_by_back(words: list[str], query: dict[str, str]) -> str | None:
    """Returns the address's `back`, if this screen may lead back there."""
    origin = query.get("back", "")
    match words:
        case ["group", _, "history"]:
            return origin if path_of(origin) == "/history" else None
        case ["import"] | ["group", _, "game", _]:
            last_barred = _VISITED[-1]
        case ["start" | "rules" | "scan" | "code" | "chronicle"]:
            last_barred = words[-1]
        case ["group", _, "evening" | "start" | "rules" | "code" | "chronicle"]:
            last_barred = words[-1]
        case _:
            return None
    barred = _VISITED[: _VISITED.index(last_barred) + 1]
    is_allowed = set(path_of(origin).split("/")).isdisjoint(barred)
    return origin if origin.startswith("/") and is_allowed else None


def _usually_above(words: list[str]) -> str:
    match words:
        case ["about" | "snapshots"]:
            return "/settings"
        case ["chronicle"]:
            return "/year"
        case ["group", group, "chronicle"] | ["group", group, "game", _]:
            return f"/group/{group}/history"
        case ["group", group, "game", game, "edit" | "insert" | "share"]:
            return f"/group/{group}/game/{game}"
        case ["group", group, "share"]:
            return f"/group/{group}/keepsake"
        case ["group", group, _, *_]:
            return f"/group/{group}"
    return "/"
