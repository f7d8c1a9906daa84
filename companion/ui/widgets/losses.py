"""Applying a change to the past, after asking if it would lose something."""

from collections import Counter
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.logbook.correcting import Proposal
from companion.ui import explanations
from companion.ui.editions import words_of
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import bullets, button, muted, soft_button
from companion.ui.widgets.changes import report
from companion.ui.widgets.frame import panel


async def settle(
    shell: Shell, proposal: Proposal, done: str, then: str, can_keep: bool = True
) -> None:
    async def apply(keep_progress: bool) -> None:
        change = await correcting.apply(shell.book, proposal, keep_progress)
        shell.navigation.go_back(then)
        report(done, change, proposal.seen)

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
        shell.panels.open(ask)
    else:
        await apply(False)


def _losses(proposal: Proposal) -> list[str]:
    edition, words = proposal.seen.edition, words_of(proposal.seen.edition)
    by_path = Counter(
        proposal.seen.track.path_of[circle] for circle in proposal.correction.lost_circles
    )
    circles = (
        ngettext(
            "{n} circle between {origin} and {to}",
            "{n} circles between {origin} and {to}",
            count,
            origin=words.place(path.origin),
            to=words.place(path.to),
        )
        for path, count in by_path.items()
    )
    return [*(explanations.prize(lost, edition) for lost in proposal.correction.lost), *circles]
