"""The cards that correct a past game's single-use cards, Calligrapher and blossoms."""

from collections.abc import Callable
from typing import TypeVar

import flet as ft

from companion.logbook import blossoms as actions
from companion.logbook.correcting import Proposal
from companion.rules.campaign import blossoms
from companion.rules.campaign.progress import Outcome, Progress
from companion.ui.cards.changes.spending import Spend, correct
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, row
from companion.ui.widgets.buttons import switch
from companion.ui.widgets.texts import heading

_Value = TypeVar("_Value")


def _correction(
    progress: Progress,
    outcome: Outcome,
    propose: Callable[[Progress, Outcome, _Value], Proposal],
    value: _Value,
) -> Action:
    """Returns an action that corrects the game as it is stored then, so that quick taps add up."""

    async def action() -> None:
        now = current().latest(progress)
        await correct(propose(now, now.outcome(outcome.game.id) or outcome, value))

    return action


def cards_played(progress: Progress, outcome: Outcome) -> ft.Control | None:
    if not (outcome.purse and outcome.purse.ready):
        return None
    switches = (
        switch(
            words_of(progress.edition).achievement(key),
            "",
            key in outcome.game.wrap_up.played,
            _correction(progress, outcome, actions.propose_played, key),
        )
        for key in outcome.purse.ready
    )
    return card(heading(_("Did you play a card that works only once?")), *switches, spacing=2)


def calligrapher(progress: Progress, outcome: Outcome) -> ft.Control | None:
    purse, is_on = outcome.purse, bool(outcome.game.wrap_up.surrounded)
    if not (purse and blossoms.asks_about_calligrapher(progress, outcome)):
        return None
    key = purse.blossoms.calligrapher
    surrounded = switch(
        _("His tile is fully surrounded"),
        _("That gives 1 more checkmark"),
        is_on,
        _correction(progress, outcome, actions.propose_surrounded, not is_on),
    )
    name = heading(words_of(progress.edition).achievement(key), expand=True)
    return card(row(art.of(key, progress.edition, 40), name), surrounded, spacing=2)


def spending(progress: Progress, outcome: Outcome) -> ft.Control | None:
    purse = outcome.purse
    return Spend(progress, outcome, purse) if purse and purse.is_in_play else None
