"""Runs what a player asked for, and shows any failure as a notice."""

import asyncio
import contextlib
import inspect
import logging
from collections.abc import Awaitable, Callable

from companion.logbook import progress_bar
from companion.messages import Message, Refusal
from companion.ui.page.drawing import Drawing
from companion.ui.page.notices import Action, Notice, Notices
from companion.ui.text import _, said

log = logging.getLogger("companion")
# A progress bar moves in so many steps at most, as each costs a frame.
_BAR_STEPS = 40


class Tasks:
    def __init__(self, drawing: Drawing, notices: Notices) -> None:
        self._drawing = drawing
        self._notices = notices
        self._running: set[str] = set()
        self.pending: set[asyncio.Task[None]] = set()

    async def attempt(self, action: Action, name: str = "") -> None:
        """Runs an action, and shows any failure as a notice.

        While a named action runs, another of that name is ignored.
        """
        if name and name in self._running:
            return
        self._running.add(name)
        progress_bar.listener.set(self._show_progress)
        try:
            result = action()
            if inspect.isawaitable(result):
                await result
        except Refusal as refusal:
            self._notices.tell(Notice(said(refusal.message), is_failure=True))
        except Exception:
            log.exception("An action failed")
            self._notices.tell(Notice(_("Something went wrong. Your saved games are safe."), True))
        finally:
            self._running.discard(name)

    def _show_progress(self, what: Message, share: float | None) -> None:
        shown = self._notices.current
        if share is not None:
            notice = Notice(said(what), share=round(share * _BAR_STEPS) / _BAR_STEPS)
            if notice != shown:
                self._notices.tell(notice)
        elif shown and shown.share is not None and shown.text == said(what):
            self._notices.tell(None)

    def later(self, action: Action) -> None:
        task = asyncio.create_task(self.attempt(action), context=self._drawing.context())
        self.pending.add(task)
        task.add_done_callback(self.pending.discard)

    def if_possible(self, call: Callable[[], Awaitable[object]]) -> None:
        """Makes a call that the device may lack, decline, or leave unanswered, and ignores that."""

        async def quietly() -> None:
            with contextlib.suppress(RuntimeError):
                await call()

        self.later(quietly)
