"""A sheet as separate fields, so that one can be changed while the others stay as they are.

Each line of the pad is a field, named by its key.
"""

from collections.abc import Iterable
from dataclasses import replace

from companion.rules.edition.lines import TOTAL
from companion.rules.records.game_fields import DRAFT_FIELDS
from companion.rules.sheet.sheet import Sheet

# These are named as in `Game`. The names are stored.
DATE = "played_on"
PLAYERS = "players"
MINUTES = "minutes"
NOTE = "note"
COUNTS = "counts"
# The lines stand for the entries, and an edit never changes the photo.
_EDITABLE = [field.name for field in DRAFT_FIELDS if field.name not in ("entries", "photo")]
# The fields besides the score, in the order of the screen.
_DETAILS = tuple(dict.fromkeys((DATE, PLAYERS, MINUTES, NOTE, COUNTS, *_EDITABLE)))


def _value(sheet: Sheet, field: str) -> object:
    if field == TOTAL:
        return sheet.just_total, sheet.total_aside
    if field in _DETAILS:
        return getattr(sheet.game, field)
    return sheet.game.entry(field), sheet.lifted_from(field)


def differing(one: Sheet, other: Sheet) -> tuple[str, ...]:
    """Lists the fields in which two sheets differ, in the order of the screen."""
    every = (TOTAL, *one.edition.pad.lines, *_DETAILS)
    return tuple(field for field in every if _value(one, field) != _value(other, field))


def copied(fields: Iterable[str], source: Sheet, onto: Sheet) -> Sheet:
    """Copies these fields from `source` onto another sheet."""
    for field in fields:
        if field == TOTAL:
            onto = replace(onto, just_total=source.just_total, total_aside=source.total_aside)
        elif field in _DETAILS:
            game = replace(onto.game, **{field: getattr(source.game, field)})
            chooser = source if field == MINUTES else onto
            onto = replace(onto, game=game, minutes_chosen=chooser.minutes_chosen)
        else:
            onto = _with_line(field, source, onto)
    return onto


def _with_line(line: str, source: Sheet, onto: Sheet) -> Sheet:
    sheet = onto.without(line, *filter(None, [source.game.entry(line)]))
    return replace(
        sheet,
        ticks=sheet.ticks | {pair for pair in source.ticks if pair[0] == line},
        cells=sheet.cells | {pair for pair in source.cells if pair[0] == line},
        lifted=sheet.lifted | {pair for pair in source.lifted if pair[0] == line},
    )
