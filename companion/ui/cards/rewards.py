"""Telling players what to open or take."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.edition import Edition
from companion.rules.edition.rewards import Prize
from companion.ui import explanations, theme
from companion.ui.cards.boxes import open_box
from companion.ui.editions import words_of
from companion.ui.guard import keyed
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    card,
    column,
    heading,
    muted,
    row,
    soft_button,
)
from companion.ui.widgets.motion import Reveal


def unlock_cards(progress: Progress, unlocks: Sequence[Unlock]) -> list[ft.Control]:
    return [
        _unlock_card(progress, unlock)
        for unlock in explanations.headlines(tuple(unlocks), progress.edition)
    ]


def _unlock_card(progress: Progress, unlock: Unlock) -> ft.Control:
    edition, box, more = progress.edition, unlock.box, None
    size = 80 if current().layout.width >= 360 else 60
    if unlock.prize is Prize.BOX:
        title = _("Open Box {n}", n=box)
        looks = (art.box(unlock.box, edition, size, is_open) for is_open in (False, True))
        more = soft_button(_("Show what is inside"), partial(open_box, progress, unlock.box))
    elif unlock.prize is Prize.HEART:
        title = _("Take a red heart from Box {n}", n=box)
        looks = (art.place(unlock.key, edition, size, reached) for reached in (False, True))
    else:
        name = words_of(edition).thing(unlock.key)
        has_pieces = unlock.key in edition.with_pieces
        title = (
            _("Take {name} from Box {box}", name=name, box=box)
            if unlock.key in edition.taken_singly
            else _("{name} unlocked", name=name)
        )
        looks = (art.of(unlock.key, edition, size, pale) for pale in (True, False))
        more = muted(explanations.effect(unlock.key, progress)) if has_pieces else None
    picture = keyed(f"{unlock.key} {unlock.box}", Reveal(*looks))
    words = column(
        heading(title, 19 if unlock.prize is Prize.BOX else 17),
        muted(explanations.why(unlock, progress)),
        spacing=0,
        expand=True,
    )
    return card(row(picture, words, spacing=14), more, border=ft.Border.all(2, theme.GOLD))


def prize_picture(unlock: Unlock, edition: Edition, width: float) -> ft.Control:
    if unlock.prize is Prize.BOX:
        return art.box(unlock.box, edition, width, is_open=True)
    is_heart = unlock.prize is Prize.HEART
    return (
        art.place(unlock.key, edition, width, True)
        if is_heart
        else art.of(unlock.key, edition, width)
    )
