"""The steps after a game with blossoms. Each is None where it does not apply."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import flet as ft

from companion.logbook import blossoms as actions
from companion.logbook.correcting import Proposal
from companion.rules.campaign import blossoms
from companion.rules.campaign.destinations import must_place_first
from companion.rules.campaign.progress import Outcome, Progress
from companion.ui import explanations, links, theme
from companion.ui.cards.changes import report
from companion.ui.cards.spending import Spend, correct
from companion.ui.editions import words_of
from companion.ui.guard import keyed
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, heading, muted, row, switch, tile

_Value = TypeVar("_Value")


def _own(
    progress: Progress,
    outcome: Outcome,
    propose: Callable[[Progress, Outcome, _Value], Proposal],
    value: _Value,
) -> Action:
    """Returns an action that builds on what is stored then, so that a quick second tap counts."""

    async def action() -> None:
        now = current().book.progress(progress.campaign.id) or progress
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
            _own(progress, outcome, actions.propose_played, key),
        )
        for key in outcome.purse.ready
    )
    return card(heading(_("Did you play a single-use card?")), *switches, spacing=2)


def calligrapher(progress: Progress, outcome: Outcome) -> ft.Control | None:
    purse, is_on = outcome.purse, bool(outcome.game.wrap_up.surrounded)
    if not (purse and blossoms.asks_about_calligrapher(progress, outcome)):
        return None
    key = purse.blossoms.calligrapher
    surrounded = switch(
        _("His tile is fully surrounded"),
        _("That gives 1 more checkmark"),
        is_on,
        _own(progress, outcome, actions.propose_surrounded, not is_on),
    )
    name = heading(words_of(progress.edition).achievement(key), expand=True)
    return card(row(art.of(key, progress.edition, 40), name), surrounded, spacing=2)


def spending(progress: Progress, outcome: Outcome) -> ft.Control | None:
    purse = outcome.purse
    return Spend(progress, outcome, purse) if purse and purse.is_in_play else None


def blossoms_waiting(progress: Progress) -> ft.Control | None:
    return spending(progress, progress.outcomes[-1]) if blossoms.can_spend(progress) else None


def first_collector(progress: Progress) -> ft.Control | None:
    edition, keys = progress.edition, blossoms.collectors_to_choose(progress)
    if not keys:
        return None

    async def choose(key: str) -> None:
        report(_("Noted."), await actions.choose_collector(current().book, progress, key), progress)

    choices = (
        tile(
            words_of(edition).achievement(key),
            explanations.benefit(key, edition),
            partial(choose, key),
            leading=art.of(key, edition, 52),
        )
        for key in keys
    )
    title = column(
        heading(_("Choose your first collector")),
        muted(_("This one is free. The others become goals.")),
        spacing=0,
    )
    return keyed("collector", card(title, *choices, spacing=2, border=ft.Border.all(2, theme.GOLD)))


def before_playing(progress: Progress) -> ft.Control | None:
    """Points to a choice that cannot wait until after the next game, if there is one."""
    purse = blossoms.open_purse(progress)
    if must_place_first(progress):
        title, why = _("Place your checkmarks first"), _("They can open goals for this game.")
    elif blossoms.collectors_to_choose(progress):
        title, why = _("Choose your first collector"), _("You need it in this game.")
    elif purse and blossoms.can_spend(progress):
        title = ngettext("{n} blossom left to spend", "{n} blossoms left to spend", purse.left)
        why = _("They lapse when this game is saved.")
    else:
        return None
    go = partial(current().navigation.go, links.group(progress))
    return tile(title, why, go, leading="flag", fill=theme.GOLD_SOFT)
