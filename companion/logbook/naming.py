"""No two groups share a name."""

from collections.abc import Container, Iterable

from companion.messages import Message, Refusal
from companion.rules import limits


class Names:
    """Those that are taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._keys = set(map(limits.name_key, taken))

    def add(self, name: str) -> None:
        self._keys.add(limits.name_key(name))

    def __contains__(self, name: object) -> bool:
        return limits.name_key(str(name)) in self._keys

    def unused(self, name: str, spared: Container[str] = ()) -> str:
        """The name if it is free, or else with the lowest free number that is not spared."""
        candidate, number = name, 1
        while candidate in self or (number > 1 and candidate in spared):
            number += 1
            suffix = f" ({number})"
            candidate = name[: limits.MAX_NAME - len(suffix)].rstrip() + suffix
        return candidate


def unused_name(name: str, taken: Iterable[str]) -> str:
    return Names(taken).unused(name)


def name_taken(name: str) -> Refusal:
    return Refusal(Message("There is already a group called “{name}”.", name=name))
