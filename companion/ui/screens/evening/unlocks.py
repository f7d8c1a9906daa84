"""The steps that show an unlock: a box that is tapped open, and a new card or piece."""

from functools import partial

import flet as ft

from companion.logbook import evening, memories
from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.ui import explanations
from companion.ui.cards.group.village import village
from companion.ui.cards.memories.enlarged_photos import card_photo
from companion.ui.cards.memories.photos import use_photo_picker
from companion.ui.cards.unlocks import pieces
from companion.ui.cards.unlocks.rewards import prize_picture
from companion.ui.diagrams.card_landscape import card_landscape
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.guard import component, keyed_screen
from companion.ui.page.notices import Action
from companion.ui.screens.evening.backup_offer import BackupOffer
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import CARD_PADDING, MIDDLE, apart, card, column
from companion.ui.widgets.buttons import soft_button, tappable
from companion.ui.widgets.motion import LANDED_SCALE, Drop, Reveal
from companion.ui.widgets.speech import announced
from companion.ui.widgets.texts import CENTRED, body, heading, muted


def unlock_step(turn: Turn, unlock: Unlock) -> ft.Control:
    async def go_on() -> None:
        await turn.take(evening.mark_shown(current().book, turn.progress, unlock))

    return (_Box if unlock.prize is Prize.BOX else _Card)(turn, unlock, go_on)


@component
def _Box(turn: Turn, unlock: Unlock, go_on: Action) -> ft.Control:
    """Shows a closed box, and its contents once it is tapped."""
    shell, progress, edition = current(), turn.progress, turn.progress.edition
    is_open, set_open = ft.use_state(False)

    def open_it() -> None:
        shell.services.buzz()
        set_open(True)

    if not is_open:
        size = min(240, shell.layout.height / 3)
        closed = tappable(
            box_name(unlock.box), open_it, art.box(unlock.box, edition, size, False), ripple=False
        )
        cards = [
            ft.Container(height=shell.layout.height / 10),
            column(closed, horizontal_alignment=MIDDLE),
            _title(unlock, progress),
            body(_("Fetch the box, and tap it open."), 16, text_align=CENTRED),
        ]
        return keyed_screen("closed", turn.frame.draw(cards, [], _("Look inside"), open_it))
    size = min(140, shell.layout.height / 7)
    looks = (art.box(unlock.box, edition, size, is_open) for is_open in (False, True))
    # Its goals' pieces, and the cards of the map, stay in it until they are won.
    has_more = unlock.box in edition.taken_singly.values()
    inside = card(
        announced(heading(_("Take from Box {n}", n=unlock.box))),
        *pieces.piece_rows(unlock, progress),
        muted(_("Leave the rest in the box.")) if has_more else None,
    )
    head = [column(Reveal(*looks), horizontal_alignment=MIDDLE), _title(unlock, progress)]
    cards = [inside]
    for key in edition.boxes[unlock.box].gives:
        name, how = words_of(edition).achievement(key), body(pieces.how_played(key, progress))
        cards += (card(heading(name), how, _example(key, progress)), _CardPhoto(progress, key))
    if not turn.has_close:
        cards.append(BackupOffer(progress))
    # The whole step is replaced, so that the focus goes to its heading, above the contents.
    return keyed_screen("open", turn.frame.draw(head, cards, turn.onwards, go_on))


@component
def _Card(turn: Turn, unlock: Unlock, go_on: Action) -> ft.Control:
    shell, progress, edition = current(), turn.progress, turn.progress.edition
    is_card = unlock.prize is Prize.ACHIEVEMENT
    width, height = shell.layout.column_width, min(200, shell.layout.height / 5)
    to_come = {one.key for one in evening.unshown(shell.book, progress) if one is not unlock}
    picture = (
        village(progress, width, height, newest=unlock.key, without=to_come)
        if is_card
        else ft.Container(
            Drop(prize_picture(unlock, edition, height / LANDED_SCALE)), padding=height / 8
        )
    )
    taking = card(
        heading(_("Take from Box {n}", n=unlock.box)),
        *pieces.piece_rows(unlock, progress),
        muted(_("Leave the rest in the box.")),
    )
    head = [column(picture, horizontal_alignment=MIDDLE), _title(unlock, progress)]
    cards = [taking]
    if is_card:
        head.append(body(pieces.how_played(unlock.key, progress), 15, text_align=CENTRED))
        cards.append(_CardPhoto(progress, unlock.key))
        if example := _example(unlock.key, progress):
            cards.append(card(heading(_("How it is played")), example))
    return turn.frame.draw(head, cards, turn.onwards, go_on)


def _example(key: str, progress: Progress) -> ft.Control | None:
    width = current().layout.column_width - 2 * (CARD_PADDING + 2)
    return card_landscape(key, progress.edition, width)


def _title(unlock: Unlock, progress: Progress) -> ft.Control:
    return column(
        heading(explanations.prize(unlock, progress.edition), 26, level=1, text_align=CENTRED),
        apart(muted(explanations.why(unlock, progress), text_align=CENTRED)),
        spacing=0,
    )


@component
def _CardPhoto(progress: Progress, key: str) -> ft.Control:
    shell, campaign = current(), progress.campaign
    pick, in_gesture = use_photo_picker(partial(memories.set_card_photo, shell.book, campaign, key))
    width, name = shell.layout.column_width, words_of(progress.edition).achievement(key)
    return column(
        soft_button(_("Photograph our card"), pick, in_gesture=in_gesture),
        *(card_photo(one, name, width, width / 2) for one in campaign.photos_of_card(key).values()),
    )
