"""Redrawing a page, or a part of it."""

import contextvars
from collections.abc import Callable

import flet as ft


class Signal(ft.Observable):
    """A component that takes a signal as an argument is drawn again at each `notify`."""


class Drawing:
    def __init__(self) -> None:
        # Rises whenever what a screen shows may have changed.
        self.version = 0
        self.redraw = Signal()
        # Flet runs no clean-up effects when a phone disconnects, so watchers put clean-ups here.
        self.on_leaving: set[Callable[[], None]] = set()
        self._context = contextvars.copy_context()

    def context(self) -> contextvars.Context:
        """Returns a copy of this page's context.

        Flet redraws the page of the current context, which may be another phone's.
        """
        return self._context.copy()

    def in_page(self, call: Callable[[], None]) -> None:
        self.context().run(call)

    def notify(self, signal: Signal) -> None:
        self.in_page(signal.notify)

    def refresh(self) -> None:
        self.version += 1
        self.notify(self.redraw)
