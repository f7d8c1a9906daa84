"""The panels that rename a player, or merge two."""

from functools import partial

import flet as ft

from companion.logbook.players import rename
from companion.rules.records import players
from companion.rules.records.campaign import Campaign
from companion.rules.records.players import Player, Renaming
from companion.ui import text, theme
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, icon
from companion.ui.widgets.buttons import button, chip, chips, soft_button, tile
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, heading, muted


def rename_button(campaign: Campaign) -> ft.Control:
    draw = partial(_players_panel, campaign)
    return soft_button(_("Rename or merge players"), partial(current().panels.open, draw))


def _choose(campaign: Campaign, player: Player) -> None:
    current().panels.open(lambda: _OnePlayer(campaign, player))


def _players_panel(campaign: Campaign) -> ft.Control:
    rows = (
        tile(
            player.name,
            text.games(player.games),
            partial(_choose, campaign, player),
            trailing=icon("edit", theme.MUTED, 18),
        )
        for player in players.roster(campaign)
    )
    return panel(
        _("Rename or merge players"), column(*rows, spacing=2), subtitle=_("Whose name is wrong?")
    )


@component
def _OnePlayer(campaign: Campaign, player: Player) -> ft.Control:
    typed = use_typed(player.name)

    async def call(name: str) -> None:
        renaming = players.renaming(campaign, player.name, name)
        if renaming.merges:
            current().panels.open(partial(_confirm_merge, campaign, player, renaming))
        else:
            await _apply(campaign, renaming)

    async def send() -> None:
        await call(typed.text)

    field = text_field(_("New name"), typed, send, changed=current().panels.hold)
    others = [other.name for other in players.roster(campaign) if other != player]
    return panel(
        player.name,
        ft.Container(field, padding=ft.Padding.only(top=10)),
        button(_("Rename"), send),
        heading(_("Or is this the same person as…"), 15) if others else None,
        chips([chip(name, False, partial(call, name)) for name in others]) if others else None,
        subtitle=ngettext(
            "Named in {n} game of this group", "Named in {n} games of this group", player.games
        ),
    )


def _confirm_merge(campaign: Campaign, player: Player, renaming: Renaming) -> ft.Control:
    names, both = {"old": renaming.old, "new": renaming.new}, renaming.games_with_both(campaign)
    touched = ngettext(
        "“{old}” becomes “{new}” in {n} game.",
        "“{old}” becomes “{new}” in {n} games.",
        renaming.games_touched(campaign),
        **names,
    )
    once = ngettext(
        "{n} game names both, and will name “{new}” once.",
        "{n} games name both, and will name “{new}” once.",
        both,
        new=renaming.new,
    )
    return panel(
        _("Merge “{old}” with “{new}”?", **names),
        body(touched),
        body(once) if both else None,
        muted(
            _("The name also changes in the group and on any unsaved sheet. Scores stay the same."),
            14,
        ),
        button(_("Merge"), partial(_apply, campaign, renaming)),
        soft_button(_("Keep both"), partial(_choose, campaign, player)),
    )


async def _apply(campaign: Campaign, renaming: Renaming) -> None:
    shell = current()
    if renaming.old == renaming.new:
        shell.panels.drop()
        return
    change = await rename(shell.book, campaign, renaming)
    names, touched = {"old": renaming.old, "new": renaming.new}, renaming.games_touched(campaign)
    in_games = ngettext(
        "“{old}” is now “{new}” in {n} game.",
        "“{old}” is now “{new}” in {n} games.",
        touched,
        **names,
    )
    shell.panels.drop()
    shell.offer_undo(in_games if touched else _("“{old}” is now “{new}”.", **names), change)
