"""Typing a number digit by digit. Each key is on the sheet at once, so a restart loses none."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from companion.messages import Refusal
from companion.rules.edition.lines import TOTAL
from companion.rules.records import limits
from companion.rules.records.digits import Digits
from companion.rules.sheet import cells, fields
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet


@dataclass(frozen=True)
class Typing:
    """A keypad that is open on a sheet."""

    # The sheet when the keypad opened, and the fields of it that a number changes.
    before: Sheet
    touches: tuple[str, ...]
    # Enters a number. None leaves a blank.
    put: Callable[[Sheet, int | None], Sheet]
    at_first: Digits
    pressed: Digits | None = None

    @property
    def digits(self) -> Digits:
        return self.pressed or self.at_first

    @property
    def is_untouched(self) -> bool:
        return self.digits == self.at_first

    def after(self, key: str) -> Self:
        return replace(self, pressed=self.digits.after(key))

    def withdrawn(self, sheet: Sheet) -> Sheet:
        """Takes what was typed off the sheet."""
        return fields.copied(self.touches, self.before, sheet)

    def entered(self, sheet: Sheet) -> Sheet:
        """Puts what the keypad shows on the sheet, even if it is past the limits."""
        if self.is_untouched:
            return self.withdrawn(sheet)
        return fields.copied(self.touches, self.put(self.before, self.digits.number), sheet)

    def so_far(self, sheet: Sheet) -> Sheet:
        """Enters the number. One that is too large is withdrawn whole, with its first digits."""
        entered = self.entered(sheet)
        try:
            limits.check_game(entered.game, sheet.edition)
        except Refusal:
            return self.withdrawn(sheet)
        return entered


def for_cell(sheet: Sheet, kit: Kit, cell: Cell, count: int | None) -> Typing:
    return Typing(sheet, (cell.line,), lambda s, n: cells.fill(s, kit, cell, n), Digits(count))


def for_points(sheet: Sheet, line: str) -> Typing:
    entry, building = sheet.game.entry(line), sheet.edition.pad.building_on.get(line)
    return Typing(
        sheet,
        (line, building) if building else (line,),
        lambda s, n: s.without(line) if n is None else s.with_points(line, n),
        Digits(entry.points if entry else None),
    )


def for_total(sheet: Sheet) -> Typing:
    return Typing(
        sheet,
        (TOTAL,),
        lambda s, n: s.without_total() if n is None else s.with_total(n),
        Digits(None if sheet.is_blank else sheet.total),
    )


def for_minutes(sheet: Sheet) -> Typing:
    return Typing(sheet, (fields.MINUTES,), Sheet.with_minutes, Digits(sheet.game.minutes))
