"""Applying a change to the past, after asking if it would lose something."""

from collections import Counter
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.logbook.correcting import Proposal
from companion.rules import track
from companion.ui import explanations, names
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets import unlocks
from companion.ui.widgets.basics import bullets, button, muted, soft_button
from companion.ui.widgets.frame import panel


async def settle(
    shell: Shell, proposal: Proposal, done: str, then: str, can_keep: bool = True
) -> None:
    async def apply(keep_progress: bool) -> None:
        change = await correcting.apply(shell.book, proposal, keep_progress)
        shell.go_back(then)
        unlocks.report(done, change, proposal.seen)

    def ask() -> ft.Control:
        keep = [
            button(_("Keep our progress"), partial(apply, True)),
            muted(_("The change is made, and a checkpoint keeps all of the above.")),
        ]
        return panel(
            _("This change would lose"),
            bullets(_losses(proposal)),
            *(keep if can_keep else []),
            soft_button(_("Recalculate"), partial(apply, False)),
            muted(_("The change is made, and all of the above is taken back.")),
        )

    if proposal.correction.loses_something:
        shell.open_panel(ask)
    else:
        await apply(False)


def _losses(proposal: Proposal) -> list[str]:
    by_path = Counter(track.PATH_OF[circle] for circle in proposal.correction.lost_circles)
    circles = (
        ngettext(
            "{n} circle between {origin} and {to}",
            "{n} circles between {origin} and {to}",
            count,
            origin=names.place(path.origin),
            to=names.place(path.to),
        )
        for path, count in by_path.items()
    )
    return [*map(explanations.prize, proposal.correction.lost), *circles]
