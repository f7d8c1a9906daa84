"""The frame around every screen and panel: header, columns, notice, bottom bar and menu."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.layout import MARGIN, WIDEST_COLUMN
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, STRETCH, apart, column, row
from companion.ui.widgets.buttons import icon_button, tile, touch_listener
from companion.ui.widgets.columns import Cards, scrolling_columns, spanned
from companion.ui.widgets.header import header
from companion.ui.widgets.notice import NoticeCard
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.texts import clipped, heading, muted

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
    follow: Sequence[Callable[[ft.Column], None]] = (),
) -> ft.Control:
    """Frames a screen's cards with a header and a bottom bar.

    `more_cards` follow `cards` on a phone, and stand beside them on a wide screen.

    The arrow leads one level up, unless `back` names another place. `width` is that of a column.
    A new `page_key` scrolls back to the top, and a new `more_key` does so for the second column.
    `opens_at` is an `anchor` among the cards. Each of `follow` listens to one column's scrolling.
    """
    shell = current()
    shell.navigation.back_path = back or shell.navigation.back_path
    width = width or shell.layout.column_width
    fixed, first = header(title, subtitle, actions, spanned(width, more_cards))
    columns = scrolling_columns((first, *cards), more_cards, width, page_key, more_key)
    if opens_at:
        scroll = partial(columns[0].scroll_to, scroll_key=str(opens_at.key))
        opens_at.on_size_change = lambda: shell.tasks.if_possible(scroll)
    for listen, scroller in zip(follow, columns, strict=False):
        listen(scroller)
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
    above_bar = column(NoticeCard(shell, shell.notices.changed, in_panel=False), pinned, spacing=0)
    bar = ft.Container(
        ft.Container(bottom, width=shell.layout.bar_width),
        bgcolor=theme.CARD,
        alignment=ft.Alignment.CENTER,
        padding=ft.Padding(0, 6, 0, 6 + home_indicator()),
    )
    parts = (
        top,
        scrolling,
        ft.Container(above_bar, width=shell.layout.bar_width),
        bar if bottom else ft.Container(height=home_indicator()),
    )
    return ft.Column([part for part in parts if part], spacing=0, horizontal_alignment=MIDDLE)


def use_later(at_once: bool = False) -> bool:
    """Returns False until the first frame is drawn, so that parts out of view can wait."""
    is_due, set_due = ft.use_state(at_once)

    async def after_the_first_frame() -> None:
        await asyncio.sleep(FIRST_FRAME)
        set_due(True)

    ft.use_effect(lambda: current().tasks.later(after_the_first_frame), [])
    return is_due


@component
def DrawnLater(draw: Callable[[], Cards]) -> ft.Control:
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


def home_indicator() -> int:
    """Returns the height of an iPhone's home bar, which Flutter's safe area omits on the web."""
    return 34 if current().link.browser.is_on_ios_home_screen else 0


def buttons(*controls: ft.Control | None) -> ft.Control:
    return ft.Container(row(*controls), padding=ft.Padding.symmetric(vertical=6))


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
        padding=ft.Padding(side, 14, side, 16 + home_indicator()),
        border_radius=ft.BorderRadius.vertical(top=24),
    )
    # A tap on the panel itself must not reach the shade, where it would close the panel.
    held = ft.GestureDetector(content=sheet, on_tap=lambda: None, exclude_from_semantics=True)
    # On a wide screen it covers the right column only, so that the sheet or the map stays in view.
    # Its place is a share of the width: at a distance in pixels it would leave the screen for a
    # moment as the phone is turned, and Flutter would then empty its text field.
    is_wide, width = shell.layout.columns > 1, shell.layout.width
    across = width / (width - panel_width() - 2 * side) - 1 if is_wide else 0
    placed = ft.Container(held, alignment=ft.Alignment(across, 0))
    at_bottom = ft.Column(
        [ft.Container(height=24), placed],
        scroll=ft.ScrollMode.AUTO,
        alignment=ft.MainAxisAlignment.END,
        spacing=0,
    )
    shell.panels.scroll_to_top = partial(at_bottom.scroll_to, 0)
    shade = ft.Container(at_bottom, bgcolor=theme.VEIL if is_wide else theme.SCRIM)

    def on_shade() -> None:
        if shell.taps.admit("the shade"):
            shell.panels.close()

    return ft.GestureDetector(
        content=shade, on_tap=on_shade, on_tap_down=touch_listener(), exclude_from_semantics=True
    )


def _layer_header(
    title: str,
    subtitle: str,
    leading: ft.Control | None,
    trailing: ft.Control | None,
    margin: ft.Margin,
) -> ft.Control:
    """Draws the head of a layer, with its Close."""
    shell = current()
    below = apart(muted(subtitle)) if subtitle else None
    # In large text, the subtitle needs the whole width.
    beside, below = (None, below) if shell.layout.has_large_text else (below, None)
    titles = column(heading(title, 20, level=1, **clipped(3)), beside, spacing=0, expand=True)
    close = icon_button("close", _("Close"), shell.panels.close, theme.MUTED)
    return column(row(leading, titles, trailing, close), below, spacing=0, margin=margin)


def panel(
    title: str,
    *controls: ft.Control | None,
    subtitle: str = "",
    leading: ft.Control | None = None,
    trailing: ft.Control | None = None,
) -> ft.Control:
    shell = current()
    top = _layer_header(title, subtitle, leading, trailing, ft.Margin.only(left=4))
    notice = NoticeCard(shell, shell.notices.changed, in_panel=True)
    return column(column(top, notice, spacing=0), *map(apart, controls), spacing=10)


def whole_screen(
    title: str,
    content: ft.Control,
    bottom: ft.Control | None,
    subtitle: str = "",
    trailing: ft.Control | None = None,
    fill: str = theme.CARD,
) -> ft.Control:
    """Frames what `panels.fill_screen` shows. `content` gets all the room between the bars."""
    shell = current()
    top = _layer_header(title, subtitle, None, trailing, ft.Margin(MARGIN + 4, 6, 6, 6))
    bar = ft.Container(
        bottom, width=shell.layout.column_width, margin=ft.Margin(0, 6, 0, 6 + home_indicator())
    )
    parts: list[ft.Control] = [top, ft.Container(content, expand=True), bar]
    return ft.Container(ft.Column(parts, spacing=0, horizontal_alignment=MIDDLE), bgcolor=fill)


def menu(title: str, *entries: tuple[str, str, Action] | None) -> ft.Control:
    """Draws a header button that opens a list. Each entry is an icon, a label and an action."""

    def draw() -> ft.Control:
        rows = (tile(e[1], "", e[2], leading=e[0]) for e in entries if e)
        return panel(title, column(*rows, spacing=4))

    return icon_button("more", _("More"), lambda: current().panels.open(draw))
