"""The gold card that asks the import's next question."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.importing import meanings
from companion.importing.choices import Choices, Option, Question
from companion.importing.plan import Plan
from companion.messages import Message
from companion.rules.edition.lines import OTHER
from companion.ui import text, theme
from companion.ui.screens.importing import columns
from companion.ui.screens.importing.row_sizes import KEY_EDGES, KEY_TEXT, key
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import CARD_PADDING, card, column, row
from companion.ui.widgets.buttons import soft_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.lettering import lines_of, text_width
from companion.ui.widgets.texts import body, muted

_MOST_ANSWERS = 40
_GAP = 6
_IN_VIEW = 3


class Prompt(NamedTuple):
    """A question, an offer or an unknown column, in the reader's language."""

    text: str
    detail: str
    options: Sequence[Option]


Answering = Callable[[Prompt, Option], None]


def label_of(option: Option) -> str:
    return said(option.label) if isinstance(option.label, Message) else option.label


def prompt_for(question: Question) -> Prompt:
    return Prompt(said(question.text), "", question.answers[:_MOST_ANSWERS])


def next_prompt(plan: Plan) -> Prompt | None:
    if asked := plan.questions or plan.offers:
        return prompt_for(asked[0])
    unknown = (n for n, one in enumerate(plan.source.columns) if one.is_unknown)
    return next((_unknown_column(plan, n) for n in unknown), None)


def _unknown_column(plan: Plan, number: int) -> Prompt:
    heading, cells = plan.source.columns[number].heading, columns.samples(plan, number)
    has_words = not all(cell[0].isdigit() for cell in cells)
    likely = (meanings.PLAYERS, meanings.GROUP) if has_words else (meanings.MINUTES, OTHER)
    options = [
        Option(columns.meaning_name(one, plan.source.edition), Choices(columns={heading: one}))
        for one in (*likely, meanings.REMARK, meanings.LEFT_OUT)
    ]
    # A column further right is not in view, so some of its cells are quoted.
    quoted = columns.examples(plan, number) if number >= _IN_VIEW else ""
    detail = _("It is kept in each game’s note, unless you choose.")
    question = _("What is “{column}”?", column=text.first_words(heading))
    return Prompt(question, f"{quoted}\n{detail}".strip(), options)


def prompt_card(prompt: Prompt, answer: Answering | None) -> ft.Control:
    """Draws a question with a key for each answer.

    Without `answer` it is dim and only holds its place.
    """
    labels = [*map(label_of, prompt.options)]
    size = current().layout.grown(KEY_TEXT)
    widths = [text_width(label, size, is_strong=True) + KEY_EDGES + _GAP for label in labels]
    room = current().layout.column_width - 2 * (CARD_PADDING + 2) + _GAP
    lines = lines_of(widths, room)
    # Keys of one width look calmer, where there is room for them.
    for across in (len(labels), 2):
        if max(widths) * across <= room and len(lines) >= len(labels) / across:
            widths = [room / across] * len(labels)
            lines = [range(n, min(n + across, len(labels))) for n in range(0, len(labels), across)]
            break

    def one(n: int) -> ft.Control:
        pick = partial(answer, prompt, prompt.options[n]) if answer else None
        return key(labels[n], pick, theme.CARD, expand=round(widths[n]))

    keys = (row(*map(one, line), spacing=_GAP) for line in lines)
    words = body(prompt.text, 16, weight=ft.FontWeight.W_600)
    return card(
        words,
        muted(prompt.detail) if prompt.detail else None,
        ft.Container(column(*keys, spacing=_GAP), padding=ft.Padding.only(top=6)),
        fill=theme.GOLD_SOFT,
        spacing=2,
        opacity=1 if answer else 0.5,
    )


def prompt_panel(prompt: Prompt, answer: Answering) -> ft.Control:
    answers = (soft_button(label_of(one), partial(answer, prompt, one)) for one in prompt.options)
    return panel(_("One question first"), body(prompt.text, 16), *answers)
