"""Creating a group, and changing its name, players and add-ons."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import flet as ft

from companion.logbook import correcting, groups
from companion.rules.campaign.progress import Progress
from companion.rules.editions import DEFAULT, edition_of
from companion.rules.records.campaign import Campaign
from companion.rules.records.players import roster, updated_names
from companion.ui import links, text, theme
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.cards.group.unsaved_form import use_question_on_back
from companion.ui.editions import words_of
from companion.ui.screens.groups.players import rename_button
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import button
from companion.ui.widgets.choices import edition_tiles, free_boxes_switch, use_folded_add_ons
from companion.ui.widgets.fields import split_names, text_field, use_typed
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import body, muted


def new_group(shell: Shell) -> ft.Control:
    blank, set_blank = ft.use_state(Campaign("", "", edition_key=DEFAULT.key))
    edition = blank.edition

    async def create(entered: Campaign) -> None:
        add_ons = entered.add_ons.intersection(edition.pad.add_ons)
        group = await groups.create_group(
            shell.book, entered.name, entered.players, add_ons, edition
        )
        shell.navigation.go(links.group_by_id(group))

    def toggle() -> None:
        set_blank(lambda now: replace(now, free_boxes=not now.free_boxes))

    caveat = words_of(edition).caveat
    return _form(
        _("New group"),
        _("Create"),
        blank,
        create,
        edition_tiles(edition, lambda one: set_blank(Campaign("", "", edition_key=one.key))),
        card(
            body(said(caveat), 14),
            free_boxes_switch(blank.free_boxes, toggle)
            if edition_of(edition.key).paid_boxes
            else None,
            fill=theme.GOLD_SOFT,
        )
        if caveat
        else None,
    )


def edit_group(shell: Shell, progress: Progress) -> ft.Control:
    async def save(entered: Campaign) -> None:
        change = await groups.edit_group(
            shell.book, progress.campaign, entered.name, entered.players, entered.add_ons
        )
        shell.navigation.go(links.group(progress))
        shell.offer_undo(_("The group is changed."), change)

    async def toggle() -> None:
        proposal = correcting.propose_free_boxes(progress, not progress.campaign.free_boxes)
        await apply_or_ask(shell, proposal, _("The group is changed."), shell.navigation.path)

    has_choice = edition_of(progress.edition.key).paid_boxes
    boxes = card(free_boxes_switch(progress.campaign.free_boxes, toggle)) if has_choice else None
    return _form(_("Edit group"), _("Save"), progress.campaign, save, boxes)


def _form(
    title: str,
    verb: str,
    campaign: Campaign,
    submit: Callable[[Campaign], Awaitable[None]],
    *more: ft.Control | None,
) -> ft.Control:
    edition = edition_of(campaign.edition_key)
    opened = ft.use_memo(lambda: campaign, [])
    name, players = use_typed(opened.name), use_typed(text.listed(opened.players))
    add_ons, set_add_ons = ft.use_state(opened.add_ons)
    # The field follows a renaming and its undoing, so that Save brings no old name back.
    stored = ft.use_ref(opened.players)
    if stored.current != campaign.players:
        names = updated_names(split_names(players.text), stored.current or (), campaign.players)
        players.text, stored.current = text.listed(names), campaign.players

    def as_entered() -> Campaign:
        # What was not touched stays as it is stored now, which another phone may have changed.
        entered = campaign
        if name.text != opened.name:
            entered = replace(entered, name=name.text)
        if players.text != text.listed(campaign.players):
            entered = replace(entered, players=tuple(split_names(players.text)))
        if add_ons != opened.add_ons:
            entered = replace(entered, add_ons=add_ons)
        return entered

    async def send() -> None:
        await submit(as_entered())

    guard = use_question_on_back(lambda: as_entered() != campaign, verb, send)
    fields = card(
        text_field(_("Group name"), name, send, guard, autofocus=not campaign.name),
        text_field(_("Players (optional)"), players, send, guard),
        muted(_("Separate the players’ names with commas.")),
        rename_button(campaign) if roster(campaign) else None,
        spacing=14,
    )
    switches = use_folded_add_ons(
        add_ons, lambda key: set_add_ons(lambda now: now ^ {key}), edition, folded=not campaign.name
    )
    return screen(
        title,
        [fields, *more, switches if edition.pad.add_ons else None],
        bottom=buttons(button(verb, send, expand=1)),
    )
