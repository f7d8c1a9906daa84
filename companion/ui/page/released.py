"""The names that `Shell` was released with. The app itself calls the parts."""

from collections.abc import Awaitable, Callable
from typing import Any

import flet as ft

from companion.ui.page.drawing import Drawing, Signal
from companion.ui.page.layout import Layout
from companion.ui.page.navigation import Navigation
from companion.ui.page.notices import Action, Notice, Notices
from companion.ui.page.panels import Panels
from companion.ui.page.services import Services
from companion.ui.page.tasks import Tasks


def _moved(part: str, name: str) -> Any:
    return property(
        lambda shell: getattr(getattr(shell, part), name),
        lambda shell, value: setattr(getattr(shell, part), name, value),
    )


class ReleasedNames:
    drawing: Drawing
    layout: Layout
    navigation: Navigation
    notices: Notices
    panels: Panels
    services: Services
    tasks: Tasks

    route = _moved("navigation", "route")
    path = _moved("navigation", "path")
    query = _moved("navigation", "query")
    back_path = _moved("navigation", "back_path")
    opened = _moved("navigation", "carried")
    panel = _moved("panels", "current")
    panels_opened = _moved("panels", "opened")
    notice = _moved("notices", "current")
    notice_changed = _moved("notices", "changed")
    width = _moved("layout", "width")
    columns = _moved("layout", "columns")
    column_width = _moved("layout", "column_width")
    uses_keyboard = _moved("layout", "uses_keyboard")
    version = _moved("drawing", "version")
    redraw = _moved("drawing", "redraw")
    on_leaving = _moved("drawing", "on_leaving")
    language = _moved("look", "language")
    phone_language = _moved("look", "phone_language")
    _tasks = _moved("tasks", "pending")

    def go(self, route: str) -> None:
        self.navigation.go(route, carrying=self.opened)

    def go_back(self, path: str) -> None:
        self.navigation.go_back(path)

    def set_query(self, **values: object) -> None:
        self.navigation.set_query(**values)

    def query_number(self, name: str, default: int = 0) -> int:
        return self.navigation.query_number(name, default)

    def on_route_change(self, event: ft.RouteChangeEvent) -> None:
        self.navigation.on_route_change(event)

    def open_panel(self, panel: Callable[[], ft.Control]) -> None:
        self.panels.open(panel)

    def close_panel(self) -> None:
        self.panels.close()

    def tell(self, notice: Notice | str | None) -> None:
        self.notices.tell(notice)

    def width_of_one_in(self, columns: int) -> float:
        return self.layout.width_of_one_in(columns)

    def in_page(self, call: Callable[[], None]) -> None:
        self.drawing.in_page(call)

    def notify(self, signal: Signal) -> None:
        self.drawing.notify(signal)

    def refresh(self) -> None:
        self.drawing.refresh()

    async def attempt(self, action: Action, name: str = "") -> None:
        await self.tasks.attempt(action, name)

    def later(self, action: Action) -> None:
        self.tasks.later(action)

    def if_possible(self, call: Callable[[], Awaitable[object]]) -> None:
        self.tasks.if_possible(call)

    def service(self, kind: type[Any]) -> Any:
        return self.services.get(kind)

    def buzz(self) -> None:
        self.services.buzz()
