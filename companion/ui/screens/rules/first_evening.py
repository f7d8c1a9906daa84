"""For those who have never played: the pieces, the set-up and one turn, up to a group's game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import groups
from companion.messages import Message
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition
from companion.rules.editions import EDITIONS
from companion.rules.sheet.kit import Kit
from companion.ui import links, theme
from companion.ui.accent import quick_edition
from companion.ui.cards.group.new_group import Naming, use_naming
from companion.ui.cards.group.unsaved_form import use_question_on_back
from companion.ui.editions import pictures_of, words_of
from companion.ui.page.notices import Action
from companion.ui.screens.rules import answers, examples, pieces, questions
from companion.ui.screens.rules.questions import RulesQuestion
from companion.ui.screens.rules.rules_page import set_up_card
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, meter, row
from companion.ui.widgets.buttons import button, soft_button, tappable
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.speech import announced, introduced
from companion.ui.widgets.texts import body, heading, strong

_TITLE = 21


def first_evening(shell: Shell, progress: Progress) -> ft.Control:
    play = partial(shell.navigation.go, links.group(progress, "play"))
    return _page(shell, _steps(progress.kit), play, skip=play)


def first_evening_without_group(shell: Shell) -> ft.Control:
    """Shows the first evening, with a last step that makes a group, so that the game counts."""
    edition, naming = quick_edition(shell), use_naming(shell)

    async def play() -> None:
        group = await groups.create_group(shell.book, naming.name.text, naming.names, (), edition)
        shell.navigation.go(links.group_by_id(group, "play"))

    guard = use_question_on_back(naming.is_changed, _("Create"), play)
    steps = _steps(Kit(edition))
    steps.append(partial(_your_group, naming, edition, play, guard))
    chips = edition_chips(
        EDITIONS.values(), edition, lambda chosen: shell.navigation.set_query(edition=chosen.key)
    )
    return _page(shell, steps, play, partial(_turn_to, shell, len(steps)), chips)


def _your_group(naming: Naming, edition: Edition, play: Action, guard: Action) -> ft.Control:
    scenery = (art.drawing(name, 76) for name in pictures_of(edition).scenery[:3])
    return card(
        row(*scenery, spacing=4, alignment=ft.MainAxisAlignment.CENTER),
        announced(heading(_("What is your group called?"), _TITLE)),
        body(_("You need a group to keep your scores and play the campaign.")),
        *naming.fields(edition, play, guard),
        spacing=14,
    )


def _turn_to(shell: Shell, step: int) -> None:
    shell.taps.turn_page()
    shell.navigation.set_query(step=step)


def _page(
    shell: Shell,
    steps: list[Callable[[], ft.Control]],
    play: Action,
    skip: Action,
    editions: ft.Control | None = None,
) -> ft.Control:
    """Draws the step that the address names. The `editions` are offered on the first."""
    number = max(1, min(shell.navigation.query_number("step", 1), len(steps)))
    is_first, is_last = number == 1, number == len(steps)
    turn_to = partial(_turn_to, shell)
    skipping = tappable(_("Skip"), skip, strong(_("Skip"), 15, theme.GREEN), padding=13)
    where = _("Step {n} of {all}", n=number, all=len(steps))
    step = introduced(where, steps[number - 1]())
    return screen(
        _("First game"),
        [meter(number / len(steps)), editions if is_first else None, step],
        subtitle=where,
        actions=[] if is_last else [skipping],
        bottom=buttons(
            None
            if is_first
            else soft_button(_("Previous"), partial(turn_to, number - 1), expand=2),
            button(_("Play along"), play, expand=3)
            if is_last
            else button(_("Next"), partial(turn_to, number + 1), expand=3),
        ),
        page_key=str(number),
    )


def _steps(kit: Kit) -> list[Callable[[], ft.Control]]:
    asked, table = questions.by_key(kit), words_of(kit.edition).rules.table
    if table is None:
        return [partial(set_up_card, kit)]

    def step(title: Message, question: RulesQuestion, *first: Message) -> Callable[[], ft.Control]:
        told = replace(question, answer=(*first, *question.answer))
        return lambda: card(
            announced(heading(said(title), _TITLE)),
            answers.answer(told, kit.edition),
            padding=ft.Padding.symmetric(vertical=14, horizontal=answers.SIDE),
        )

    zone = Message(
        "A zone is tiles of one terrain that join edge to edge. An objective counts the tiles in "
        "its zone."
    )
    completing = (
        Message(
            "When a zone has exactly as many tiles as its marker shows, the objective is "
            "completed and you win the marker."
        ),
        Message("If the zone grows too large, or is closed too small, the objective fails."),
    )
    ready = Message(
        "Play along tells you which tile to draw and keeps track of your markers. At the end, it "
        "helps you count the score."
    )
    return [
        step(Message("Build a landscape together"), asked["aim"]),
        step(Message("The pieces"), asked["box"]),
        lambda: set_up_card(kit, pieces.laid_out(kit.edition, table), _TITLE),
        step(
            Message("Your turn: draw a tile"),
            asked["draw"],
            Message("Take turns. Everyone may help, but the player whose turn it is decides."),
        ),
        step(Message("Your turn: place it"), asked["edges"]),
        step(
            Message("Your turn: place an objective"),
            replace(asked["objective"], examples=examples.PLACING[:2]),
            zone,
        ),
        step(
            Message("Your turn: check the objectives"),
            replace(asked["fail"], answer=completing),
        ),
        step(
            Message("Ready to play"),
            replace(asked["aim"], answer=(), afterwards=(ready,)),
            Message("The game ends when you have to draw a landscape tile and there is none left."),
            *asked["more"].answer,
        ),
    ]
