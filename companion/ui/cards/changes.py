"""Saying what a change has brought or taken back."""

from companion.logbook.book import Change
from companion.rules.campaign.progress import Progress
from companion.ui import explanations, text
from companion.ui.cards.rewards import unlock_cards
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    button,
)
from companion.ui.widgets.frame import panel


def report(done: str, change: Change, earlier: Progress) -> None:
    """Says what a change has brought or taken back, and offers to undo it."""
    current().panels.close()
    show_gains(earlier)
    current().offer_undo(f"{done} {taken_back(earlier)}".strip(), change)


def taken_back(earlier: Progress) -> str:
    """Says what the group has lost since `earlier`, and if it is now further ahead."""
    now = current().book.progress(earlier.campaign.id) or earlier
    lost = text.listed(explanations.prize(one, now.edition) for one in earlier.gains_since(now))
    said = (
        _("Taken back: {things}.", things=lost) if lost else "",
        explanations.ahead(now.ahead) if now.ahead > earlier.ahead else "",
    )
    return " ".join(filter(None, said))


def show_gains(earlier: Progress) -> None:
    """Opens a panel with whatever the group has gained since `earlier`."""
    shell = current()
    now = shell.book.progress(earlier.campaign.id) or earlier
    if gains := now.gains_since(earlier):
        shell.services.buzz()
        shell.panels.open(
            lambda: panel(
                _("Unlocked!"), *unlock_cards(now, gains), button(_("Got it"), shell.panels.close)
            )
        )
