"""Language, theme and motion, which belong to each phone."""

from dataclasses import replace

import flet as ft

from companion.logbook import preferences
from companion.logbook.preferences import Preferences
from companion.ui.app_state import AppState
from companion.ui.page.link import PageLink


class Look:
    def __init__(self, app: AppState, link: PageLink) -> None:
        self._app = app
        self._link = link
        self._chosen: Preferences | None = None
        self.phone_language = "en"
        # The language that the page is drawn in.
        self.language = ""
        self._system_reduces_motion = False

    @property
    def reduces_motion(self) -> bool:
        return self._link.browser.reduces_motion or self._system_reduces_motion

    async def ask_system(self, service: ft.SemanticsService) -> None:
        """Asks the system about reduced motion, as a native app has no page to report it."""
        features = await service.get_accessibility_features()
        self._system_reduces_motion = features.reduce_motion or features.disable_animations

    @property
    def chosen(self) -> Preferences:
        """Returns the phone's own choice, or else the data folder's when the phone first saw it."""
        if self._chosen is None:
            if own := self._link.browser.look:
                self._chosen = Preferences(own.get("language"), own.get("theme"))
            elif self._app.book:
                self._chosen = preferences.load(self._app.book)
        return self._chosen or Preferences()

    async def choose(self, look: Preferences) -> None:
        self._chosen, book = look, self._app.book
        self._link.tell(look={"language": look.language, "theme": look.theme})
        self._app.announce()
        if book and not self._app.device.is_shared:
            stored = replace(preferences.load(book), language=look.language, theme=look.theme)
            await preferences.save(book, stored)
