"""The counting walk: the cell that the keys fill, and where each tap leads from it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from companion.rules.edition.lines import Input, Line
from companion.rules.sheet import cells, counting, fields, keypad
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.counting import Step
from companion.rules.sheet.keypad import Typing
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Numbers, Sheet


@dataclass(frozen=True)
class Walk:
    sheet: Sheet
    kit: Kit
    add_ons: frozenset[str] = frozenset()
    # The cell that the keys fill. It is None once the walk has passed the last step.
    at: Cell | None = None
    # The cells of this step that were left for later.
    skipped: frozenset[Cell] = frozenset()
    # The keypad, while it stands in for the keys.
    typing: Typing | None = None

    def on_newer_sheet(self, sheet: Sheet) -> Self:
        """Moves the walk to a newer sheet, from which another phone may have removed its cell."""
        walk = self if sheet is self.sheet else replace(self, sheet=sheet)
        if walk.at is None:
            return walk
        line, slot = walk.at
        if walk.typing and walk is not self and line in fields.differing(sheet, self.sheet):
            # The next digit would put the line back as it was when the keypad opened.
            walk = replace(walk, typing=None)
        if not walk.step:
            return replace(walk, at=None)
        last = len(cells.numbers(sheet, self.kit, line)) - 1
        last += cells.takes_more(sheet, self.kit, line)
        return walk if slot <= last else replace(walk, at=Cell(line, last))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        # A line that the group does not own keeps its step while its number is being erased.
        sheet = self.typing.before if self.typing else self.sheet
        return counting.steps(sheet, self.kit, self.add_ons)

    @cached_property
    def place(self) -> int:
        """Returns the index of the present step, or `len(steps)` at the end."""
        line = self.at and self.at.line
        return next((n for n, step in enumerate(self.steps) if line in step), len(self.steps))

    @property
    def step(self) -> Step:
        return self.steps[self.place] if self.place < len(self.steps) else ()

    @property
    def cell(self) -> Cell:
        assert self.at, "the end has no keys"
        return self.at

    @property
    def rule(self) -> Line:
        return self.kit.edition.pad.lines[self.cell.line]

    def numbers(self, line: str) -> Numbers:
        """Returns the line's cells, including an added cell that has no number yet."""
        known = cells.numbers(self.sheet, self.kit, line)
        return (*known, None) if self.at == Cell(line, len(known)) else known

    @property
    def count(self) -> int | None:
        """Returns the number in the present cell, or None if it is empty or holds a sum."""
        line, slot = self.cell
        return None if cells.is_sum(self.sheet, self.kit, line) else self.numbers(line)[slot]

    @property
    def is_answered(self) -> bool:
        """Whether there is an answer to go on with. Digits in an empty cell wait for their OK."""
        if self.cell.line in self.kit.edition.pad.with_markers:
            return any(map(self.sheet.game.entry, self.step))
        if self.typing:
            is_erased = self.typing.digits.number is None and not self.typing.is_untouched
            return not is_erased and self._without_keypad().is_answered
        return self.numbers(self.cell.line)[self.cell.slot] is not None

    @property
    def can_skip(self) -> bool:
        if self.rule.input is Input.BUILDING:
            return bool(self._empty(self.step))
        return not self.is_answered

    def go(self, cell: Cell | None) -> Self:
        skipped = self.skipped if cell and cell.line in self.step else frozenset()
        sheet = self.typing.entered(self.sheet) if self.typing else self.sheet
        return replace(self, sheet=sheet, at=cell, skipped=skipped, typing=None)

    def join(self, *lines: str) -> Self:
        """Goes to the first empty cell of these lines, or else to their first cell."""
        return self.go(next(iter(self._empty(lines)), Cell(lines[0])))

    def count_on(self) -> Self:
        left = counting.lines_left(self.sheet, self.kit, self.add_ons)
        return self.join(*left) if left else self.go(None)

    def add(self, line: str) -> Self:
        return self.go(Cell(line, len(cells.numbers(self.sheet, self.kit, line))))

    def back(self) -> Self:
        """Goes to the last cell of the previous step."""
        line = self.steps[self.place - 1][-1]
        if line in self.kit.edition.pad.with_markers:
            return self.go(Cell(line))
        return self.go(Cell(line, len(cells.numbers(self.sheet, self.kit, line)) - 1))

    def open_keypad(self) -> Self:
        return replace(self, typing=keypad.for_cell(self.sheet, self.kit, self.cell, self.count))

    def press(self, key: str) -> Self:
        """Presses a digit or Erase on the keypad."""
        if not self.typing:
            return self
        typing = self.typing.after(key)
        return replace(self, sheet=typing.so_far(self.sheet), typing=typing)

    def _without_keypad(self) -> Self:
        sheet = self.typing.withdrawn(self.sheet) if self.typing else self.sheet
        return replace(self, sheet=sheet, typing=None)

    def answer(self, number: int) -> Self:
        """Enters a number and goes on. A correction stays on its panel if a cell follows."""
        if self.typing:
            return self._without_keypad().answer(number)
        walk = replace(self, sheet=cells.fill(self.sheet, self.kit, self.cell, number))
        onward = walk._next_empty()
        if not onward and self.is_answered:
            onward = next(filter(walk._is_ahead, walk._cells()), None)
        # A line that the group does not own leaves the sheet when it loses its points, so the next
        # step is looked up on `self`.
        return walk.go(onward or self._first_empty_later())

    def skip(self) -> Self:
        """Leaves the cell blank and goes on, whatever the keypad shows."""
        walk = replace(self, skipped=self.skipped | {self.cell})
        if self.typing:
            blank = cells.fill(self._without_keypad().sheet, self.kit, self.cell, None)
            walk = replace(walk, sheet=blank, typing=None)
        # As in `answer`, the next step is looked up on `self`.
        return walk.go(walk._next_empty() or self._first_empty_later())

    def confirm(self) -> Self:
        """Accepts the step as it stands, so a building with no marker has scored nothing."""
        if typing := self.typing:
            if not typing.is_untouched and typing.digits.number is not None:
                return self.answer(typing.digits.number)
            return self._without_keypad().confirm() if self.is_answered else self.skip()
        if self.rule.input is Input.BUILDING:
            sheet = counting.with_zeros(self.sheet, self.kit, self._empty(self.step))
            return replace(self, sheet=sheet).go(self._first_empty_later())
        if onward := self._next_empty():
            return self.go(onward)
        later = self.steps[self.place + 1 :]
        return self.join(*later[0]) if later else self.go(None)

    def _empty(self, lines: Step) -> tuple[Cell, ...]:
        return counting.empty_on(self.sheet, self.kit, lines)

    def _cells(self) -> list[Cell]:
        sizes = ((line, len(cells.numbers(self.sheet, self.kit, line))) for line in self.step)
        return [Cell(line, slot) for line, size in sizes for slot in range(size)]

    def _is_ahead(self, cell: Cell) -> bool:
        row = self.step.index
        return (row(cell.line), cell.slot) > (row(self.cell.line), self.cell.slot)

    def _next_empty(self) -> Cell | None:
        """Finds this panel's next empty cell: on this line, further down, then from the top."""
        if not self.step or self.cell.line in self.kit.edition.pad.with_markers:
            return None
        here = self.step.index(self.cell.line)
        empty = self._empty((*self.step[here:], *self.step[:here]))
        return next((cell for cell in empty if cell not in self.skipped), None)

    def _first_empty_later(self) -> Cell | None:
        later = (cell for step in self.steps[self.place + 1 :] for cell in self._empty(step))
        return next(later, None)
