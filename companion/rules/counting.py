"""The order in which a sheet is counted, and what is still blank on it."""

from companion.rules.kit import Kit
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import Input

# The lines that are counted together.
Step = tuple[str, ...]


def steps(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[Step, ...]:
    """In the pad's order, so the objectives are first. They share a step, as do the buildings."""
    together: dict[Input | str, list[str]] = {}
    for line in sheet.lines(kit, add_ons):
        kind = kit.edition.pad.lines[line].input
        together.setdefault(kind if line in kit.edition.pad.with_markers else line, []).append(line)
    return tuple(map(tuple, together.values()))


def is_blank(sheet: Sheet, kit: Kit, line: str) -> bool:
    entry, kind = sheet.game.entry(line), kit.edition.pad.lines[line].input
    if entry is None:
        return True
    if line in kit.edition.pad.with_slots and entry.parts:
        return len(entry.parts) < kit.slots(line)
    # Markers that were ticked and cleared again look like those that were forgotten.
    return kind is Input.MARKERS and not entry.points


def blank_lines(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
    if sheet.just_total is not None or sheet.game.total_only:
        return ()
    return tuple(line for line in sheet.lines(kit, add_ons) if is_blank(sheet, kit, line))


def steps_left(sheet: Sheet, kit: Kit, add_ons: frozenset[str]) -> tuple[Step, ...]:
    """After the objectives, which are ticked on the sheet itself."""
    blank = set(blank_lines(sheet, kit, add_ons))
    return tuple(step for step in steps(sheet, kit, add_ons)[1:] if blank.intersection(step))
