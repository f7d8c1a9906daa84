"""Saying what a change has brought or taken back."""

from urllib.parse import urlencode

from companion.logbook import evening
from companion.logbook.book import Change
from companion.rules.campaign.progress import Progress
from companion.ui import explanations, links, text
from companion.ui.shell import current
from companion.ui.text import _


def report(done: str, change: Change, earlier: Progress) -> None:
    """Says what a change has brought or taken back, and offers to undo it."""
    current().panels.close()
    show_gains(earlier)
    current().offer_undo(f"{done} {taken_back(earlier)}".strip(), change)


def taken_back(earlier: Progress) -> str:
    """Says what the group has lost since `earlier`, and if it now owes more checkmarks."""
    now = current().latest(earlier)
    lost = text.listed(explanations.prize(one, now.edition) for one in earlier.gains_since(now))
    said = (
        _("Taken back: {things}.", things=lost) if lost else "",
        explanations.ahead(now.ahead) if now.ahead > earlier.ahead else "",
    )
    return " ".join(filter(None, said))


def show_gains(earlier: Progress, changes: list[Change] | None = None) -> None:
    """Leads through what the group has gained since `earlier`, and then back to this screen.

    The screen's `changes` travel along, so that the last one can be undone there.
    """
    shell = current()
    now = shell.latest(earlier)
    gains = now.gains_since(earlier)
    if any(unlock in gains for unlock in evening.unshown(shell.book, now)):
        shell.services.buzz()
        way_back = urlencode({"back": shell.navigation.route})
        shell.navigation.go(f"{links.evening(now)}?{way_back}", changes)
