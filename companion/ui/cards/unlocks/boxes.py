"""What a box holds, as far as a group may know it."""

from collections import Counter
from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.campaign import spoilers
from companion.rules.campaign.progress import Credit, Progress, Unlock
from companion.rules.edition import contents
from companion.rules.edition.rewards import Prize, Reward
from companion.ui import explanations, text
from companion.ui.cards.unlocks.pieces import LEAD, card_in_short, goal_row, row_of
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column
from companion.ui.widgets.buttons import button, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.motion import Reveal
from companion.ui.widgets.texts import CENTRED, body, muted


def open_box(progress: Progress, box: int) -> None:
    current().services.buzz()
    current().panels.open(partial(_box_panel, progress, box))


def _box_panel(progress: Progress, box: int) -> ft.Control:
    kit, opening = progress.kit, progress.opening_of(box)
    edition = progress.edition
    if opening is None:
        return panel(
            box_name(box),
            body(_how_to_open(progress, box)),
            leading=art.box(box, edition, 64, is_open=False, pale=True),
        )
    hearts = kit.extra_hearts if box == edition.heart_box else 0
    won = Counter(
        contents.of_place(key, edition)
        for key, reward in edition.pieces.items()
        if key in kit.pieces and reward.box == box
    )
    pieces = (
        *contents.of_box(box, edition),
        *contents.red_hearts(hearts),
        *(replace(one, count=count) for one, count in won.items()),
    )
    cards = (
        _card_row(key, progress) if key in kit.achievements else goal_row(key, progress)
        for key in spoilers.known_in_box(kit, box)
    )
    last_word = (
        _("Everything else stays in the box for now.")
        if edition.boxes[box].piece_by_piece
        else _("You use what is in a box from the next game on.")
    )
    return panel(
        box_name(box),
        column(
            Reveal(art.box(box, edition, 128, False), art.box(box, edition, 128, True)),
            horizontal_alignment=MIDDLE,
        ),
        column(*(row_of(one, edition) for one in pieces), *cards, spacing=6),
        muted(last_word, text_align=CENTRED),
        button(_("Got it"), current().panels.close),
        subtitle=text.dotted(since(opening), explanations.why(opening, progress)),
    )


def _card_row(key: str, progress: Progress) -> ft.Control:
    """Draws an unlocked card. If it came with the box, its pieces stand in the rows above."""
    edition = progress.edition
    detail = explanations.effect(key, progress)
    if key in edition.with_pieces:
        detail += f"\n{card_in_short(key, edition)}"
    return tile(words_of(edition).achievement(key), detail, leading=art.of(key, edition, LEAD))


def since(unlock: Unlock) -> str:
    if unlock.credit is Credit.GAME:
        return text.game_number(unlock.game)
    return _("Copied from paper") if unlock.credit is Credit.PAPER else _("Unlocks you kept")


def _how_to_open(progress: Progress, box: int) -> str:
    edition, words = progress.edition, words_of(progress.edition)
    if Reward(Prize.BOX, box) in progress.track.prizes.values():
        return _("Still closed. It opens when you reach its hexagon on the map.")
    if edition.boxes[box].piece_by_piece:
        if not progress.track.hearts:
            return _("Still closed. Hexagons on the map give you its pieces one by one.")
        return _("Still closed. Hexagons and hearts on the map give you its pieces one by one.")
    if goal := spoilers.known_opener(progress.kit, box):
        return _("Still closed. It opens when you meet {goal}.", goal=words.achievement(goal))
    return _("Still closed. Play on, and you will find out how it opens.")
