"""Asking the players about a goal that the sheet cannot settle."""

from functools import partial

import flet as ft

from companion.logbook import unlocking
from companion.rules.campaign.progress import Outcome, Progress
from companion.ui import explanations, text, theme
from companion.ui.cards.changes.notices import report
from companion.ui.editions import words_of
from companion.ui.guard import keyed
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import card, row
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.texts import body, heading


def question_card(progress: Progress, outcome: Outcome, goal: str) -> ft.Control:
    async def answer(met: bool) -> None:
        shell = current()
        change = await unlocking.mark_by_hand(shell.book, progress, outcome.number, goal, met)
        report(_("Noted."), change, progress)

    asking = card(
        heading(
            text.dotted(
                words_of(progress.edition).achievement(goal), text.game_number(outcome.number)
            )
        ),
        body(explanations.question(goal, progress.edition)),
        row(
            soft_button(_("No"), partial(answer, False), expand=1),
            button(_("Yes"), partial(answer, True), expand=1),
        ),
        fill=theme.GOLD_SOFT,
    )
    # The next question takes this one's place, and must not take over a second tap on it.
    return keyed(f"{outcome.game.id} {goal}", asking)
