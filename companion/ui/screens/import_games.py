"""The games of an import's preview, and what its columns were taken for."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import flet as ft

from companion.exchange import headings
from companion.exchange.source import Column, Play
from companion.logbook.importing import Plan
from companion.logbook.joining import Listed, listed
from companion.rules.edition import Edition
from companion.ui import text
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    card,
    chip,
    chips,
    heading,
    muted,
    row,
    soft_button,
    strong,
    switch,
    tile,
)
from companion.ui.widgets.frame import panel

_PER_PAGE = 20


def _page(plan: Plan, first: int) -> Iterator[tuple[str, Listed]]:
    """Only the groups from this page on are replayed."""
    for addition in plan.additions:
        if first < len(addition.games):
            yield from ((addition.campaign.name, one) for one in listed(addition)[max(0, first) :])
        first -= len(addition.games)


@component
def GameList(plan: Plan, toggle: Callable[[str], None]) -> ft.Control:
    wanted, turn = ft.use_state(0)
    pages = -(-plan.games // _PER_PAGE)
    page = max(0, min(wanted, pages - 1))

    def added(group: str, one: Listed) -> ft.Control:
        outcome = one.outcome
        title = text.dotted(
            text.game_number(outcome.number), group if len(plan.additions) > 1 else ""
        )
        brings = (text.checkmarks(outcome.checkmarks), *map(box_name, one.boxes))
        return _game(one.play, title, text.listed(brings), True, toggle)

    games = [added(*one) for one in islice(_page(plan, page * _PER_PAGE), _PER_PAGE)]
    left_out = [_game(play, _("Left out"), "", False, toggle) for play in plan.left_out]
    pager = row(
        soft_button(_("Earlier"), partial(turn, page - 1) if page else None, expand=1),
        muted(_("{page} of {pages}", page=page + 1, pages=pages)),
        soft_button(_("Later"), partial(turn, page + 1) if page + 1 < pages else None, expand=1),
    )
    return card(
        heading(_("The games")),
        muted(_("Tap one to leave it out.")),
        *games,
        pager if pages > 1 else None,
        *left_out,
        spacing=2,
    )


def _game(
    play: Play, title: str, brings: str, is_in: bool, toggle: Callable[[str], None]
) -> ft.Control:
    game = play.game
    detail = text.dotted(text.short_date(game.played_on), text.listed(game.players), brings)
    total = "–" if game.total is None else str(game.total)
    flip = partial(toggle, play.row)
    return switch(title, detail, is_in, flip, trailing=strong(total, 20), says=total)


def meaning_name(meaning: str, edition: Edition) -> str:
    own = {
        "": _("Not used"),
        headings.TOTAL: _("The game’s total"),
        headings.RUNNING: _("A running sum"),
        headings.SEAT_SCORE: _("The game’s total"),
        headings.DATE: _("Date"),
        headings.NUMBER: _("The game’s number"),
        headings.PLAY_ID: _("The game’s number"),
        headings.PLAYERS: _("Who played"),
        headings.GROUP: _("Group name"),
        headings.NOTES: _("Note"),
        headings.TITLE: _("The board game"),
        headings.COUNTS: _("Whether it counts"),
        headings.PARTS: _("Details of the lines"),
    }
    return own.get(meaning) or words_of(edition).line(meaning)


def column_card(
    plan: Plan, edition: Edition, choose: Callable[[str, str], None]
) -> ft.Control | None:
    # A bonus is offered only where the file names it, so that the list spoils none.
    named = {column.meaning for column in plan.columns}
    lines = edition.pad.lines
    offered = [
        m
        for m in headings.choices(edition)
        if m in named or not (m in lines and lines[m].opened_by)
    ]

    def ask(column: Column) -> ft.Control:
        answers = [
            chip(meaning_name(m, edition), m == column.meaning, partial(choose, column.heading, m))
            for m in offered
        ]
        return panel(column.heading, chips(answers), subtitle=_("What does this column hold?"))

    rows = [
        tile(
            column.heading,
            "",
            partial(current().panels.open, partial(ask, column)),
            trailing=muted(name := meaning_name(column.meaning, edition), 14),
            says=name,
        )
        for column in plan.columns
    ]
    return (
        card(heading(_("Columns")), muted(_("Tap one to change it.")), *rows, spacing=0)
        if rows
        else None
    )
