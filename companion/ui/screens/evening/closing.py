"""The close of an evening: all that is to be taken out, its memories, and what comes next."""

from functools import partial

import flet as ft

from companion.logbook import evening
from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.ui import explanations, links, text
from companion.ui.cards.group import standing
from companion.ui.cards.group.village import village
from companion.ui.cards.group.way_ahead import next_on_track
from companion.ui.cards.memories.photo_and_note import Memories
from companion.ui.cards.unlocks import pieces
from companion.ui.cards.unlocks.rewards import prize_picture
from companion.ui.screens.evening.backup_offer import BackupOffer
from companion.ui.screens.evening.step_frame import titles
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, card, column
from companion.ui.widgets.buttons import tick_box, tile
from companion.ui.widgets.texts import heading


def close(turn: Turn) -> ft.Control:
    shell, progress = current(), turn.progress
    outcome, width = progress.outcomes[-1], shell.layout.column_width
    game, taking = outcome.game, _take_out(progress)
    score = "" if game.total is None else str(game.total)
    facts = text.dotted(
        text.game_number(outcome.number), text.duration(game.minutes), text.listed(game.players)
    )
    head = [
        titles(text.dotted(score, standing.rank_or_blank(outcome)), facts),
        taking or column(village(progress, width, 170), horizontal_alignment=MIDDLE),
    ]
    cards = [
        Memories(progress, game, width, back_to="evening"),
        next_on_track(progress),
        BackupOffer(progress),
    ]
    go = shell.navigation.go
    again = (_("Play again"), partial(go, links.group(progress, "score")))
    return turn.frame.draw(
        head, cards, _("Done"), partial(go, links.group(progress)), instead_of_later=again
    )


def _take_out(progress: Progress) -> ft.Control | None:
    book = current().book
    ticked = evening.notes_of(book, progress).taken_out

    def one(unlock: Unlock) -> ft.Control:
        name = explanations.prize(unlock, progress.edition)
        if unlock.prize is not Prize.BOX:
            name = _("From Box {n}: {name}", n=unlock.box, name=name)
        return tile(
            name,
            pieces.pieces_in_short(unlock, progress),
            partial(evening.tick_off, book, progress, unlock),
            leading=prize_picture(unlock, progress.edition, 48),
            trailing=tick_box(unlock.name in ticked),
            toggled=unlock.name in ticked,
        )

    gains = sorted(evening.gained_tonight(book, progress), key=lambda u: u.prize is not Prize.BOX)
    rows = [*map(one, gains)]
    return card(heading(_("Take out for next time")), *rows, spacing=0) if rows else None
