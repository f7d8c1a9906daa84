"""A sheet's date, players, duration and note, and whether the game counts."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.logbook import scoring
from companion.rules.records import limits
from companion.ui.cards.memories.note_panel import note_panel
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live
from companion.ui.sheet.picker import open_duration
from companion.ui.text import _, duration, listed, short_date
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import button, chip, chips, soft_button, switch, tile
from companion.ui.widgets.fields import Calendar, Typed, split_names, text_field
from companion.ui.widgets.frame import panel


def _set(editor: Editor, run: object = None, **fields: Any) -> None:
    editor.change(lambda sheet: replace(sheet, game=replace(sheet.game, **fields)), run)


def details(editor: Editor, regulars: tuple[str, ...]) -> ft.Control:
    draw = partial(_card, editor, regulars)
    return live(
        editor,
        draw,
        lambda s: (s.game.played_on, s.game.players, s.game.note, s.game.counts, s.game.minutes),
    )


def _card(
    editor: Editor,
    regulars: tuple[str, ...],
    played_on: date | None,
    players: tuple[str, ...],
    note: str,
    counts: bool,
    minutes: int | None,
) -> ft.Control:
    shell = editor.shell

    def choose_date(day: date | None) -> None:
        editor.change(lambda sheet: scoring.dated(shell.book, sheet, day))
        shell.panels.close()

    def date_panel() -> ft.Control:
        return panel(_("Date"), Calendar(played_on, choose_date, _("No date")))

    return card(
        tile(
            _("Date"),
            short_date(played_on, shell.book.today()),
            partial(shell.panels.open, date_panel),
            leading="calendar",
        ),
        tile(
            _("Who played"),
            listed(players) or _("nobody named"),
            partial(_open_players, editor, regulars),
            leading="players",
        ),
        tile(_("Duration"), duration(minutes), partial(open_duration, editor), leading="clock"),
        tile(_("Note"), note[:120], partial(_open_note, editor), leading="edit"),
        switch(
            _("Does not count"),
            _("No checkmarks, goals or records"),
            not counts,
            lambda: _set(editor, counts=not editor.sheet.game.counts),
        ),
        spacing=0,
        padding=ft.Padding.symmetric(vertical=6, horizontal=12),
    )


def _open_players(editor: Editor, regulars: tuple[str, ...]) -> None:
    guest = Typed("")
    editor.shell.panels.open(
        lambda: _Players(editor, regulars, guest, editor.changed),
        keep=partial(_add_guest, editor, guest),
    )


def _add_guest(editor: Editor, guest: Typed) -> None:
    if guest.text.strip():
        names = (*editor.sheet.game.players, *split_names(guest.text))
        _set(editor, players=limits.clean_players(names))
        guest.text = ""


@component
def _Players(
    editor: Editor, regulars: tuple[str, ...], guest: Typed, _changed: Signal
) -> ft.Control:
    playing = editor.sheet.game.players
    known = ft.use_memo(lambda: dict.fromkeys(regulars), [])
    known.update(dict.fromkeys(playing))
    add_guest = partial(_add_guest, editor, guest)

    def toggle(name: str) -> None:
        chosen = set(editor.sheet.game.players) ^ {name}
        _set(editor, players=limits.clean_players(other for other in known if other in chosen))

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


def _open_note(editor: Editor) -> None:
    typed = Typed(editor.sheet.game.note)

    def store() -> None:
        _set(editor, typed, note=limits.clean_note(typed.text))

    def done() -> None:
        store()
        editor.shell.panels.close()

    # Each letter is stored as it is typed, so only a note that was refused is left to keep.
    editor.shell.panels.open(
        partial(note_panel, typed, store, done), keep=lambda: limits.clean_note(typed.text)
    )
