"""The panel that may lie over a screen, and the picture that may fill the screen over both."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.messages import Refusal
from companion.ui.page.drawing import Drawing
from companion.ui.page.notices import Notice, Notices
from companion.ui.text import _, said
from companion.watching import Watched


class Panels(Watched[()]):
    def __init__(self, drawing: Drawing, notices: Notices) -> None:
        super().__init__()
        self._drawing = drawing
        self._notices = notices
        self.current: Callable[[], ft.Control] | None = None
        self.full_screen: Callable[[], ft.Control] | None = None
        self.opened = 0
        self.scroll_to_top: Callable[[], Awaitable[None]] | None = None
        self._keep: Callable[[], object] | None = None
        self._is_held = False

    def open(
        self, panel: Callable[[], ft.Control], keep: Callable[[], object] | None = None
    ) -> None:
        """Opens a panel. However it is closed, `keep` is called to store what was typed."""
        self.opened += 1
        self._keep, self._is_held = keep, False
        self._put(panel, None)

    def fill_screen(self, draw: Callable[[], ft.Control] | None) -> None:
        """Covers the screen and its panel, which stay as they are until this is closed."""
        self.full_screen = draw
        self.announce()
        self._drawing.notify(self._drawing.redraw)

    @property
    def depth(self) -> int:
        """Counts the layers over the screen. Back closes one at a time."""
        return bool(self.current) + bool(self.full_screen)

    def hold(self, is_unconfirmed: bool = True) -> None:
        """Makes closing warn first, for input that needs its button, such as a payment."""
        self._is_held = is_unconfirmed

    def close(self) -> None:
        """Closes the top layer. If typed input would be lost, it stays open once and says why."""
        if self.full_screen:
            self.fill_screen(None)
            return
        if words := self._keep_typed():
            warning = Notice(words, is_failure=True)
            if self._notices.current != warning:
                self.announce()
                self._notices.tell(warning)
                return
        self.drop()

    def _keep_typed(self) -> str | None:
        """Keeps what was typed, or returns a warning if that is not possible."""
        if self._is_held:
            return _("What you typed is not saved yet. Save it, or close again to throw it away.")
        keep, self._keep = self._keep, None
        try:
            if keep:
                keep()
        except Refusal as refusal:
            self._keep = keep
            return _(
                "{reason} Change it, or close again to throw it away.", reason=said(refusal.message)
            )
        return None

    def drop(self) -> None:
        """Closes the panel without keeping what was typed."""
        self._keep, self._is_held = None, False
        # An offer to undo outlives the panel that showed it.
        notice = self._notices.current
        self._put(None, notice if notice and notice.undo else None)

    def clear(self) -> None:
        """Clears the panel and notice without a redraw, for a new screen that is drawn anyway."""
        self.current = self.full_screen = self._notices.current = self._keep = None
        self._is_held = False
        self.announce()

    def _put(self, panel: Callable[[], ft.Control] | None, notice: Notice | None) -> None:
        self.current, self.full_screen = panel, None
        self.announce()
        self._notices.tell(notice)
        self._drawing.notify(self._drawing.redraw)
