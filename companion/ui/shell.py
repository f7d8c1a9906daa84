"""The `Shell`, which holds the parts of one open page."""

import flet as ft

from companion.logbook.book import Change, Logbook
from companion.rules.campaign.progress import Progress
from companion.ui.app_state import AppState
from companion.ui.page.drawing import Drawing
from companion.ui.page.layout import Layout
from companion.ui.page.link import PageLink
from companion.ui.page.look import Look
from companion.ui.page.navigation import Navigation
from companion.ui.page.notices import Notice, Notices
from companion.ui.page.panels import Panels
from companion.ui.page.services import Services
from companion.ui.page.taps import Taps
from companion.ui.page.tasks import Tasks
from companion.ui.page.transfer import Transfer
from companion.ui.page.typed_keys import TypedKeys
from companion.ui.page.within_tap import WithinTap
from companion.ui.text import _


class Shell:
    def __init__(self, app: AppState, page: ft.Page) -> None:
        self.app = app
        self.page = page
        self.drawing = Drawing()
        self.link = PageLink(self.drawing)
        self.look = Look(app, self.link)
        self.layout = Layout(page, self.look)
        self.notices = Notices(self.drawing)
        self.panels = Panels(self.drawing, self.notices)
        self.tasks = Tasks(self.drawing, self.notices)
        self.services = Services(self.tasks)
        self.transfer = Transfer(self.link, self.services)
        self.within_tap = WithinTap(self.link, self.services, self.tasks)
        self.navigation = Navigation(
            page, self.link, self.drawing, self.panels, self.tasks, lambda: app.book is not None
        )
        self.taps = Taps()
        self.typed_keys = TypedKeys(self.layout, self.tasks)
        self.link.listeners["again"] = self.taps.hear
        self.panels.watchers.add(self.taps.turn_page)

    @property
    def book(self) -> Logbook:
        assert self.app.book, "only the recovery screen is drawn without a logbook"
        return self.app.book

    def latest(self, seen: Progress) -> Progress:
        """Returns a group's progress as it is stored now, or as seen if the group is deleted."""
        return self.book.progress(seen.campaign.id) or seen

    def offer_undo(self, text: str, change: Change) -> None:
        async def undo() -> None:
            await self.book.undo(change)
            self.panels.close()
            self.notices.tell(_("Undone."))

        self.notices.tell(Notice(text, undo=undo))


def current() -> Shell:
    shell: Shell = ft.context.page.data
    return shell
