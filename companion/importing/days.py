"""Settles from all of a file's dates whether the day comes first, and which year is missing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from companion.importing.choices import Choices, Question, ask
from companion.importing.dates import WrittenDate
from companion.importing.refusals import at_place, quoted
from companion.importing.source import Play
from companion.messages import Day, Message, Refusal

_YEARS_OFFERED = 5
# A date that steps back by fewer days than this is out of order, and in the same year.
_SLIP_DAYS = 120


class _Dated(NamedTuple):
    play: Play
    written: WrittenDate


def dated(
    plays: Sequence[Play],
    written: Sequence[WrittenDate | None],
    choices: Choices,
    today: date,
    is_foreign: bool = False,
) -> tuple[list[Play], list[Question]]:
    """Gives each play its day, and returns any questions. `is_foreign` headings are not English."""
    every = [_Dated(play, day) for play, day in zip(plays, written, strict=True) if day]
    column = [one for one in every if not one.play.skipped]
    _expect_year_last(column)
    questions, day_first = [], _is_day_first(column)
    if day_first is None:
        day_first = choices.day_first
    either = next((one for one in column if _day(one, True) != _day(one, False)), None)
    if day_first is None and either and not (is_foreign and _only_day_first_is_in_order(column)):
        questions.append(_which_day(either))
    days = {one.play.row: _day(one, day_first is not False) for one in every}
    yearless = [one for one in every if not one.written.has_year]
    if choices.year:
        for own in _by_group(yearless):
            days |= _with_years({one.play.row: days[one.play.row] for one in own}, choices.year)
    elif yearless:
        questions.append(_which_year(yearless[0], today))
    games = (replace(play.game, played_on=days.get(play.row)) for play in plays)
    return [replace(play, game=game) for play, game in zip(plays, games, strict=True)], questions


def _day(one: _Dated, day_first: bool) -> date:
    readings = (one.written.day_first, one.written.month_first)
    return next(filter(None, readings if day_first else readings[::-1]))


def _is_day_first(column: Sequence[_Dated]) -> bool | None:
    """Returns whether the day comes first, if some date can be read in only one way."""
    by_day = next((one for one in column if not one.written.month_first), None)
    by_month = next((one for one in column if not one.written.day_first), None)
    if by_day and by_month:
        raise Refusal(
            Message(
                "{place} has the day first (“{value}”), but {other_place} has the month first "
                "(“{other_value}”).",
                place=by_day.play.place,
                value=quoted(by_day.written.text),
                other_place=by_month.play.place,
                other_value=quoted(by_month.written.text),
            )
        )
    return bool(by_day) if by_day or by_month else None


def _by_group(column: Sequence[_Dated]) -> Iterable[list[_Dated]]:
    groups: dict[str, list[_Dated]] = {}
    for one in column:
        groups.setdefault(one.play.group, []).append(one)
    return groups.values()


def _only_day_first_is_in_order(column: Sequence[_Dated]) -> bool:
    return _are_in_order(column, day_first=True) and not _are_in_order(column, day_first=False)


def _are_in_order(column: Sequence[_Dated], day_first: bool) -> bool:
    """Whether each group's dates only rise, or only fall."""
    groups = ([_day(one, day_first) for one in own] for own in _by_group(column))
    return all(sorted(days) in (days, days[::-1]) for days in groups)


def _which_day(one: _Dated) -> Question:
    days = {first: _day(one, first) for first in (True, False)}
    has_year = one.written.has_year
    labels = {n: Day(day, has_year, str(day) if has_year else "") for n, day in days.items()}
    text = Message("{place}: which date is “{text}”?", place=one.play.place, text=one.written.text)
    return ask(text, *((label, Choices(day_first=first)) for first, label in labels.items()))


def _which_year(one: _Dated, today: date) -> Question:
    text = Message("In which year was “{text}”?", text=quoted(one.written.text))
    latest = today.year - (f"{_day(one, True):%m-%d}" > f"{today:%m-%d}")
    years = range(latest, latest - _YEARS_OFFERED, -1)
    return ask(at_place(one.play.place, text), *((str(year), Choices(year=year)) for year in years))


def _with_years(days: Mapping[str, date], year: int) -> dict[str, date]:
    """Gives the first day that year, and changes the year wherever the list passes New Year."""
    steps = [(after - before).days for before, after in pairwise(days.values())]
    # A list runs onward if most of its steps do, or if that is the shorter way round the year.
    rises = sum((step > 0) - (step < 0) for step in steps)
    is_shorter_onward = sum(step % 366 for step in steps) <= sum(-step % 366 for step in steps)
    onward = 1 if rises > 0 or is_shorter_onward else -1
    found = {}
    for step, (row, day) in zip((0, *steps), days.items(), strict=True):
        if step * onward <= -_SLIP_DAYS:
            year += onward
        try:
            found[row] = day.replace(year=year)
        except ValueError as error:
            leap_day = f"{year}-{day:%m-%d}"
            raise Refusal(
                Message("“{value}” is not a date like 2026-11-03.", value=leap_day)
            ) from error
    return found


def _expect_year_last(column: Sequence[_Dated]) -> None:
    """Refuses dates that may begin with a two-digit year.

    26-01-23 always may. 26/01/23 may if that reading brings the dates closer together.
    """
    turned = [day for one in column if (day := one.written.year_first)]
    usual = [_day(one, True) for one in column]
    odd = next((one for one in column if one.written.year_first != one.written.day_first), None)
    if len(turned) < len(column) or not odd:
        return
    is_closer = max(turned) - min(turned) < max(usual) - min(usual)
    if "-" in odd.written.text or is_closer:
        either = Message(
            "“{value}” can be read with the year first or with the day first. Please write "
            "years with four digits.",
            value=quoted(odd.written.text),
        )
        raise Refusal(at_place(odd.play.place, either))
