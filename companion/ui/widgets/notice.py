"""The card that shows a notice, above the bar or at the top of a panel."""

import flet as ft

from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets.basics import column, meter, row
from companion.ui.widgets.buttons import icon_button, soft_button
from companion.ui.widgets.lettering import line_count
from companion.ui.widgets.reflow import LINE_HEIGHT, LOW_BOX
from companion.ui.widgets.texts import body

_TEXT = 14
# The pixels of the bar's width that the card's edges and its key take from the words.
_BESIDE_WORDS = 70
# In large text, the words take at most this share of the screen's height.
_SHARE = 0.3


@component
def NoticeCard(shell: Shell, _changed: Signal, in_panel: bool) -> ft.Control:
    notice, layout = shell.notices.current, shell.layout
    if notice is None or in_panel != (shell.panels.current is not None):
        return ft.Container(height=0)
    words: ft.Control = ft.Semantics(
        content=body(notice.text, _TEXT), live_region=True, container=True
    )
    if layout.has_large_text and not in_panel:
        words = _scrolling_if_tall(words, notice.text)
    restart = shell.app.device.restart if notice.is_failure else None
    below = soft_button(_("Restart"), restart) if restart else None
    if is_working := notice.share is not None:
        below = meter(notice.share or 0, theme.GREEN)
    beside = soft_button(_("Undo"), notice.undo) if notice.undo else None
    if layout.has_large_text and (in_panel or layout.has_tall_bar):
        beside, below = None, below or beside
    dismiss = icon_button("close", _("Dismiss"), lambda: shell.notices.tell(None))
    return ft.Container(
        row(column(words, below, expand=True), beside, None if is_working else dismiss, spacing=4),
        bgcolor=theme.RED_SOFT if notice.is_failure else theme.GOLD_SOFT,
        border=ft.Border.all(1, theme.RED if notice.is_failure else theme.GOLD),
        border_radius=16,
        padding=ft.Padding.all(14) if is_working else ft.Padding(14, 6, 2, 6),
        margin=ft.Margin.symmetric(vertical=6),
    )


def _scrolling_if_tall(words: ft.Control, text: str) -> ft.Control:
    """Lets long words scroll, where they would push the screen's bar out."""
    layout = current().layout
    size, most = layout.grown(_TEXT), max(LOW_BOX + 1, _SHARE * layout.height)
    width = min(layout.bar_width, layout.column_width) - _BESIDE_WORDS
    if line_count(text, size, width) * size * LINE_HEIGHT <= most:
        return words
    return ft.Column([words], height=most, scroll=ft.ScrollMode.ALWAYS)
