"""Creating a group, and changing its name, players and add-ons."""

from collections.abc import Awaitable, Callable, Iterable

import flet as ft

from companion.logbook import groups
from companion.rules.campaign import Campaign
from companion.rules.progress import Progress
from companion.ui import links, text
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import button, card, muted
from companion.ui.widgets.choices import add_on_switches
from companion.ui.widgets.fields import split_names, text_field, use_typed
from companion.ui.widgets.frame import buttons, screen

_Submit = Callable[[str, Iterable[str], Iterable[str]], Awaitable[None]]


def new_group(shell: Shell) -> ft.Control:
    async def create(name: str, players: Iterable[str], add_ons: Iterable[str]) -> None:
        shell.go(links.group_by_id(await groups.create_group(shell.book, name, players, add_ons)))

    return _form(_("New group"), _("Create"), "/", Campaign("", ""), create)


def edit_group(shell: Shell, progress: Progress) -> ft.Control:
    async def save(name: str, players: Iterable[str], add_ons: Iterable[str]) -> None:
        change = await groups.edit_group(shell.book, progress.campaign, name, players, add_ons)
        shell.go(links.group(progress))
        shell.offer_undo(_("The group is changed."), change)

    return _form(_("Edit group"), _("Save"), links.group(progress), progress.campaign, save)


def _form(title: str, verb: str, back: str, campaign: Campaign, submit: _Submit) -> ft.Control:
    name, players = use_typed(campaign.name), use_typed(text.listed(campaign.players))
    add_ons, set_add_ons = ft.use_state(campaign.add_ons)

    async def send() -> None:
        # An imported name may hold a comma, so an untouched list is not split again.
        untouched = players.text == text.listed(campaign.players)
        await submit(
            name.text, campaign.players if untouched else split_names(players.text), add_ons
        )

    fields = card(
        text_field(_("Group name"), name, send, autofocus=not campaign.name),
        text_field(_("Players (optional)"), players, send),
        muted(_("Separate the players’ names with commas.")),
        spacing=14,
    )
    switches = add_on_switches(add_ons, lambda key: set_add_ons(lambda now: now ^ {key}))
    return screen(
        title, [fields, switches], back=back, bottom=buttons(button(verb, send, expand=1))
    )
