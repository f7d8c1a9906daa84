"""One game's blossoms: what they have paid for, and what they can still buy."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.logbook import blossoms as actions
from companion.logbook import correcting
from companion.logbook.book import Change
from companion.logbook.correcting import Proposal
from companion.rules.campaign import blossoms
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.campaign.purse import Purse
from companion.rules.records.wrap_up import Spending, Use
from companion.ui import explanations, text, theme
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.cards.changes.notices import report, show_gains
from companion.ui.editions import words_of
from companion.ui.guard import component, keyed
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, icon, row, spoken
from companion.ui.widgets.buttons import icon_button, soft_button, tile
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading, muted, strong


async def correct(proposal: Proposal) -> None:
    """Applies a change to a game's wrap-up, asking first if it would lose something."""
    shell = current()
    if proposal.correction.loses_something:
        await apply_or_ask(shell, proposal, _("Noted."), shell.navigation.path)
    else:
        await correcting.apply(shell.book, proposal)
        shell.panels.close()
        show_gains(proposal.seen)


@component
def Spend(progress: Progress, outcome: Outcome, purse: Purse) -> ft.Control:
    is_newest = outcome.number == len(progress.outcomes)
    is_open, set_open = ft.use_state(is_newest)
    left = ngettext("{n} left", "{n} left", purse.left) if purse.collected else ""
    collected = "" if purse.collected is None else text.blossoms(purse.collected)
    title = row(
        icon("blossom", theme.BLOSSOM),
        heading(collected or _("Blossoms"), expand=True),
        spoken(left, strong(left, 17, theme.GREEN), live_region=True) if left else None,
    )
    count = soft_button(
        _("Change the number") if collected else _("How many did you collect?"),
        partial(_ask_collected, progress, outcome, purse),
    )
    tiles = [*_offer_tiles(progress, purse)] if is_open and purse.left else []
    return card(
        title,
        # The key keeps a second tap from landing on a row that has just moved there.
        keyed(
            str(purse.paid),
            column(*_paid_rows(progress, outcome, purse, is_open), *tiles, spacing=6),
        ),
        muted(_("You kept this when the game was corrected. It costs nothing more."))
        if purse.unfounded
        else None,
        muted(_("You can spend these blossoms until you save the next game."))
        if is_newest and purse.left
        else None,
        count if is_open and not outcome.game.points(purse.blossoms.line) else None,
        None if is_open else soft_button(_("Correct the spending"), lambda: set_open(True)),
    )


def _ask_collected(progress: Progress, outcome: Outcome, purse: Purse) -> None:
    def tell(number: int) -> Awaitable[None]:
        proposal = actions.propose_collected(progress, outcome, number)
        if proposal.correction.recalculated.games[outcome.number - 1].total == outcome.game.total:
            return correct(proposal)
        done = _("The blossoms were added to your score.")
        return apply_or_ask(current(), proposal, done, current().navigation.path)

    current().panels.open(
        lambda: panel(_("How many did you collect?"), Keypad(purse.collected, tell))
    )


def _paid_rows(
    progress: Progress, outcome: Outcome, purse: Purse, can_undo: bool
) -> Iterator[ft.Control]:
    edition = progress.edition

    async def undo(spendings: list[Spending]) -> None:
        shell, proposal = current(), actions.propose_refund(progress, outcome, *spendings)
        if proposal.correction.goes_beyond_refund(spendings):
            await apply_or_ask(shell, proposal, _("Undone."), shell.navigation.path)
        else:
            report(_("Undone."), await correcting.apply(shell.book, proposal), progress)

    for place, spendings in purse.purchases():
        if place:
            name = words_of(edition).place(place)
            what = name if spendings[-1].key == place else _("Towards {name}", name=name)
        else:
            what = explanations.bought(spendings[0], edition)
        price = ngettext(
            "{n} blossom paid", "{n} blossoms paid", sum(s.blossoms for s in spendings)
        )
        back = icon_button("undo", _("Undo: {what}", what=what), partial(undo, spendings))
        yield row(
            ft.Container(tile(what, price, leading="check"), expand=True),
            back if can_undo else None,
        )


def _pay_for(name: str, price: int) -> str:
    return ngettext("Pay {n} blossom for {name}", "Pay {n} blossoms for {name}", price, name=name)


class Purchase(NamedTuple):
    """Something that a game's remaining blossoms can pay for."""

    picture: str
    label: str
    detail: str
    price: int
    pay: Callable[[], Awaitable[Change]]


def _offer_tiles(progress: Progress, purse: Purse) -> Iterator[ft.Control]:
    async def pay(paying: Awaitable[Change]) -> None:
        report(_("Paid."), await paying, progress)

    def one(offer: Purchase) -> ft.Control:
        return tile(
            offer.label,
            offer.detail,
            lambda: pay(offer.pay()),
            leading=art.of(offer.picture, progress.edition, 44),
            trailing=ft.Container(),
            fill=theme.SOFT,
        )

    yield from map(one, offers(progress, purse))
    yield something_else(lambda other: pay(actions.spend(current().book, progress, purse, other)))


def offers(progress: Progress, purse: Purse) -> Iterator[Purchase]:
    book, words = current().book, words_of(progress.edition)
    for one in blossoms.offers(progress, purse):
        price = one.blossoms
        if one.use is Use.CHECKMARK:
            label = ngettext(
                "Pay {n} blossom for a further checkmark",
                "Pay {n} blossoms for a further checkmark",
                price,
            )
        elif one.use is Use.RECHARGE:
            label = ngettext(
                "Pay {n} blossom to make {name} ready again",
                "Pay {n} blossoms to make {name} ready again",
                price,
                name=words.thing(one.key),
            )
        else:
            label = _pay_for(words.thing(one.key), price)
        pay = partial(actions.spend, book, progress, purse, one)
        yield Purchase(one.key or purse.blossoms.calligrapher, label, "", price, pay)
    for goal in blossoms.ways_on(progress, purse):
        steps, name = blossoms.steps_along(purse, goal.way), words.place(goal.place)
        price = sum(step.blossoms for step in steps)
        if short := purse.blossoms.price_of(*goal.way[len(steps) :]):
            label = ngettext(
                "Pay {n} blossom towards {name}",
                "Pay {n} blossoms towards {name}",
                price,
                name=name,
            )
        else:
            label = _pay_for(name, price)
        rest = ngettext("then {n} to go", "then {n} to go", short) if short else ""
        pay = partial(actions.head_for, book, progress, purse, goal.place)
        yield Purchase(goal.place, label, rest, price, pay)


def something_else(pay: Callable[[Spending], Awaitable[None]]) -> ft.Control:
    panels = current().panels

    def ask() -> ft.Control:
        keys = Keypad(None, lambda n: pay(Spending(Use.OTHER, "", n)), panels.close)
        return panel(
            _("Something else"), keys, subtitle=_("How many blossoms does your card ask for?")
        )

    return tile(_("Pay for something else"), "", partial(panels.open, ask), leading="plus")
