"""Where a page is, and its way back."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

import flet as ft

from companion.ui.page import levels
from companion.ui.page.drawing import Drawing
from companion.ui.page.link import PageLink
from companion.ui.page.panels import Panels
from companion.ui.page.tasks import Tasks


class Navigation:
    def __init__(
        self,
        page: ft.Page,
        link: PageLink,
        drawing: Drawing,
        panels: Panels,
        tasks: Tasks,
        has_levels: Callable[[], bool],
    ) -> None:
        self._page, self._link, self._drawing = page, link, drawing
        self._panels, self._tasks, self._has_levels = panels, tasks, has_levels
        self.route = page.route or "/"
        self.back_path: str | None = None
        # Set by a screen whose steps no address can hold. Back calls it in place of leaving.
        self.step_back: Callable[[], None] | None = None
        # What the last screen handed to this one, where an address cannot hold it.
        self.carried: object = None
        # How far each screen was scrolled, by its path, in a form that the screen chooses.
        self.kept: dict[str, Any] = {}
        # Whether this screen was reached by Back.
        self.has_returned = False
        self._as_left: dict[str, str] = {}
        self._trail: list[str] = []
        self._pushed: list[str] = []
        panels.watchers.add(self._mirror)

    @property
    def path(self) -> str:
        return levels.path_of(self.route)

    @property
    def query(self) -> dict[str, str]:
        return levels.query_of(self.route)

    def query_number(self, name: str, default: int = 0) -> int:
        value = self.query.get(name, "")
        return int(value) if value.isdecimal() and len(value) < 7 else default

    def begin(self) -> None:
        """Shows the first screen. Call it once the page has had its chance to answer."""
        self._link.listeners |= {"back": self._on_system_back, "address": self._on_address}
        self._show(self._link.browser.address or self.route)

    def go(self, route: str, carrying: object = None) -> None:
        """Shows a screen at once, without waiting for the browser to report the new address."""
        if route != self.route and not self._link.is_open:
            self._pushed.append(route)
            self._tasks.if_possible(lambda: self._page.push_route(route))
        self._show(route, carrying)

    def visit(self, route: str, carrying: object = None) -> None:
        """Goes to a screen from which Back leads here, wherever it would lead otherwise."""
        self.go(levels.opened_from(route, self.route), carrying)

    def turn_to(self, path: str) -> None:
        """Goes to a screen of the same kind with the same query, and so the same way back."""
        self.go(path + self.route.removeprefix(self.path))

    def go_back(self, path: str) -> None:
        """Returns to a screen as it was left, with its page and filters."""
        self.go(self._as_left.get(path, path))

    def with_query(self, **values: object) -> str:
        """Returns this screen's address with these values. An empty value is left out."""
        query = urlencode({name: v for name, v in {**self.query, **values}.items() if v})
        return f"{self.path}?{query}" if query else self.path

    def set_query(self, **values: object) -> None:
        self.go(self.with_query(**values))

    def back(self) -> bool:
        """Closes the panel, or goes one step back or one level up. Returns False if it cannot."""
        if self._panels.depth:
            self._panels.close()
        elif self.step_back:
            self.step_back()
        elif self.back_path:
            self.go(self.back_path)
        else:
            return False
        return True

    def refresh(self) -> None:
        """Works out the way back again, and redraws. The way back changes when recovery ends."""
        self.back_path = self._above(self.route)
        self._mirror()
        self._drawing.refresh()

    def on_route_change(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._pushed:
            del self._pushed[: self._pushed.index(event.route) + 1]
        elif event.route != self.route and not self._link.is_open:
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

    def _show(self, route: str, carrying: object = None) -> None:
        self.has_returned = route == self.back_path
        self.route, self.carried, self.step_back = route, carrying, None
        self._as_left[self.path] = route
        self._panels.clear()
        self.refresh()

    def _above(self, route: str) -> str | None:
        path = levels.above(route) if self._has_levels() else None
        # The archive has the same path as the group list above it.
        return path and (path if path == levels.path_of(route) else self._as_left.get(path, path))

    def _mirror(self) -> None:
        """Gives the browser's history an entry for each level, and for each layer over it."""
        trail = [self.route] * (1 + self._panels.depth)
        while higher := self._above(trail[0]):
            trail.insert(0, higher)
        if trail != self._trail:
            self._trail = trail
            self._link.tell(trail=trail)
