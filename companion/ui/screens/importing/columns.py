"""What a file's columns mean, and what their cells show."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import islice

import flet as ft

from companion.importing import meanings, words
from companion.importing.choices import Choices
from companion.importing.plan import Plan
from companion.importing.source import Play
from companion.rules.campaign import spoilers
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.editions import EDITIONS
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.text import _, pgettext
from companion.ui.widgets.basics import icon
from companion.ui.widgets.buttons import chip, chips, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading, muted

Choose = Callable[[Choices], None]

# A column's width and kind are judged from this many rows.
_SAMPLED_ROWS = 60
_EXAMPLES = 3
_ISO_DATE = re.compile(r"(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(?::\d\d)?)?")


def meaning_name(meaning: str, edition: Edition) -> str:
    own = {
        meanings.TOTAL: pgettext("column", "Score"),
        meanings.DATE: _("Date"),
        meanings.PLAYERS: _("Players"),
        meanings.MINUTES: _("Duration"),
        meanings.GROUP: _("Group"),
        meanings.REMARK: _("Note"),
        meanings.LEFT_OUT: _("Not needed"),
        meanings.NOTES: _("Plain note"),
        meanings.HOURS: _("Duration in hours"),
        meanings.TIME: _("Time of day"),
        meanings.NUMBER: _("Game no."),
        meanings.PLAY_ID: _("Game no."),
        OTHER: _("Points to add"),
        meanings.RUNNING: _("A running sum"),
        meanings.SEAT_SCORE: _("A player’s score"),
        meanings.TITLE: _("The board game"),
        meanings.EDITION: _("The edition"),
        meanings.COUNTS: _("Whether it counts"),
        meanings.PARTS: _("Score details"),
    }
    # The app's own export may hold another edition's lines.
    editions = (one for one in (edition, *EDITIONS.values()) if meaning in one.pad.lines)
    return own.get(meaning) or words_of(next(editions)).line(meaning)


def shown(cell: str) -> str:
    """Returns a cell as the file has it. Only an ISO date is put into the reader's language."""
    if found := _ISO_DATE.fullmatch(cell):
        with suppress(ValueError):
            day = text.short_date(date.fromisoformat(found[1]))
            return text.listed((day, "" if found[2] == "00:00" else found[2]))
    return cell


def cell_of(play: Play, column: int) -> str:
    """Returns the beginning of a cell, on one line."""
    return shown(text.first_words(play.cells[column][: 4 * text.FIRST_WORDS]))


def samples(plan: Plan, column: int) -> list[str]:
    """Returns the different filled cells at the top of a column."""
    cells = (cell_of(play, column) for play in islice(plan.source.plays, _SAMPLED_ROWS))
    return [cell for cell in dict.fromkeys(cells) if cell]


def examples(plan: Plan, column: int) -> str:
    return text.first_words(text.dotted(*samples(plan, column)[:_EXAMPLES]))


@component
def MeaningPanel(plan: Plan, number: int, choose: Choose) -> ft.Control:
    """Asks what a column means.

    A secret line is offered only if the file names it, so that none is spoiled.
    """
    column = plan.source.columns[number]
    edition = plan.source.edition
    named = {words.meaning(one.heading, edition) for one in plan.source.columns}
    secret = spoilers.secret_lines(edition) - named - {column.meaning}
    offered = [one for one in meanings.offered(edition) if one not in secret]
    lines = [one for one in offered if one in edition.pad.lines and one != OTHER]
    others = [one for one in offered if one not in lines]
    usual = others.index(meanings.LEFT_OUT) + 1

    def answer(meaning: str) -> ft.Control:
        pick = partial(choose, Choices(columns={column.heading: meaning}))
        return chip(meaning_name(meaning, edition), meaning == column.meaning, pick, ticked=True)

    def rarer() -> tuple[ft.Control, ...]:
        return (
            heading(_("Something else"), 15),
            chips([*map(answer, others[usual:])]),
            muted(_("A note begins with the column’s heading. A plain note does not.")),
            heading(_("Something on the score pad"), 15),
            chips([*map(answer, lines)]),
        )

    is_open, set_open = ft.use_state(column.meaning not in others[:usual])
    plus = icon("plus", theme.MUTED, 18)
    unfold = tile(_("Something else"), "", partial(set_open, True), trailing=plus, fill=theme.PAPER)
    return panel(
        _("What is “{column}”?", column=text.first_words(column.heading)),
        chips([*map(answer, others[:usual])]),
        *(rarer() if is_open else (unfold,)),
        subtitle=examples(plan, number),
    )
