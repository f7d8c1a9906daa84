"""One achievement's panel: what it is, the players' reminder, and their marks by hand."""

from functools import partial

import flet as ft

from companion.logbook import blossoms, memories, unlocking
from companion.rules.campaign import spoilers
from companion.rules.campaign.blossoms import trail
from companion.rules.campaign.progress import Progress, Reason, Unlock
from companion.ui import explanations, links, text
from companion.ui.cards.changes.notices import report
from companion.ui.cards.memories.enlarged_photos import card_photo
from companion.ui.cards.memories.photos import use_photo_picker
from companion.ui.cards.unlocks import goal_words
from companion.ui.cards.unlocks.boxes import since
from companion.ui.cards.unlocks.card_help import card_help, is_played
from companion.ui.cards.unlocks.pieces import card_in_short
from companion.ui.diagrams.card_landscape import card_landscape
from companion.ui.editions import pictures_of, words_of
from companion.ui.editions.words import box_name
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, apart, chevron, column, row
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.fields import Keypad, text_field, use_typed
from companion.ui.widgets.frame import panel, panel_width
from companion.ui.widgets.texts import CENTRED, body, heading, muted


def open_achievement(progress: Progress, key: str) -> None:
    current().panels.open(partial(_panel, progress, key))


def _panel(progress: Progress, key: str) -> ft.Control:
    edition, unlock = progress.edition, progress.unlock_of(key)
    if unlock and is_played(key, edition):
        return _Card(progress, key, unlock)
    if unlock:
        subtitle = text.dotted(since(unlock), box_name(unlock.box))
        said = (explanations.effect(key, progress), explanations.why(unlock, progress))
    elif key in progress.kit.open_goals:
        subtitle = _("Open goal")
        goal = _("Goal: {condition}", condition=explanations.condition(key, edition))
        said = (
            goal,
            goal_words.obstacle(key, progress.kit, progress) or _("Do it all in one game."),
        )
    elif way := progress.ways_ahead.get(key):
        subtitle = _("Not unlocked yet")
        away = ngettext("{n} checkmark away", "{n} checkmarks away", len(way))
        said = (_("Reach its hexagon on the map."), away)
    elif (ahead := trail(progress)) and key in ahead.ways_ahead:
        subtitle, price = _("Not unlocked yet"), ahead.blossoms.price_of(*ahead.ways_ahead[key])
        away = ngettext("{n} blossom away", "{n} blossoms away", price)
        said = (_("Reach its hexagon on the map."), away)
    else:
        subtitle, said = _("Not unlocked yet"), (_("Still hidden in a box."), "")
    return panel(
        words_of(edition).achievement(key),
        column(badge(progress, key, 150), horizontal_alignment=MIDDLE),
        body(said[0], 16, text_align=CENTRED),
        muted(said[1], text_align=CENTRED) if said[1] else None,
        _by_hand_tile(progress, key),
        subtitle=subtitle,
    )


def _by_hand_tile(progress: Progress, key: str, detail: str = "") -> ft.Control:
    return tile(
        _("Mark by hand"),
        detail or _("If the app has it wrong"),
        partial(current().panels.open, partial(_by_hand, progress, key)),
        leading="edit",
        trailing=chevron(),
    )


@component
def _Card(progress: Progress, key: str, unlock: Unlock) -> ft.Control:
    """Draws the panel of a card that the group plays with."""
    shell, campaign = current(), progress.campaign
    store = partial(memories.set_card_photo, shell.book, campaign, key)
    pick, in_gesture = use_photo_picker(store)
    width, title = panel_width(), words_of(progress.edition).achievement(key)

    async def remove(photo_key: str) -> None:
        change = await memories.set_card_photo(shell.book, campaign, photo_key, None)
        shell.panels.close()
        shell.offer_undo(_("The photo is removed."), change)

    photos = (
        column(
            card_photo(name, title, width, width),
            soft_button(_("Remove the photo"), partial(remove, photo_key)),
        )
        for photo_key, name in campaign.photos_of_card(key).items()
    )
    parts = (
        column(heading(part, 15), apart(body(words)), spacing=0)
        for part, words in card_help(key, progress)
    )
    won = text.dotted(box_name(unlock.box), since(unlock))
    write = partial(shell.panels.open, partial(_Reminder, progress, key))
    return panel(
        title,
        *parts,
        card_landscape(key, progress.edition, width),
        *photos,
        row(
            soft_button(_("Photograph our card"), pick, in_gesture=in_gesture, expand=3),
            soft_button(_("Our note"), write, expand=2, padding=ft.Padding(2, 14, 2, 14)),
        ),
        _by_hand_tile(progress, key, explanations.why(unlock, progress)),
        subtitle=f"{won}\n{card_in_short(key, progress.edition)}",
        leading=badge(progress, key, 88),
    )


def badge(progress: Progress, key: str, width: float) -> ft.Control:
    """Draws an achievement, or a closed box if its picture could be a spoiler."""
    kit = progress.kit
    if key not in spoilers.hidden_achievements(kit):
        return art.of(key, progress.edition, width, pale=key not in kit.achievements)
    return art.drawing(pictures_of(progress.edition).box(False), width, pale=True)


@component
def _Reminder(progress: Progress, key: str) -> ft.Control:
    shell, typed = current(), use_typed(progress.campaign.reminder(key))

    async def save() -> None:
        now = shell.latest(progress)
        await unlocking.remind(shell.book, now, key, typed.text)
        open_achievement(shell.latest(now), key)

    return panel(
        words_of(progress.edition).achievement(key),
        text_field(
            _("What the card does"),
            typed,
            changed=shell.panels.hold,
            multiline=True,
            min_lines=2,
            autofocus=True,
        ),
        button(_("Save"), save),
        leading=badge(progress, key, 56),
    )


async def _mark(progress: Progress, key: str, number: int, unlocked: bool | None) -> None:
    change = await unlocking.mark_by_hand(current().book, progress, number, key, unlocked)
    report(_("Noted."), change, progress)


def _ways_to_unlock(progress: Progress, key: str) -> list[ft.Control]:
    def ask_for_game() -> ft.Control:
        keys = Keypad(newest, lambda number: _mark(progress, key, number, True))
        name = words_of(progress.edition).achievement(key)
        return panel(_("In which game?"), keys, subtitle=name)

    if not (newest := len(progress.outcomes)):
        return [body(_("Play a game first. Then you can mark it."))]
    in_newest = partial(_mark, progress, key, newest, True)
    ways = [soft_button(_("We unlocked it in game {n}", n=newest), in_newest)]
    if newest > 1:
        ways.append(
            soft_button(_("In an earlier game"), partial(current().panels.open, ask_for_game))
        )
    return ways


def _ways_to_take_back(progress: Progress, unlock: Unlock) -> list[ft.Control]:
    async def choose_again() -> None:
        change = await blossoms.choose_collector(current().book, progress, None)
        current().navigation.go(links.group(progress))
        report(_("Noted."), change, progress)

    match unlock.reason:
        case Reason.GOAL:
            not_met = partial(_mark, progress, unlock.key, unlock.game, False)
            return [soft_button(_("Not met in game {n}", n=unlock.game), not_met)]
        case Reason.CHOICE:
            return [soft_button(_("Choose another first collector"), choose_again)]
        case Reason.BLOSSOMS if unlock.key in progress.edition.goals:
            return [
                body(_("To take it back, undo the blossoms you paid in game {n}.", n=unlock.game))
            ]
        case Reason.TRACK | Reason.BLOSSOMS:
            return [body(_("To take it back, uncheck its circles on the map."))]
        case Reason.IN_BOX:
            return [body(_("You have it as long as Box {n} is open.", n=unlock.box))]
    return []


def _by_hand(progress: Progress, key: str) -> ft.Control:
    unlock, mark = progress.unlock_of(key), partial(_mark, progress, key)
    options = _ways_to_take_back(progress, unlock) if unlock else _ways_to_unlock(progress, key)
    if progress.campaign.paper and key in progress.campaign.paper.achievements:
        options.append(body(_("This was copied from paper. You can change that in History.")))
    if any(key in entry.achievements for entry in progress.campaign.kept):
        options.append(
            body(_("You kept it when a game was changed. You can change that in History."))
        )
    options += (
        soft_button(_("Remove the mark of game {n}", n=o.number), partial(mark, o.number, None))
        for o in progress.outcomes
        if any(hand_mark.achievement == key for hand_mark in o.game.hand_marks)
    )
    return panel(
        words_of(progress.edition).achievement(key),
        *options,
        subtitle=_("The app can be wrong about a card. You decide."),
        leading=badge(progress, key, 56),
    )
