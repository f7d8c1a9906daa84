"""Keeping the names of groups unique."""

from collections.abc import Container, Iterable

from companion.messages import Message, Refusal
from companion.rules.records import limits


class Names:
    """The names that are taken, compared by `name_key`."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._keys = set(map(limits.name_key, taken))

    def add(self, name: str) -> None:
        self._keys.add(limits.name_key(name))

    def __contains__(self, name: object) -> bool:
        return limits.name_key(str(name)) in self._keys

    def unused(self, name: str, spared: Container[str] = ()) -> str:
        """Returns the name if it is free, or else adds the lowest number not taken or `spared`."""
        candidate, number = name, 1
        while candidate in self or (number > 1 and candidate in spared):
            number += 1
            suffix = f" ({number})"
            candidate = name[: limits.MAX_NAME - len(suffix)].rstrip() + suffix
        return candidate


def unused_name(name: str, taken: Iterable[str]) -> str:
    return Names(taken).unused(name)


def name_taken(name: str, is_archived: bool = False) -> Refusal:
    if is_archived:
        return Refusal(
            Message("There is already a group called “{name}”. It is archived.", name=name)
        )
    return Refusal(Message("There is already a group called “{name}”.", name=name))
