"""A game's day and duration, from the first marker that stays out until the score is counted."""

from dataclasses import replace
from datetime import datetime, timedelta

from companion.rules.edition.lines import Section
from companion.rules.sheet.moves import Fate, Objective
from companion.rules.sheet.sheet import Sheet

# After this long, the sheet was left lying rather than played on.
_LONGEST_EVENING = timedelta(hours=5)


def drawn(sheet: Sheet) -> dict[Objective, datetime | None]:
    """Maps each marker that was drawn in Play along, and not put back, to when it was drawn."""
    return {one: spot.since for one, spot in sheet.spots if sheet.fate_of(one) is not Fate.TO_COME}


def _span(sheet: Sheet, now: datetime) -> tuple[datetime, datetime] | None:
    """Returns the game's start and end. A marker drawn after a stop shows that play went on."""
    draws, began, ended = [*filter(None, drawn(sheet).values())], sheet.began, sheet.ended
    if began and ended and all(draw <= ended for draw in draws):
        return began, ended
    return (min(draws), now) if draws else None


def minutes_played(sheet: Sheet, now: datetime) -> int | None:
    """Returns the minutes so far. None while no marker is out, or if it was left overnight."""
    span = _span(sheet, now)
    if span is None or not timedelta() <= span[1] - span[0] <= _LONGEST_EVENING:
        return None
    return (span[1] - span[0]) // timedelta(minutes=1)


def stopped(sheet: Sheet, now: datetime) -> Sheet:
    span = _span(sheet, now)
    return replace(sheet, began=span[0], ended=span[1]) if span else sheet


def is_counted(sheet: Sheet) -> bool:
    """Whether anything but markers has been entered."""
    lines = {entry.line for entry in sheet.game.entries}
    return sheet.just_total is not None or not lines.issubset(sheet.edition.pad.with_markers)


def is_over(sheet: Sheet, now: datetime) -> bool:
    """Whether a marker that is tapped now corrects the game, rather than going on with it."""
    if not (sheet.began and sheet.ended):
        return shows_the_end(sheet)
    return is_counted(sheet) or now - sheet.began > _LONGEST_EVENING


def shows_the_end(sheet: Sheet) -> bool:
    """Whether the sheet holds a length or a total, which are known only after the last tile."""
    lengths = sheet.edition.pad.sections[Section.LENGTHS]
    return sheet.just_total is not None or any(map(sheet.game.entry, lengths))


def timed(sheet: Sheet, now: datetime) -> Sheet:
    """Gives the game its day and its duration, unless the players have chosen them."""
    if shows_the_end(sheet):
        sheet = stopped(sheet, now)
    elif sheet.ended and not (any(drawn(sheet).values()) or sheet.ticks or is_counted(sheet)):
        # Every marker was put back, so no game has begun.
        sheet = replace(sheet, began=None, ended=None)
    game, span = sheet.game, _span(sheet, now)
    day = game.played_on if sheet.date_chosen else (span[0] if span else now).date()
    minutes = game.minutes if sheet.minutes_chosen else minutes_played(sheet, now) or None
    if (day, minutes) == (game.played_on, game.minutes):
        return sheet
    return replace(sheet, game=replace(game, played_on=day, minutes=minutes))
