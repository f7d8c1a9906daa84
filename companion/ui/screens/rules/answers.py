"""One answer on the screen, for the rules and the first evening alike."""

import flet as ft

from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.ui import theme
from companion.ui.diagrams.card_landscape import card_landscape
from companion.ui.editions import words_of
from companion.ui.screens.rules.pairs import pairs
from companion.ui.screens.rules.questions import RulesQuestion
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import CARD_PADDING, apart, column, spoken
from companion.ui.widgets.texts import body, strong

# The room at each side of an answer, within its card.
SIDE = CARD_PADDING


def answer(question: RulesQuestion, edition: Edition) -> ft.Control:
    words, width = words_of(edition), current().layout.column_width - 2 * SIDE
    table = words.rules.table
    if table is None:
        return column(*paragraphs(*question.answer), spacing=10)
    return column(
        *paragraphs(*question.answer),
        _printed(said(question.printed)) if question.printed else None,
        question.picture(edition, table, width) if question.picture else None,
        pairs(question.examples, words, table, width) if question.examples else None,
        card_landscape(question.card, edition, width),
        *paragraphs(*question.afterwards),
        spacing=10,
    )


def paragraphs(*texts: Message) -> list[ft.Control]:
    return [apart(body(said(text))) for text in texts]


def _printed(note: str) -> ft.Control:
    title = _("The printed rulebook")
    face = column(strong(title, 14, theme.GOLD_TEXT), body(note, 13), spacing=2)
    box = ft.Container(face, bgcolor=theme.GOLD_SOFT, border_radius=14, padding=10)
    return spoken(f"{title}. {note}", box)
