"""The counting walk: where it stands, and where each answer takes it."""

from companion.rules import counting
from companion.rules.counting import Step
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import Input, Line
from companion.ui.sheet.editor import Editor
from companion.ui.widgets.fields import Typed

# In place of a line, once the walk has passed the last one.
END = ""


def slot_value(sheet: Sheet, line: str, slot: int) -> int | None:
    entry, kind = sheet.game.entry(line), sheet.edition.pad.lines[line].input
    if entry and kind is Input.POINTS:
        return entry.points
    parts = sheet.slots(line)
    if slot < len(parts):
        return parts[slot]
    return 0 if entry and not entry.points and not slot else None


class Walk:
    """Mutable, so a quick second tap lands on the next line. A slot is a flag, heart or count."""

    def __init__(self, editor: Editor, line: str, slot: int) -> None:
        self.editor = editor
        self._steps_of: tuple[Sheet, frozenset[str]] | None = None
        self.move_to(line, slot)

    @property
    def rule(self) -> Line:
        return self.editor.kit.edition.pad.lines[self.line]

    @property
    def steps(self) -> tuple[Step, ...]:
        editor = self.editor
        if self._steps_of != (basis := (editor.sheet, editor.purpose.add_ons)):
            self._steps_of = basis
            self._steps = counting.steps(editor.sheet, editor.kit, editor.purpose.add_ons)
        return self._steps

    @property
    def place(self) -> int:
        """0 for the objectives. A line that has left the sheet counts as the end."""
        steps = self.steps
        return next((n for n, step in enumerate(steps) if self.line in step), len(steps))

    @property
    def previous(self) -> tuple[str, int] | None:
        if self.slot:
            return self.line, self.slot - 1
        if not self.place:
            return None
        line = self.steps[self.place - 1][0]
        pad = self.editor.kit.edition.pad
        has_slots = line in pad.with_slots or pad.lines[line].input is Input.ZONES
        return line, max(0, len(self.editor.sheet.slots(line)) - 1) if has_slots else 0

    def move_to(self, line: str, slot: int) -> None:
        self.line, self.slot = line, slot
        # What the next number is for: the first of two zones, or one zone with two flags.
        self.another_flag = self.two_flags = False
        self.is_further_flag = False
        self.typing, self.typed = False, Typed("")
        # The line of flags that was answered just now, which another flag would join.
        self.just_flagged: str | None = None
        self.editor.shell.taps.turn_page()
        self._redraw()

    def _redraw(self) -> None:
        self.editor.shell.drawing.notify(self.editor.changed)

    def join(self, line: str) -> None:
        """At the first heart or count that is still blank, if the line has one."""
        sheet, kit = self.editor.sheet, self.editor.kit
        is_begun = line in kit.edition.pad.with_slots and counting.is_blank(sheet, kit, line)
        self.move_to(line, len(sheet.slots(line)) if is_begun else 0)

    def type_number(self) -> None:
        self.typing = True
        self.editor.shell.taps.turn_page()
        self._redraw()

    def pick(self, number: int) -> None:
        line, wants_another = self.line, self.another_flag
        self._enter(number)
        editor, is_flag = self.editor, self.rule.input is Input.ZONES
        if wants_another:
            return self._to_further_flag(line)
        has_slots = line in editor.kit.edition.pad.with_slots
        if has_slots and counting.is_blank(editor.sheet, editor.kit, line):
            return self.join(line)
        self._to_next_blank()
        self.just_flagged = line if is_flag and (number or editor.kit.flags > 1) else None
        return None

    def _enter(self, number: int) -> None:
        line, slot, twice = self.line, self.slot, self.two_flags

        def entered(sheet: Sheet) -> Sheet:
            sheet = sheet.with_number(line, slot, number)
            return sheet.with_number(line, len(sheet.slots(line)), number) if twice else sheet

        self.editor.answer(entered)

    def _keep_typed(self) -> None:
        if self.typed.text:
            self._enter(int(self.typed.text))
            self.typed.text = ""

    def go(self, line: str, slot: int) -> None:
        self._keep_typed()
        self.move_to(line, slot)

    def _to_further_flag(self, line: str) -> None:
        self.move_to(line, len(self.editor.sheet.slots(line)))
        self.is_further_flag = True

    def add_flag(self, line: str | None = None) -> None:
        """Before the first number it waits for that, and after it asks at once."""
        line = line or self.line
        self._keep_typed()
        if line != self.line or slot_value(self.editor.sheet, line, self.slot):
            self._to_further_flag(line)
        else:
            self.another_flag = not self.another_flag
            self._redraw()

    @property
    def is_zone_shared(self) -> bool:
        zones = self.editor.sheet.slots(self.line)
        return self.two_flags or (self.slot < len(zones) and zones.count(zones[self.slot]) > 1)

    def share_zone(self) -> None:
        """Switches a zone's second flag. The zone may be the one that was entered just before."""
        line, was_shared = self.line, self.is_zone_shared
        if not was_shared:
            self._keep_typed()
        zones = self.editor.sheet.slots(line)
        if self.two_flags or not zones:
            self.two_flags = not self.two_flags
            self._redraw()
        elif was_shared:
            self.editor.change(lambda sheet: sheet.with_number(line, self.slot, 0))
            self.move_to(line, self.editor.sheet.slots(line).index(zones[self.slot]))
        else:
            tiles, self.slot = zones[min(self.slot, len(zones) - 1)], len(zones)
            self.another_flag = False
            self.pick(tiles)

    def skip(self) -> None:
        self._keep_typed()
        self._to_next_blank()

    def confirm(self) -> None:
        """Takes the step as it stands, so that a building with no marker has scored nothing."""
        self._keep_typed()
        step, later = self.steps[self.place], self.steps[self.place + 1 :]
        if self.rule.input is Input.BUILDING:
            self.editor.change(lambda sheet: sheet.with_zeros(step))
        if self.slot + 1 < self.editor.kit.slots(self.line) and self.editor.sheet.slots(self.line):
            self.move_to(self.line, self.slot + 1)
        elif len(step) > 1 or not later:
            self._to_next_blank()
        else:
            self.join(later[0][0])

    def _to_next_blank(self) -> None:
        editor = self.editor
        left = counting.steps_left(editor.sheet, editor.kit, editor.purpose.add_ons)
        if step := next((step for step in self.steps[self.place + 1 :] if step in left), None):
            self.join(step[0])
        else:
            self.move_to(END, 0)
