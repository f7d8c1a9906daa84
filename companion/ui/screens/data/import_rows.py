"""An import's last part: every row of the file, with a tick that goes both ways."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.exchange.choices import Choices
from companion.logbook.imports.appending import Addition, boxes_of
from companion.logbook.imports.plan import Listed, Plan
from companion.ui import text
from companion.ui.editions.words import box_name
from companion.ui.guard import component
from companion.ui.text import _, ngettext, said
from companion.ui.widgets.basics import (
    card,
    chip,
    chips,
    heading,
    icon_button,
    muted,
    row,
    strong,
    switch,
)

_PER_PAGE = 20


@component
def WhichRows(plan: Plan, choose: Callable[[Choices], None]) -> ft.Control:
    wanted, turn = ft.use_state(0)
    # The rows that were unticked when the list was narrowed, so that none vanishes at a tap.
    only, narrow = ft.use_state(frozenset[str]())
    unticked = frozenset(key for key, listed in plan.rows.items() if listed.reason)
    rows = [listed for key, listed in plan.rows.items() if key in only] or [*plan.rows.values()]
    pages = -(-len(rows) // _PER_PAGE)
    page = min(wanted, pages - 1)
    additions = {play.row: one for one in plan.additions for play in one.plays}

    def show(keys: frozenset[str]) -> None:
        narrow(keys)
        turn(0)

    def one(listed: Listed) -> ft.Control:
        play, total = listed.play, listed.play.game.total
        is_in, score = listed.reason is None, "–" if total is None else str(total)
        addition = additions.get(play.row)
        title, brings = _titled(listed, addition, len(plan.additions) > 1)
        day = text.short_date(play.game.played_on) if play.game.played_on else ""
        says = (
            play.text
            if play.skipped and play.text and not is_in
            else text.listed(play.game.players)
        )
        flip = partial(choose, Choices(ticks={play.row: not is_in}))
        lines = "\n".join(filter(None, (text.dotted(day, says), brings)))
        return switch(title, lines, is_in, flip, trailing=strong(score, 20), says=score)

    filters = [
        chip(_("All {n}", n=len(plan.rows)), not only, partial(show, frozenset())),
        chip(
            ngettext("{n} unticked", "{n} unticked", len(unticked)),
            bool(only),
            partial(show, unticked),
        ),
    ]
    pager = row(
        icon_button("previous", _("Earlier"), partial(turn, page - 1) if page else None),
        muted(_("{page} of {pages}", page=page + 1, pages=pages), 14),
        icon_button("next", _("Later"), partial(turn, page + 1) if page + 1 < pages else None),
        alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
    )
    return card(
        heading(_("Which rows?")),
        chips(filters) if len(plan.rows) > _PER_PAGE and (unticked or only) else None,
        pager if pages > 1 else None,
        *map(one, rows[page * _PER_PAGE : (page + 1) * _PER_PAGE]),
        spacing=4,
    )


def _titled(listed: Listed, addition: Addition | None, names_group: bool) -> tuple[str, str]:
    """The game that the row becomes and what it brings, or its place and why it is unticked."""
    if listed.reason or not addition:
        return said(listed.play.place), said(listed.reason) if listed.reason else ""
    outcome = addition.outcomes[listed.play.row]
    group = addition.campaign.name if names_group else ""
    brings = (text.checkmarks(outcome.checkmarks), *map(box_name, boxes_of(outcome)))
    return text.dotted(text.game_number(outcome.number), group), text.listed(brings)
