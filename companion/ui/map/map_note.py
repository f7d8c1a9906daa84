"""The card at the map that says what a tap did or would do."""

from math import ceil

import flet as ft

from companion.ui import theme
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, checkmarks
from companion.ui.widgets.basics import card, column, hexagon, row, spoken
from companion.ui.widgets.buttons import button, icon_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.lettering import line_count
from companion.ui.widgets.reflow import LINE_HEIGHT, Fitting
from companion.ui.widgets.texts import body, muted, strong

_TITLE = 15  # text size
_DETAIL = 13  # text size
_PADDING = ft.Padding(10, 6, 10, 6)
_FRAME = 2  # pixels
# In large text, the card's words take at most this share of a phone's height.
_SHARE = 0.22

# A button's label, its action and its colour.
NoteKey = tuple[str, Action | None, str]


def map_note(title: str, detail: str, key: NoteKey | None = None, waiting: int = 0) -> ft.Control:
    """Draws the card. Where it would leave the map too little room, the detail waits in a panel.

    In large text the header's subtitle scrolls away, so the card shows the `waiting` checkmarks.
    """
    shell, layout = current(), current().layout

    def live(content: ft.Control) -> ft.Control:
        return spoken(f"{title}, {detail}", content, expand=True, live_region=True)

    def show_detail() -> None:
        shell.panels.open(lambda: panel(title, body(detail)))

    parts: tuple[ft.Control | None, ...]
    if not layout.has_large_text:
        words = column(strong(title, 16), muted(detail, _DETAIL), spacing=0)
        parts = (row(live(words), button(*key) if key else None),)
    else:
        # Large letters need less padding to make a button as high as a thumb.
        edge = max(5, ceil((theme.TARGET - layout.grown(_TITLE) * LINE_HEIGHT) / 2) + 1)
        low = button(*key, padding=ft.Padding(14, edge, 14, edge)) if key else None
        count = spoken(checkmarks(waiting), hexagon(waiting, theme.GOLD, 30)) if waiting else None
        height = _height(title, _TITLE, True) + _height(detail, _DETAIL, False)
        if layout.columns > 1 or layout.is_sideways:
            # The button comes before the detail, so that a low screen shows it unscrolled.
            silent = ft.Semantics(content=muted(detail, _DETAIL), exclude_semantics=True)
            parts = row(count, live(strong(title, _TITLE))), low, silent
        elif height + (theme.TARGET if key else 0) <= _SHARE * layout.height:
            words = column(strong(title, _TITLE), muted(detail, _DETAIL), spacing=0)
            parts = row(count, live(words)), low
        else:
            more = icon_button("help", _("More"), show_detail, theme.GREEN)
            parts = (
                row(count, live(strong(title, _TITLE)), more, spacing=2, data=Fitting.ONE_LINE),
                low,
            )
    # The frame sets it off from the list's cards, which scroll away behind it.
    frame, margin = ft.Border.all(_FRAME, theme.SAND), ft.Margin.only(bottom=6)
    return card(*parts, spacing=4, padding=_PADDING, border=frame, margin=margin)


def _height(words: str, size: float, is_strong: bool) -> float:
    layout = current().layout
    size, room = layout.grown(size), layout.bar_width - _PADDING.left - _PADDING.right - 2 * _FRAME
    return line_count(words, size, room, is_strong) * size * LINE_HEIGHT
