"""What a sheet remembers of playing along."""

from enum import StrEnum
from typing import NamedTuple


class Marker(NamedTuple):
    """`copy` tells equal markers apart: 0 for the first 5, 1 for the second."""

    value: int
    copy: int


class Fate(StrEnum):
    """Where a marker is. The values are stored."""

    TO_COME = "to_come"
    OPEN = "open"
    COMPLETED = "completed"
    ON_BUILDING = "on_building"
    FAILED = "failed"


class Move(NamedTuple):
    """One tap. A move without a line only opens the further slot."""

    line: str
    marker: Marker
    fate: Fate
    was: Fate
    # Which slot an open marker takes.
    slot: int | None = None
