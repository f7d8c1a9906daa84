"""The preview of a file of games, and importing it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import importing
from companion.logbook.importing import Addition, Choices, FileGroup, Games, Plan
from companion.logbook.restoring import Contents
from companion.rules import limits
from companion.ui import text, theme
from companion.ui.guard import component, keyed
from companion.ui.screens.restoring import Restore
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext, said
from companion.ui.widgets import files
from companion.ui.widgets.basics import (
    body,
    bullets,
    button,
    card,
    chip,
    chips,
    heading,
    meter,
    muted,
    soft_button,
    tile,
)
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import buttons, panel, screen

LISTED = 20


def import_file(shell: Shell) -> ft.Control:
    opened = shell.navigation.carried
    if not isinstance(opened, Games | Contents):
        choose = files.OpenFile(_("Restore a backup or import games"), fill=theme.CARD)
        return screen(_("Import"), [choose])
    preview = _Import(shell, opened) if isinstance(opened, Games) else Restore(shell, opened)
    return ft.Stack([keyed(str(id(opened)), preview)], fit=ft.StackFit.EXPAND)


@component
def _Import(shell: Shell, file: Games) -> ft.Control:
    choices, set_choices = ft.use_state(Choices())
    written, set_written = ft.use_state(-1)
    # While the import is being written, the database is not read again.
    groups = ft.use_memo(shell.book.groups, [shell.drawing.version if written < 0 else None])
    plan = ft.use_memo(lambda: importing.preview(shell.book, file, choices), [choices, groups])

    async def show_progress(done: int, _of: int) -> None:
        set_written(done)
        await asyncio.sleep(0.01)

    async def apply() -> None:
        try:
            change = await importing.apply(shell.book, plan, show_progress)
        finally:
            set_written(-1)
        shell.navigation.go("/")
        shell.offer_undo(ngettext("{n} game imported.", "{n} games imported.", plan.games), change)

    def rename(key: str, name: str) -> None:
        set_choices(replace(choices, names={**choices.names, key: limits.clean_name(name)}))
        shell.panels.close()

    def source(group: FileGroup) -> ft.Control:
        others = dict.fromkeys((*(g.name for g in plan.groups), *(g.name for g in groups)))
        ask = partial(_GroupName, group, tuple(others)[:LISTED], partial(rename, group.key))
        detail = text.dotted(text.games(group.games), group.key if group.key != group.name else "")
        return tile(group.name, detail, partial(shell.panels.open, ask), leading="edit")

    if written >= 0:
        working = card(
            body(_("Importing: {n} of {all}", n=written, all=plan.games)),
            meter(written / plan.games),
        )
        return screen(_("Import"), [working], subtitle=file.name)
    remarks = [*map(said, plan.notes)]
    if plan.unknown_columns:
        remarks.append(
            _("Columns not understood: {names}", names=text.listed(plan.unknown_columns))
        )
    label = ngettext("Import {n} game", "Import {n} games", plan.games)
    return screen(
        _("Import"),
        [
            *_questions(plan, choices, set_choices),
            _listing(
                _("Will be added"), [_added(a) for a in plan.additions] or [_("Nothing new.")]
            ),
            card(
                heading(_("Groups in the file")),
                muted(_("Tap one to name it. Groups with the same name are merged.")),
                *map(source, plan.groups[: 3 * LISTED]),
                spacing=4,
            )
            if plan.groups
            else None,
        ],
        [_listing(_("Skipped"), [*map(said, plan.skipped)]), _listing(_("Good to know"), remarks)],
        subtitle=file.name,
        bottom=buttons(button(label, apply if plan.ready and plan.games else None, expand=1)),
    )


def _added(addition: Addition) -> str:
    values = {"games": text.games(len(addition.games)), "name": addition.campaign.name}
    if addition.seen is None:
        return _("{games} in the new group “{name}”", **values)
    if addition.filled:
        return _(
            "{games} in “{name}”, {n} of them filling games from paper", n=addition.filled, **values
        )
    return _("{games} after those of “{name}”", **values)


def _listing(title: str, lines: list[str]) -> ft.Control | None:
    more = muted(_("and {n} more", n=len(lines) - LISTED)) if len(lines) > LISTED else None
    return card(heading(title), bullets(lines[:LISTED]), more) if lines else None


def _questions(plan: Plan, choices: Choices, choose: Callable[[Choices], None]) -> list[ft.Control]:
    def ask(question: str, field: str, yes: str, no: str) -> ft.Control:
        def answer(label: str, value: bool) -> ft.Control:
            chosen = replace(choices, **{field: value})  # type: ignore[arg-type]
            return chip(label, getattr(choices, field) is value, partial(choose, chosen))

        return card(
            body(question),
            chips([answer(yes, True), answer(no, False)]),
            border=ft.Border.all(2, theme.GOLD),
        )

    questions = []
    if dates := plan.date_question:
        question = _("{place}: which date is “{text}”?", place=said(dates.place), text=dates.text)
        questions.append(
            ask(
                question,
                "day_first",
                text.short_date(dates.day_first),
                text.short_date(dates.month_first),
            )
        )
    if plan.paper_groups:
        question = _(
            "“{name}” was copied from paper. Which games are these?",
            name=text.listed(plan.paper_groups),
        )
        questions.append(ask(question, "earlier", _("The ones on the paper"), _("Later ones")))
    return questions


@component
def _GroupName(
    group: FileGroup, others: tuple[str, ...], rename: Callable[[str], None]
) -> ft.Control:
    typed = use_typed(group.name)
    return panel(
        _("Which group played these?"),
        text_field(_("Group name"), typed, lambda: rename(typed.text)),
        chips([chip(name, False, partial(rename, name)) for name in others if name != group.name]),
        soft_button(_("Use this name"), lambda: rename(typed.text)),
    )
