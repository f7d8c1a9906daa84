"""Keeping the phone's screen from going dark."""

import flet as ft

from companion.ui.shell import current


def use_screen_on() -> None:
    """Keeps the screen on for as long as the calling component is shown."""
    shell = current()

    def hold() -> None:
        shell.tasks.if_possible(lambda: shell.services.get(ft.Wakelock).enable())

    def release() -> None:
        shell.tasks.if_possible(lambda: shell.services.get(ft.Wakelock).disable())

    ft.use_effect(hold, [], release)
