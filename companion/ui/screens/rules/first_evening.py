"""For those who have never played: the pieces, the set-up and one turn, up to Play along."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.messages import Message
from companion.rules.campaign.progress import Progress
from companion.rules.editions import EDITIONS
from companion.rules.sheet.kit import Kit
from companion.ui import links, theme
from companion.ui.accent import quick_edition
from companion.ui.editions import words_of
from companion.ui.screens.rules import answers, examples, pieces, questions
from companion.ui.screens.rules.questions import Question
from companion.ui.screens.rules.rules_page import set_up_card
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets.basics import (
    button,
    card,
    heading,
    meter,
    soft_button,
    strong,
    tappable,
    tile,
)
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.frame import buttons, screen

_TITLE = 21


def first_evening(shell: Shell, progress: Progress) -> ft.Control:
    return _page(shell, progress.kit, progress)


def first_evening_without_group(shell: Shell) -> ft.Control:
    return _page(shell, Kit(quick_edition(shell)), None)


def _page(shell: Shell, kit: Kit, progress: Progress | None) -> ft.Control:
    navigation, steps = shell.navigation, _steps(kit)
    number = max(1, min(navigation.query_number("step", 1), len(steps)))
    is_first, is_last = number == 1, number == len(steps)
    play = partial(navigation.go, links.with_or_without_group(progress, kit.edition, "play"))

    def turn_to(step: int) -> None:
        shell.taps.turn_page()
        navigation.set_query(step=step)

    chips = edition_chips(
        EDITIONS.values() if is_first and not progress else (),
        kit.edition,
        lambda chosen: navigation.set_query(edition=chosen.key),
    )
    new_group = tile(
        _("New group"),
        _("Only a group keeps its scores and plays the campaign."),
        partial(navigation.go, "/new"),
        leading="players",
        fill=theme.CARD,
    )
    skip = tappable(_("Skip"), play, strong(_("Skip"), 15, theme.GREEN), padding=13)
    return screen(
        _("First game"),
        [
            meter(number / len(steps)),
            chips,
            steps[number - 1](),
            new_group if is_last and not progress else None,
        ],
        subtitle=_("Step {n} of {all}", n=number, all=len(steps)),
        actions=[] if is_last else [skip],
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

    def step(title: Message, question: Question, *first: Message) -> Callable[[], ft.Control]:
        told = replace(question, answer=(*first, *question.answer))
        return lambda: card(
            heading(said(title), _TITLE),
            answers.answer(told, kit.edition),
            padding=ft.Padding.symmetric(vertical=14, horizontal=answers.SIDE),
        )

    zone = Message("An objective counts its zone: the tiles that its terrain joins, edge to edge.")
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
            Message("Take turns. Everyone may advise, and the active player decides."),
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
