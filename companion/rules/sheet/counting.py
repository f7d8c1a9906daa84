"""The order in which a sheet is counted, and the cells that are still to fill."""

from collections.abc import Iterable

from companion.rules.edition.lines import Input
from companion.rules.sheet import cells
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet

# The lines that are counted on one panel.
Step = tuple[str, ...]

_TOGETHER = (Input.ZONES, Input.BUILDING)


def steps(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[Step, ...]:
    """Groups the lines into steps, in pad order. Flags and buildings get one each.

    The objectives are no step, as they are ticked on the sheet itself.
    """
    together: dict[Input | str, list[str]] = {}
    for line in sheet.lines(kit, add_ons):
        kind = kit.edition.pad.lines[line].input
        if kind is not Input.MARKERS:
            together.setdefault(kind if kind in _TOGETHER else line, []).append(line)
    return tuple(map(tuple, together.values()))


def empty_on(sheet: Sheet, kit: Kit, lines: Iterable[str]) -> tuple[Cell, ...]:
    return tuple(Cell(line, slot) for line in lines for slot in _empty_slots(sheet, kit, line))


def _empty_slots(sheet: Sheet, kit: Kit, line: str) -> list[int]:
    match kit.edition.pad.lines[line].input:
        case Input.MARKERS:
            # Markers that were ticked and cleared again look like those that were forgotten.
            return [] if sheet.game.points(line) else [0]
        case Input.BUILDING:
            return [] if sheet.game.entry(line) and not sheet.lifted_from(line) else [0]
    return [slot for slot, n in enumerate(cells.numbers(sheet, kit, line)) if n is None]


def owed(
    sheet: Sheet, kit: Kit, add_ons: frozenset[str], saved: Sheet | None = None
) -> tuple[Cell, ...]:
    """Lists the empty cells that Save must name.

    A correction of a `saved` sheet owes only what it has begun, such as the second of two flags.
    """
    if sheet.just_total is not None:
        return ()

    def is_asked(line: str) -> bool:
        if saved is None or sheet.lifted_from(line):
            return True
        is_terrain = kit.edition.pad.lines[line].input is Input.MARKERS
        return not is_terrain and sheet.game.entry(line) != saved.game.entry(line)

    return empty_on(sheet, kit, filter(is_asked, sheet.lines(kit, add_ons)))


def lines_left(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
    """Lists the lines still to count, except objectives, which are ticked on the sheet itself."""
    lines = dict.fromkeys(cell.line for cell in owed(sheet, kit, add_ons))
    return tuple(line for line in lines if kit.edition.pad.lines[line].input is not Input.MARKERS)


def with_zeros(sheet: Sheet, kit: Kit, empty: Iterable[Cell]) -> Sheet:
    """Records that the empty cells scored nothing."""
    for line in dict.fromkeys(cell.line for cell in empty):
        if line in kit.edition.pad.with_markers or not sheet.game.entry(line):
            sheet = sheet.settled(line)
        else:
            sheet = sheet.with_numbers(line, (n or 0 for n in cells.numbers(sheet, kit, line)))
    return sheet
