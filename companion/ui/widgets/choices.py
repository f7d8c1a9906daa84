"""Choices that more than one screen offers."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules import base_game as base
from companion.ui import names
from companion.ui.text import _, listed
from companion.ui.widgets.basics import card, heading, switch


def add_on_switches(chosen: frozenset[str], toggle: Callable[[str], object]) -> ft.Control:
    def one(key: str, lines: tuple[str, ...]) -> ft.Control:
        detail = listed(map(names.line, lines)) if len(lines) > 1 else ""
        return switch(names.add_on(key), detail, key in chosen, partial(toggle, key))

    return card(
        heading(_("Add-ons")), *(one(*add_on) for add_on in base.ADD_ONS.items()), spacing=2
    )
