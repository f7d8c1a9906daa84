"""The Import screen: what the import would bring, its next question, and the file as a table."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, NamedTuple

import flet as ft

from companion.importing.choices import Choices, Option
from companion.importing.files import GamesFile
from companion.importing.plan import Plan
from companion.logbook import importing
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.restoring import read_link
from companion.messages import Message, Refusal
from companion.ui import theme
from companion.ui.guard import component, keyed_screen
from companion.ui.page.notices import Action
from companion.ui.screens.importing import question_card
from companion.ui.screens.importing.columns import Choose
from companion.ui.screens.importing.outcome import outcome
from companion.ui.screens.importing.question_card import Answering, Prompt
from companion.ui.screens.importing.reading_options import options_card
from companion.ui.screens.importing.table import Table
from companion.ui.screens.restoring.restoring import Restore
from companion.ui.sharing import opening, two_phones
from companion.ui.shell import Shell
from companion.ui.text import _, and_more, ngettext, said
from companion.ui.widgets.basics import apart, bullets, card, column, meter
from companion.ui.widgets.buttons import button, chip, chips, tile
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import body, heading, muted, strong

_MOST_LINES = 20
_NOTHING_SHARED = Message(
    "No file or campaign link has arrived. Share it again, or choose it here."
)


class _Step(NamedTuple):
    """One of the player's choices, with the prompt and the option that it came from."""

    choices: Choices
    asked: tuple[Prompt, Option] | None = None


@dataclass
class _Top:
    """The cards above the table as they were last drawn."""

    height: float | None = None
    prompt: Prompt | None = None


def import_file(shell: Shell) -> ft.Control:
    link, is_shared = shell.navigation.query.get("campaign"), "shared" in shell.navigation.query
    take = partial(shell.tasks.later, partial(_open_shared, shell))
    ft.use_effect(lambda: take() if is_shared else None, [is_shared])
    opened = ft.use_memo(lambda: None if link is None else _link_or_refusal(link), [link])
    opened = shell.navigation.carried or opened
    if not isinstance(opened, GamesFile | Contents):
        return _another_file(opened if isinstance(opened, Refusal) else None)
    preview = _Import(shell, opened) if isinstance(opened, GamesFile) else Restore(shell, opened)
    return keyed_screen(str(id(opened)), preview)


async def _open_shared(shell: Shell) -> None:
    """Opens the file that another app has shared to this one. See assets/web/shared-file.js."""
    # It can be taken only once, so a reload must not ask for it again.
    shell.navigation.go("/import")
    if file := shell.link.is_open and await shell.link.ask("shared"):
        await opening.open_held(file)
    else:
        raise Refusal(_NOTHING_SHARED)


def _another_file(refusal: Refusal | None, go_back: Callable[[], None] | None = None) -> ft.Control:
    return screen(
        _("Import"),
        [
            card(
                body(said(refusal.message)),
                muted(_("Nothing has been changed or erased.")),
                button(_("Take my last choice back"), go_back) if go_back else None,
                fill=theme.RED_SOFT,
            )
            if refusal
            else None,
            opening.OpenFile(_("Restore a backup or import games"), fill=theme.CARD),
            two_phones.scan_tile(fill=theme.CARD),
            opening.paste_link(fill=theme.CARD),
        ],
    )


def _link_or_refusal(link: str) -> object:
    try:
        return read_link(f"campaign={link}")
    except Refusal as refusal:
        return refusal


def _plan_or_refusal(shell: Shell, file: GamesFile, choices: Choices) -> Plan | Refusal:
    try:
        return importing.preview(shell.book, file, choices)
    except Refusal as refusal:
        return refusal


@component
def _Import(shell: Shell, file: GamesFile) -> ft.Control:
    steps, set_steps = ft.use_state(tuple[_Step, ...]())
    written, set_written = ft.use_state(-1)
    top = ft.use_memo(_Top, [])
    choices = reduce(Choices.then, (step.choices for step in steps), Choices())
    # While the import is being written, the database is not read again.
    groups = ft.use_memo(shell.book.groups, [shell.drawing.version if written < 0 else None])
    plan = ft.use_memo(lambda: _plan_or_refusal(shell, file, choices), [choices, groups])
    if isinstance(plan, Refusal):
        return _another_file(plan, partial(set_steps, steps[:-1]) if steps else None)
    if written >= 0:
        working = card(
            body(_("Importing: {n} of {all}", n=written, all=plan.games)),
            meter(written / max(1, plan.games + plan.corrected)),
        )
        return screen(_("Import"), [working], subtitle=file.name)

    def keep(change: Callable[[tuple[_Step, ...]], tuple[_Step, ...]]) -> None:
        set_steps(change)
        shell.panels.close()
        # A double tap neither answers the next question nor takes its own tick back.
        shell.taps.turn_page()

    def choose(chosen: Choices, asked: tuple[Prompt, Option] | None = None) -> None:
        keep(lambda now: (*now, _Step(chosen, asked)))

    def answer(prompt: Prompt, option: Option) -> None:
        choose(option.choices, (prompt, option))

    def tick(row: str, is_on: bool) -> None:
        choose(Choices(ticks={row: is_on}))

    def leave_totals() -> None:
        keep(lambda now: tuple(step for step in now if step.choices.correct is None))

    is_ticking = bool(steps and steps[-1].choices.ticks and not steps[-1].asked)
    prompt = question_card.next_prompt(plan)
    top.prompt = prompt or (top.prompt if is_ticking else None)
    above = _cards_above_table(
        top,
        is_ticking,
        outcome(plan, groups, choose),
        top.prompt and question_card.prompt_card(top.prompt, answer if prompt else None),
        _corrections(plan, choices, choose, leave_totals),
    )
    table = Table(plan, choose, tick) if plan.rows else None
    below = [_remarks(plan), _answers(steps, set_steps), options_card(plan, choose)]
    cards = ([above, *below], [table]) if shell.layout.columns > 1 else ([above, table], below)
    main = _main_button(shell, plan, answer, partial(_apply, shell, plan, set_written))
    return screen(_("Import"), *cards, subtitle=file.name, bottom=buttons(main))


def _cards_above_table(top: _Top, is_ticking: bool, *cards: ft.Control | None) -> ft.Control:
    """Stacks the cards.

    While rows are being ticked they keep their height, so the table stays put.
    """

    def measure(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        top.height = event.height

    height = top.height if is_ticking else None
    content = column(*map(apart, cards), spacing=10, scroll=ft.ScrollMode.AUTO if height else None)
    return ft.Container(content, height=height, on_size_change=measure)


def _main_button(shell: Shell, plan: Plan, answer: Answering, apply: Action) -> ft.Control:
    if plan.questions:
        # The question's card may be out of view.
        ask = partial(
            question_card.prompt_panel, question_card.prompt_for(plan.questions[0]), answer
        )
        return button(_("One question first"), partial(shell.panels.open, ask), expand=1)
    label = _("Done")
    if plan.games:
        label = ngettext("Import {n} game", "Import {n} games", plan.games)
    elif plan.corrected:
        label = ngettext("Correct {n} game", "Correct {n} games", plan.corrected)
    return button(label, apply, expand=1)


async def _apply(shell: Shell, plan: Plan, set_written: Callable[[int], None]) -> None:
    async def show_progress(done: int, _of: int) -> None:
        set_written(done)
        await asyncio.sleep(0.01)

    try:
        change = await importing.apply(shell.book, plan, show_progress if plan.additions else None)
    finally:
        set_written(-1)
    shell.navigation.go("/")
    imported = ngettext("{n} game imported.", "{n} games imported.", plan.games)
    corrected = ngettext("{n} game corrected.", "{n} games corrected.", plan.corrected)
    done = (imported if plan.games else "", corrected if plan.corrected else "")
    if any(done):
        shell.offer_undo(" ".join(filter(None, done)), change)


def _answers(
    steps: tuple[_Step, ...], keep: Callable[[tuple[_Step, ...]], None]
) -> ft.Control | None:
    """Lists the answers given. Changing one takes back the later ones, which may rest on it."""
    given = [
        tile(
            question_card.label_of(step.asked[1]),
            step.asked[0].text,
            partial(keep, (*steps[:n], *(later for later in steps[n:] if not later.asked))),
            trailing=strong(_("Change"), 14, theme.GREEN),
            says=_("Change"),
        )
        for n, step in enumerate(steps)
        if step.asked
    ]
    return card(heading(_("Your answers")), *given, spacing=0) if given else None


def _corrections(plan: Plan, choices: Choices, choose: Choose, leave: Action) -> ft.Control | None:
    if not plan.corrections:
        return None
    answers = [
        chip(label, choices.correct is value, partial(choose, Choices(correct=value)))
        for label, value in ((_("Correct"), True), (_("Add as new"), False))
    ]
    return card(
        heading(_("Changed totals")),
        bullets(_shortened([said(one.described) for one in plan.corrections])),
        chips([*answers, chip(_("Leave as it is"), choices.correct is None, leave)]),
    )


def _remarks(plan: Plan) -> ft.Control | None:
    remarks = [*map(said, plan.notes)]
    if any(addition.keeps_progress for addition in plan.additions):
        remarks.append(_("You keep everything that you have unlocked."))
    return card(heading(_("Good to know")), bullets(_shortened(remarks))) if remarks else None


def _shortened(lines: list[str]) -> list[str]:
    rest = and_more(len(lines) - _MOST_LINES)
    return [*lines[:_MOST_LINES], rest] if rest else lines
