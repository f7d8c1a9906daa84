"""Choices that more than one screen offers."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.ui.editions import words_of
from companion.ui.text import _, listed
from companion.ui.widgets.basics import card, heading, switch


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
