"""The screen for groups that arrive: one question at a time, and then all that will happen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook.safekeeping.comparing import Preview
from companion.logbook.safekeeping.restore_choices import Choice, Decision, decide
from companion.rules.merge.conflicts import Answer, Conflict
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.screens.merge import questions
from companion.ui.screens.restoring import arrival_cards
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import CENTRED, body, heading, muted, strong

_Choose = Callable[[Decision, Choice], None]


@component
def Arrivals(
    title: str,
    preview: Preview,
    main: Callable[[list[Decision]], tuple[str, Action, str]],
    warning: ft.Control | None = None,
    footnote: str = "",
    back: str | None = None,
) -> ft.Control:
    """Asks each open question in turn, and then shows what will happen to the groups.

    `main` gives the main button's label and action, and any words that explain it.
    """
    chosen, set_chosen = ft.use_state(dict[str, Choice]())
    decisions = ft.use_memo(lambda: decide(preview, chosen), [preview, chosen])
    asked = [(one, conflict) for one in decisions for conflict in one.questions]

    def choose(one: Decision, choice: Choice) -> None:
        set_chosen(lambda now: {**now, one.arrival.campaign.id: choice})

    def step_back_to(number: int) -> Action | None:
        """Makes Back ask the question of that number again, if there is one."""
        step = partial(_answer, choose, *asked[number - 1]) if number else None
        current().navigation.step_back = step
        return step

    for n, (one, conflict) in enumerate(asked):
        if one.merged and conflict in one.merged.unanswered:
            thumbnails = {photo.name: photo.thumbnail for photo in preview.photos}
            question = questions.question_card(
                conflict, one.merged, partial(_answer, choose, one, conflict), thumbnails
            )
            previous = soft_button(_("Previous question"), step_back_to(n))
            return screen(
                title,
                [
                    warning,
                    arrival_cards.headline(one),
                    question,
                    previous if n else None,
                    _options(choose, one),
                ],
                subtitle=_("Question {n} of {all}", n=n + 1, all=len(asked)),
                back=back,
                page_key=str(n),
            )

    step_back_to(len(asked))
    verb, action, words = main(decisions)
    acts = any(one.changes_something for one in decisions)
    return screen(
        title,
        [
            warning,
            card(strong(words), fill=theme.GOLD_SOFT) if words else None,
            *_outcomes(choose, decisions),
            muted(footnote, text_align=CENTRED) if footnote else None,
        ],
        subtitle=_("Nothing changes until you tap {verb}", verb=verb) if acts else "",
        back=back,
        bottom=buttons(button(verb, action, expand=1)),
    )


def _outcomes(choose: _Choose, decisions: list[Decision]) -> list[ft.Control | None]:
    """Draws what will happen to each group, once every question is answered."""
    details, options = partial(_details, choose), partial(_options, choose)
    match decisions:
        case []:
            return [card(body(_("This file holds no group that can be read.")))]
        case [one]:
            # A group that is new here, and comes alone, leaves nothing to choose.
            rows, more = details(one), options(one) if one.arrival.here else None
            return [arrival_cards.hero(one), card(*rows) if rows else None, more]
    return [
        card(arrival_cards.headline(one), *details(one), options(one), spacing=4)
        for one in decisions
    ]


def _answer(
    choose: _Choose, one: Decision, conflict: Conflict, given: Answer | None = None
) -> None:
    """Notes the answer to a conflict. Without one, the question is asked again."""
    answers = {**one.choice.answers, conflict: given}
    choose(one, replace(one.choice, answers={k: v for k, v in answers.items() if v}))


def _options(choose: _Choose, one: Decision) -> ft.Control | None:
    return arrival_cards.other_options(
        one, lambda fate: choose(one, replace(one.choice, fate=fate))
    )


def _details(choose: _Choose, one: Decision) -> list[ft.Control]:
    given, ask_again = one.choice.answers, partial(_answer, choose, one)
    answers = [
        questions.answer_row(conflict, one.merged, given[conflict], partial(ask_again, conflict))
        for conflict in one.questions
        if one.merged
    ]
    named = [heading(_("Your answers")), *answers] if answers else []
    return [*arrival_cards.details(one), *named]
