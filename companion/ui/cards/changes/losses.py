"""Applying a change to the past, after asking if it would lose something."""

from collections import Counter
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.logbook.correcting import Deed, Proposal
from companion.rules.campaign.replay import replay
from companion.ui import explanations, theme
from companion.ui.cards.changes.notices import report
from companion.ui.editions import words_of
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import bullets
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, muted


async def apply_or_ask(
    shell: Shell, proposal: Proposal, done: str, then: str, can_keep: bool = True
) -> None:
    """Applies a proposal, asking first if it loses something. Says `done`, and goes to `then`."""
    waiting = proposal.correction.lost_waiting

    async def apply(keep_progress: bool) -> None:
        change = await correcting.apply(shell.book, proposal, keep_progress)
        if then != shell.navigation.path:
            shell.navigation.go_back(then)
        gone = ngettext(
            "You lose {n} checkmark that was not placed yet.",
            "You lose {n} checkmarks that were not placed yet.",
            waiting,
        )
        report(f"{done} {gone}" if waiting else done, change, proposal.seen)

    def ask() -> ft.Control:
        keep, take_back = _answers(proposal.deed)
        going = ngettext(
            "Either way, you lose {n} checkmark not placed yet.",
            "Either way, you lose {n} checkmarks not placed yet.",
            waiting,
        )
        keeping = [button(keep, partial(apply, True)), muted(_what_keeping_does(proposal))]
        return panel(
            _("You would lose"),
            bullets(losses(proposal)),
            body(going, 14, theme.GOLD_TEXT) if waiting else None,
            *(keeping if can_keep else []),
            soft_button(take_back, partial(apply, False)),
            muted(_("You give these back, and can win them again.")),
        )

    if proposal.correction.loses_something:
        shell.panels.open(ask)
    else:
        await apply(False)


def _what_keeping_does(proposal: Proposal) -> str:
    kept = replay(proposal.correction.keeping_progress)
    stays = _("You keep all of these.")
    if kept.campaign.kept != proposal.correction.recalculated.kept:
        stays = _("You keep all of these. History shows them as “Unlocks you kept”.")
    return f"{stays} {explanations.ahead(kept.ahead)}" if kept.ahead else stays


def _answers(deed: Deed) -> tuple[str, str]:
    """Returns the two buttons' labels. Both name the deed, so that neither reads as Cancel."""
    match deed:
        case Deed.DELETE:
            return _("Delete, keep our unlocks"), _("Delete and take them back")
        case Deed.INSERT:
            return _("Insert, keep our unlocks"), _("Insert and take them back")
        case Deed.MOVE:
            return _("Move, keep our unlocks"), _("Move and take them back")
        case Deed.REMOVE_ENTRY:
            return _("Save, keep our unlocks"), _("Remove and take them back")
    return _("Save, keep our unlocks"), _("Save and take them back")


def losses(proposal: Proposal) -> list[str]:
    """Lists in words what a change would lose."""
    edition, words = proposal.seen.edition, words_of(proposal.seen.edition)
    correction = proposal.correction
    spaces = (*correction.lost_circles, *correction.lost_blossom_spaces)
    order = proposal.seen.on_both_tracks
    by_path = Counter(edition.map.path_into(order[: order.index(one)], one) for one in spaces)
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
    bought = (explanations.bought(one, edition) for one in correction.lost_spending)
    return [*(explanations.prize(lost, edition) for lost in correction.lost), *circles, *bought]
