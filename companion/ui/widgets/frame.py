"""The frame around every screen and panel: header, columns, notice, bottom bar and menu."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.page.layout import MARGIN, WIDEST_COLUMN
from companion.ui.page.notices import Action
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    MIDDLE,
    STRETCH,
    apart,
    body,
    clipped,
    column,
    heading,
    icon_button,
    meter,
    muted,
    row,
    soft_button,
    tile,
    touch_listener,
)
from companion.ui.widgets.columns import Cards, scrolling_columns, spanned
from companion.ui.widgets.header import header
from companion.ui.widgets.reflow import Fitting

# Seconds for Flutter to begin a screen's first frame. What arrives sooner would hold that frame up.
FIRST_FRAME = 0.04


def screen(
    title: str,
    cards: Cards,
    more_cards: Cards = (),
    *,
    subtitle: str = "",
    back: str | None = None,
    actions: Cards = (),
    pinned: ft.Control | None = None,
    bottom: ft.Control | None = None,
    page_key: str = "",
    more_key: str = "",
    width: float | None = None,
    opens_at: ft.Container | None = None,
) -> ft.Control:
    """`more_cards` follow `cards` on a phone, and stand beside them on a wide screen.

    The arrow leads one level up, unless `back` names another place. `width` is that of a column.
    A new `page_key` scrolls back to the top, and a new `more_key` does so for the second column.
    `opens_at` is an `anchor` among the cards.
    """
    shell = current()
    shell.navigation.back_path = back or shell.navigation.back_path
    width = width or shell.layout.column_width
    fixed, first = header(title, subtitle, actions, spanned(width, more_cards))
    columns = scrolling_columns((first, *cards), more_cards, width, page_key, more_key)
    if opens_at:
        scroll = partial(columns[0].scroll_to, scroll_key=str(opens_at.key))
        opens_at.on_size_change = lambda: shell.tasks.if_possible(scroll)
    return framed(fixed, columns, pinned, bottom)


def framed(
    top: ft.Control,
    columns: Sequence[ft.Control],
    pinned: ft.Control | None,
    bottom: ft.Control | None,
) -> ft.Control:
    shell = current()
    scrolling = row(
        *columns, spacing=MARGIN, expand=True, vertical_alignment=STRETCH, data=Fitting.ONE_LINE
    )
    above_bar = column(_Notice(shell, shell.notices.changed, in_panel=False), pinned, spacing=0)
    bar = ft.Container(
        ft.Container(bottom, width=shell.layout.bar_width),
        bgcolor=theme.CARD,
        alignment=ft.Alignment.CENTER,
        padding=ft.Padding(0, 6, 0, 6 + _home_indicator()),
    )
    parts = (
        top,
        scrolling,
        ft.Container(above_bar, width=shell.layout.bar_width),
        bar if bottom else ft.Container(height=_home_indicator()),
    )
    return ft.Column([part for part in parts if part], spacing=0, horizontal_alignment=MIDDLE)


def use_later(at_once: bool = False) -> bool:
    """Returns False in a first draw, so that hidden parts do not hold up what is in view."""
    is_due, set_due = ft.use_state(at_once)

    async def after_the_first_frame() -> None:
        await asyncio.sleep(FIRST_FRAME)
        set_due(True)

    ft.use_effect(lambda: current().tasks.later(after_the_first_frame), [])
    return is_due


@component
def Afterwards(draw: Callable[[], Cards]) -> ft.Control:
    """Draws cards at or below the screen's edge just after the rest."""
    is_due = use_later(current().layout.columns > 1)
    return column(*map(apart, draw() if is_due else ()), spacing=10)


def under_the_sky(content: ft.Control) -> ft.Control:
    sky = ft.LinearGradient(
        [theme.SKY, theme.PAPER],
        begin=ft.Alignment.TOP_CENTER,
        end=ft.Alignment.BOTTOM_CENTER,
        stops=[0, 0.35],
    )
    return ft.Container(content, gradient=sky)


def _home_indicator() -> int:
    """On the web, Flutter's safe area knows nothing of the bar at an iPhone's lower edge."""
    return 34 if current().link.browser.is_on_ios_home_screen else 0


def buttons(*controls: ft.Control | None) -> ft.Control:
    return ft.Container(row(*controls), padding=ft.Padding.symmetric(vertical=6))


@component
def _Notice(shell: Shell, _changed: Signal, in_panel: bool) -> ft.Control:
    notice = shell.notices.current
    if notice is None or in_panel != (shell.panels.current is not None):
        return ft.Container(height=0)
    words = ft.Semantics(
        content=body(notice.text, 14), live_region=True, container=True, expand=True
    )
    restart = shell.app.device.restart if notice.is_failure else None
    below = soft_button(_("Restart"), restart) if restart else None
    if is_working := notice.share is not None:
        below = meter(notice.share or 0, theme.GREEN)
    words.expand = not below
    dismiss = icon_button("close", _("Dismiss"), lambda: shell.notices.tell(None))
    return ft.Container(
        row(
            column(words, below, expand=True) if below else words,
            soft_button(_("Undo"), notice.undo) if notice.undo else None,
            None if is_working else dismiss,
            spacing=4,
        ),
        bgcolor=theme.RED_SOFT if notice.is_failure else theme.GOLD_SOFT,
        border=ft.Border.all(1, theme.RED if notice.is_failure else theme.GOLD),
        border_radius=16,
        padding=ft.Padding.all(14) if is_working else ft.Padding(14, 6, 2, 6),
        margin=ft.Margin.symmetric(vertical=6),
    )


def _panel_side() -> float:
    # Seven days or markers must fit 320 px at their full size.
    return MARGIN if current().layout.width >= 340 else 6


def panel_width() -> float:
    layout = current().layout
    return min(layout.width / layout.columns, WIDEST_COLUMN) - 2 * _panel_side()


def panel_layer(content: ft.Control) -> ft.Control:
    """Draws a panel in the page, not as a dialog, so it opens at once and loses no tap."""
    shell = current()
    side = _panel_side()
    sheet = ft.Container(
        content,
        bgcolor=theme.CARD,
        width=panel_width() + 2 * side,
        padding=ft.Padding(side, 14, side, 16 + _home_indicator()),
        border_radius=ft.BorderRadius.vertical(top=24),
    )
    # A tap on the panel itself must not reach the shade, where it would close the panel.
    held = ft.GestureDetector(content=sheet, on_tap=lambda: None, exclude_from_semantics=True)
    at_bottom = ft.Column(
        [ft.Container(height=24), held],
        scroll=ft.ScrollMode.AUTO,
        alignment=ft.MainAxisAlignment.END,
        horizontal_alignment=MIDDLE,
        spacing=0,
    )
    shade = ft.Container(at_bottom, bgcolor=theme.SCRIM)
    if shell.layout.columns > 1:
        # It covers the right column only, so that the sheet or the map stays in view.
        at_bottom.horizontal_alignment = ft.CrossAxisAlignment.START
        shade.bgcolor, shade.padding = theme.VEIL, ft.Padding.only(left=shell.layout.width / 2)

    def on_shade() -> None:
        if shell.taps.admit("the shade"):
            shell.panels.close()

    return ft.GestureDetector(
        content=shade, on_tap=on_shade, on_tap_down=touch_listener(), exclude_from_semantics=True
    )


def panel(
    title: str,
    *controls: ft.Control | None,
    subtitle: str = "",
    leading: ft.Control | None = None,
    trailing: ft.Control | None = None,
) -> ft.Control:
    shell = current()
    below = apart(muted(subtitle)) if subtitle else None
    # In large text, the subtitle needs the panel's whole width.
    beside, below = (None, below) if shell.layout.has_large_text else (below, None)
    titles = column(heading(title, 20, level=1, **clipped(3)), beside, spacing=0, expand=True)
    close = icon_button("close", _("Close"), shell.panels.close, theme.MUTED)
    top = column(
        row(leading, titles, trailing, close), below, spacing=0, margin=ft.Margin.only(left=4)
    )
    notice = _Notice(shell, shell.notices.changed, in_panel=True)
    return column(column(top, notice, spacing=0), *map(apart, controls), spacing=10)


def whole_screen(title: str, content: ft.Control, bottom: ft.Control) -> ft.Control:
    """Frames what `panels.fill_screen` shows. `content` gets all the room between the bars."""
    shell = current()
    close = icon_button("close", _("Close"), shell.panels.close)
    titles = heading(title, 20, level=1, expand=True, **clipped(2))
    top = ft.Container(row(titles, close), padding=ft.Padding(MARGIN + 4, 6, 6, 6))
    bar = ft.Container(
        bottom, width=shell.layout.column_width, margin=ft.Margin(0, 6, 0, 6 + _home_indicator())
    )
    parts: list[ft.Control] = [top, ft.Container(content, expand=True), bar]
    return ft.Container(
        ft.Column(parts, spacing=0, horizontal_alignment=MIDDLE), bgcolor=theme.CARD
    )


def menu(title: str, *entries: tuple[str, str, Action] | None) -> ft.Control:
    """A header button that opens a list of (icon, label, action)."""

    def draw() -> ft.Control:
        rows = (tile(e[1], "", e[2], leading=e[0]) for e in entries if e)
        return panel(title, column(*rows, spacing=4))

    return icon_button("more", _("More"), lambda: current().panels.open(draw))
