"""Saying whether pieces must be moved before a group plays."""

from functools import partial

import flet as ft

from companion.logbook.shared_box import swapping
from companion.rules.campaign.progress import Progress
from companion.rules.shared_box.checklists import Checklist
from companion.ui import links, text, theme
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import icon
from companion.ui.widgets.buttons import tile


def swap_notice(shell: Shell, progress: Progress) -> ft.Control | None:
    """Draws a tile that says which pieces must be moved first. Returns None if none must."""
    checklist = swapping.checklist(shell.book, progress)
    left = checklist.left
    if not left:
        return None
    if checklist.start.in_doubt:
        title = _("Check the pieces first")
    elif all(chore.take_out for chore in left):
        title = _("Take out your pieces first")
    elif any(chore.take_out for chore in left):
        title = _("Swap the pieces first")
    else:
        title = _("Put some pieces back first")
    count = ngettext("{n} thing to move", "{n} things to move", len(left))
    user = _other_group(checklist)
    return tile(
        title,
        text.dotted(count, _("last used by {group}", group=user) if user else ""),
        partial(shell.navigation.go, links.group(progress, "table")),
        leading=icon("box", theme.GOLD_TEXT),
        fill=theme.GOLD_SOFT,
    )


def _other_group(checklist: Checklist) -> str:
    """Names the group whose pieces are in the way, unless that group was deleted."""
    start = checklist.start
    is_ours = start.is_set_for(checklist.progress.campaign)
    return "" if is_ours or start.group_deleted or start.is_bare else start.name
