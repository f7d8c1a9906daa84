"""Choices that more than one screen offers."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.text import _, listed
from companion.ui.widgets.basics import card, heading, icon, switch, tile


def add_on_switches(
    chosen: frozenset[str], toggle: Callable[[str], object], edition: Edition = DEFAULT
) -> ft.Control:
    words = words_of(edition)

    def one(key: str, lines: tuple[str, ...]) -> ft.Control:
        detail = listed(map(words.line, lines)) if len(lines) > 1 else ""
        return switch(words.add_on(key), detail, key in chosen, partial(toggle, key))

    return card(
        heading(_("Add-ons")), *(one(*add_on) for add_on in edition.pad.add_ons.items()), spacing=2
    )


def use_folded_add_ons(
    chosen: frozenset[str], toggle: Callable[[str], object], edition: Edition, folded: bool
) -> ft.Control:
    """Most groups own none, so the switches can wait behind one line."""
    is_open, set_open = ft.use_state(not folded)
    if is_open:
        return add_on_switches(chosen, toggle, edition)
    return tile(
        _("Add-ons"),
        _("Only if you own one"),
        lambda: set_open(True),
        trailing=icon("plus", theme.MUTED, 18),
        fill=theme.CARD,
    )
