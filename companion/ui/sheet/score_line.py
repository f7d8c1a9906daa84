"""A sheet's total as it stands, with its rank and what more would bring."""

import flet as ft

from companion.rules.edition.ranks import rank_for
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import memo
from companion.ui.sheet.editor import Editor
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.texts import clipped, muted, strong

_ONE_LINE = Fitting.ONE_LINE
_TIGHT = ft.TextStyle(height=1)


def standing(editor: Editor, total: int, earns: bool, left: int) -> ft.Control:
    """Shows the total and rank. While lines are `left` to count, a campaign's says how many."""
    edition = editor.kit.edition
    rank = rank_for(total, edition)
    name, checkmarks = words_of(edition).rank(rank.key), 0
    if not earns:
        hint = _("Earns no checkmarks") if editor.purpose.progress else _("No group, no checkmarks")
    elif editor.purpose.wants_checkmarks:
        hint, checkmarks = explanations.next_step(total, edition), rank.checkmarks
    else:
        hint = explanations.next_rank(total, edition)
    said = (_("Total {n}", n=total), name, text.checkmarks(checkmarks) if checkmarks else "", hint)
    # In large text the small words would wrap, and the bar would cover the sheet.
    has_room = not editor.shell.layout.has_large_text
    # A quick game has no result screen, and its players may leave lines blank for good.
    if left and editor.purpose.save:
        to_count = ngettext("{n} thing to count", "{n} things to count", left)
        number = strong(total, 32, style=_TIGHT)
        face = column(number, muted(to_count, 12, **clipped(2)) if has_room else None, spacing=0)
        return spoken(text.listed((*said, to_count)), face, live_region=True)
    below = muted(hint, 12) if has_room else None
    words = column(_RankLine(name, checkmarks), below, spacing=0, expand=True)
    beside = words if has_room or editor.purpose.save else None
    face = row(strong(total, 36), beside, spacing=10, data=_ONE_LINE)
    return spoken(text.listed(said), face, live_region=True)


@memo
def _RankLine(name: str, checkmarks: int) -> ft.Control:
    earned = [strong(f"· {checkmarks}", 14), icon("check", theme.GREEN, 13)] if checkmarks else []
    return row(strong(name, 14, expand=True, expand_loose=True), *earned, spacing=3, data=_ONE_LINE)
