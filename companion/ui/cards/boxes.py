"""What a box holds, as far as a group may know it."""

from collections import Counter
from functools import partial

import flet as ft

from companion.rules.campaign import spoilers
from companion.rules.campaign.progress import Credit, Progress, Unlock
from companion.rules.edition.edition import Edition
from companion.rules.edition.rewards import Prize, Reward
from companion.ui import explanations, text
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    bullets,
    button,
    column,
    muted,
    tile,
)
from companion.ui.widgets.frame import panel
from companion.ui.widgets.motion import Reveal


def loose_tiles(box: int, edition: Edition) -> str:
    """Describes a box's loose tiles. The text is empty if it has none."""
    match edition.boxes[box].tiles:
        case ("objective", n):
            return ngettext("{n} objective tile", "{n} objective tiles", n)
        case (_kind, n):
            return ngettext("{n} landscape tile", "{n} landscape tiles", n)
    return ""


def box_pieces(box: int, edition: Edition) -> list[str]:
    """Lists a box's loose pieces, without its cards."""
    values = Counter(
        v for markers in edition.pad.markers if markers.box == box for v in markers.values
    )
    hearts = edition.boxes[box].hearts
    pieces = (
        loose_tiles(box, edition),
        *(
            ngettext("{n} marker of value {value}", "{n} markers of value {value}", n, value=value)
            for value, n in values.items()
        ),
        text.red_hearts(hearts) if hearts else "",
    )
    return [piece for piece in pieces if piece]


def open_box(progress: Progress, box: int) -> None:
    current().services.buzz()
    current().panels.open(partial(_box_panel, progress, box))


def _box_panel(progress: Progress, box: int) -> ft.Control:
    kit, opening = progress.kit, progress.opening_of(box)
    edition, words = progress.edition, words_of(progress.edition)
    if opening is None:
        return panel(
            box_name(box),
            body(_how_to_open(progress, box)),
            leading=art.box(box, edition, 64, is_open=False, pale=True),
        )
    pieces = box_pieces(box, edition)
    if box == edition.heart_box and kit.extra_hearts:
        pieces.append(text.red_hearts(kit.extra_hearts))
    pieces += (words.thing(key) for key in sorted(kit.pieces) if edition.pieces[key].box == box)
    cards = [
        tile(
            words.achievement(key),
            explanations.effect(key, progress),
            leading=art.of(key, edition, 48),
        )
        if key in kit.achievements
        else tile(
            words.achievement(key),
            _("Goal: {condition}", condition=explanations.condition(key, edition)),
            leading=art.of(key, edition, 48, pale=True),
        )
        for key in spoilers.known_in_box(kit, box)
    ]
    last_word = (
        _("Everything else stays in the box for now.")
        if edition.boxes[box].piece_by_piece
        else _("What a box brings counts from the game after it opens.")
    )
    return panel(
        box_name(box),
        column(
            Reveal(art.box(box, edition, 128, False), art.box(box, edition, 128, True)),
            horizontal_alignment=MIDDLE,
        ),
        bullets(pieces) if pieces else None,
        column(*cards, spacing=2),
        muted(last_word, text_align=CENTRED),
        button(_("Got it"), current().panels.close),
        subtitle=text.dotted(since(opening), explanations.why(opening, progress)),
    )


def since(unlock: Unlock) -> str:
    if unlock.credit is Credit.GAME:
        return text.game_number(unlock.game)
    return _("Copied from paper") if unlock.credit is Credit.PAPER else _("Progress kept")


def _how_to_open(progress: Progress, box: int) -> str:
    edition, words = progress.edition, words_of(progress.edition)
    if Reward(Prize.BOX, box) in progress.track.prizes.values():
        return _("Still closed. It opens when you reach its hexagon on the map.")
    if edition.boxes[box].piece_by_piece:
        if not progress.track.hearts:
            return _("Still closed. Later hexagons hand it out piece by piece.")
        return _("Still closed. Later hexagons and hearts hand it out piece by piece.")
    if goal := spoilers.known_opener(progress.kit, box):
        return _("Still closed. It opens when you meet {goal}.", goal=words.achievement(goal))
    return _("Still closed. Play on, and you will find out how it opens.")
