"""Following a game marker by marker. Nothing here knows the landscape.

All that it says follows from the markers as they lie now: the sheet's ticks say what is completed,
so that it can be corrected there at any time, and its spots say what is open or has failed.
"""

from dataclasses import replace
from datetime import datetime
from itertools import count

from companion.rules.edition.goals import Need
from companion.rules.edition.lines import Input, Section
from companion.rules.sheet import clock
from companion.rules.sheet.goal_verdicts import lines_of, measure
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.moves import FURTHER_SLOT, Fate, Marker, Move, Objective, Spot
from companion.rules.sheet.sheet import Sheet

SLOTS = 3
_DONE = (Fate.COMPLETED, Fate.ON_BUILDING)


def _open_objectives(sheet: Sheet) -> list[tuple[int, Objective]]:
    """Lists the open objectives, each with the slot that it was given."""
    spots = ((one, spot) for one, spot in sheet.spots if spot.fate is Fate.OPEN)
    return sorted((spot.slot or 0, one) for one, spot in spots if one not in sheet.ticks)


def slots(sheet: Sheet, kit: Kit) -> tuple[Objective | None, ...]:
    held: list[Objective | None] = [None] * (SLOTS + owns_further_slot(kit))
    waiting = []
    for slot, objective in _open_objectives(sheet):
        if slot < len(held) and held[slot] is None:
            held[slot] = objective
        else:
            # A marker that was unticked on the sheet may find its slot taken.
            waiting.append(objective)
    return tuple(one or (waiting.pop(0) if waiting else None) for one in held)


def owns_further_slot(kit: Kit) -> bool:
    return kit.edition.pad.further_slot in kit.achievements


def _have_stayed_out(sheet: Sheet, markers: frozenset[Objective]) -> bool:
    return bool(markers) and all(sheet.fate_of(one) is not Fate.TO_COME for one in markers)


def slots_in_use(sheet: Sheet) -> int:
    """Counts the slots. The further one counts once players open it or leave a marker in it."""
    return SLOTS + (sheet.has_further_slot or _have_stayed_out(sheet, sheet.open_at_once))


def unnumbered_lines(kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
    """Lists the add-ons' objectives, which take a slot but have no markers that the app knows."""
    pad = kit.edition.pad
    return tuple(line for line in pad.add_on_lines(add_ons) if line in pad.add_on_objectives)


def unnumbered(sheet: Sheet, line: str) -> tuple[Objective, ...]:
    """Lists such a line's objectives that are out, and then the next one to come."""
    out = sorted(one for one, _spot in sheet.spots if one.line == line)
    every = (Objective(line, Marker(0, copy)) for copy in count())
    return (*out, next(one for one in every if one not in out))


def building_for(line: str, kit: Kit) -> str | None:
    building = kit.edition.pad.building_on.get(line)
    return building if building and not kit.is_locked(building) else None


def to_come(sheet: Sheet, kit: Kit) -> list[Objective]:
    lines = kit.lines_in(Section.OBJECTIVES)
    owned = (Objective(line, marker) for line in lines for marker in sheet.markers(line, kit))
    return [one for one in owned if sheet.fate_of(one) is Fate.TO_COME]


def draws_an_objective(sheet: Sheet, kit: Kit, add_ons: frozenset[str] = frozenset()) -> bool:
    are_left = to_come(sheet, kit) or unnumbered_lines(kit, add_ons)
    return len(_open_objectives(sheet)) < slots_in_use(sheet) and bool(are_left)


def is_under_way(sheet: Sheet) -> bool:
    """Whether Play along is following this game. It does so until the game is saved."""
    return bool(clock.drawn(sheet))


def may_be_in_first_turns(sheet: Sheet) -> bool:
    """Whether fewer than three objectives have been opened. The app cannot count the turns."""
    lines = sheet.edition.pad.sections[Section.OBJECTIVES]
    ticked = {Objective(*tick) for tick in sheet.ticks if tick[0] in lines}
    return len(ticked.union(clock.drawn(sheet))) < SLOTS


def legal_moves(sheet: Sheet, kit: Kit, objective: Objective) -> list[Fate]:
    """Lists where a marker can go. Opening takes a free slot, and a building must be unlocked."""
    is_possible = {
        Fate.OPEN: None in slots(sheet, kit),
        Fate.COMPLETED: True,
        Fate.ON_BUILDING: bool(building_for(objective.line, kit)),
        Fate.FAILED: True,
        Fate.TO_COME: True,
    }
    now = sheet.fate_of(objective)
    return [fate for fate in is_possible if is_possible[fate] and fate is not now]


def opens_at_a_tap(sheet: Sheet, kit: Kit, objective: Objective) -> bool:
    """Whether a tap draws this marker into a free slot. Otherwise the players choose its move."""
    return sheet.fate_of(objective) is Fate.TO_COME and None in slots(sheet, kit)


def moved(sheet: Sheet, kit: Kit, objective: Objective, fate: Fate, now: datetime) -> Sheet:
    """Moves a marker. Nothing changes if the move is not legal."""
    if fate not in legal_moves(sheet, kit, objective):
        return sheet
    was, before = sheet.fate_of(objective), dict(sheet.spots).get(objective)
    if was is not Fate.TO_COME:
        since = before.since if before else None
    else:
        since = None if clock.is_over(sheet, now) else now
    slot = slots(sheet, kit).index(None) if fate is Fate.OPEN else None
    spot = None if fate is Fate.TO_COME else Spot(fate, slot, since)
    moves = (*undoable(sheet), Move(objective, fate, was, before))
    return replace(_with_spot(sheet, kit, objective, fate, spot), moves=moves)


def with_further_slot(sheet: Sheet) -> Sheet:
    if sheet.has_further_slot:
        return sheet
    return replace(sheet, has_further_slot=True, moves=(*sheet.moves, FURTHER_SLOT))


def undoable(sheet: Sheet) -> tuple[Move, ...]:
    """Lists the moves, except those of a marker that was since changed on the sheet."""
    last = {move.objective: move.fate for move in sheet.moves if move != FURTHER_SLOT}
    changed = {one for one, fate in last.items() if sheet.fate_of(one) is not fate}
    return tuple(move for move in sheet.moves if move.objective not in changed)


def undone(sheet: Sheet, kit: Kit) -> Sheet:
    if not (moves := undoable(sheet)):
        return sheet
    last, sheet = moves[-1], replace(sheet, moves=moves[:-1])
    if last == FURTHER_SLOT:
        return replace(sheet, has_further_slot=False)
    return _with_spot(sheet, kit, last.objective, last.was, last.spot)


def _with_spot(
    sheet: Sheet, kit: Kit, objective: Objective, fate: Fate, spot: Spot | None
) -> Sheet:
    spots = {pair for pair in sheet.spots if pair[0] != objective}
    sheet = replace(sheet, spots=frozenset(spots | {(objective, spot)} if spot else spots))
    if objective.line in sheet.edition.pad.with_markers:
        sheet = _with_ticks(sheet, objective, fate)
    if _have_stayed_out(sheet, sheet.open_at_once):
        return sheet
    held = frozenset(filter(None, slots(sheet, kit)))
    return replace(sheet, open_at_once=held if len(held) > SLOTS else frozenset())


def _with_ticks(sheet: Sheet, objective: Objective, fate: Fate) -> Sheet:
    line, marker = objective
    building = sheet.edition.pad.building_on.get(line)
    # Off the building first, so that the sheet does not take the marker for one that got lost.
    if building and (building, marker) in sheet.ticks and fate is not Fate.ON_BUILDING:
        sheet = sheet.toggle(building, marker)
    if (objective in sheet.ticks) != (fate in _DONE):
        sheet = sheet.toggle(line, marker).with_total(None)
    # A marker that the building had lost goes back on it by itself, which this tap may not mean.
    if building and ((building, marker) in sheet.ticks) != (fate is Fate.ON_BUILDING):
        sheet = sheet.toggle(building, marker)
    return sheet


def needs_markers(need: Need, kit: Kit) -> bool:
    """Whether markers alone decide a goal's need."""
    pad = kit.edition.pad
    lines = lines_of(need.measure, kit.edition)
    return bool(lines) and all(pad.lines[line].input is Input.MARKERS for line in lines)


def is_out_of_reach(goal: str, sheet: Sheet, kit: Kit) -> bool:
    """Whether a goal is missed even if every marker that has not failed is completed."""
    needs = [need for need in kit.edition.goals[goal].needs if needs_markers(need, kit)]
    best = sheet
    for line in {line for need in needs for line in lines_of(need.measure, kit.edition)}:
        every = (Objective(line, marker) for marker in sheet.markers(line, kit))
        left = (one.marker.value for one in every if sheet.fate_of(one) is not Fate.FAILED)
        best = best.with_parts(line, left)
    return any(measure(best.game, need.measure, kit.edition) < need.least for need in needs)
