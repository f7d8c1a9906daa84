"""The panel that may lie over a screen."""

from collections.abc import Callable

import flet as ft

from companion.ui.page.drawing import Drawing
from companion.ui.page.notices import Notice, Notices
from companion.watching import Watched


class Panels(Watched[()]):
    def __init__(self, drawing: Drawing, notices: Notices) -> None:
        super().__init__()
        self._drawing = drawing
        self._notices = notices
        self.current: Callable[[], ft.Control] | None = None
        self.opened = 0

    def open(self, panel: Callable[[], ft.Control]) -> None:
        self.opened += 1
        self._put(panel, None)

    def close(self) -> None:
        # An offer to undo outlives the panel that showed it.
        notice = self._notices.current
        self._put(None, notice if notice and notice.undo else None)

    def clear(self) -> None:
        """For a new screen, which is drawn anyway."""
        self.current = self._notices.current = None
        self.announce()

    def _put(self, panel: Callable[[], ft.Control] | None, notice: Notice | None) -> None:
        self.current = panel
        self.announce()
        self._notices.tell(notice)
        self._drawing.notify(self._drawing.redraw)
