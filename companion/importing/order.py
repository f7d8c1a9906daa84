"""The order in which a group's games were played."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby, pairwise

from companion.importing.choices import Choices, Order, Question, ask
from companion.importing.dates import MORNING
from companion.importing.source import Play
from companion.messages import Message


def own_order(plays: Sequence[Play]) -> Order | None:
    """Returns the way in which most dates run, or None where the games' numbers give the order."""
    numbers = [play.number for play in plays if play.number is not None]
    if len(set(numbers)) == len(numbers) > len(plays) / 2:
        return None
    return Order.REVERSED if is_newest_first(plays) else Order.FILE


def question(plays: Sequence[Play]) -> Question | None:
    """Asks about a date that is out of order. Numbers settle that, unless they just count rows."""
    own = own_order(plays)
    if own is None and [play.number for play in plays] != list(range(1, len(plays) + 1)):
        return None
    against = 1 if own is Order.REVERSED else -1
    odd = next((play for play, step in _steps(plays) if step == against), None)
    if not odd:
        return None
    return ask(
        Message("{place} has a date that is out of order. Which order is right?", place=odd.place),
        (Message("By date"), Choices(order=Order.DATES)),
        (Message("As in the file"), Choices(order=own or Order.FILE)),
    )


def as_played(plays: Sequence[Play], chosen: Order | None) -> list[Play]:
    """Sorts one group's plays, which stand as in the file."""
    if chosen in (Order.FILE, Order.REVERSED):
        return list(plays if chosen is Order.FILE else reversed(plays))
    if chosen is None and own_order(plays) is None:
        numbers = [play.number for play in plays if play.number is not None]
        plays = plays[::-1] if numbers[0] > numbers[-1] else plays
        return _sorted_by([play.number for play in plays], plays)
    # A play log is never newest first, and there an undated play goes first.
    plays = plays[::-1] if is_newest_first(plays) and not plays[0].source_id else plays
    if chosen is Order.DATES:
        days = [_day(p).toordinal() if p.game.played_on or p.source_id else None for p in plays]
        plays = _sorted_by(days, plays)
    return [play for _, evening in groupby(plays, _day) for play in _within_a_day([*evening])]


def _day(play: Play) -> date:
    return play.game.played_on or date.min


def _steps(plays: Sequence[Play]) -> list[tuple[Play, int]]:
    """Pairs each dated play but the first with 1, 0 or -1: later, the same day, or earlier."""
    pairs = pairwise(play for play in plays if play.game.played_on)
    return [(b, (_day(a) < _day(b)) - (_day(a) > _day(b))) for a, b in pairs]


def is_newest_first(plays: Sequence[Play]) -> bool:
    return sum(step for _, step in _steps(plays)) < 0


def _sorted_by(keys: Sequence[int | None], plays: Sequence[Play]) -> list[Play]:
    """Sorts the plays. One without a key stays behind the one before it."""
    filled, last = {}, 0
    for key, play in zip(keys, plays, strict=True):
        filled[play.row] = last = key or last
    return sorted(plays, key=lambda play: filled[play.row])


def _within_a_day(plays: list[Play]) -> list[Play]:
    """Sorts by number or by time, where every game of the day has one."""
    if plays[0].game.played_on and all(play.number for play in plays):
        return sorted(plays, key=lambda play: play.number or 0)
    if plays[0].game.played_on and all(p.source_id or (p.minute or 0) >= MORNING for p in plays):
        return sorted(plays, key=lambda play: play.minute or 0)
    return plays
