"""The whole page: the screen for the route, with any panel above it."""

from collections.abc import Callable
from typing import Any

import flet as ft

from companion.languages import is_installed
from companion.ui import links, routes, theme
from companion.ui.accent import use_accent
from companion.ui.guard import component, keyed, keyed_screen, memo
from companion.ui.page.drawing import Signal
from companion.ui.page.layout import BODY_TEXT
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.frame import panel_layer
from companion.ui.widgets.reflow import Room, fitted

# The gauge's line is this many times as high as its text, as Flutter rounds it to whole pixels.
_GAUGE_HEIGHT = 40
_GAUGE_ERROR = 0.01


def start(shell: Shell) -> None:
    """Draws a page's first screen, and keeps the page up to date from then on."""
    _follow_width(shell)
    _follow_keyboard(shell)
    _follow_app(shell)
    _apply_preferences(shell)
    shell.navigation.begin()
    shell.tasks.later(lambda: _catch_up(shell))
    shell.page.render_views(_Root, shell, shell.drawing.redraw)


def _follow_width(shell: Shell) -> None:
    drawn_at = shell.layout.width

    def on_resize() -> None:
        # An on-screen keyboard changes only the height, and must not disturb what is typed.
        nonlocal drawn_at
        if shell.layout.width != drawn_at:
            drawn_at = shell.layout.width
            shell.drawing.refresh()

    shell.page.on_resize = on_resize


def _follow_keyboard(shell: Shell) -> None:
    def on_key(event: ft.KeyboardEvent) -> None:
        if event.key == "Escape" and shell.panels.depth:
            shell.panels.close()
        elif event.key == "Tab" and not shell.layout.uses_keyboard:
            shell.layout.uses_keyboard = True
            shell.drawing.refresh()
        elif not (event.ctrl or event.alt or event.meta):
            shell.typed_keys.hear(event.key)

    shell.page.on_keyboard_event = on_key


def _follow_app(shell: Shell) -> None:
    """Redraws the page whenever the app's data changes, until the phone disconnects."""

    async def fetch_language() -> None:
        if await shell.look.has_fetched(shell.look.wanted_language):
            on_change()

    def on_change() -> None:
        # The language is missing after a start without signal, or if recovered data chose another.
        if not is_installed(shell.look.wanted_language):
            shell.tasks.later(fetch_language)
        if _apply_preferences(shell):
            shell.tasks.later(shell.page.update)
        shell.navigation.refresh()

    def on_gone() -> None:
        shell.app.watchers.discard(on_change)
        shell.link.close()
        for leave in tuple(shell.drawing.on_leaving):
            leave()

    shell.page.on_disconnect = on_gone
    shell.app.watchers.add(on_change)


def _catch_up(shell: Shell) -> None:
    """Shows the result if another phone has saved this sheet while this one was asleep.

    The players would otherwise be offered a blank sheet.
    """
    game_id, book = shell.link.browser.sheet, shell.app.book
    match shell.navigation.path.split("/"):
        case ["", "group", group_id, "score"] if game_id and book:
            if (progress := book.progress(group_id)) and progress.outcome(game_id):
                shell.navigation.go(links.game(progress, game_id, "result"))
                shell.notices.tell(_("This game was saved on another phone."))


def _apply_preferences(shell: Shell) -> bool:
    """Applies the language and theme, and returns whether either has changed."""
    chosen, wanted = shell.look.chosen, shell.look.wanted_language
    language = wanted if is_installed(wanted) else shell.look.language or "en"
    mode = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}.get(
        chosen.theme or "", ft.ThemeMode.SYSTEM
    )
    if (language, mode) == (shell.look.language, shell.page.theme_mode):
        return False
    shell.look.language, shell.page.theme_mode = language, mode
    # The locale sets Flutter's own words, such as "Paste", and a screen reader's language.
    locale = ft.Locale(language)
    shell.page.locale_configuration = ft.LocaleConfiguration([locale], locale)
    return True


@ft.component
def _Root(shell: Shell, _redraw: Signal) -> list[ft.View]:
    panels = shell.panels
    # Screens use different hooks, so each needs a component of its own.
    which = _which_screen(shell)
    screen = keyed_screen(
        f"{which} {shell.look.language}", _Screen(shell, which, shell.drawing.version)
    )
    layers = [_layer(screen, is_covered=panels.depth > 0)]
    if panels.current:
        panel = _layer(panel_layer(_Panel(panels.current)), is_covered=panels.depth > 1)
        layers.append(keyed(f"panel {panels.opened}", panel))
    if panels.full_screen:
        layers.append(keyed("full screen", _Panel(panels.full_screen)))

    async def on_system_back(event: ft.Event[ft.View]) -> None:
        await event.control.confirm_pop(not shell.navigation.back())

    scales = (shell.look.text_scale, shell.look.phone_scale)
    room = None if scales == (1, 1) else Room(shell.layout.width, *scales)
    page = ft.Stack(
        [_text_gauge(shell), *(fitted(layer, room) for layer in layers)], fit=ft.StackFit.EXPAND
    )
    view = ft.View(
        [use_accent(shell, ft.SafeArea(page, expand=True))],
        padding=0,
        # The camera films behind the page.
        bgcolor=ft.Colors.TRANSPARENT if which == "/scan" else theme.PAPER,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        can_pop=False,
        on_confirm_pop=on_system_back,
    )
    return [view]


def _text_gauge(shell: Shell) -> ft.Control:
    """Measures an empty line of text, as Flet tells Python nothing of the phone's text size."""

    def measure(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        scale = round(event.height / (_GAUGE_HEIGHT * BODY_TEXT), 3)
        if abs(scale - shell.look.phone_scale) > _GAUGE_ERROR:
            shell.look.phone_scale = scale
            shell.drawing.refresh()

    line = ft.Text(" ", size=BODY_TEXT, style=ft.TextStyle(height=_GAUGE_HEIGHT))
    silent = ft.Semantics(content=line, exclude_semantics=True)
    return ft.Container(ft.Container(silent, on_size_change=measure), left=0, top=0)


def _layer(content: ft.Control, is_covered: bool) -> ft.Control:
    """Keeps what is covered from the keyboard and from screen readers."""
    inert = ft.Container(content, disabled=is_covered)
    return ft.Semantics(content=inert, exclude_semantics=is_covered)


def _which_screen(shell: Shell) -> str:
    return shell.navigation.path if shell.app.book else "recovery"


@memo
def _Screen(shell: Shell, which: str, _version: int) -> ft.Control:
    # A screen that changes its state as it is left is drawn once more. It must not draw the next.
    return routes.screen_for(shell) if which == _which_screen(shell) else ft.Container()


@component
def _Panel(draw: Callable[[], ft.Control]) -> ft.Control:
    return draw()
