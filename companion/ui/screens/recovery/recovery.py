"""The screen that replaces all others when the database cannot be opened."""

from collections.abc import Awaitable, Iterator
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.logbook.opening import Unopenable
from companion.logbook.safekeeping import comparing, restore_choices, restoring
from companion.logbook.safekeeping import recovery as ways_on
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.rescuing import Rescue, Rescued
from companion.logbook.safekeeping.restore_choices import Decision
from companion.ui import text, theme
from companion.ui.cards.group.recency import last_played_on
from companion.ui.guard import component, keyed_screen
from companion.ui.screens.restoring.arrivals import Arrivals
from companion.ui.sharing import hand_over, opening
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext, said
from companion.ui.widgets.basics import bullets, card
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.frame import buttons, panel, screen
from companion.ui.widgets.texts import body, heading, muted

_NUMBERS_SHOWN = 12


class _Picked(NamedTuple):
    """A backup that was picked on this screen. Another screen's backup is not shown here."""

    contents: Contents


def recovery(shell: Shell) -> ft.Control:
    app = shell.app
    can_replace = ways_on.can_replace(app.failure)
    rescue = ft.use_memo(
        lambda: ways_on.plan_rescue(app.host) if can_replace else Rescue(), [app.failure]
    )
    if isinstance(picked := shell.navigation.carried, _Picked):
        return keyed_screen(str(id(picked)), _BackupPreview(shell, rescue, picked.contents))

    cards = [
        card(
            body(said(app.failure.message) if app.failure else ""),
            muted(_("Nothing has been changed or erased.")),
            muted(app.device.data_location) if app.device.data_location else None,
            fill=theme.RED_SOFT,
        )
    ]
    if rescue.groups:
        cards += _offer(rescue)
    elif can_replace:
        cards.append(card(body(_("No game could be read from the file or from a copy of it."))))
    cards += _other_ways(shell, can_replace)
    bring_back = button(
        _("Bring them back"),
        lambda: _replace_and_reopen(shell, ways_on.bring_back(app.host, rescue)),
        expand=3,
    )
    return screen(
        _("Your games cannot be opened"),
        cards,
        bottom=buttons(
            soft_button(_("Try again"), app.device.restart or app.open, expand=2),
            bring_back if rescue.groups else None,
        ),
    )


def _other_ways(shell: Shell, can_replace: bool) -> Iterator[ft.Control]:
    """Yields the tiles that restore a backup, save the damaged file, or start with no games."""
    app = shell.app

    async def save_copy() -> None:
        if copy := ways_on.damaged_file(app.host):
            await hand_over.hand_over(copy)

    async def preview_backup(_name: str, data: bytes) -> None:
        shell.navigation.go(shell.navigation.route, _Picked(restoring.read_backup(data)))

    def confirm_empty() -> ft.Control:
        return panel(
            _("Start with no games?"),
            body(_("The old file and its earlier versions are set aside, not erased.")),
            soft_button(
                _("Start empty"), lambda: _replace_and_reopen(shell, ways_on.start_empty(app.host))
            ),
        )

    if can_replace:
        yield opening.OpenFile(_("Restore a backup file"), "", preview_backup, fill=theme.CARD)
    if isinstance(app.failure, Unopenable) and app.host.database_path.exists():
        yield tile(_("Save a copy of the file"), "", save_copy, leading="save", fill=theme.CARD)
    if can_replace:
        ask = partial(shell.panels.open, confirm_empty)
        yield tile(_("Start with no games"), "", ask, leading="plus", fill=theme.CARD)


async def _replace_and_reopen(shell: Shell, replacing: Awaitable[object]) -> None:
    await replacing
    await shell.app.open()
    shell.navigation.go("/")


def _offer(rescue: Rescue) -> list[ft.Control]:
    def one(group: Rescued) -> ft.Control:
        campaign = group.campaign
        games = text.games(len(campaign.games) - len(group.lost_scores))
        detail = text.dotted(games, last_played_on(campaign))
        return tile(campaign.name, detail, leading="check")

    losses = [loss for group in rescue.groups for loss in _losses(group)]
    is_complete = rescue.has_every_group and all(group.is_complete for group in rescue.groups)
    if not is_complete and rescue.copied:
        time = text.date_and_time(rescue.copied)
        losses.append(_("Anything saved after the last good copy, of {time}", time=time))
    elif not is_complete:
        losses.append(_("Any game or group in the part of the file that cannot be read"))
    if not rescue.has_every_draft:
        losses.append(_("Any score sheet that was not saved yet"))
    cards = [
        card(heading(_("What comes back")), *map(one, rescue.groups), spacing=2),
        card(heading(_("What does not come back")), bullets(losses), fill=theme.GOLD_SOFT)
        if losses
        else card(body(_("No game is missing.")), fill=theme.SOFT),
    ]
    if doubts := [doubt for group in rescue.groups for doubt in _doubts(group)]:
        title = heading(_("What may have changed"))
        advice = muted(_("Please check it once your games are back."))
        cards.insert(1, card(title, bullets(doubts), advice, fill=theme.GOLD_SOFT))
    return cards


def _numbers(games: tuple[int, ...]) -> str:
    return text.first_few([*map(str, games)], _NUMBERS_SHOWN)


def _doubts(group: Rescued) -> list[str]:
    name, games, doubts = group.campaign.name, group.doubtful_games, []
    if games:
        doubts.append(
            ngettext(
                "{name}: game {numbers}, in History",
                "{name}: games {numbers}, in History",
                len(games),
                name=name,
                numbers=_numbers(games),
            )
        )
    if group.doubtful_details:
        doubts.append(_("{name}: its name, players, add-ons and notes on cards", name=name))
    return doubts


def _losses(group: Rescued) -> list[str]:
    name, lost, losses = group.campaign.name, group.lost_scores, []
    if lost:
        losses.append(
            ngettext(
                "{name}: the score of game {numbers}. You can enter it again in History.",
                "{name}: the scores of games {numbers}. You can enter them again in History.",
                len(lost),
                name=name,
                numbers=_numbers(lost),
            )
        )
    if group.lost_track:
        losses.append(_("{name}: the latest changes on its map. Please check it.", name=name))
    if group.lost_name:
        losses.append(_("{name}: its real name, its players and its add-ons", name=name))
    return losses


@component
def _BackupPreview(shell: Shell, rescue: Rescue, contents: Contents) -> ft.Control:
    """Previews a backup on top of what can be rescued, so that an old one costs no recent game."""

    async def restore(decisions: list[Decision]) -> None:
        book = await ways_on.bring_back(shell.app.host, rescue)
        try:
            seen = restoring.preview(book, contents)
            await restore_choices.carry_out(book, seen, decisions, is_recovery=True)
        finally:
            await shell.app.open()
            shell.navigation.go("/")

    preview = ft.use_memo(lambda: comparing.compare(rescue.campaigns, contents, rescue.drafts), [])
    return Arrivals(
        _("Restore"),
        preview,
        lambda decisions: (_("Restore"), partial(restore, decisions), ""),
        footnote=_("What this device still holds comes back too.") if rescue.groups else "",
        back=shell.navigation.route,
    )
