"""One phone's counting walk, on the sheet that every phone shares."""

from collections.abc import Callable

from companion.rules.sheet.walk import Walk
from companion.ui.sheet.editor import Editor
from companion.ui.widgets.fields import Typed


class Walker:
    """Holds the walk mutably, so that a quick second tap lands on the next cell."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self._walk = Walk(editor.sheet, editor.kit, editor.purpose.add_ons)
        # What is on the keypad, while that stands in for the keys.
        self.typed: Typed | None = None

    @property
    def walk(self) -> Walk:
        self._walk = self._walk.following(self.editor.sheet)
        return self._walk

    def pick(self, number: int) -> None:
        if self.walk.at:
            self._become(self.walk.answer(number))

    def move(self, to: Callable[[Walk], Walk]) -> None:
        self.keep_typed()
        self._become(to(self.walk))

    def leave_cell(self, to: Callable[[Walk], Walk]) -> None:
        """Handles Skip or Next. If a number has been typed, it answers the cell instead."""
        if self.typed and self.typed.text:
            self.pick(int(self.typed.text))
        elif self.walk.at:
            self._become(to(self.walk))

    def keep_typed(self) -> None:
        if self.typed and self.typed.text and self.walk.at:
            self._become(self.walk.enter(int(self.typed.text)))

    def type_number(self) -> None:
        self.typed = Typed("")
        self._redraw()

    def _become(self, walk: Walk) -> None:
        if walk.sheet is not self.editor.sheet:
            self.editor.answer(lambda _sheet: walk.sheet)
        self._walk, self.typed = walk, None
        self._redraw()

    def _redraw(self) -> None:
        self.editor.shell.taps.turn_page()
        self.editor.shell.drawing.notify(self.editor.changed)
