"""One game's blossoms: what they have paid for, and what they can still buy."""

from collections.abc import Awaitable, Iterator
from functools import partial
from itertools import groupby

import flet as ft

from companion.logbook import blossoms as actions
from companion.logbook import correcting
from companion.logbook.correcting import Proposal
from companion.rules import blossoms
from companion.rules.progress import Outcome, Progress
from companion.rules.purse import Purse
from companion.rules.route import Heading
from companion.rules.wrap_up import Spending, Use
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component, keyed
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    card,
    column,
    heading,
    icon,
    icon_button,
    muted,
    row,
    soft_button,
    spoken,
    strong,
    tile,
)
from companion.ui.widgets.changes import report, show_gains
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.losses import settle


async def correct(proposal: Proposal) -> None:
    """A change to a game's wrap-up, which asks first if it would lose something."""
    shell = current()
    if proposal.correction.loses_something:
        await settle(shell, proposal, _("Noted."), shell.navigation.path)
    else:
        await correcting.apply(shell.book, proposal)
        shell.panels.close()
        show_gains(proposal.seen)


@component
def Spend(progress: Progress, outcome: Outcome, purse: Purse) -> ft.Control:
    is_newest = outcome.number == len(progress.outcomes)
    is_open, set_open = ft.use_state(is_newest)
    left = _("{n} left", n=purse.left) if purse.collected else ""
    title = row(
        icon("blossom", theme.BLOSSOM),
        heading(text.blossoms(purse.collected) if purse.collected else _("Blossoms"), expand=True),
        spoken(left, strong(left, 17, theme.GREEN), live_region=True) if left else None,
    )
    count = soft_button(
        _("Change the number") if purse.collected else _("How many did you collect?"),
        partial(_ask_collected, progress, outcome, purse),
    )
    offers = [*_offers(progress, purse)] if is_open and purse.left else []
    has_news = is_newest and (purse.collected is None or len(offers) > 1)
    return card(
        title,
        # A line that appears or goes must not take over a second tap.
        keyed(
            str(purse.paid), column(*_paid(progress, outcome, purse, is_open), *offers, spacing=6)
        ),
        muted(_("What is left lapses when the next game is saved."))
        if is_newest and purse.left
        else None,
        count if is_open and not outcome.game.entry(purse.rules.line) else None,
        None if is_open else soft_button(_("Correct the spending"), lambda: set_open(True)),
        border=ft.Border.all(2, theme.GOLD) if has_news else None,
    )


def _ask_collected(progress: Progress, outcome: Outcome, purse: Purse) -> None:
    def tell(number: int) -> Awaitable[None]:
        return correct(actions.propose_collected(progress, outcome, number))

    current().panels.open(
        lambda: panel(_("How many did you collect?"), Keypad(purse.collected, tell))
    )


def _paid(
    progress: Progress, outcome: Outcome, purse: Purse, can_undo: bool
) -> Iterator[ft.Control]:
    edition = progress.edition

    async def undo(spendings: list[Spending]) -> None:
        shell, proposal = current(), actions.propose_refund(progress, outcome, *spendings)
        lost, own = proposal.correction, {one.key for one in spendings}
        if lost.lost_circles or not own.issuperset(lost.lost_blossom_spaces):
            await settle(shell, proposal, _("Undone."), shell.navigation.path)
        else:
            report(_("Undone."), await correcting.apply(shell.book, proposal), progress)

    def place_of(one: Spending) -> str:
        return edition.map.path_of[one.key].to if one.use is Use.SPACE else ""

    for (*_kind, place), run in groupby(
        purse.paid, lambda s: (s.use, "" if place_of(s) else s.key, place_of(s))
    ):
        spendings = list(run)
        if place:
            name = words_of(edition).place(place)
            what = name if spendings[-1].key == place else _("Towards {name}", name=name)
        else:
            what = explanations.bought(spendings[0], edition)
        price = _("{blossoms} paid", blossoms=text.blossoms(sum(s.blossoms for s in spendings)))
        back = icon_button("undo", _("Undo: {what}", what=what), partial(undo, spendings))
        yield row(
            ft.Container(tile(what, price, leading="check"), expand=True),
            back if can_undo else None,
        )


def _offers(progress: Progress, purse: Purse) -> Iterator[ft.Control]:
    shell, edition, words = current(), progress.edition, words_of(progress.edition)

    def offer(picture: str, label: str, action: Action, detail: str = "") -> ft.Control:
        drawing, no_arrow = art.of(picture, edition, 44), ft.Container()
        return tile(label, detail, action, leading=drawing, trailing=no_arrow, fill=theme.SOFT)

    async def pay(spending: Spending) -> None:
        report(_("Paid."), await actions.spend(shell.book, progress, purse, spending), progress)

    async def set_out(goal: Heading) -> None:
        report(
            _("Paid."), await actions.head_for(shell.book, progress, purse, goal.place), progress
        )

    for one in blossoms.offers(progress, purse):
        price = text.blossoms(one.blossoms)
        if one.use is Use.CHECKMARK:
            label = _("Pay {blossoms} for a further checkmark", blossoms=price)
        elif one.use is Use.RECHARGE:
            label = _(
                "Pay {blossoms} to make {name} ready again",
                blossoms=price,
                name=words.thing(one.key),
            )
        else:
            label = _("Pay {blossoms} for {name}", blossoms=price, name=words.thing(one.key))
        yield offer(one.key or purse.rules.calligrapher, label, partial(pay, one))
    for goal in blossoms.ways_on(progress, purse):
        steps, name = blossoms.steps_along(purse, goal.way), words.place(goal.place)
        price = text.blossoms(sum(step.blossoms for step in steps))
        if short := purse.rules.price_of(*goal.way[len(steps) :]):
            label = _("Pay {blossoms} towards {name}", blossoms=price, name=name)
        else:
            label = _("Pay {blossoms} for {name}", blossoms=price, name=name)
        yield offer(
            goal.place, label, partial(set_out, goal), _("then {n} to go", n=short) if short else ""
        )

    def other() -> ft.Control:
        keys = Keypad(None, lambda n: pay(Spending(Use.OTHER, "", n)), shell.panels.close)
        return panel(
            _("Something else"), keys, subtitle=_("How many blossoms does your card ask for?")
        )

    yield tile(_("Pay for something else"), "", partial(shell.panels.open, other), leading="plus")
