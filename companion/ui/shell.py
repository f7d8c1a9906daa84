"""One open screen: its route, its panel and its notice."""

import asyncio
import contextlib
import contextvars
import inspect
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import flet as ft

from companion.logbook.book import Change, Logbook
from companion.logbook.preferences import Preferences
from companion.messages import Refusal
from companion.ui import levels
from companion.ui.page_link import PageLink
from companion.ui.taps import Taps
from companion.ui.text import _, said

if TYPE_CHECKING:
    from companion.logbook.importing import Games
    from companion.logbook.restoring import Contents
    from companion.ui.app import App

log = logging.getLogger("companion")

Action = Callable[[], Awaitable[object] | object]

MARGIN = 12
WIDEST_COLUMN = 520
TWO_COLUMNS_FROM = 800


class Signal(ft.Observable):
    """A component that takes a signal as an argument is drawn again at each `notify`."""


@dataclass(frozen=True)
class Notice:
    text: str
    is_failure: bool = False
    undo: Action | None = None


class Shell:
    def __init__(self, app: "App", page: ft.Page) -> None:
        self.app = app
        self.page = page
        self.route = page.route or "/"
        self.panel: Callable[[], ft.Control] | None = None
        self.panels_opened = 0
        self.notice: Notice | None = None
        self.phone_language = "en"
        self.language = ""
        # The language and theme of this phone, once they are known.
        self.look: Preferences | None = None
        self.uses_keyboard = False
        self.link = PageLink()
        self.taps = Taps()
        # What was read from the file that the import screen previews.
        self.opened: Games | Contents | None = None
        self.back_path: str | None = None
        # Flet runs no clean-up effects when a phone disconnects, so watchers leave theirs here.
        self.on_leaving: set[Callable[[], None]] = set()
        # Rises whenever what a screen shows may have changed.
        self.version = 0
        self.redraw = Signal()
        self.notice_changed = Signal()
        self._context = contextvars.copy_context()
        self._queries: dict[str, str] = {}
        self._trail: list[str] = []
        self._pushed: list[str] = []
        self._running: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._services: dict[type, Any] = {}

    @property
    def book(self) -> Logbook:
        assert self.app.book, "only the recovery screen is drawn without a logbook"
        return self.app.book

    @property
    def columns(self) -> int:
        return 2 if self.width >= TWO_COLUMNS_FROM else 1

    @property
    def width(self) -> float:
        return self.page.width or 390

    @property
    def column_width(self) -> float:
        return self.width_of_one_in(self.columns)

    def width_of_one_in(self, columns: int) -> float:
        return min(WIDEST_COLUMN, (self.width - MARGIN) / columns - MARGIN)

    def in_page(self, call: Callable[[], None]) -> None:
        """Flet finds the page to redraw in the context, which may be another phone's just now."""
        self._context.copy().run(call)

    def notify(self, signal: Signal) -> None:
        self.in_page(signal.notify)

    def refresh(self) -> None:
        self.version += 1
        self.back_path = self._above(self.route)
        self._mirror()
        self.notify(self.redraw)

    @property
    def path(self) -> str:
        return levels.path_of(self.route)

    @property
    def query(self) -> dict[str, str]:
        return levels.query_of(self.route)

    def query_number(self, name: str, default: int = 0) -> int:
        value = self.query.get(name, "")
        return int(value) if value.isdecimal() and len(value) < 7 else default

    def go(self, route: str) -> None:
        """Draws the screen at once, without waiting for the browser to echo the address."""
        if route != self.route and not self.link.is_open:
            self._pushed.append(route)
            self.if_possible(lambda: self.page.push_route(route))
        self._show(route)

    def go_back(self, path: str) -> None:
        """To a screen as it was left, with its page and filters."""
        self.go(self._queries.get(path, path))

    def back(self) -> bool:
        """Closes the panel, or else goes up one level. False where there is none."""
        if self.panel:
            self.close_panel()
        elif self.back_path:
            self.go(self.back_path)
        else:
            return False
        return True

    def _above(self, route: str) -> str | None:
        path = levels.above(route) if self.app.book else None
        # The archive has the path of the list above it.
        return path and (path if path == levels.path_of(route) else self._queries.get(path, path))

    def set_query(self, **values: object) -> None:
        query = urlencode({name: v for name, v in {**self.query, **values}.items() if v})
        self.go(f"{self.path}?{query}" if query else self.path)

    def begin(self) -> None:
        """Once the page has had its chance to answer."""
        self.link.listeners = {
            "again": self.taps.hear,
            "back": self._on_system_back,
            "address": self._on_address,
        }
        self._show(self.link.browser.address or self.route)

    def on_route_change(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._pushed:
            del self._pushed[: self._pushed.index(event.route) + 1]
        elif event.route != self.route and not self.link.is_open:
            self._pushed.clear()
            self._show(event.route)

    def _on_address(self, address: str) -> None:
        self._trail = []
        self._show(address or "/")

    def _on_system_back(self, steps: int) -> None:
        self._trail = []
        for _step in range(steps):
            self.back()
        self._mirror()

    def _mirror(self) -> None:
        """Gives the browser's history an entry for each level, and one for an open panel."""
        trail = [self.route] * (2 if self.panel else 1)
        while higher := self._above(trail[0]):
            trail.insert(0, higher)
        if trail != self._trail:
            self._trail = trail
            self.link.tell(trail=trail)

    def _show(self, route: str) -> None:
        self.route, self.panel, self.notice = route, None, None
        self._queries[self.path] = route
        self.taps.turn_page()
        self.refresh()

    def open_panel(self, panel: Callable[[], ft.Control]) -> None:
        self.panels_opened += 1
        self._put_panel(panel, None)

    def close_panel(self) -> None:
        # An offer to undo outlives the panel that showed it.
        self._put_panel(None, self.notice if self.notice and self.notice.undo else None)

    def _put_panel(self, panel: Callable[[], ft.Control] | None, notice: Notice | None) -> None:
        self.panel = panel
        self.taps.turn_page()
        self._mirror()
        self.tell(notice)
        self.notify(self.redraw)

    def tell(self, notice: Notice | str | None) -> None:
        if notice or self.notice:
            self.notice = Notice(notice) if isinstance(notice, str) else notice
            self.notify(self.notice_changed)

    def offer_undo(self, text: str, change: Change) -> None:
        async def undo() -> None:
            await self.book.undo(change)
            self.close_panel()
            self.tell(_("Undone."))

        self.tell(Notice(text, undo=undo))

    async def attempt(self, action: Action, name: str = "") -> None:
        """Shows any failure as a notice. While a named action runs, a second tap is ignored."""
        if name and name in self._running:
            return
        self._running.add(name)
        try:
            result = action()
            if inspect.isawaitable(result):
                await result
        except Refusal as refusal:
            self.tell(Notice(said(refusal.message), is_failure=True))
        except Exception:
            log.exception("An action failed")
            self.tell(Notice(_("Something went wrong. Your saved games are safe."), True))
        finally:
            self._running.discard(name)

    def later(self, action: Action) -> None:
        task = asyncio.create_task(self.attempt(action), context=self._context.copy())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def service(self, kind: type[Any]) -> Any:
        """Kept here, because Flet drops a service that nothing refers to."""
        if kind not in self._services:
            self._services[kind] = kind()
        return self._services[kind]

    def if_possible(self, call: Callable[[], Awaitable[object]]) -> None:
        """For a call that the device may lack, decline, or leave before it answers."""

        async def quietly() -> None:
            with contextlib.suppress(RuntimeError):
                await call()

        self.later(quietly)

    def buzz(self) -> None:
        self.if_possible(lambda: self.service(ft.HapticFeedback).selection_click())


def current() -> Shell:
    shell: Shell = ft.context.page.data
    return shell
