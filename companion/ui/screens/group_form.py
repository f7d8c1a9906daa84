"""Creating a group, and changing its name, players and add-ons."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import flet as ft

from companion.logbook import groups
from companion.rules.campaign import Campaign
from companion.rules.editions import edition_of
from companion.rules.players import following, roster
from companion.rules.progress import Progress
from companion.ui import links, text
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import button, card, muted
from companion.ui.widgets.choices import use_folded_add_ons
from companion.ui.widgets.fields import split_names, text_field, use_typed
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.players import rename_button


def new_group(shell: Shell) -> ft.Control:
    async def create(entered: Campaign) -> None:
        group = await groups.create_group(
            shell.book, entered.name, entered.players, entered.add_ons
        )
        shell.navigation.go(links.group_by_id(group))

    return _form(_("New group"), _("Create"), Campaign("", ""), create)


def edit_group(shell: Shell, progress: Progress) -> ft.Control:
    async def save(entered: Campaign) -> None:
        change = await groups.edit_group(
            shell.book, progress.campaign, entered.name, entered.players, entered.add_ons
        )
        shell.navigation.go(links.group(progress))
        shell.offer_undo(_("The group is changed."), change)

    return _form(_("Edit group"), _("Save"), progress.campaign, save)


def _form(
    title: str,
    verb: str,
    campaign: Campaign,
    submit: Callable[[Campaign], Awaitable[None]],
) -> ft.Control:
    edition = edition_of(campaign.edition)
    opened = ft.use_memo(lambda: campaign, [])
    name, players = use_typed(opened.name), use_typed(text.listed(opened.players))
    add_ons, set_add_ons = ft.use_state(opened.add_ons)
    # The field follows a renaming and its undoing, so that Save brings no old name back.
    stored = ft.use_ref(opened.players)
    if stored.current != campaign.players:
        names = following(split_names(players.text), stored.current or (), campaign.players)
        players.text, stored.current = text.listed(names), campaign.players

    async def send() -> None:
        # What was not touched stays as it is stored now, which another phone may have changed.
        entered = campaign
        if name.text != opened.name:
            entered = replace(entered, name=name.text)
        if players.text != text.listed(campaign.players):
            entered = replace(entered, players=tuple(split_names(players.text)))
        if add_ons != opened.add_ons:
            entered = replace(entered, add_ons=add_ons)
        await submit(entered)

    fields = card(
        text_field(_("Group name"), name, send, autofocus=not campaign.name),
        text_field(_("Players (optional)"), players, send),
        muted(_("Separate the players’ names with commas.")),
        rename_button(campaign) if roster(campaign) else None,
        spacing=14,
    )
    switches = use_folded_add_ons(
        add_ons, lambda key: set_add_ons(lambda now: now ^ {key}), edition, folded=not campaign.name
    )
    return screen(
        title,
        [fields, switches if edition.pad.add_ons else None],
        bottom=buttons(button(verb, send, expand=1)),
    )
