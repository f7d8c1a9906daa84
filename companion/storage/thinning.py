"""Which snapshots are worth their space."""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime

_NEWEST = 5
_PERIODS: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (5, lambda time: time.date()),
    (4, lambda time: time.isocalendar()[:2]),
    (6, lambda time: (time.year, time.month)),
)


def worth_keeping(newest_first: Sequence[datetime]) -> set[int]:
    """Positions of the newest few, and of the first in each of the last days, weeks and months.

    Only periods with a snapshot count, so a long pause thins nothing. The first of a period is
    kept, so a run of mistakes in one evening cannot push out the state before it.
    """
    kept = set(range(min(_NEWEST, len(newest_first))))
    for count, period_of in _PERIODS:
        firsts = {period_of(time): position for position, time in enumerate(newest_first)}
        kept.update(list(firsts.values())[:count])
    return kept
