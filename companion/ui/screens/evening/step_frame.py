"""The frame of one step: how far the path has come, Undo, and the main button beside Later."""

from dataclasses import dataclass
from typing import Any

import flet as ft

from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.page.notices import Action
from companion.ui.shell import Shell, current
from companion.ui.text import _, pgettext
from companion.ui.widgets.basics import STRETCH, apart, column, icon, row, spoken
from companion.ui.widgets.buttons import button, soft_button, tappable
from companion.ui.widgets.columns import Cards, scrolling_columns, spanned
from companion.ui.widgets.frame import framed
from companion.ui.widgets.texts import clipped, heading, muted, strong

_MOST_DASHES = 12


@dataclass(frozen=True)
class Frame:
    # The steps before this one, and after it as far as they are known.
    behind: int
    ahead: int
    undo: Action | None
    later: Action
    undo_label: str = ""
    # Whether `undo` only leads back to the score, as after a restart.
    is_way_back: bool = False
    ink: str = theme.INK

    def draw(
        self,
        head: Cards,
        cards: Cards,
        main: str,
        action: Action | None,
        *,
        instead_of_later: tuple[str, Action] | None = None,
        pinned: ft.Control | None = None,
    ) -> ft.Control:
        """Draws a step, with `head` above its `cards`, or beside them on a wide screen.

        Without an `action`, the main button waits for the players' answer.
        """
        shell = current()
        width = shell.layout.column_width
        label, leave = instead_of_later or (pgettext("put off for now", "Later"), self.later)
        both: dict[str, Any] = {"alignment": ft.Alignment.CENTER, "ripple": False}
        bar = row(
            soft_button(label, leave, padding=ft.Padding(18, 14, 18, 14), **both),
            button(main, action, expand=1, padding=ft.Padding(8, 14, 8, 14), **both),
            intrinsic_height=True,
            vertical_alignment=STRETCH,
        )
        top = row(_Undo(shell, self, shell.notices.changed), self._dashes(), spacing=12)
        header = ft.Container(top, width=spanned(width, cards), height=theme.TARGET + 8)
        bottom = ft.Container(bar, padding=ft.Padding(0, 6, 0, 6))
        return framed(header, scrolling_columns(head, cards, width), pinned, bottom)

    def _dashes(self) -> ft.Control | None:
        if not (self.behind or self.ahead):
            return None
        every = self.behind + 1 + self.ahead
        shown = min(every, _MOST_DASHES)
        dashes = (
            ft.Container(
                height=5,
                expand=1,
                border_radius=3,
                bgcolor=theme.GOLD if is_done else self.ink,
                opacity=1 if is_done else 0.2,
            )
            for is_done in (n * every <= self.behind * shown for n in range(shown))
        )
        step = _("Step {n}", n=self.behind + 1)
        return spoken(step, row(*dashes, spacing=4), expand=True)


def titles(title: str, hint: str) -> ft.Control:
    return column(heading(title, 22, level=1), apart(muted(hint, 14, **clipped(3))), spacing=0)


@component
def _Undo(shell: Shell, frame: Frame, _notice: Signal) -> ft.Control:
    """Draws the step's Undo. It is hidden while a notice offers its own, as for a photo."""
    notice = shell.notices.current
    if not frame.undo or (notice and notice.undo):
        return ft.Container(width=0)
    sign, label = "undo", frame.undo_label or _("Undo")
    if frame.is_way_back:
        sign, label = "back", _("Back")
    face = row(icon(sign, frame.ink, 18), strong(label, 14, frame.ink), spacing=6, tight=True)
    return tappable(label, frame.undo, face, height=theme.TARGET, padding=ft.Padding(4, 0, 6, 0))
