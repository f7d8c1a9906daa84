"""The question before a tap on the map unchecks what could not be checked again."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.logbook import blossoms as spending
from companion.logbook import unlocking
from companion.logbook.correcting import Proposal
from companion.rules.campaign import blossoms
from companion.rules.campaign.progress import Progress
from companion.ui import theme
from companion.ui.cards.changes.losses import losses
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import bullets, button, muted, row, soft_button
from companion.ui.widgets.frame import panel


def without_refund(progress: Progress, space: str) -> Proposal | None:
    """Proposes to uncheck a space, if less comes back than it would take to check it again.

    An earlier game's blossoms have lapsed, and no checkmark has paid for a kept circle yet.
    """
    if space in progress.checked:
        return unlocking.propose_uncheck(progress, space) if progress.ahead else None
    proposal = spending.propose_uncheck(progress, space)
    is_refunded = blossoms.is_refunded(progress, proposal.correction.lost_blossom_spaces)
    return None if is_refunded else proposal


def question(
    proposal: Proposal, uncheck: Callable[[], Awaitable[None]], back: Callable[[], None]
) -> ft.Control:
    async def go_on() -> None:
        await uncheck()
        notice = current().notices.current
        back()
        current().notices.tell(notice)

    return panel(
        _("You would lose"),
        bullets(losses(proposal)),
        muted(_("You would not get enough back to check them again now."), 14),
        row(
            soft_button(_("Keep them"), back, expand=1),
            button(_("Uncheck"), go_on, theme.RED, expand=1),
        ),
    )
