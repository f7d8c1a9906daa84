"""One row of the file: as a line of the table, and whole in a panel."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.importing.appending import boxes_of
from companion.importing.plan import Listed, Plan
from companion.ui import text, theme
from companion.ui.editions.words import box_name
from companion.ui.screens.importing import columns
from companion.ui.screens.importing.row_sizes import strut
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.buttons import switch, tappable, tick_box, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, clipped, muted, strong

Tick = Callable[[str, bool], None]

CELL_TEXT = 14
CELL_INSET = 6
_LONGEST_CELL = 10_000


def game_row(plan: Plan, listed: Listed) -> Listed:
    """Returns the row whose tick counts for this one."""
    return plan.rows.get(listed.play.part_of or "", listed)


def cell(content: ft.Control, width: float) -> ft.Control:
    return ft.Container(content, width=width, padding=ft.Padding.only(left=CELL_INSET))


def table_row(plan: Plan, listed: Listed, widths: Mapping[int, float], tick: Tick) -> ft.Control:
    """Draws a row with the columns in `widths`. A tick never changes its height."""
    play, game = listed.play, game_row(plan, listed)
    is_in, is_doubted = game.reason is None, game.play.doubt is not None
    struck = None if is_in or game.is_known else ft.TextDecoration.LINE_THROUGH
    style = ft.TextStyle(height=1.25, letter_spacing=0, decoration=struck)
    color = theme.INK if is_in else theme.MUTED
    texts = {n: columns.cell_of(play, n) for n in widths}
    cells = (
        cell(body(texts[n], CELL_TEXT, color, style=style, no_wrap=True, **clipped()), width)
        for n, width in widths.items()
    )
    why = "" if play.part_of else _why(listed)
    tint = theme.GOLD_TEXT if is_doubted else theme.MUTED
    reason = body(why, 12, tint, style=ft.TextStyle(height=1.15), **clipped(2)) if why else None
    below = reason and ft.Container(reason, padding=ft.Padding.only(left=CELL_INSET))
    face = row(strut(), column(row(*cells, spacing=0), below, spacing=0, expand=True), spacing=0)
    name = said(play.place)
    whole = partial(current().panels.open, partial(_row_panel, plan, listed, tick))
    return ft.Container(
        row(
            _tick(listed, name, tick),
            tappable(f"{name}: {text.listed((*texts.values(), why))}", whole, face, expand=1),
            spacing=0,
        ),
        bgcolor=theme.GOLD_SOFT if is_doubted else None,
        border=ft.Border(top=ft.BorderSide(1, theme.CARD if play.part_of else theme.SAND)),
    )


def _why(listed: Listed) -> str:
    reason = listed.reason or (listed.play.doubt and listed.play.doubt.reason)
    return said(reason) if reason else ""


def _tick(listed: Listed, name: str, tick: Tick) -> ft.Control:
    size, middle = theme.TARGET, ft.Alignment.CENTER
    if listed.play.part_of:
        return ft.Container(icon("players", theme.OUTLINE, 18), width=size, alignment=middle)
    is_in = listed.reason is None
    flip = partial(tick, listed.play.row, not is_in)
    label, box = text.listed((name, str(listed.play.game.total or ""))), tick_box(is_in)
    return tappable(label, flip, box, toggled=is_in, width=size, height=size, alignment=middle)


def _row_panel(plan: Plan, listed: Listed, tick: Tick) -> ft.Control:
    def one(heading: str, meaning: str, value: str) -> ft.Control:
        name = columns.meaning_name(meaning, plan.source.edition)
        title = text.dotted(*dict.fromkeys((heading, name)))
        value = columns.shown(value[:_LONGEST_CELL])
        return spoken(f"{title}, {value}", column(muted(title, 12), body(value), spacing=0))

    game = game_row(plan, listed)
    is_in = game.reason is None
    flip = partial(tick, game.play.row, not is_in)
    filled = zip(plan.source.columns, listed.play.cells, strict=True)
    cells = column(*(one(c.heading, c.meaning, value) for c, value in filled if value))
    return panel(
        said(listed.play.place),
        _resulting_game(plan, game),
        ft.Container(
            switch(_("Import this game"), _why(game), is_in, flip),
            padding=ft.Padding.symmetric(horizontal=12),
        ),
        ft.Container(cells, bgcolor=theme.PAPER, border_radius=18, padding=14),
    )


def _resulting_game(plan: Plan, listed: Listed) -> ft.Control | None:
    """Shows the game that a row becomes, and what that brings."""
    added = (one for one in plan.additions if any(p.row == listed.play.row for p in one.plays))
    if plan.questions or not (addition := next(added, None)):
        return None
    outcome, game = addition.outcomes[listed.play.row], listed.play.game
    score = "–" if game.total is None else str(game.total)
    day = text.date_or_blank(game.played_on)
    lines = (
        text.dotted(day, text.listed(game.players), text.duration(game.minutes)),
        text.listed((text.checkmarks(outcome.checkmarks), *map(box_name, boxes_of(outcome)))),
    )
    return tile(
        text.dotted(text.game_number(outcome.number), addition.campaign.name),
        "\n".join(filter(None, lines)),
        trailing=strong(score, 24),
        says=score,
        fill=theme.SOFT,
    )
