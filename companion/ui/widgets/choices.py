"""Choices that more than one screen offers."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.editions import EDITIONS
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, card, column, icon, row
from companion.ui.widgets.buttons import chip, chips, option, switch, tappable, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import clipped, heading, strong

_MOST_IN_A_PANEL = 60


class ChipOption(NamedTuple):
    label: str
    is_on: bool
    choose: Action


def few_chips(choices: Sequence[ChipOption], most: int, others: str) -> list[ft.Control]:
    """Draws the first few choices and the chosen one. A chip named `others` offers the rest."""
    if len(choices) <= most:
        return [chip(*choice) for choice in choices]
    shown = [one for n, one in enumerate(choices) if n < most - 1 or one.is_on]
    rest = [one for one in choices if one not in shown][:_MOST_IN_A_PANEL]

    def draw() -> ft.Control:
        return panel(others, chips([chip(*choice) for choice in rest]))

    more = chip(f"{others}…", False, partial(current().panels.open, draw), says=others)
    return [*(chip(*choice) for choice in shown), more]


def add_on_switches(
    chosen: frozenset[str], toggle: Callable[[str], object], edition: Edition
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
    """Draws the add-ons' switches, or if `folded` a tile that unfolds them.

    Most groups own none.
    """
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


def edition_chips(
    editions: Collection[Edition], chosen: Edition, choose: Callable[[Edition], object]
) -> ft.Control | None:
    """Draws a chip for each edition. Returns None if there is only one."""
    offered = [edition for edition in EDITIONS.values() if edition in editions]
    options = [chip(one.short_title, one == chosen, partial(choose, one)) for one in offered]
    return chips(options) if len(options) > 1 else None


def edition_tiles(chosen: Edition, choose: Callable[[Edition], object]) -> ft.Control:
    def one(edition: Edition) -> ft.Control:
        is_on = edition == chosen
        face = column(
            art.drawing(pictures_of(edition).scenery[0], 64),
            row(
                icon("check", theme.GREEN, 16) if is_on else None,
                strong(edition.short_title, 15, expand=True, expand_loose=True, **clipped()),
                spacing=4,
                alignment=ft.MainAxisAlignment.CENTER,
            ),
            spacing=4,
            horizontal_alignment=MIDDLE,
        )
        return tappable(
            edition.short_title,
            partial(choose, edition),
            face,
            selected=is_on,
            expand=1,
            bgcolor=theme.SOFT if is_on else theme.CARD,
            border=ft.Border.all(2, theme.GREEN if is_on else theme.CARD),
            border_radius=18,
            padding=ft.Padding.symmetric(vertical=10, horizontal=2),
        )

    return row(*map(one, EDITIONS.values()))


def all_groups_option(is_chosen: bool, choose: Action) -> ft.Control:
    warning = _("This can give away cards that a group has not unlocked")
    return option(_("All groups"), warning, is_chosen, choose)


def free_boxes_switch(is_on: bool, toggle: Action) -> ft.Control:
    return switch(
        _("Boxes cost no checkmark"),
        _("Players disagree on whether a box’s space needs one"),
        is_on,
        toggle,
    )
