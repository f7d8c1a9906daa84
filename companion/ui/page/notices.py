"""The notice that says what has just happened. A page shows one at a time."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from companion.ui.page.drawing import Drawing, Signal

Action = Callable[[], Awaitable[object] | object]


@dataclass(frozen=True)
class Notice:
    text: str
    is_failure: bool = False
    undo: Action | None = None
    # How far the work that it names has come, from 0 to 1.
    share: float | None = None


class Notices:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.current: Notice | None = None
        self.changed = Signal()

    def tell(self, notice: Notice | str | None) -> None:
        if notice or self.current:
            self.current = Notice(notice) if isinstance(notice, str) else notice
            self._drawing.notify(self.changed)
