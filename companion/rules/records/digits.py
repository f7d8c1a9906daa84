"""A number while it is typed on a keypad."""

from typing import NamedTuple

from companion.rules.records import limits

ERASE = "erase"


class Digits(NamedTuple):
    """What a keypad shows: the digits that were typed, or else the number from before."""

    standing: int | None
    typed: str = ""

    @property
    def number(self) -> int | None:
        return int(self.typed) if self.typed else self.standing

    def after(self, key: str) -> "Digits":
        """Presses a digit or ERASE, which takes back typed digits before it shortens the number."""
        if key != ERASE:
            return Digits(self.standing, str(limits.parse_number(self.typed + key)))
        if self.typed or self.standing is None:
            return Digits(self.standing, self.typed[:-1])
        return Digits(None, str(self.standing)[:-1])
