"""The small landscape that shows how a card is played."""

import flet as ft

from companion.rules.edition.edition import Edition
from companion.ui import theme
from companion.ui.diagrams.landscape_svg import CARD_WIDTH
from companion.ui.diagrams.on_screen import picture_of, scaled
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import said
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column, spoken
from companion.ui.widgets.texts import CENTRED, body

_PICTURE_HEIGHT = 116
_INSET = 7


def card_landscape(key: str, edition: Edition, width: float) -> ft.Control | None:
    """Draws a card's landscape above its caption. Returns None for a card that has none."""
    table = words_of(edition).rules.table
    if table is None or key not in table.card_landscapes:
        return None
    caption, description = table.card_landscapes[key]
    picture = picture_of(description, table)
    height = _PICTURE_HEIGHT * current().look.text_scale
    scale = min(height / picture.height, (width - 2 * _INSET) / picture.width)
    layers = [scaled(picture, scale)]
    if picture.card_at is not None:
        size, middle = CARD_WIDTH * scale, picture.card_at * scale
        left, top = middle.real - size / 2, middle.imag - size * art.RATIO / 2
        layers.insert(0, ft.Container(art.of(key, edition, size), left=left, top=top))
    words = body(said(caption), 13, text_align=CENTRED)
    face = column(ft.Stack(layers), words, spacing=2, horizontal_alignment=MIDDLE)
    box = ft.Container(face, bgcolor=theme.PAPER, border_radius=14, padding=_INSET, width=width)
    return spoken(said(caption), box)
