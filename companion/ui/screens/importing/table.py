"""The file as a table. Only the rows and columns in view are built, so its size costs nothing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.importing.plan import Plan
from companion.ui import text, theme
from companion.ui.guard import component
from companion.ui.screens.importing import columns, rows
from companion.ui.screens.importing.columns import Choose
from companion.ui.screens.importing.row_sizes import KEY_EDGES_AND_ARROW, KEY_TEXT, key, strut
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import apart, card, column, icon, row, spoken
from companion.ui.widgets.buttons import chip, chips, tappable
from companion.ui.widgets.frame import panel
from companion.ui.widgets.lettering import lines_of, text_width
from companion.ui.widgets.texts import CENTRED, body, clipped, muted, strong

# A page has so few rows that the headings stay in view above the last one.
_PER_PAGE = 10
_MOST_JUMPS = 30
_PADDING = 8
_GAP = 4
# The letters for which a cell always gets room, and the most for which it does.
_SURE_LETTERS = 12
_MOST_LETTERS = 30
# A finger that moves so many pixels sideways turns the columns.
_SWIPE = 30


class _Filter(NamedTuple):
    """A choice of rows. They are fixed when it is chosen, so that none vanishes at a tick."""

    name: str = "all"
    rows: frozenset[str] = frozenset()


@component
def Table(plan: Plan, choose: Choose, tick: rows.Tick) -> ft.Control:
    page, set_page = ft.use_state(0)
    first_column, set_first_column = ft.use_state(0)
    only, set_only = ft.use_state(_Filter())

    room = current().layout.column_width - 2 * _PADDING - theme.TARGET
    needs = [_widths(plan, n) for n in range(len(plan.source.columns))]
    views = lines_of([least for least, _most in needs], room)
    view = max(n for n, one in enumerate(views) if one.start <= first_column)
    widths = _share_width({n: needs[n] for n in views[view]}, room)
    listed = [one for row, one in plan.rows.items() if row in only.rows] or [*plan.rows.values()]
    pages = -(-len(listed) // _PER_PAGE)
    page = min(page, pages - 1)

    def turn_columns(to: int) -> None:
        if 0 <= to < len(views):
            set_first_column(views[to].start)

    def narrow(to: _Filter) -> None:
        set_only(to)
        set_page(0)

    def ask(number: int) -> None:
        current().panels.open(partial(columns.MeaningPanel, plan, number, choose))

    in_view = listed[page * _PER_PAGE : (page + 1) * _PER_PAGE]
    # Blank rows keep the pager where it is on the last page.
    blanks = _PER_PAGE - len(in_view) if pages > 1 else 0
    grid = column(
        _header(plan, widths, ask),
        *(rows.table_row(plan, one, widths, tick) for one in in_view),
        *(ft.Container(strut(), padding=ft.Padding.only(top=1)) for _blank in range(blanks)),
        spacing=0,
    )
    return card(
        _filters(plan, only, narrow) if len(plan.rows) > _PER_PAGE else None,
        _column_pager(views, view, turn_columns) if len(views) > 1 else None,
        _use_swipes(grid, lambda step: turn_columns(view + step)),
        _row_pager(pages, page, set_page) if pages > 1 else None,
        _skipped_rows_note(plan),
        padding=_PADDING,
        spacing=6,
    )


def _use_swipes(content: ft.Control, turn: Callable[[int], None]) -> ft.Control:
    began_at = ft.use_ref(0.0)

    def begin(event: ft.DragStartEvent[Any]) -> None:
        began_at.current = event.global_position.x

    def end(event: ft.DragEndEvent[Any]) -> None:
        moved = event.global_position.x - (began_at.current or 0)
        if abs(moved) > _SWIPE:
            turn(1 if moved < 0 else -1)

    return ft.GestureDetector(
        content,
        on_horizontal_drag_start=begin,
        on_horizontal_drag_end=end,
        exclude_from_semantics=True,
    )


def _widths(plan: Plan, number: int) -> tuple[float, float]:
    """Returns the least width of a column, and the most that it could use."""
    source = plan.source.columns[number]
    name = columns.meaning_name(source.meaning, plan.source.edition)
    # A meaning may take two lines, but breaks no word.
    words = (*name.split(), name[: len(name) * 2 // 3])
    grown = current().layout.grown
    widest = max(text_width(word, grown(KEY_TEXT), is_strong=True) for word in words)
    button = widest + KEY_EDGES_AND_ARROW + _GAP
    longest = max((source.heading, *columns.samples(plan, number)), key=len)

    def width(letters: int) -> float:
        cells = text_width(longest[:letters], grown(rows.CELL_TEXT))
        return max(button, cells + rows.CELL_INSET + _GAP)

    return width(_SURE_LETTERS), width(_MOST_LETTERS)


def _share_width(needs: Mapping[int, tuple[float, float]], room: float) -> dict[int, float]:
    """Shares out the room that is left over, most of it to the columns with long cells."""
    spare = room - sum(least for least, _most in needs.values())
    wishes = {n: most - least + 10 for n, (least, most) in needs.items()}
    return {n: needs[n][0] + spare * wish / sum(wishes.values()) for n, wish in wishes.items()}


def _header(plan: Plan, widths: Mapping[int, float], ask: Callable[[int], None]) -> ft.Control:
    source = plan.source
    bold = ft.TextStyle(weight=ft.FontWeight.W_600, letter_spacing=0)
    can_change = source.layout is not None and not source.is_export

    def one(number: int, width: float) -> ft.Control:
        own = source.columns[number]
        name, heading = columns.meaning_name(own.meaning, source.edition), own.heading
        says = text.listed((heading, name))
        fill = theme.GOLD if own.is_unknown else theme.SOFT
        meaning = key(name, partial(ask, number), fill, says=says, opens=True)
        if not can_change:
            meaning = spoken(says, rows.cell(strong(name, KEY_TEXT, theme.GREEN), width))
        title = body(text.first_words(heading), 13, style=bold, **clipped())
        # The button above says the heading too.
        below = ft.Semantics(content=rows.cell(title, width), exclude_semantics=True)
        both = column(meaning, below if heading else None, spacing=6)
        return ft.Container(both, width=width, padding=ft.Padding(0, 0, _GAP, 6))

    heads = (one(*sized) for sized in widths.items())
    end = ft.CrossAxisAlignment.END
    return row(ft.Container(width=theme.TARGET), *heads, spacing=0, vertical_alignment=end)


def _arrow(name: str, label: str, turn: Callable[[int], None], to: int, of: int) -> ft.Control:
    return tappable(
        label,
        partial(turn, to) if 0 <= to < of else None,
        icon(name, theme.GREEN, 18),
        width=theme.TARGET,
        height=theme.TARGET,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1.5, theme.SAND),
    )


def _column_pager(views: Sequence[range], view: int, turn: Callable[[int], None]) -> ft.Control:
    first, last, count = views[view].start + 1, views[view].stop, views[-1].stop
    where = _("Columns {first}–{last} of {all}", first=first, last=last, all=count)
    if first == last:
        where = _("Column {n} of {all}", n=first, all=count)
    return row(
        _arrow("previous", _("Previous columns"), turn, view - 1, len(views)),
        apart(muted(where, 14, text_align=CENTRED, expand=True)),
        _arrow("next", _("Next columns"), turn, view + 1, len(views)),
    )


def _row_pager(pages: int, page: int, turn: Callable[[int], None]) -> ft.Control:
    def jump(to: int) -> None:
        turn(to)
        current().panels.close()

    def jumps() -> ft.Control:
        some = dict.fromkeys((*range(0, pages, -(-pages // _MOST_JUMPS)), pages - 1))
        options = [chip(str(to + 1), to == page, partial(jump, to)) for to in some]
        return panel(_("Which page?"), chips(options))

    where = _("Page {page} of {pages}", page=page + 1, pages=pages)
    return row(
        _arrow("previous", _("Earlier"), turn, page - 1, pages),
        key(where, partial(current().panels.open, jumps), theme.CARD, opens=True, expand=1),
        _arrow("next", _("Later"), turn, page + 1, pages),
    )


def _filters(plan: Plan, only: _Filter, narrow: Callable[[_Filter], None]) -> ft.Control:
    games = {row: one for row, one in plan.rows.items() if not one.play.part_of}
    new = frozenset(row for row, one in games.items() if not one.reason)
    unticked = frozenset(row for row, one in games.items() if one.reason and not one.is_known)
    labels = {
        _Filter(): _("All {n}", n=len(games)),
        _Filter("unticked", unticked): ngettext("{n} unticked", "{n} unticked", len(unticked)),
    }
    if plan.known:
        labels[_Filter("new", new)] = ngettext("{n} new", "{n} new", len(new))

    def one(choice: _Filter, label: str) -> ft.Control:
        is_on = choice.name == only.name
        pick = partial(narrow, choice) if is_on or choice.rows or choice.name == "all" else None
        return key(label, pick, theme.GREEN if is_on else theme.SOFT, selected=is_on, expand=1)

    # The strut leaves room for a second line, which a growing number may need.
    keys = row(*(one(*labelled) for labelled in labels.items()), spacing=_GAP, expand=True)
    return row(strut(), keys, spacing=0)


def _skipped_rows_note(plan: Plan) -> ft.Control | None:
    if not (plan.source.layout and plan.source.layout.above):
        return None
    cells = text.dotted(*map(text.first_words, plan.source.layout.above))
    words = muted(_("Above the headings, and not imported: {text}", text=cells), 12)
    return ft.Container(apart(words), padding=6)
