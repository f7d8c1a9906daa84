"""Scanning another phone's code. The camera's end is assets/web/camera.js."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

import flet as ft

from companion.exchange import campaign_codes
from companion.exchange.campaign_codes import Scanned
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.comparing import Contents
from companion.messages import Message, Refusal
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page import levels
from companion.ui.sharing import opening
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets.basics import bullets, card, column, icon, row, spoken
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import buttons, framed, screen
from companion.ui.widgets.header import header
from companion.ui.widgets.texts import body, heading, muted, strong

_RING = 64
_TROUBLES = {
    "refused": Message(
        "The app may not use the camera. Allow it in the settings of the browser or the phone, "
        "and scan again."
    ),
    "missing": Message("The app found no camera. Ask for a link or a file."),
    "busy": Message("The camera does not answer. Close other apps that use it, and scan again."),
    "decoder": Message("The scanner could not be loaded. Go online once, and scan again."),
}
_CANNOT_SCAN = Message(
    "The app cannot scan here. Use the app that is installed from the web, or ask for a link "
    "or a file."
)


def scan(shell: Shell) -> ft.Control:
    trouble, set_trouble = ft.use_state(cast(Message | None, None))
    if "part" in shell.navigation.query:
        shown = _opened_by_a_camera(shell)
    elif not shell.link.browser.can_scan:
        shown = _stopped(_CANNOT_SCAN, None)
    elif trouble:
        shown = _stopped(trouble, partial(set_trouble, None))
    else:
        return _Viewfinder(shell, set_trouble)
    # At this address the page is transparent for the camera, so these need a background.
    return ft.Container(shown, bgcolor=theme.PAPER)


def _opened_by_a_camera(shell: Shell) -> ft.Control:
    """Says what to do when the phone's own camera has opened one part of a code."""
    browser = shell.link.browser
    steps = [_("Tap “Scan another phone”."), _("Point this phone at the code again.")]
    is_apart = browser.is_apart_from_the_app
    if is_apart or not browser.can_scan:
        steps.insert(0, _("Open the app from your Home Screen."))
    start = partial(shell.navigation.go, "/scan")
    key = (soft_button if is_apart else button)(_("Scan another phone"), start, expand=1)
    return screen(
        _("From another phone"),
        [
            card(
                heading(_("The app reads this code itself")),
                body(_("It holds a campaign in several parts, and your camera saw only one.")),
                bullets(steps, numbered=True),
                spacing=12,
            ),
            muted(_("No app there yet? In Safari, tap Share, then Add to Home Screen."), 14)
            if is_apart and browser.is_ios
            else None,
        ],
        bottom=buttons(key) if browser.can_scan else None,
    )


def _stopped(cause: Message, again: Callable[[], None] | None) -> ft.Control:
    words = spoken(said(cause), body(said(cause), 16), live_region=True)
    return screen(
        _("Scan another phone"),
        [
            card(words, muted(_("Nothing has been changed or erased.")), fill=theme.RED_SOFT),
            opening.paste_link(fill=theme.CARD),
            opening.OpenFile(_("Restore a backup or import games"), fill=theme.CARD),
        ],
        bottom=buttons(button(_("Scan again"), again, expand=1)) if again else None,
    )


@component
def _Viewfinder(shell: Shell, stop: Callable[[Message], None]) -> ft.Control:
    scanned = ft.use_ref(Scanned())
    (shown, is_strange), set_state = ft.use_state((Scanned(), False))

    def read(code: str) -> None:
        now = scanned.current = (scanned.current or Scanned()).with_code(code)
        set_state((now, False))
        if links := now.links():
            contents = restoring.read_scanned(links)
            switch_off()
            shell.services.buzz()
            _go_to_preview(shell, contents)

    def hear(news: Mapping[str, str]) -> None:
        try:
            if "trouble" in news:
                raise Refusal(_TROUBLES[news["trouble"]])
            read(news["code"])
        except Refusal as refusal:
            # Any box on the table may bear a QR code, so an unknown one does not end the scan.
            if refusal.message == campaign_codes.STRANGE:
                set_state((scanned.current or Scanned(), True))
            else:
                switch_off()
                stop(refusal.message)

    switch_off = _use_camera(shell, hear)
    title = _("Scan") if shell.layout.has_large_text else _("Scan another phone")
    top, _rest = header(title, "", (), shell.layout.bar_width)
    aim = ft.Container(aspect_ratio=1, border=ft.Border.all(5, theme.GOLD), border_radius=28)
    return framed(
        ft.Container(top, bgcolor=theme.PAPER, alignment=ft.Alignment.CENTER),
        [ft.Container(aim, padding=20, alignment=ft.Alignment.CENTER, expand=True)],
        None,
        _progress(len(shown.pieces), shown.count, is_strange),
    )


def _use_camera(shell: Shell, hear: Callable[[Mapping[str, str]], None]) -> Callable[[], None]:
    """Keeps the camera on while the component is shown. Returns what switches it off sooner."""

    def pass_on(news: Mapping[str, str]) -> None:
        # News that was on its way when the camera stopped is dropped.
        if "camera" in shell.link.listeners:
            hear(news)

    def switch_on() -> None:
        shell.link.listeners["camera"] = lambda news: shell.tasks.later(partial(pass_on, news))
        shell.link.tell(camera=True)

    def switch_off() -> None:
        shell.link.listeners.pop("camera", None)
        shell.link.tell(camera=False)

    ft.use_effect(switch_on, [], switch_off)
    return switch_off


def _go_to_preview(shell: Shell, contents: Contents) -> None:
    """Shows what was scanned. Back from there skips the scanner and this phone's own code."""
    origin = shell.navigation.back_path or "/"
    if levels.path_of(origin).endswith("/code"):
        origin = levels.above(origin) or "/"
    shell.navigation.go(levels.opened_from("/import", origin), carrying=contents)


def _progress(have: int, count: int, is_strange: bool) -> ft.Control:
    ring = ft.ProgressRing(
        have / (count or 1),
        stroke_width=7,
        stroke_cap=ft.StrokeCap.ROUND,
        color=theme.GOLD,
        bgcolor=theme.SAND,
        width=_RING,
        height=_RING,
    )
    hint = _("Hold still…") if have else _("Point the camera at the code.")
    hint = said(campaign_codes.STRANGE) if is_strange else hint
    parts = _("{n} of {all} parts", n=have, all=count) if have else ""
    return row(
        spoken(
            parts or _("No part yet"),
            ft.Stack([ring, icon("code", theme.GREEN, 28)], alignment=ft.Alignment.CENTER),
            image=True,
        ),
        column(
            spoken(hint, strong(hint), live_region=True),
            muted(parts, 14) if parts else None,
            spacing=2,
            expand=True,
        ),
        spacing=16,
        margin=ft.Margin(8, 12, 4, 12),
    )
