"""The phone's own abilities, such as its motor and its share sheet."""

from typing import Any

import flet as ft

from companion.ui.page.tasks import Tasks


class Services:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._made: dict[type, Any] = {}

    def get(self, kind: type[Any]) -> Any:
        """Returns a service and holds on to it, as Flet drops one that nothing refers to."""
        if kind not in self._made:
            self._made[kind] = kind()
        return self._made[kind]

    def buzz(self) -> None:
        self._tasks.if_possible(lambda: self.get(ft.HapticFeedback).selection_click())
