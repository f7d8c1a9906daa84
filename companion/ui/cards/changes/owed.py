"""What an evening still owes: each step in a few words, and the tile that leads to them."""

from functools import partial

import flet as ft

from companion.logbook import evening
from companion.rules.campaign.destinations import must_place_first
from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.rules.evening.steps import QUESTIONS, OwedStep, Task
from companion.ui import explanations, links, text, theme
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import hexagon
from companion.ui.widgets.buttons import tile

# The screens of the next game, to which the steps can lead on.
SCREENS_AFTER = ("table", "score", "play")


def step_label(step: OwedStep, progress: Progress) -> str:
    """Labels the button that leads to a step. A box is named without its contents."""
    if step.unlock:
        return _unlock_label(step.unlock, progress)
    if step.task in QUESTIONS:
        return ngettext("Answer {n} question", "Answer {n} questions", len(step.questions))
    if step.task is Task.BLOSSOMS:
        return _("Spend blossoms")
    if step.task is Task.COLLECTOR:
        return _("Choose your first collector")
    return ngettext("Place {n} checkmark", "Place {n} checkmarks", progress.to_place)


def _unlock_label(unlock: Unlock, progress: Progress) -> str:
    if unlock.prize is Prize.BOX:
        return _("Open Box {n}", n=unlock.box)
    if unlock.prize is Prize.HEART:
        return _("Take a red heart")
    return _("Take {name}", name=explanations.prize(unlock, progress.edition))


def owed_tile(progress: Progress) -> ft.Control | None:
    """Leads to the steps that are owed. From a screen of the next game, they return to it."""
    shell = current()
    left = evening.steps_left(shell.book, progress)
    if not left:
        return None
    # Questions of every kind are counted together.
    questions = tuple(question for step in left for question in step.questions)
    labels = (step_label(step._replace(questions=questions), progress) for step in left)
    first, *rest = dict.fromkeys(labels)
    detail = _("Then: {things}", things=text.listed(rest)) if rest else ""
    if OwedStep(Task.BLOSSOMS) in left:
        why = _("You can spend these blossoms until you save the next game.")
    elif must_place_first(progress):
        why = _("Your checkmarks can open new goals for the next game.")
    else:
        why = ""
    here = shell.navigation.path.rpartition("/")[2]
    return tile(
        first,
        "\n".join(filter(None, (detail, why))) or _("Before your next game"),
        partial(shell.navigation.go, links.evening(progress, here * (here in SCREENS_AFTER))),
        leading=hexagon("flag", theme.GOLD, 44),
        fill=theme.GOLD_SOFT,
    )
