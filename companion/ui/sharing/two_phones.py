"""The tiles that lead to the screens that show and scan a code."""

from functools import partial
from typing import Any

import flet as ft

from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.buttons import tile


def code_tile(**more: Any) -> ft.Control:
    show = partial(current().navigation.visit, "/code")
    return tile(_("Show a code"), _("Pass all your groups on"), show, leading="code", **more)


def scan_tile(**more: Any) -> ft.Control | None:
    """Returns the tile that leads to the scanner, or None where the app cannot scan."""
    if not current().link.browser.can_scan:
        return None
    scan = partial(current().navigation.visit, "/scan")
    return tile(
        _("Scan another phone"),
        _("Fetch its games with the camera"),
        scan,
        leading="camera",
        **more,
    )
