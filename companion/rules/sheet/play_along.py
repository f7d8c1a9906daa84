"""Following a game marker by marker. Nothing here knows the landscape.

The sheet's ticks say what is completed, so that it can be corrected there at any time. Its moves
say what is open or has failed.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from companion.rules.edition.goals import Need
from companion.rules.edition.lines import Input, Section
from companion.rules.sheet.judging import lines_of, measure
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.moves import Fate, Marker, Move
from companion.rules.sheet.sheet import Sheet

SLOTS = 3
# After this long, the sheet was left lying rather than played on.
_LONGEST_EVENING = timedelta(hours=5)
_DONE = (Fate.COMPLETED, Fate.ON_BUILDING)


class Objective(NamedTuple):
    line: str
    marker: Marker


def fate_of(sheet: Sheet, line: str, marker: Marker) -> Fate:
    if (line, marker) in sheet.ticks:
        building = sheet.edition.pad.building_on.get(line)
        return Fate.ON_BUILDING if (building, marker) in sheet.ticks else Fate.COMPLETED
    moves = (move.fate for move in reversed(sheet.moves) if move[:2] == (line, marker))
    fate = next(moves, Fate.TO_COME)
    return Fate.TO_COME if fate in _DONE else fate


def slots(sheet: Sheet, kit: Kit) -> tuple[Objective | None, ...]:
    held: list[Objective | None] = [None] * (SLOTS + has_further_slot(kit))
    for move in {move[:2]: move for move in sheet.moves if move.fate is Fate.OPEN}.values():
        if move.line and fate_of(sheet, *move[:2]) is Fate.OPEN:
            # A marker that was unticked on the sheet may find its slot taken.
            free = (n for n in (move.slot or 0, *range(len(held))) if held[n:][:1] == [None])
            if (slot := next(free, None)) is not None:
                held[slot] = Objective(move.line, move.marker)
    return tuple(held)


def has_further_slot(kit: Kit) -> bool:
    return kit.edition.pad.further_slot in kit.achievements


def slots_in_use(sheet: Sheet) -> int:
    """The further one is, once the players say so or fill it."""
    return SLOTS + any(move.slot == SLOTS for move in sheet.moves)


def building_for(line: str, kit: Kit) -> str | None:
    building = kit.edition.pad.building_on.get(line)
    return building if building and not kit.is_locked(building) else None


def to_come(sheet: Sheet, kit: Kit) -> list[Objective]:
    lines = kit.lines_in(Section.OBJECTIVES)
    owned = (Objective(line, marker) for line in lines for marker in sheet.markers(line, kit))
    return [one for one in owned if fate_of(sheet, *one) is Fate.TO_COME]


def draws_an_objective(sheet: Sheet, kit: Kit) -> bool:
    are_open = sum(one is not None for one in slots(sheet, kit))
    return are_open < slots_in_use(sheet) and bool(to_come(sheet, kit))


def moved(sheet: Sheet, kit: Kit, objective: Objective, fate: Fate, now: datetime) -> Sheet:
    """Unchanged if the marker is there already, or finds no slot."""
    was, held = fate_of(sheet, *objective), slots(sheet, kit)
    if fate is was or (fate is Fate.OPEN and None not in held):
        return sheet
    move = Move(*objective, fate, was, held.index(None) if fate is Fate.OPEN else None)
    return _after(_scored(sheet, objective, fate), move, now)


def with_further_slot(sheet: Sheet, now: datetime) -> Sheet:
    move = Move("", Marker(0, 0), Fate.OPEN, Fate.TO_COME, SLOTS)
    return sheet if slots_in_use(sheet) > SLOTS else _after(sheet, move, now)


def _after(sheet: Sheet, move: Move, now: datetime) -> Sheet:
    return replace(sheet, moves=(*sheet.moves, move), began=sheet.began or now)


def undone(sheet: Sheet) -> Sheet:
    if not sheet.moves:
        return sheet
    *moves, last = sheet.moves
    sheet = _scored(sheet, Objective(*last[:2]), last.was) if last.line else sheet
    return replace(sheet, moves=tuple(moves), began=sheet.began if moves else None)


def _scored(sheet: Sheet, objective: Objective, fate: Fate) -> Sheet:
    line, marker = objective
    building = sheet.edition.pad.building_on.get(line)
    # Off the building first, so that the sheet does not take the marker for one that got lost.
    if building and (building, marker) in sheet.ticks and fate is not Fate.ON_BUILDING:
        sheet = sheet.toggle(building, marker)
        # An empty building is still to be asked about.
        sheet = sheet if sheet.ticked(building) else sheet.without(building)
    if ((line, marker) in sheet.ticks) != (fate in _DONE):
        sheet = sheet.toggle(line, marker).with_total(None)
    if building and fate is Fate.ON_BUILDING and (building, marker) not in sheet.ticks:
        sheet = sheet.toggle(building, marker)
    return sheet


def minutes_played(sheet: Sheet, now: datetime) -> int | None:
    """None before the first move, and for a sheet that was left overnight."""
    if sheet.began is None or not timedelta() <= now - sheet.began <= _LONGEST_EVENING:
        return None
    return (now - sheet.began) // timedelta(minutes=1)


def needs_markers(need: Need, kit: Kit) -> bool:
    """Whether markers alone decide it."""
    pad = kit.edition.pad
    lines = lines_of(need.measure, kit.edition)
    return bool(lines) and all(pad.lines[line].input is Input.MARKERS for line in lines)


def is_out_of_reach(goal: str, sheet: Sheet, kit: Kit) -> bool:
    """Even if every marker that has not failed is completed."""
    needs = [need for need in kit.edition.goals[goal].needs if needs_markers(need, kit)]
    best = sheet
    for line in {line for need in needs for line in lines_of(need.measure, kit.edition)}:
        left = (m for m in sheet.markers(line, kit) if fate_of(sheet, line, m) is not Fate.FAILED)
        best = best.with_parts(line, (marker.value for marker in left))
    return any(measure(best.game, need.measure, kit.edition) < need.least for need in needs)
