"""Picking a file and pasting, which a browser allows only within a tap.

The page does them, in assets/web/within-tap.js, and reports the result.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Literal

import flet as ft

from companion.ui.page.link import PageLink
from companion.ui.page.services import Services
from companion.ui.page.tasks import Tasks

TapAction = Literal["file", "photo", "paste"]


class WithinTap:
    def __init__(self, link: PageLink, services: Services, tasks: Tasks) -> None:
        self._link = link
        self._services = services
        self._tasks = tasks

    def action(self, kind: TapAction) -> ft.ClientAction:
        """Returns what a button takes as `in_gesture`."""
        picker, custom = self._services.get(ft.FilePicker), ft.FilePickerFileType.CUSTOM
        return ft.PickFiles(picker, file_type=custom, allowed_extensions=[kind])

    def listen(self, kind: TapAction, take: Callable[[Any], Awaitable[None]]) -> None:
        """Makes `take` hear the page's next answers of that kind."""
        self._link.listeners[kind] = lambda answer: self._tasks.later(partial(take, answer))
