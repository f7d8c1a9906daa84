"""One achievement's state, and the table's last word on it."""

from functools import partial

import flet as ft

from companion.logbook import unlocking
from companion.rules.progress import Progress, Reason
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import body, hexagon, muted, soft_button
from companion.ui.widgets.boxes import since
from companion.ui.widgets.changes import report
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel


def open_achievement(progress: Progress, key: str) -> None:
    current().panels.open(partial(_panel, progress, key))


def _panel(progress: Progress, key: str) -> ft.Control:
    async def rule(number: int, unlocked: bool | None) -> None:
        change = await unlocking.rule(current().book, progress, number, key, unlocked)
        report(_("Noted."), change, progress)

    def ask_for_game() -> ft.Control:
        keys = Keypad(newest, lambda number: rule(number, True))
        return panel(_("In which game?"), keys, subtitle=name)

    edition = progress.edition
    name = words_of(edition).achievement(key)
    unlock, newest = progress.unlock_of(key), len(progress.outcomes)
    withdrawals = [
        soft_button(
            _("Remove the ruling of game {n}", n=outcome.number),
            partial(rule, outcome.number, None),
        )
        for outcome in progress.outcomes
        if any(ruling.achievement == key for ruling in outcome.game.rulings)
    ]
    if unlock:
        overrule = {
            Reason.GOAL: soft_button(
                _("Not met in game {n}", n=unlock.game), partial(rule, unlock.game, False)
            ),
            Reason.TRACK: muted(_("To take it back, uncheck its circles on the track.")),
        }
        is_held = any(
            key in checkpoint.achievements for checkpoint in progress.campaign.checkpoints
        )
        return panel(
            name,
            body(explanations.why(unlock, progress)),
            body(explanations.benefit(key, edition)),
            overrule.get(unlock.reason),
            muted(_("A checkpoint holds it. You can change that in History.")) if is_held else None,
            *withdrawals,
            subtitle=text.dotted(since(unlock), box_name(unlock.box)),
            leading=hexagon("star", theme.GOLD),
        )
    is_open = key in progress.kit.open_goals
    if is_open:
        state = _("Goal: {condition}", condition=explanations.condition(key, edition))
    else:
        state = (
            _("Reach its hexagon on the track.")
            if key in edition.cards
            else _("Still hidden in a box.")
        )
    return panel(
        name,
        body(state),
        muted(_("The app can be wrong about a card. Your table has the last word.")),
        soft_button(_("We unlocked it in game {n}", n=newest), partial(rule, newest, True))
        if newest
        else muted(_("A ruling belongs to a game, so score one first.")),
        soft_button(_("In an earlier game"), partial(current().panels.open, ask_for_game))
        if newest > 1
        else None,
        *withdrawals,
        leading=hexagon("flag" if is_open else "lock", theme.SAND),
    )
