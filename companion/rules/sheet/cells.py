"""The cells of a sheet: one for each flag, heart, count or length that the group must enter."""

from dataclasses import replace
from typing import NamedTuple

from companion.rules.edition.goals import LooksAt
from companion.rules.edition.lines import Input
from companion.rules.records.campaign import Entry, Game
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Numbers, Sheet


class Cell(NamedTuple):
    """`slot` counts a line's cells from 0. A line of markers is one cell."""

    line: str
    slot: int = 0


def _counts(entry: Entry, kit: Kit) -> tuple[int, ...] | None:
    """Returns the counts that make up the entry's points, or None if they cannot be told."""
    rule = kit.edition.pad.lines[entry.line]
    if rule.input is Input.POINTS:
        return (entry.points,)
    parts = entry.parts or ()
    if sum(parts) * rule.each == entry.points:
        return parts
    count, rest = divmod(entry.points, rule.each)
    fits = not rest and (rule.input is not Input.YES_NO or count <= 1)
    return (count,) if fits and kit.cells(entry.line) == 1 else None


def is_sum(sheet: Sheet, kit: Kit, line: str) -> bool:
    """Whether the line holds plain points that cannot be shared out among its cells."""
    entry = sheet.game.entry(line)
    return bool(entry and line not in kit.edition.pad.with_markers and _counts(entry, kit) is None)


def numbers(sheet: Sheet, kit: Kit, line: str) -> Numbers:
    """Returns what the line's cells hold. A line with only a sum gives just its points."""
    known, rest = sheet.entered(line), None
    if known is None and (entry := sheet.game.entry(line)):
        known = _counts(entry, kit)
        if known is None:
            return (entry.points,)
        # A saved game lists no open zone, and no part of a line that was accepted as 0.
        rest = 0 if not known or kit.edition.pad.lines[line].input is Input.ZONES else None
    known = known or ()
    return (*known, *[rest] * (kit.cells(line) - len(known)))


def takes_more(sheet: Sheet, kit: Kit, line: str) -> bool:
    """Whether cells can be added, as players may have more flags or hearts than the app knows."""
    kind = kit.edition.pad.lines[line].input
    return kind in (Input.ZONES, Input.HEARTS) and not is_sum(sheet, kit, line)


def fill(sheet: Sheet, kit: Kit, cell: Cell, number: int | None) -> Sheet:
    """Fills a cell, or empties it. No other cell changes, except that a count replaces a sum."""
    line, slot = cell
    if kit.edition.pad.lines[line].input is Input.POINTS:
        return sheet.without(line) if number is None else sheet.with_points(line, number)
    before = () if is_sum(sheet, kit, line) else numbers(sheet, kit, line)
    after = [*before, *[None] * (slot + 1 - len(before))]
    after[slot] = number
    if number == 0 and slot >= kit.cells(line):
        # A further flag or heart that scores nothing needs no cell.
        del after[slot]
    if all(one is None for one in after):
        return sheet.without(line)
    if tuple(after) == before and not sheet.has_plain_points(line):
        return sheet
    return sheet.with_numbers(line, after)


def usual_most(sheet: Sheet, line: str, kit: Kit | None = None) -> int | None:
    """Returns the line's usual ceiling if its points exceed that, or else None."""
    pad, game = sheet.edition.pad, sheet.game
    rule, entry = pad.lines[line], game.entry(line)
    if entry is None:
        return None
    points, ceiling = entry.points, rule.ceiling
    if rule.capped_by and game.entry(rule.capped_by):
        ceiling = game.points(rule.capped_by)
    elif rule.counts > 1:
        points = sum((entry.parts or ())[:1])
    elif rule.grows_with_pieces and ceiling and kit:
        ceiling -= rule.each * kit.pieces_to_win(line)
    elif rule.input is Input.HEARTS and entry.parts:
        points = max(entry.parts)
    elif rule.input is Input.HEARTS and (hearts := pad.hearts):
        ceiling = hearts.edges * len(hearts.thresholds)
    return ceiling if ceiling is not None and points > ceiling else None


def as_counted(game: Game, kit: Kit) -> Game:
    """Reads plain points as a count on each line where one cell holds them all."""

    def counted(entry: Entry) -> Entry:
        kind = kit.edition.pad.lines[entry.line].input
        is_plain = entry.parts is None and kind in (Input.ZONES, Input.HEARTS, Input.COUNT)
        return replace(entry, parts=_counts(entry, kit)) if is_plain else entry

    entries = tuple(map(counted, game.entries))
    return game if entries == game.entries else replace(game, entries=entries)


def hides(sheet: Sheet, kit: Kit, measure: str) -> bool:
    """Whether a goal looks at single cells of a line that holds only their sum."""
    pad = kit.edition.pad
    reading, lines = pad.readings.get(measure, (None, ()))
    if measure in pad.bests:
        lines = (pad.bests[measure],)
    elif reading not in (LooksAt.BEST_PART, LooksAt.FIRST_PART):
        return False
    return any(is_sum(sheet, kit, line) for line in lines)
