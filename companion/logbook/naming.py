"""No two groups share a name."""

from collections.abc import Iterable

from companion.messages import Message, Refusal
from companion.rules import limits


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else with the lowest free number after it."""
    keys = {limits.name_key(other) for other in taken}
    candidate, number = name, 1
    while limits.name_key(candidate) in keys:
        number += 1
        suffix = f" ({number})"
        candidate = name[: limits.MAX_NAME - len(suffix)].rstrip() + suffix
    return candidate


def name_taken(name: str) -> Refusal:
    return Refusal(Message("There is already a group called “{name}”.", name=name))
