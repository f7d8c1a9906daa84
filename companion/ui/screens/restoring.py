"""The preview of a backup or snapshot, and restoring it."""

from collections.abc import Awaitable, Callable, Collection
from enum import Enum, auto
from functools import partial

import flet as ft

from companion.logbook import restoring
from companion.logbook.restoring import Arrival, Contents, Match, Preview
from companion.rules.campaign import Campaign
from companion.rules.replay import replay
from companion.ui import text, theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import standing
from companion.ui.widgets.basics import body, button, card, chip, chips, heading, muted, tile
from companion.ui.widgets.frame import buttons, screen


class _Fate(Enum):
    LEAVE = auto()
    ADD = auto()
    REPLACE = auto()


@component
def Restore(shell: Shell, contents: Contents) -> ft.Control:
    preview = ft.use_memo(lambda: restoring.preview(shell.book, contents), [shell.drawing.version])

    async def apply(replacing: Collection[str], leaving: Collection[str]) -> None:
        change = await restoring.apply(shell.book, preview, replacing, leaving)
        shell.navigation.go("/")
        shell.offer_undo(_("Restored."), change)

    cards, restore, changes_something = use_choices(preview, apply)
    return screen(
        _("Restore"),
        cards,
        subtitle=_("Nothing changes until you tap Restore"),
        bottom=buttons(button(_("Restore"), restore if changes_something else None, expand=1)),
    )


def use_choices(
    preview: Preview, apply: Callable[[Collection[str], Collection[str]], Awaitable[None]]
) -> tuple[list[ft.Control], Action, bool]:
    """A card for each campaign, the action that applies what is chosen, and whether it does any."""
    chosen, set_chosen = ft.use_state(dict[str, _Fate]())

    def fate_of(arrival: Arrival) -> _Fate:
        # A snapshot is opened for what is missing, and every other group has moved on since.
        stays = arrival.match is Match.DIFFERS and preview.is_snapshot
        return chosen.get(arrival.campaign.id, _Fate.LEAVE if stays else _Fate.ADD)

    def having(fate: _Fate) -> list[str]:
        return [arrival.campaign.id for arrival in open_ones if fate_of(arrival) is fate]

    def one(arrival: Arrival) -> ft.Control:
        return _card(
            arrival,
            fate_of(arrival),
            lambda fate: set_chosen(lambda now: {**now, arrival.campaign.id: fate}),
        )

    open_ones = [arrival for arrival in preview.arrivals if arrival.match is not Match.IDENTICAL]
    first = Match.NEW if preview.is_snapshot else Match.DIFFERS
    in_order = sorted(
        preview.arrivals, key=lambda a: (a.match is not first, a.match is Match.IDENTICAL)
    )
    return (
        [*map(one, in_order)] or [card(body(_("This file holds no group that can be read.")))],
        partial(apply, having(_Fate.REPLACE), having(_Fate.LEAVE)),
        len(having(_Fate.LEAVE)) < len(open_ones),
    )


def _card(arrival: Arrival, fate: _Fate, choose: Callable[[_Fate], None]) -> ft.Control:
    def option(label: str, value: _Fate) -> ft.Control:
        return chip(label, fate is value, partial(choose, value), f"{label}, {name}")

    name = (arrival.here or arrival).name
    games, leave = text.games(len(arrival.campaign.games)), _("Leave as it is")
    if arrival.match is Match.IDENTICAL:
        detail = text.dotted(games, _("is here already"))
        return tile(arrival.name, detail, leading="check", fill=theme.CARD)
    if arrival.here is None:
        outcome = _("will be added") if fate is _Fate.ADD else _("will not be added")
        return card(
            tile(arrival.name, text.dotted(games, outcome), leading="plus"),
            chips([option(_("Add"), _Fate.ADD), option(leave, _Fate.LEAVE)]),
        )
    outcomes = {
        _Fate.LEAVE: _("The one here stays, and the one in the file is not used."),
        _Fate.ADD: _("The one in the file is added as “{name}”.", name=arrival.name),
        _Fate.REPLACE: _("The one here is replaced, and stays under “Earlier versions”."),
    }
    options = ((leave, _Fate.LEAVE), (_("Keep both"), _Fate.ADD), (_("Replace"), _Fate.REPLACE))
    return card(
        heading(_("“{name}” differs", name=arrival.here.name)),
        tile(_("On this device"), _described(arrival.here)),
        tile(_("In the file"), _described(arrival.campaign)),
        chips([option(*one) for one in options]),
        muted(outcomes[fate]),
        border=ft.Border.all(2, theme.GOLD),
    )


def _described(campaign: Campaign) -> str:
    progress, scoreless = replay(campaign), sum(game.total is None for game in campaign.games)
    return text.dotted(
        campaign.name,
        standing.summary(progress),
        _("{n} without a score", n=scoreless) if scoreless else "",
        text.ngettext("{n} checked circle", "{n} checked circles", len(progress.checked)),
        standing.last_played(campaign),
    )
