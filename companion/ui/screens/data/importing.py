"""The Import screen: the outcome, then any question, then the detail."""

import asyncio
from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

import flet as ft

from companion.exchange.choices import Answer, Choices, Question
from companion.logbook.imports import importing
from companion.logbook.imports.appending import Addition
from companion.logbook.imports.plan import Plan
from companion.logbook.imports.reading import Games
from companion.logbook.safekeeping.restoring import Contents, read_link
from companion.messages import Message, Refusal
from companion.ui import text, theme
from companion.ui.cards import files
from companion.ui.guard import component, keyed
from companion.ui.screens.data.import_details import LISTED, what_is_what, where_to
from companion.ui.screens.data.import_rows import WhichRows
from companion.ui.screens.data.restoring import Restore
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext, said
from companion.ui.widgets.basics import (
    apart,
    body,
    bullets,
    button,
    card,
    chip,
    chips,
    column,
    heading,
    hexagon,
    meter,
    muted,
    row,
    soft_button,
    strong,
    tile,
)
from companion.ui.widgets.frame import buttons, screen

# So many groups are named in the outcome.
_LEADING = 3


class _Step(NamedTuple):
    """One of the player's choices, with the question and answer that it came from."""

    choices: Choices
    asked: tuple[Question, Answer] | None = None


def import_file(shell: Shell) -> ft.Control:
    link = shell.navigation.query.get("campaign")
    opened = ft.use_memo(lambda: None if link is None else _linked(link), [link])
    opened = shell.navigation.carried or opened
    if not isinstance(opened, Games | Contents):
        return _another_file(opened if isinstance(opened, Refusal) else None)
    preview = _Import(shell, opened) if isinstance(opened, Games) else Restore(shell, opened)
    return ft.Stack([keyed(str(id(opened)), preview)], fit=ft.StackFit.EXPAND)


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
            files.OpenFile(_("Restore a backup or import games"), fill=theme.CARD),
            files.paste_link(fill=theme.CARD),
        ],
    )


def _linked(link: str) -> object:
    try:
        return read_link(f"campaign={link}")
    except Refusal as refusal:
        return refusal


def _previewed(shell: Shell, file: Games, choices: Choices) -> Plan | Refusal:
    try:
        return importing.preview(shell.book, file, choices)
    except Refusal as refusal:
        return refusal


@component
def _Import(shell: Shell, file: Games) -> ft.Control:
    steps, set_steps = ft.use_state(tuple[_Step, ...]())
    written, set_written = ft.use_state(-1)
    choices = reduce(Choices.then, (step.choices for step in steps), Choices())
    # While the import is being written, the database is not read again.
    groups = ft.use_memo(shell.book.groups, [shell.drawing.version if written < 0 else None])
    plan = ft.use_memo(lambda: _previewed(shell, file, choices), [choices, groups])
    if isinstance(plan, Refusal):
        return _another_file(plan, partial(set_steps, steps[:-1]) if steps else None)

    def choose(chosen: Choices, asked: tuple[Question, Answer] | None = None) -> None:
        set_steps(lambda now: (*now, _Step(chosen, asked)))
        shell.panels.close()

    def take_back(field: str) -> None:
        set_steps(tuple(step for step in steps if field not in step.choices.given()))

    async def show_progress(done: int, _of: int) -> None:
        set_written(done)
        await asyncio.sleep(0.01)

    async def apply(plan: Plan) -> None:
        try:
            change = await importing.apply(shell.book, plan, show_progress)
        finally:
            set_written(-1)
        shell.navigation.go("/")
        imported = ngettext("{n} game imported.", "{n} games imported.", plan.games)
        corrected = ngettext("{n} game corrected.", "{n} games corrected.", plan.corrected)
        done = (imported if plan.games else "", corrected if plan.corrected else "")
        shell.offer_undo(" ".join(filter(None, done)), change)

    if written >= 0:
        working = card(
            body(_("Importing: {n} of {all}", n=written, all=plan.games)),
            meter(written / (plan.games + plan.corrected)),
        )
        return screen(_("Import"), [working], subtitle=file.name)
    label = ngettext("Import {n} game", "Import {n} games", plan.games)
    if plan.corrected and not plan.games:
        label = ngettext("Correct {n} game", "Correct {n} games", plan.corrected)
    is_ready = plan.additions and not plan.questions
    return screen(
        _("Import"),
        [
            _outcome(plan),
            _question(plan.questions[0], choose) if plan.questions else None,
            _answers(steps, set_steps),
            _corrections(plan, choices, choose, partial(take_back, "correct")),
            _remarks(plan),
            where_to(plan, groups, choose),
        ],
        [what_is_what(plan, choose), WhichRows(plan, choose) if plan.rows else None],
        subtitle=file.name,
        bottom=buttons(button(label, partial(apply, plan) if is_ready else None, expand=1)),
    )


def _outcome(plan: Plan) -> ft.Control:
    added = [addition for addition in plan.additions if addition.games]
    lines = [_added(one, with_boxes=not plan.questions) for one in added[:_LEADING]]
    if not lines:
        nothing = _("Nothing new.") if plan.known else _("No games were found in this file.")
        lines = [_("One question first") if plan.questions else nothing]
    left_out = len(plan.rows) - plan.games - plan.known
    detail = text.dotted(
        ngettext("and {n} more", "and {n} more", len(added) - _LEADING)
        if len(added) > _LEADING
        else "",
        ngettext("{n} is here already", "{n} are here already", plan.known) if plan.known else "",
        ngettext("{n} row is left out", "{n} rows are left out", left_out)
        if left_out and added
        else "",
    )
    more = apart(muted(detail, 14) if detail else None)
    words = column(*(heading(line, 18) for line in lines), more, spacing=4, expand=True)
    face = hexagon(plan.games, theme.GREEN if plan.games else theme.SAND, 52)
    return card(row(face, words, spacing=12), fill=theme.SOFT)


def _added(addition: Addition, with_boxes: bool) -> str:
    values = {"games": text.games(len(addition.games)), "name": addition.campaign.name}
    line = _("{games} for {name}", **values)
    if not (with_boxes and (boxes := addition.boxes)):
        return line
    return ngettext(
        "{games}, Box {boxes} opens",
        "{games}, Boxes {boxes} open",
        len(boxes),
        games=line,
        boxes=text.listed(map(str, boxes)),
    )


def _asking(*controls: ft.Control | None) -> ft.Control:
    return card(*controls, border=ft.Border.all(2, theme.GOLD))


def _label(answer: Answer) -> str:
    return said(answer.label) if isinstance(answer.label, Message) else answer.label


def _question(
    question: Question, choose: Callable[[Choices, tuple[Question, Answer]], None]
) -> ft.Control:
    answers = (
        soft_button(_label(answer), partial(choose, answer.choices, (question, answer)))
        for answer in question.answers[: 2 * LISTED]
    )
    return _asking(body(said(question.text), 16), *answers)


def _answers(
    steps: tuple[_Step, ...], keep: Callable[[tuple[_Step, ...]], None]
) -> ft.Control | None:
    """Later questions may rest on an answer, so taking it back takes theirs back too."""
    given = [
        tile(
            _label(step.asked[1]),
            said(step.asked[0].text),
            partial(keep, (*steps[:n], *(later for later in steps[n:] if not later.asked))),
            trailing=strong(_("Change"), 14, theme.GREEN),
            says=_("Change"),
        )
        for n, step in enumerate(steps)
        if step.asked
    ]
    return card(*given, spacing=0) if given else None


def _corrections(
    plan: Plan, choices: Choices, choose: Callable[[Choices], None], leave: Callable[[], None]
) -> ft.Control | None:
    if not plan.corrections:
        return None
    answers = [
        chip(label, choices.correct is value, partial(choose, Choices(correct=value)))
        for label, value in ((_("Correct"), True), (_("Add as new"), False))
    ]
    return _asking(
        heading(_("Changed totals")),
        bullets(_first([said(one.described) for one in plan.corrections])),
        chips([*answers, chip(_("Leave as it is"), choices.correct is None, leave)]),
    )


def _remarks(plan: Plan) -> ft.Control | None:
    remarks = [*map(said, plan.notes)]
    if any(addition.keeps_progress for addition in plan.additions):
        remarks.append(_("The corrections take nothing back: your progress is kept."))
    return card(heading(_("Good to know")), bullets(_first(remarks))) if remarks else None


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - LISTED
    return [*lines[:LISTED], ngettext("and {n} more", "and {n} more", more)] if more > 0 else lines
