"""The picture of an unlock."""

import flet as ft

from companion.rules.campaign.progress import Unlock
from companion.rules.edition.edition import Edition
from companion.rules.edition.rewards import Prize
from companion.ui.widgets import art


def prize_picture(unlock: Unlock, edition: Edition, width: float) -> ft.Control:
    if unlock.prize is Prize.BOX:
        return art.box(unlock.box, edition, width, is_open=True)
    if unlock.prize is Prize.HEART:
        return art.place(unlock.key, edition, width, True)
    return art.of(unlock.key, edition, width)
