"""Campaigns' links, cut into parts that each fit a QR code. docs/formats.md has the format."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.exchange import campaign_link
from companion.messages import Message, Refusal

# What follows the app's address, so that a phone's own camera opens the app.
START = "#/scan?part="
# With the address, a code then has under 600 characters. Cameras often miss a denser one.
PART_CHARACTERS = 500
# One round of so many codes takes about a minute.
MAX_PARTS = 400
_BETWEEN_LINKS = "~"
_PART = re.compile(re.escape(START) + r"([0-9a-f]{8})\.(\d{1,9})\.(\d{1,9})\.([\w.~-]+)", re.ASCII)

STRANGE = Message("That code holds no campaign. On the other phone, tap “Show a code”.")
MIXED = Message("The camera saw the codes of two campaigns. Show one at a time, and scan again.")
TOO_LARGE = Message("That code holds more than the app can scan. Ask for a file.")
DAMAGED = Message("The parts of that code do not fit together. Scan again, or ask for a file.")


def cut(links: Sequence[str]) -> list[str] | None:
    """Cuts links into parts of one length. Returns None if there would be too many."""
    whole = _BETWEEN_LINKS.join(link.removeprefix(campaign_link.START) for link in links)
    count, name = math.ceil(len(whole) / PART_CHARACTERS), campaign_link.checksum(whole)
    if count > MAX_PARTS:
        return None
    pieces = (whole[len(whole) * n // count : len(whole) * (n + 1) // count] for n in range(count))
    return [f"{START}{name}.{n}.{count}.{piece}" for n, piece in enumerate(pieces, 1)]


@dataclass(frozen=True)
class Scanned:
    """The parts that a camera has read so far, by their numbers."""

    checksum: str = ""
    count: int = 0
    pieces: Mapping[int, str] = field(default_factory=dict)

    def with_code(self, text: str) -> "Scanned":
        """Adds the text of one code. Parts may come in any order, and more than once."""
        found = _PART.search(text)
        if not found:
            raise Refusal(STRANGE)
        name, number, count, piece = found[1], int(found[2]), int(found[3]), found[4]
        if len(piece) > PART_CHARACTERS or count > MAX_PARTS:
            raise Refusal(TOO_LARGE)
        if self.pieces and (name, count) != (self.checksum, self.count):
            raise Refusal(MIXED)
        if not 1 <= number <= count:
            raise Refusal(DAMAGED)
        return Scanned(name, count, {**self.pieces, number: piece})

    def links(self) -> list[str] | None:
        """Returns the links, or None while a part is missing."""
        if not self.pieces or len(self.pieces) < self.count:
            return None
        whole = "".join(self.pieces[number] for number in sorted(self.pieces))
        if campaign_link.checksum(whole) != self.checksum:
            raise Refusal(DAMAGED)
        return [campaign_link.START + link for link in whole.split(_BETWEEN_LINKS)]
