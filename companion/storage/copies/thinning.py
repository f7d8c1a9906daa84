"""Which earlier versions are worth their space."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime
from typing import TypeVar

_Kind = TypeVar("_Kind")
_NEWEST = 5
_PERIODS: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (5, lambda time: time.date()),
    (4, lambda time: time.isocalendar()[:2]),
    (6, lambda time: (time.year, time.month)),
)


def worth_keeping(newest_first: Sequence[datetime]) -> set[int]:
    """Returns the positions of the newest few, and of the first of recent days, weeks and months.

    Only periods with an earlier version count, so a long pause thins nothing. The first of a period
    is kept, so a run of mistakes in one evening cannot push out the state before it.
    """
    kept = set(range(min(_NEWEST, len(newest_first))))
    for count, period_of in _PERIODS:
        firsts = {period_of(time): position for position, time in enumerate(newest_first)}
        kept.update(list(firsts.values())[:count])
    return kept


def newest_of_each(newest_first: Sequence[_Kind], counts: Mapping[_Kind, int]) -> set[int]:
    """Returns the positions of the newest of each kind, so that no kind pushes out another."""
    kept: set[int] = set()
    for kind in set(newest_first):
        positions = [position for position, one in enumerate(newest_first) if one == kind]
        kept.update(positions[: counts.get(kind, 0)])
    return kept
