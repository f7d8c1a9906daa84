"""The rarer choices on how a file is read. Each is shown only where it applies."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion.importing.choices import Choices, Order
from companion.importing.plan import Plan
from companion.importing.source import SpreadsheetLayout
from companion.ui import text
from companion.ui.screens.importing.columns import Choose
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import card, chevron, column
from companion.ui.widgets.buttons import option, switch, tile
from companion.ui.widgets.choices import edition_tiles
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading


def options_card(plan: Plan, choose: Choose) -> ft.Control | None:
    source = plan.source
    settings = [] if source.names_editions else [_edition(plan, choose)]
    if source.layout and not source.is_export:
        settings += [_header_row(source.layout, choose), _order(plan.order, choose)]
        settings += [*_switches(source.layout, choose), *_sheets(source.layout, choose)]
    return card(heading(_("How the file is read")), *settings, spacing=0) if settings else None


def _setting(title: str, value: str, options: Callable[[], ft.Control]) -> ft.Control:
    ask = partial(current().panels.open, lambda: panel(title, options()))
    return tile(title, value, ask, trailing=chevron())


def _edition(plan: Plan, choose: Choose) -> ft.Control:
    edition = plan.source.edition
    options = partial(edition_tiles, edition, lambda one: choose(Choices(edition=one.key)))
    return _setting(_("The edition"), edition.short_title, options)


def _header_row(layout: SpreadsheetLayout, choose: Choose) -> ft.Control:
    def name(number: int) -> str:
        return _("Row {row}", row=number) if number else _("There are none")

    def one(number: int, cells: str) -> ft.Control:
        pick = partial(choose, Choices(header_row=number))
        return option(name(number), text.first_words(cells), number == layout.header_row, pick)

    def options() -> ft.Control:
        return column(*(one(*top) for top in {**layout.top_rows, 0: ""}.items()), spacing=2)

    return _setting(_("The headings"), name(layout.header_row), options)


def _order(order: Order | None, choose: Choose) -> ft.Control:
    names = {
        Order.FILE: _("Oldest game first"),
        Order.REVERSED: _("Newest game first"),
        Order.DATES: _("By date"),
    }

    def one(way: Order) -> ft.Control:
        return option(names[way], "", way is order, partial(choose, Choices(order=way)))

    value = names[order] if order else _("By the games’ numbers")
    return _setting(_("The order"), value, lambda: column(*map(one, names), spacing=2))


def _switches(layout: SpreadsheetLayout, choose: Choose) -> Iterable[ft.Control]:
    if (is_on := layout.row_per_player) is not None:
        flip = partial(choose, Choices(row_per_player=not is_on))
        yield switch(_("A row for each player"), "", is_on, flip)
    if (is_on := layout.date_per_evening) is not None:
        flip = partial(choose, Choices(date_per_evening=not is_on))
        detail = _("A game without a date gets the date above it")
        yield switch(_("One date for each evening"), detail, is_on, flip)


def _sheets(layout: SpreadsheetLayout, choose: Choose) -> Iterable[ft.Control]:
    read = [name for name, is_read in layout.sheets.items() if is_read]
    for name in layout.sheets:
        # One sheet at least is read.
        then = tuple(one for one in layout.sheets if (one in read) != (one == name)) or (name,)
        yield switch(name, _("Sheet"), name in read, partial(choose, Choices(sheets=then)))
