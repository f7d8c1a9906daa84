"""What a sheet holds of playing along: where the markers lie, and the taps that Undo takes back."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Marker(NamedTuple):
    """An objective's number. `copy` tells equal ones apart: 0 for the first 5, 1 for the next."""

    value: int
    copy: int


class Objective(NamedTuple):
    line: str
    marker: Marker


class Fate(StrEnum):
    """Where a marker is. The values are stored."""

    TO_COME = "to_come"
    OPEN = "open"
    COMPLETED = "completed"
    ON_BUILDING = "on_building"
    FAILED = "failed"


class Spot(NamedTuple):
    """Where Play along has put a marker that was drawn."""

    fate: Fate
    # The slot that it takes while it is open.
    slot: int | None
    # When it was drawn. None for one that was added as a correction, after the game.
    since: datetime | None


class Move(NamedTuple):
    """One tap, and the fate and the spot that the marker had before it."""

    objective: Objective
    fate: Fate
    was: Fate
    spot: Spot | None = None


# The tap that opens the further slot moves no marker.
FURTHER_SLOT = Move(Objective("", Marker(0, 0)), Fate.OPEN, Fate.TO_COME)
