"""One phone's counting walk, on the sheet that every phone shares."""

from collections.abc import Callable

from companion.rules.edition.lines import Input
from companion.rules.sheet.walk import Walk
from companion.ui.sheet.editor import Editor


class Walker:
    """Holds the newest walk between redraws, so that a quick second tap lands on the next cell."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self._walk = Walk(editor.sheet, editor.kit, editor.purpose.add_ons)

    @property
    def walk(self) -> Walk:
        self._walk = self._walk.on_newer_sheet(self.editor.sheet)
        return self._walk

    def pick(self, number: int) -> None:
        """Answers with a key. After a new heart, a quick second tap answers the next heart."""
        if not (before := self.walk).at:
            return
        self._set_walk(after := before.answer(number))
        is_new_heart = before.rule.input is Input.HEARTS and before.count is None
        if not (is_new_heart and after.step == before.step):
            self.editor.shell.taps.turn_page()

    def confirm(self) -> None:
        self.from_cell(Walk.confirm)

    def from_cell(self, to: Callable[[Walk], Walk]) -> None:
        """Handles a tap on a step. A second one may arrive when the walk has ended."""
        if self.walk.at:
            self.move(to)

    def move(self, to: Callable[[Walk], Walk]) -> None:
        self._set_walk(to(self.walk))
        self.editor.shell.taps.turn_page()

    def press(self, key: str) -> None:
        self._set_walk(self.walk.press(key))
        self.editor.shell.notices.tell(None)

    def keep_typed(self) -> None:
        """Refuses a number on the keypad that is too large. Any other is on the sheet already."""
        if self.walk.typing:
            self.move(lambda walk: walk.go(walk.at))

    def _set_walk(self, walk: Walk) -> None:
        typing = self._walk.typing
        if walk.sheet is not self.editor.sheet:
            self.editor.answer(lambda _sheet: walk.sheet, typing and typing.before)
        self._walk = walk
        self.editor.shell.drawing.notify(self.editor.changed)
