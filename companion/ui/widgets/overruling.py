"""One achievement: what it is, a reminder of what it does, and the table's last word on it."""

from functools import partial

import flet as ft

from companion.logbook import blossoms, unlocking
from companion.rules.blossoms import trail
from companion.rules.progress import Progress, Reason
from companion.ui import explanations, links, text, theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.editions.words import box_name
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    button,
    column,
    icon,
    muted,
    soft_button,
    tile,
)
from companion.ui.widgets.boxes import since
from companion.ui.widgets.changes import report
from companion.ui.widgets.fields import Keypad, text_field, use_typed
from companion.ui.widgets.frame import panel


def open_achievement(progress: Progress, key: str) -> None:
    current().panels.open(partial(_panel, progress, key))


def _panel(progress: Progress, key: str) -> ft.Control:
    edition, unlock, panels = progress.edition, progress.unlock_of(key), current().panels
    if unlock:
        subtitle = text.dotted(since(unlock), box_name(unlock.box))
        said = (explanations.effect(key, progress), explanations.why(unlock, progress))
    elif key in progress.kit.open_goals:
        subtitle = _("Open goal")
        goal = _("Goal: {condition}", condition=explanations.condition(key, edition))
        said = (goal, _("Meet it within one game."))
    elif way := progress.ways_ahead.get(key):
        subtitle = _("Not unlocked yet")
        away = ngettext("{n} checkmark away", "{n} checkmarks away", len(way))
        said = (_("Reach its hexagon on the map."), away)
    elif (ahead := trail(progress)) and key in ahead.ways_ahead:
        subtitle, price = _("Not unlocked yet"), ahead.rules.price_of(*ahead.ways_ahead[key])
        away = ngettext("{n} blossom away", "{n} blossoms away", price)
        said = (_("Reach its hexagon on the map."), away)
    else:
        subtitle, said = _("Not unlocked yet"), (_("Still hidden in a box."), "")
    reminder = (
        _("Change our reminder") if progress.campaign.reminder(key) else _("Write a reminder")
    )
    return panel(
        words_of(edition).achievement(key),
        column(badge(progress, key, 150), horizontal_alignment=MIDDLE),
        body(said[0], 16, text_align=CENTRED),
        muted(said[1], text_align=CENTRED) if said[1] else None,
        soft_button(reminder, partial(panels.open, partial(_Reminder, progress, key)))
        if unlock and not explanations.known_benefit(key, edition)
        else None,
        tile(
            _("Mark by hand"),
            _("If the app has it wrong"),
            partial(panels.open, partial(_by_hand, progress, key)),
            leading="edit",
            trailing=icon("next", theme.MUTED, 16),
        ),
        subtitle=subtitle,
    )


def badge(progress: Progress, key: str, width: float) -> ft.Control:
    """A card that is still in a closed box shows only that, as its picture might give it away."""
    kit = progress.kit
    if key in (*kit.achievements, *kit.open_goals, *progress.edition.cards):
        return art.of(key, progress.edition, width, pale=key not in kit.achievements)
    return art.drawing(pictures_of(progress.edition).box(False), width, pale=True)


@component
def _Reminder(progress: Progress, key: str) -> ft.Control:
    shell, typed = current(), use_typed(progress.campaign.reminder(key))

    async def save() -> None:
        now = shell.book.progress(progress.campaign.id) or progress
        await unlocking.remind(shell.book, now, key, typed.text)
        open_achievement(shell.book.progress(progress.campaign.id) or now, key)

    return panel(
        words_of(progress.edition).achievement(key),
        text_field(_("What the card does"), typed, multiline=True, min_lines=2, autofocus=True),
        button(_("Save"), save),
        leading=badge(progress, key, 56),
    )


def _by_hand(progress: Progress, key: str) -> ft.Control:
    async def rule(number: int, unlocked: bool | None) -> None:
        change = await unlocking.rule(current().book, progress, number, key, unlocked)
        report(_("Noted."), change, progress)

    async def choose_again() -> None:
        change = await blossoms.choose_collector(current().book, progress, None)
        current().navigation.go(links.group(progress))
        report(_("Noted."), change, progress)

    def ask_for_game() -> ft.Control:
        keys = Keypad(newest, lambda number: rule(number, True))
        return panel(_("In which game?"), keys, subtitle=name)

    name = words_of(progress.edition).achievement(key)
    unlock, newest = progress.unlock_of(key), len(progress.outcomes)
    options: list[ft.Control] = []
    if unlock and unlock.reason is Reason.GOAL:
        not_met = _("Not met in game {n}", n=unlock.game)
        options.append(soft_button(not_met, partial(rule, unlock.game, False)))
    elif unlock and unlock.reason is Reason.CHOICE:
        options.append(soft_button(_("Choose another first collector"), choose_again))
    elif unlock and unlock.reason is Reason.BLOSSOMS and key in progress.edition.goals:
        options.append(body(_("To take it back, undo its payment in game {n}.", n=unlock.game)))
    elif unlock and unlock.reason in (Reason.TRACK, Reason.BLOSSOMS):
        options.append(body(_("To take it back, uncheck its circles on the map.")))
    elif unlock and unlock.reason is Reason.IN_BOX:
        options.append(body(_("It comes and goes with {box}.", box=box_name(unlock.box))))
    elif not unlock and not newest:
        options.append(body(_("A mark belongs to a game, so play one first.")))
    elif not unlock:
        met = _("We unlocked it in game {n}", n=newest)
        options.append(soft_button(met, partial(rule, newest, True)))
        if newest > 1:
            earlier = partial(current().panels.open, ask_for_game)
            options.append(soft_button(_("In an earlier game"), earlier))
    if any(key in checkpoint.achievements for checkpoint in progress.campaign.checkpoints):
        options.append(body(_("It is kept with your progress. You can change that in History.")))
    options += (
        soft_button(_("Remove the mark of game {n}", n=o.number), partial(rule, o.number, None))
        for o in progress.outcomes
        if any(ruling.achievement == key for ruling in o.game.rulings)
    )
    return panel(
        name,
        *options,
        subtitle=_("The app can be wrong about a card. Your table has the last word."),
        leading=badge(progress, key, 56),
    )
