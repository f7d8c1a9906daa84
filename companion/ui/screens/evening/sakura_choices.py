"""Sakura's choices: what the blossoms pay for, and the first collector."""

from functools import partial

import flet as ft

from companion.logbook import blossoms as actions
from companion.logbook import correcting, evening
from companion.rules.campaign import blossoms
from companion.rules.campaign.progress import Outcome, closeness
from companion.ui import explanations
from companion.ui.cards.changes import spending
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.screens.evening.step_frame import titles
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import option, soft_button
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel


@component
def Blossoms(turn: Turn) -> ft.Control:
    """Asks what the blossoms shall pay for. No offer is preset, so none are spent by mistake."""
    book, progress = current().book, turn.progress
    outcome, (chosen, choose) = progress.outcomes[-1], ft.use_state("")
    purse = outcome.purse
    assert purse, "the step is owed only for a game with blossoms"
    if purse.collected is None:
        return _how_many(turn, outcome)
    offers = {offer.label: offer for offer in spending.offers(progress, purse)}
    rows = (
        option(
            label,
            offer.detail,
            label == chosen,
            partial(choose, label),
            art.of(offer.picture, progress.edition, 44),
        )
        for label, offer in offers.items()
    )
    no_more = _("Spend no more") if purse.paid else _("Spend none")
    refusing = option(no_more, "", chosen == no_more, partial(choose, no_more))
    left = ngettext("{n} blossom left to spend", "{n} blossoms left to spend", purse.left)
    other = spending.something_else(
        lambda one: turn.take(actions.spend(book, progress, purse, one))
    )
    # In large text, a pinned refusal would be the only choice in view.
    is_pinned = not current().layout.has_large_text
    draw = partial(
        turn.frame.draw,
        [titles(left, _("You can spend these blossoms until you save the next game."))],
        [column(*rows, None if is_pinned else refusing, other, spacing=6)],
        pinned=ft.Container(refusing, padding=ft.Padding(0, 6, 0, 6)) if is_pinned else None,
    )
    if offer := offers.get(chosen):
        paying = ngettext("Pay {n} blossom", "Pay {n} blossoms", offer.price)
        return draw(paying, lambda: turn.take(offer.pay()))
    if chosen == no_more:
        return draw(turn.onwards, lambda: turn.take(evening.stop_spending(book, progress, purse)))
    return draw(_("Choose one"), None)


def _how_many(turn: Turn, outcome: Outcome) -> ft.Control:
    shell, asking = current(), _("How many did you collect?")

    async def tell(number: int) -> None:
        proposal = actions.propose_collected(turn.progress, outcome, number)
        await turn.take(correcting.apply(shell.book, proposal))
        if proposal.correction.recalculated.games[-1].total != outcome.game.total:
            shell.notices.tell(_("The blossoms were added to your score."))

    return turn.frame.draw(
        [titles(_("Blossoms"), _("The app cannot see this on the score sheet."))],
        [soft_button(asking, lambda: shell.panels.open(lambda: panel(asking, Keypad(None, tell))))],
        ngettext("{n} answer to give", "{n} answers to give", 1),
        None,
    )


@component
def Collector(turn: Turn) -> ft.Control:
    """Proposes the collector of the terrain in which the group has scored best."""
    progress, edition = turn.progress, turn.progress.edition
    keys, words, best = (
        blossoms.collectors_to_choose(progress),
        words_of(edition),
        progress.best_attempts,
    )
    proposed = max(keys, key=lambda key: closeness(key, best[key], edition) if key in best else 0)
    chosen, choose = ft.use_state(proposed)
    rows = (
        option(
            words.achievement(key),
            explanations.benefit(key, edition),
            key == chosen,
            partial(choose, key),
            art.of(key, edition, 52),
        )
        for key in sorted(keys, key=lambda key: key != proposed)
    )
    return turn.frame.draw(
        [titles(_("Choose your first collector"), _("This one is free. The others become goals."))],
        [column(*rows, spacing=6)],
        _("Choose: {name}", name=words.achievement(chosen)),
        lambda: turn.take(actions.choose_collector(current().book, progress, chosen)),
    )
