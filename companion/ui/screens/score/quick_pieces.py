"""What a quick game is played with: pieces from opened boxes, and add-ons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import preferences, quick_games
from companion.rules.edition.edition import Edition
from companion.rules.sheet.quick import SwitchedOn
from companion.ui import links, text, theme
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.sheet.editor import Editor
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column
from companion.ui.widgets.buttons import button, link_tile, switch, tile
from companion.ui.widgets.choices import add_on_switches
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import body, muted


def cards(editor: Editor) -> Cards:
    """Draws the cards at the foot of a quick game's sheet."""
    shell, edition, add_ons = editor.shell, editor.kit.edition, editor.purpose.add_ons

    async def toggle(key: str) -> None:
        chosen = replace(preferences.load(shell.book), quick_add_ons=tuple(sorted(add_ons ^ {key})))
        await preferences.save(shell.book, chosen)

    return [
        tile(
            _("Pieces from the boxes"),
            text.listed(map(box_name, sorted(editor.kit.boxes))) or _("Only if you opened one"),
            partial(shell.navigation.set_query, edition=edition.key, boxes=1),
            leading="box",
            fill=theme.CARD,
        ),
        link_tile(
            _("Play along"),
            _("Keeps track of your markers during the game"),
            "clock",
            links.with_or_without_group(None, edition, "play"),
        ),
        add_on_switches(add_ons, toggle, edition) if edition.pad.add_ons else None,
    ]


def choosing(shell: Shell, edition: Edition) -> ft.Control:
    """Draws a switch for each box. Only a box that is on names its cards."""
    on, words = quick_games.pieces_of(shell.book, edition), words_of(edition)

    async def flip(how: Callable[[SwitchedOn], SwitchedOn]) -> None:
        await quick_games.switch_pieces(shell.book, edition, how)

    def thing(key: str) -> ft.Control:
        name = words.place(key) if key in edition.map.prizes else words.achievement(key)
        is_on = key in on.things
        return switch(
            name,
            "",
            is_on,
            partial(flip, lambda now: now.toggle_thing(key)),
            trailing=art.place(key, edition, 32, is_on),
        )

    def box(number: int) -> ft.Control:
        is_on, things = number in on.boxes, on.offered_in(number)
        return card(
            switch(
                box_name(number),
                _("Tick what you have unlocked") if things else "",
                is_on,
                partial(flip, lambda now: now.toggle_box(number)),
                trailing=art.box(number, edition, 48, is_on, pale=not is_on),
            ),
            column(*map(thing, things), spacing=0, margin=ft.Margin(20, 0, 8, 0))
            if things
            else None,
            spacing=0,
            padding=ft.Padding.symmetric(vertical=0, horizontal=12),
        )

    sheet = links.with_or_without_group(None, edition, "quick")
    return screen(
        _("Pieces from the boxes"),
        [
            body(_("Tick only the boxes that you have opened."), margin=ft.Margin(4, 0, 4, 0)),
            *map(box, sorted(edition.boxes)),
            muted(
                _("Points that you have entered stay on the sheet."), margin=ft.Margin(4, 0, 4, 0)
            ),
        ],
        subtitle=text.dotted(_("Quick game"), edition.subtitle),
        back=sheet,
        bottom=buttons(button(_("Done"), partial(shell.navigation.go, sheet), expand=1)),
        page_key="boxes",
    )
