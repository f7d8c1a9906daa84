"""The questions about the table. No answer is preset, and each is stored as it is given."""

from functools import partial

import flet as ft

from companion.logbook import evening
from companion.rules.campaign.progress import Progress
from companion.rules.evening.steps import OwedStep, TableQuestion, Task, answer_to
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.screens.evening.step_frame import titles
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.texts import body, strong


def questions_step(turn: Turn, step: OwedStep) -> ft.Control:
    progress, book = turn.progress, current().book
    notes = evening.notes_of(book, progress)
    asked = [question for question in step.questions if progress.outcome(question.game_id)]
    answers = {question: answer_to(question, progress, notes) for question in asked}
    # Many questions must fit a small screen together.
    is_roomy = len(asked) < 3

    def one(question: TableQuestion) -> ft.Control:
        name, words = _name_and_question(question, progress)

        def answer(label: str, is_yes: bool) -> ft.Control:
            async def give() -> None:
                # A quick tap on the next question builds on the last answer.
                await turn.note(evening.answer(book, current().latest(progress), question, is_yes))

            fill = theme.GOLD if answers[question] is is_yes else theme.SOFT
            tick = icon("check", theme.on(fill), 14) if fill == theme.GOLD else None
            return tappable(
                text.listed((label, name)),
                give,
                row(tick, strong(label, 15, theme.on(fill)), spacing=2, tight=True),
                selected=fill == theme.GOLD,
                expand=1 if is_roomy else None,
                bgcolor=fill,
                alignment=ft.Alignment.CENTER,
                width=62,
                height=54 if is_roomy else theme.TARGET,
            )

        size = 96 if len(asked) == 1 else 56
        picture = art.of(question.key, progress.edition, size, pale=question.task is Task.GOALS)
        said = column(
            strong(name, 18 if is_roomy else 15),
            body(words, 16 if is_roomy else 13) if words else None,
            spacing=0,
            expand=True,
        )
        face = row(picture if is_roomy else None, said, spacing=12)
        asking = spoken(text.listed((name, words)), face, expand=True)
        buttons = answer(_("No"), False), answer(_("Yes"), True)
        if is_roomy:
            return card(row(asking), row(*buttons), spacing=12)
        return card(row(asking, *buttons, spacing=6), padding=ft.Padding(12, 6, 8, 6))

    left = sum(answer is None for answer in answers.values())
    title = _("Look at your table")
    if step.task is Task.CARDS_PLAYED:
        title = _("Did you play a card that works only once?")
    waiting = ngettext("{n} answer to give", "{n} answers to give", left)
    return turn.frame.draw(
        [titles(title, _("The app cannot see this on the score sheet."))],
        [column(*map(one, asked), spacing=6)],
        waiting if left else turn.onwards,
        None if left else partial(turn.take, None),
    )


def _name_and_question(question: TableQuestion, progress: Progress) -> tuple[str, str]:
    """Returns the name of the card or goal, and what is asked about it."""
    name = words_of(progress.edition).achievement(question.key)
    if question.task is Task.CARDS_PLAYED:
        return name, ""
    if question.task is Task.CALLIGRAPHER:
        return name, _("Is his tile fully surrounded? That gives 1 more checkmark.")
    number = progress.campaign.number_of(question.game_id) or 0
    which = "" if number == len(progress.outcomes) else text.game_number(number)
    return text.dotted(name, which), explanations.question(question.key, progress.edition)
