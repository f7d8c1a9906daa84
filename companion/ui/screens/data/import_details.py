"""An import's first two parts: where its games go, and what is what in a spreadsheet."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import flet as ft

from companion.exchange.choices import Choices, Order
from companion.exchange.sheets import headings
from companion.exchange.source import Column, Layout
from companion.logbook.book import Group
from companion.logbook.imports.plan import FileGroup, Plan
from companion.rules.campaign import spoilers
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.editions import EDITIONS
from companion.rules.records import limits
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    card,
    chip,
    chips,
    heading,
    icon,
    soft_button,
    switch,
    tile,
)
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel

LISTED = 20

Choose = Callable[[Choices], None]


def where_to(plan: Plan, groups: Sequence[Group], choose: Choose) -> ft.Control:
    stored = {group.name for group in groups}
    own = (group.name for group in groups if group.edition_key == plan.edition.key)
    others = tuple(dict.fromkeys((*own, *(group.name for group in plan.groups))))[:LISTED]

    def one(group: FileGroup) -> ft.Control:
        def rename(name: str) -> None:
            choose(Choices(names={group.key: limits.clean_name(name)}))

        detail = text.dotted(
            "" if group.name in stored else _("New group"),
            text.games(group.games),
            group.key if group.key != group.name else "",
        )
        ask = partial(current().panels.open, partial(_GroupName, group, others, rename))
        return tile(group.name, detail, ask, trailing=icon("edit", theme.GREEN))

    def read_as(edition: Edition) -> None:
        choose(Choices(edition=edition.key))

    return card(
        heading(_("Where to?")),
        *map(one, plan.groups[: 3 * LISTED]),
        None if plan.source.is_export else edition_chips(EDITIONS.values(), plan.edition, read_as),
        spacing=4,
    )


@component
def _GroupName(
    group: FileGroup, others: tuple[str, ...], rename: Callable[[str], None]
) -> ft.Control:
    typed = use_typed(group.name)
    return panel(
        _("Which group played these?"),
        text_field(_("Group name"), typed, lambda: rename(typed.text)),
        chips([chip(name, False, partial(rename, name)) for name in others if name != group.name]),
        soft_button(_("Use this name"), lambda: rename(typed.text)),
    )


def meaning_name(meaning: str, edition: Edition) -> str:
    own = {
        "": _("Not used"),
        OTHER: _("Points to add"),
        headings.TOTAL: _("The game’s total"),
        headings.RUNNING: _("A running sum"),
        headings.SEAT_SCORE: _("A player’s score"),
        headings.DATE: _("Date"),
        headings.TIME: _("Time of day"),
        headings.MINUTES: _("Duration"),
        headings.NUMBER: _("The game’s number"),
        headings.PLAY_ID: _("The game’s number"),
        headings.PLAYERS: _("Who played"),
        headings.GROUP: _("Group name"),
        headings.NOTES: _("Note"),
        headings.TITLE: _("The board game"),
        headings.EDITION: _("The edition"),
        headings.COUNTS: _("Whether it counts"),
        headings.PARTS: _("Details of the lines"),
    }
    # The app's own export may hold another edition's lines.
    editions = (one for one in (edition, *EDITIONS.values()) if meaning in one.pad.lines)
    return own.get(meaning) or words_of(next(editions)).line(meaning)


def what_is_what(plan: Plan, choose: Choose) -> ft.Control | None:
    if not (layout := plan.source.layout):
        return None
    return card(
        heading(_("What is what?")),
        *_sheets(layout, choose),
        *_columns(layout, plan.edition, choose),
        ft.Divider(height=12, color=theme.SAND),
        _header_row(layout, choose),
        _order(plan.order, choose),
        switch(
            _("A row for each player"),
            "",
            layout.row_per_player,
            partial(choose, Choices(row_per_player=not layout.row_per_player)),
        )
        if layout.row_per_player is not None
        else None,
        spacing=0,
    )


def _sheets(layout: Layout, choose: Choose) -> Iterable[ft.Control]:
    read = [name for name, is_read in layout.sheets.items() if is_read]
    for name in layout.sheets:
        # One sheet at least is read.
        then = tuple(one for one in layout.sheets if (one in read) != (one == name)) or (name,)
        yield switch(name, _("Sheet"), name in read, partial(choose, Choices(sheets=then)))


def _setting(title: str, value: str, ask: Callable[[], ft.Control]) -> ft.Control:
    arrow = icon("next", theme.MUTED, 16)
    return tile(title, value, partial(current().panels.open, ask), trailing=arrow)


def _columns(layout: Layout, edition: Edition, choose: Choose) -> Iterable[ft.Control]:
    # A bonus is offered only where the file names it, so that the list spoils none.
    named = {headings.meaning(column.heading, edition) for column in layout.columns}
    secret = spoilers.secret_lines(edition) - named - {column.meaning for column in layout.columns}
    offered = [meaning for meaning in headings.choices(edition) if meaning not in secret]

    def ask(column: Column) -> ft.Control:
        answers = [
            chip(
                meaning_name(meaning, edition),
                meaning == column.meaning,
                partial(choose, Choices(columns={column.heading: meaning})),
            )
            for meaning in offered
        ]
        return panel(column.heading, chips(answers), subtitle=_("What does this column hold?"))

    for column in layout.columns:
        yield _setting(column.heading, meaning_name(column.meaning, edition), partial(ask, column))


def _header_row(layout: Layout, choose: Choose) -> ft.Control:
    def name(number: int) -> str:
        return _("Row {row}", row=number) if number else _("There are none")

    def ask() -> ft.Control:
        options = (
            switch(name(n), cells, n == layout.header_row, partial(choose, Choices(header_row=n)))
            for n, cells in {**layout.top_rows, 0: ""}.items()
        )
        return panel(_("The headings"), card(*options, spacing=0))

    return _setting(_("The headings"), name(layout.header_row), ask)


def _order(order: Order | None, choose: Choose) -> ft.Control:
    names = {
        Order.FILE: _("Oldest game first"),
        Order.REVERSED: _("Newest game first"),
        Order.DATES: _("By date"),
    }

    def ask() -> ft.Control:
        options = (
            switch(name, "", one is order, partial(choose, Choices(order=one)))
            for one, name in names.items()
        )
        return panel(_("The order"), card(*options, spacing=0))

    return _setting(_("The order"), names[order] if order else _("By the games’ numbers"), ask)
