"""A sheet's date, players and note, and whether the game counts."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.rules import limits
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.text import _, listed, short_date
from companion.ui.widgets.basics import button, card, chip, chips, soft_button, switch, tile
from companion.ui.widgets.fields import Calendar, split_names, text_field, use_typed
from companion.ui.widgets.frame import panel


def _set(editor: Editor, run: object = None, **fields: Any) -> None:
    editor.change(lambda sheet: replace(sheet, game=replace(sheet.game, **fields)), run)


def details(editor: Editor, regulars: tuple[str, ...]) -> ft.Control:
    draw = partial(_card, editor, regulars)
    return live(
        editor, draw, lambda s: (s.game.played_on, s.game.players, s.game.note, s.game.counts)
    )


def _card(
    editor: Editor,
    regulars: tuple[str, ...],
    played_on: date | None,
    players: tuple[str, ...],
    note: str,
    counts: bool,
) -> ft.Control:
    shell = editor.shell

    def choose_date(day: date | None) -> None:
        editor.change(lambda sheet: sheet.with_date(day))
        shell.panels.close()

    def date_panel() -> ft.Control:
        return panel(_("Date"), Calendar(played_on, choose_date, _("No date")))

    def opens(draw: Any) -> partial[None]:
        return partial(shell.panels.open, draw)

    return card(
        tile(
            _("Date"),
            short_date(played_on, shell.book.today()),
            opens(date_panel),
            leading="calendar",
        ),
        tile(
            _("Who played"),
            listed(players) or _("nobody named"),
            opens(lambda: _Players(editor, regulars, editor.changed)),
            leading="players",
        ),
        tile(_("Note"), note[:120], opens(lambda: _Note(editor)), leading="edit"),
        switch(
            _("Does not count"),
            _("No checkmarks, goals or records"),
            not counts,
            lambda: _set(editor, counts=not editor.sheet.game.counts),
        ),
        spacing=0,
        padding=ft.Padding.symmetric(vertical=6, horizontal=12),
    )


@component
def _Players(editor: Editor, regulars: tuple[str, ...], _changed: Signal) -> ft.Control:
    playing = editor.sheet.game.players
    known = ft.use_memo(lambda: dict.fromkeys(regulars), [])
    known.update(dict.fromkeys(playing))
    guest = use_typed()

    def toggle(name: str) -> None:
        chosen = set(editor.sheet.game.players) ^ {name}
        _set(editor, players=limits.clean_players(other for other in known if other in chosen))

    def add_guest() -> None:
        if guest.text.strip():
            names = (*editor.sheet.game.players, *split_names(guest.text))
            _set(editor, players=limits.clean_players(names))
            guest.text = ""

    def done() -> None:
        add_guest()
        editor.shell.panels.close()

    return panel(
        _("Who played"),
        chips([chip(name, name in playing, partial(toggle, name)) for name in known]),
        text_field(_("Someone else"), guest, add_guest),
        soft_button(_("Add"), add_guest),
        button(_("Done"), done),
    )


@component
def _Note(editor: Editor) -> ft.Control:
    typed = use_typed(editor.sheet.game.note)

    def keep() -> None:
        _set(editor, typed, note=limits.clean_note(typed.text))

    def done() -> None:
        keep()
        editor.shell.panels.close()

    field = text_field(
        _("Note"),
        typed,
        changed=keep,
        multiline=True,
        min_lines=3,
        max_lines=6,
        autofocus=True,
    )
    return panel(_("Note"), field, button(_("Done"), done))
