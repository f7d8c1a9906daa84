"""An unlock's pieces, and how it is played."""

import flet as ft

from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.ui import explanations, text
from companion.ui.cards.boxes import box_pieces
from companion.ui.cards.card_help import brings
from companion.ui.widgets.basics import tile


def _pieces(unlock: Unlock, progress: Progress) -> list[str]:
    if unlock.prize is Prize.BOX:
        return box_pieces(unlock.box, progress.edition)
    return [brings(unlock.key, progress) or explanations.prize(unlock, progress.edition)]


def piece_rows(unlock: Unlock, progress: Progress) -> list[ft.Control]:
    """Draws a row for each kind of piece that a box, card, heart or wooden piece brings."""
    return [tile(piece) for piece in _pieces(unlock, progress)]


def pieces_in_short(unlock: Unlock, progress: Progress) -> str:
    """Names all of an unlock's pieces in one line."""
    return text.listed(_pieces(unlock, progress))


def how_played(key: str, progress: Progress) -> str:
    """Says in one sentence how an achievement is played."""
    return explanations.effect(key, progress)
