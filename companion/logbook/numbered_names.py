"""Names like "Crew (2)", which a group gets when its own name is taken."""

import re

from companion.rules.records.limits import name_key


def split(name: str) -> tuple[str, int | None]:
    """Splits "Crew (2)" into "Crew" and 2. Any other name comes back whole, with None."""
    found = re.fullmatch(r"(.*) \((\d+)\)", name)
    return (found[1], int(found[2])) if found else (name, None)


def is_copy(name: str, original: str) -> bool:
    """Whether `name` is `original` with a number."""
    stem, number = split(name)
    return number is not None and name_key(stem) == name_key(original)
