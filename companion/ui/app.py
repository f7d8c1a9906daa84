"""The app that a host starts: it sets up each page, and runs the chores after a start."""

import asyncio
import contextlib

import flet as ft

from companion import NAME
from companion.languages import best_language
from companion.logbook import memories
from companion.ui import root, theme
from companion.ui.app_state import AppState
from companion.ui.shell import Shell

# The chores wait this many seconds, so that the first screen is drawn undisturbed.
CHORES_DELAY = 1


class App(AppState):
    """The one app of a process. A host awaits `open`, and then gives `main` to Flet."""

    _chores: asyncio.Task[None] | None = None

    async def main(self, page: ft.Page) -> None:
        shell = page.data = Shell(self, page)
        _accept_late_answers(page)
        page.title = NAME
        page.fonts = theme.FONTS
        page.theme, page.dark_theme = theme.build(dark=False), theme.build(dark=True)
        page.on_route_change = shell.navigation.on_route_change
        shell.link.greet(page)
        with contextlib.suppress(RuntimeError, KeyError, TypeError, ValueError):
            device = await page.get_device_info()
            locales = device.locales if device else []
            shell.look.phone_language = best_language(x.language_code or "" for x in locales)
        await shell.look.has_fetched(shell.look.wanted_language)
        if page.session.connection is None:
            # The phone disconnected while it was being asked for its languages.
            return
        shell.look.phone_scale = shell.link.browser.text_scale
        root.start(shell)
        if not page.web:
            ask = shell.look.ask_system
            shell.tasks.if_possible(lambda: ask(shell.services.get(ft.SemanticsService)))
        self._chores = self._chores or asyncio.create_task(self._do_chores())

    async def _do_chores(self) -> None:
        await asyncio.sleep(CHORES_DELAY)
        if self.book and (damage := await self.book.read_ahead()):
            self.close(damage)
        if self.book:
            await memories.keep_typed_notes(self.book)
        if self.book:
            await self.book.keep_daily_version()
            self._copy_soon()
        if self.book:
            await memories.tidy_photos(self.book)


def _accept_late_answers(page: ft.Page) -> None:
    """Lets a call be answered after its control has left the screen.

    Flet would raise an error and stop handling events. It finds a call by its id alone, so such an
    answer is passed on as one for the page, which never leaves.
    """
    session = page.session
    deliver = session.handle_invoke_method_results

    def as_for_the_page(control_id: int, call_id: str, result: object, error: str | None) -> None:
        deliver(control_id if control_id in session.index else page._i, call_id, result, error)

    session.handle_invoke_method_results = as_for_the_page  # type: ignore[method-assign]
