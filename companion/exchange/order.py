"""The order in which a group's games were played."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count, groupby, pairwise
from typing import NamedTuple

from companion.exchange.choices import Choices, Order, Question, ask
from companion.exchange.source import Play
from companion.messages import Message

# An earlier time may be a duration, or belong to the evening before.
_MORNING = 5 * 60


class Played(NamedTuple):
    plays: list[Play]
    # None where the games' numbers have settled it.
    order: Order | None
    question: Question | None = None


def as_played(plays: Sequence[Play], order: Order | None = None) -> Played:
    """The plays are one group's, as they stand in the file."""
    plays = _without_ranks(plays)
    numbers = [play.number for play in plays if play.number is not None]
    if order is None and len(set(numbers)) == len(numbers) > len(plays) / 2:
        return Played(_by_number(plays), None)
    dated = [play for play in plays if play.game.played_on]
    steps = [(_day(a) < _day(b)) - (_day(a) > _day(b)) for a, b in pairwise(dated)]
    onward = -1 if steps.count(-1) > steps.count(1) else 1
    own = Order.FILE if onward == 1 else Order.REVERSED
    if order is Order.DATES:
        # A play log is never newest first, and there an undated play goes first.
        listed = plays if plays[0].source_id else plays[::onward]
        return Played(_within_days(_by_date(listed)), order)
    if order:
        return Played(list(plays[:: 1 if order is Order.FILE else -1]), order)
    odd = next((dated[n + 1] for n, step in enumerate(steps) if step == -onward), None)
    return Played(_within_days(plays[::onward]), own, _question(odd, own) if odd else None)


def _day(play: Play) -> date:
    return play.game.played_on or date.min


def _question(odd: Play, own: Order) -> Question:
    return ask(
        Message("{place} has a date that is out of order. Which order is right?", place=odd.place),
        (Message("By date"), Choices(order=Order.DATES)),
        (Message("As in the file"), Choices(order=own)),
    )


def _by_number(plays: Sequence[Play]) -> list[Play]:
    """A row without a number stays behind the one that was played before it."""
    given = [play.number for play in plays if play.number is not None]
    listed = plays[::-1] if given[0] > given[-1] else plays
    numbers = [0]
    for play in listed:
        numbers.append(play.number or numbers[-1])
    return [play for _, _, play in sorted(zip(numbers[1:], count(), listed, strict=False))]


def _by_date(plays: Sequence[Play]) -> list[Play]:
    """A spreadsheet's row without a date stays behind the one before it."""
    days = [date.min]
    for play in plays:
        days.append(_day(play) if play.game.played_on or play.source_id else days[-1])
    return [play for _, _, play in sorted(zip(days[1:], count(), plays, strict=False))]


def _within_days(plays: Sequence[Play]) -> list[Play]:
    """By number or by time, where every game of the day has one."""
    ordered: list[Play] = []
    for day, games in groupby(plays, _day):
        evening = list(games)
        if day > date.min and all(play.number for play in evening):
            evening.sort(key=lambda play: play.number or 0)
        elif day > date.min and all(
            play.source_id or (play.minute or 0) >= _MORNING for play in evening
        ):
            evening.sort(key=lambda play: play.minute or 0)
        ordered += evening
    return ordered


def _without_ranks(plays: Sequence[Play]) -> Sequence[Play]:
    """The numbers of a ranking, or of a newest-first list's rows, give way to the dates."""
    numbers, days = [play.number for play in plays], list(map(_day, plays))
    if numbers != list(range(1, len(plays) + 1)) or date.min in days or days == sorted(days):
        return plays
    totals = [play.game.total or 0 for play in plays]
    unnumbered = [replace(play, number=None) for play in plays]
    if days == sorted(days, reverse=True):
        return unnumbered
    is_ranking = len(plays) > 2 and totals == sorted(totals, reverse=True)
    return _by_date(unnumbered) if is_ranking else plays
