"""Language, theme, text size and motion, which belong to each phone."""

from dataclasses import replace
from typing import Any

import flet as ft

from companion.languages import LANGUAGES, is_installed
from companion.logbook import preferences
from companion.logbook.preferences import Preferences
from companion.messages import Message, Refusal
from companion.ui.app_state import AppState
from companion.ui.page.link import PageLink

# In percent. The screens are made for no more than the last, whatever the phone asks for.
TEXT_SIZES = (100, 130, 160, 200)


class Look:
    def __init__(self, app: AppState, link: PageLink) -> None:
        self._app = app
        self._link = link
        self._chosen: Preferences | None = None
        self.phone_language = "en"
        # The language that the page is drawn in.
        self.language = ""
        self._system_reduces_motion = False
        # How much Flutter enlarges text by itself, as the phone's settings tell it to.
        self.phone_scale = 1.0

    @property
    def text_scale(self) -> float:
        if (percent := self.chosen.text_size) in TEXT_SIZES:
            return percent / 100
        return min(self.phone_scale, TEXT_SIZES[-1] / 100)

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
                self._chosen = Preferences(
                    own.get("language"), own.get("theme"), text_size=own.get("text_size")
                )
            elif self._app.book:
                self._chosen = preferences.load(self._app.book)
        return self._chosen or Preferences()

    @property
    def wanted_language(self) -> str:
        return self._language_of(self.chosen)

    def _language_of(self, look: Preferences) -> str:
        return look.language if look.language in LANGUAGES else self.phone_language

    async def has_fetched(self, language: str) -> bool:
        """Fetches a language if it is missing, and returns whether it is now at hand."""
        if not is_installed(language):
            await self._app.fetch_language(language)
        return is_installed(language)

    async def choose(self, look: Preferences) -> None:
        language = self._language_of(look)
        if language != self.wanted_language and not await self.has_fetched(language):
            raise Refusal(
                Message("That language has not arrived yet. Check the connection and try again.")
            )
        self._chosen, book = look, self._app.book
        own: dict[str, Any] = {
            "language": look.language,
            "theme": look.theme,
            "text_size": look.text_size,
        }
        self._link.tell(look=own)
        self._app.announce()
        if book and not self._app.device.is_shared:
            await preferences.save(book, replace(preferences.load(book), **own))
