"""The bar that leads to a group's four main screens."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.ui import links, theme
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, column, icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.texts import body


def tabs(progress: Progress, shown: str) -> ft.Control:
    def tab(name: str, picture: str, label: str) -> ft.Control:
        here = name == shown
        pill = ft.Container(
            icon(picture, theme.GREEN if here else theme.MUTED, 20),
            bgcolor=theme.SOFT if here else None,
            border_radius=15,
            padding=ft.Padding.symmetric(vertical=5, horizontal=16),
        )
        words = body(label, 12, theme.INK if here else theme.MUTED)
        face = column(pill, words, spacing=2, horizontal_alignment=MIDDLE)
        go = partial(current().navigation.go_back, links.group(progress, name))
        return tappable(
            label, go, face, selected=here, expand=1, padding=ft.Padding(3, 2, 3, 2), ripple=False
        )

    return row(
        tab("", "home", _("Campaign")),
        tab("track", "track", _("Map")),
        tab("history", "history", _("History")),
        tab("stats", "stats", _("Stats")),
        spacing=0,
        data=Fitting.ONE_LINE,
    )
