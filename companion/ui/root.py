"""The whole page: the screen for the route, with any panel above it."""

from collections.abc import Callable

import flet as ft

from companion.ui import look, routes, text, theme
from companion.ui.guard import component, keyed, memo
from companion.ui.shell import Shell, Signal
from companion.ui.widgets.frame import panel_layer


def start(shell: Shell) -> None:
    page, drawn_at = shell.page, shell.width

    def on_resize() -> None:
        # An on-screen keyboard changes only the height, and must not disturb what is typed.
        nonlocal drawn_at
        if shell.width != drawn_at:
            drawn_at = shell.width
            shell.refresh()

    def on_key(event: ft.KeyboardEvent) -> None:
        if event.key == "Escape" and shell.panel:
            shell.close_panel()
        elif event.key == "Tab" and not shell.uses_keyboard:
            shell.uses_keyboard = True
            shell.refresh()

    def on_change() -> None:
        if _apply_preferences(shell):
            shell.later(page.update)
        shell.refresh()

    def on_gone() -> None:
        shell.app.watchers.discard(on_change)
        for leave in tuple(shell.on_leaving):
            leave()

    page.on_resize, page.on_keyboard_event, page.on_disconnect = on_resize, on_key, on_gone
    shell.app.watchers.add(on_change)
    _apply_preferences(shell)
    shell.begin()
    page.render_views(_Root, shell, shell.redraw)


def _apply_preferences(shell: Shell) -> bool:
    """True if the page itself has changed."""
    chosen = look.chosen(shell)
    language = chosen.language if chosen.language in text.LANGUAGES else shell.phone_language
    mode = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}.get(
        chosen.theme or "", ft.ThemeMode.SYSTEM
    )
    if (language, mode) == (shell.language, shell.page.theme_mode):
        return False
    shell.language, shell.page.theme_mode = language, mode
    # Flutter's own words, such as "Paste", and the language that a screen reader speaks.
    locale = ft.Locale(language)
    shell.page.locale_configuration = ft.LocaleConfiguration([locale], locale)
    return True


@ft.component
def _Root(shell: Shell, _redraw: Signal) -> list[ft.View]:
    covered = shell.panel is not None
    # Screens use different hooks, so each needs a component of its own.
    which = shell.path if shell.app.book else "recovery"
    screen = keyed(f"{which} {shell.language}", _Screen(shell, shell.version))
    beneath = ft.Container(ft.Stack([screen], fit=ft.StackFit.EXPAND), disabled=covered)
    layers: list[ft.Control] = [ft.Semantics(content=beneath, exclude_semantics=covered)]
    if shell.panel:
        panel = panel_layer(_Panel(shell.panel))
        layers.append(keyed(f"panel {shell.panels_opened}", panel))

    async def on_system_back(event: ft.Event[ft.View]) -> None:
        await event.control.confirm_pop(not shell.back())

    view = ft.View(
        [ft.SafeArea(ft.Stack(layers, fit=ft.StackFit.EXPAND), expand=True)],
        padding=0,
        bgcolor=theme.PAPER,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        can_pop=False,
        on_confirm_pop=on_system_back,
    )
    return [view]


@memo
def _Screen(shell: Shell, _version: int) -> ft.Control:
    return routes.screen_for(shell)


@component
def _Panel(draw: Callable[[], ft.Control]) -> ft.Control:
    return draw()
