"""Digits from a keyboard, for the keypad that is in view.

With the accessibility tree on, assets/web/keyboard.js takes the keys instead.
"""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.records.digits import ERASE
from companion.ui.page.layout import Layout
from companion.ui.page.notices import Action
from companion.ui.page.tasks import Tasks

_Keypad = tuple[Callable[[str], object], Action]


class TypedKeys:
    def __init__(self, layout: Layout, tasks: Tasks) -> None:
        self._layout, self._tasks = layout, tasks
        self._keypads: list[list[_Keypad]] = []

    def use(self, press: Callable[[str], object], confirm: Action) -> None:
        """Sends the keys to the calling component for as long as it is shown."""
        newest = ft.use_memo(list[_Keypad], [])
        newest[:] = [(press, confirm)]
        ft.use_effect(
            lambda: self._keypads.append(newest), [], lambda: self._keypads.remove(newest)
        )

    def hear(self, label: str) -> None:
        if not self._keypads:
            return
        (press, confirm), key = self._keypads[-1][0], label.removeprefix("Numpad ")
        if key in tuple("0123456789") or key == "Backspace":
            self._tasks.later(partial(press, ERASE if key == "Backspace" else key))
        # Once Tab has been used, Enter belongs to the focused control.
        elif key == "Enter" and not self._layout.uses_keyboard:
            self._tasks.later(confirm)
