"""The preview of a file of games, and importing it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import importing
from companion.logbook.importing import Addition, Choices, FileGroup, Games, Plan
from companion.logbook.restoring import Contents, read_link
from companion.messages import Refusal
from companion.rules import limits
from companion.rules.edition import Edition
from companion.rules.editions import edition_of
from companion.ui import text, theme
from companion.ui.guard import component, keyed
from companion.ui.screens.import_games import GameList, column_card, meaning_name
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
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import buttons, panel, screen

LISTED = 20


def import_file(shell: Shell) -> ft.Control:
    link = shell.navigation.query.get("campaign")
    opened = ft.use_memo(lambda: None if link is None else _linked(link), [link])
    opened = shell.navigation.carried or opened
    if not isinstance(opened, Games | Contents):
        return screen(
            _("Import"),
            [
                card(
                    body(said(opened.message)),
                    muted(_("Nothing has been changed or erased.")),
                    fill=theme.RED_SOFT,
                )
                if isinstance(opened, Refusal)
                else None,
                files.OpenFile(_("Restore a backup or import games"), fill=theme.CARD),
                files.paste_link(fill=theme.CARD),
            ],
        )
    preview = _Import(shell, opened) if isinstance(opened, Games) else Restore(shell, opened)
    return ft.Stack([keyed(str(id(opened)), preview)], fit=ft.StackFit.EXPAND)


def _linked(link: str) -> object:
    try:
        return read_link(f"campaign={link}")
    except Refusal as refusal:
        return refusal


@component
def _Import(shell: Shell, opened: Games) -> ft.Control:
    file, set_file = ft.use_state(opened)
    choices, set_choices = ft.use_state(Choices())
    written, set_written = ft.use_state(-1)
    # While the import is being written, the database is not read again.
    groups = ft.use_memo(shell.book.groups, [shell.drawing.version if written < 0 else None])
    plan = ft.use_memo(
        lambda: importing.preview(shell.book, file, choices), [id(file), choices, groups]
    )

    async def show_progress(done: int, _of: int) -> None:
        set_written(done)
        await asyncio.sleep(0.01)

    async def apply() -> None:
        try:
            change = await importing.apply(shell.book, plan, show_progress)
        finally:
            set_written(-1)
        shell.navigation.go("/")
        imported = ngettext("{n} game imported.", "{n} games imported.", plan.games)
        corrected = ngettext("{n} game corrected.", "{n} games corrected.", plan.corrected)
        done = (imported if plan.games else "", corrected if plan.corrected else "")
        shell.offer_undo(" ".join(filter(None, done)), change)

    def explain(heading: str, meaning: str) -> None:
        set_file(importing.with_column(file, heading, meaning))
        shell.panels.close()

    def read_as(edition: Edition) -> None:
        set_file(importing.as_edition(file, edition))
        set_choices(Choices())

    def toggle(row: str) -> None:
        set_choices(lambda now: replace(now, left_out=now.left_out ^ {row}))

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
            meter(written / (plan.games + plan.corrected)),
        )
        return screen(_("Import"), [working], subtitle=file.name)
    editions = {*importing.editions_in(opened), *(edition_of(group.edition) for group in groups)}
    remarks = [*map(said, plan.notes)]
    if plan.unknown_columns:
        remarks.append(
            _("Columns not understood: {names}", names=text.listed(plan.unknown_columns))
        )
    if any(addition.keeps_progress for addition in plan.additions):
        remarks.append(_("The corrections take nothing back: your progress is kept."))
    label = ngettext("Import {n} game", "Import {n} games", plan.games)
    if plan.corrected and not plan.games:
        label = ngettext("Correct {n} game", "Correct {n} games", plan.corrected)
    added = [_added(addition) for addition in plan.additions if addition.games]
    nothing = _("Nothing new.") if plan.groups else _("No games were found in this file.")
    return screen(
        _("Import"),
        [
            None if file.source.names_editions else edition_chips(editions, file.edition, read_as),
            _column_question(plan, file, explain),
            *_questions(plan, choices, set_choices),
            _ties(plan, choices, set_choices),
            _corrections(plan, choices, set_choices),
            _listing(_("Good to know"), remarks),
            None if plan.column_question else _listing(_("Will be added"), added or [nothing]),
            card(
                heading(_("Groups in the file")),
                muted(_("Tap one to name it. Groups with the same name are merged.")),
                *map(source, plan.groups[: 3 * LISTED]),
                spacing=4,
            )
            if plan.groups
            else None,
        ],
        [
            GameList(plan, toggle) if plan.games or plan.left_out else None,
            _listing(_("Skipped"), [*map(said, plan.skipped)]),
            column_card(plan, file.edition, explain),
        ],
        subtitle=file.name,
        bottom=buttons(button(label, apply if plan.ready and plan.additions else None, expand=1)),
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


def _asking(*controls: ft.Control) -> ft.Control:
    return card(*controls, border=ft.Border.all(2, theme.GOLD))


def _column_question(
    plan: Plan, file: Games, explain: Callable[[str, str], None]
) -> ft.Control | None:
    if (asked := plan.column_question) is None:
        return None
    answers = [
        chip(meaning_name(meaning, file.edition), False, partial(explain, asked.heading, meaning))
        for meaning in asked.answers
    ]
    return _asking(body(said(asked.question)), chips(answers))


def _corrections(
    plan: Plan, choices: Choices, choose: Callable[[Choices], None]
) -> ft.Control | None:
    def line(one: importing.Correction) -> str:
        return _(
            "Game {n} of “{name}” has {old}, and the file now says {new}.",
            n=one.campaign.number_of(one.game.id),
            name=one.campaign.name,
            old=one.game.total or 0,
            new=one.play.game.total or 0,
        )

    def answer(label: str, value: bool | None) -> ft.Control:
        return chip(
            label, choices.correct is value, partial(choose, replace(choices, correct=value))
        )

    if not plan.corrections:
        return None
    answers = ((_("Correct"), True), (_("Add as new"), False), (_("Leave as it is"), None))
    lines = _first([*map(line, plan.corrections)])
    return _asking(
        heading(_("Changed totals")), bullets(lines), chips([answer(*a) for a in answers])
    )


def _questions(plan: Plan, choices: Choices, choose: Callable[[Choices], None]) -> list[ft.Control]:
    def ask(question: str, field: str, yes: str, no: str) -> ft.Control:
        def answer(label: str, value: bool) -> ft.Control:
            chosen = replace(choices, **{field: value})  # type: ignore[arg-type]
            return chip(label, getattr(choices, field) is value, partial(choose, chosen))

        return _asking(body(question), chips([answer(yes, True), answer(no, False)]))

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


def _ties(plan: Plan, choices: Choices, choose: Callable[[Choices], None]) -> ft.Control | None:
    def line(tie: importing.Tie) -> str:
        return _(
            "“{name}” has a game of {total} already.",
            name=tie.campaign.name,
            total=tie.play.game.total,
        )

    def answer(label: str, is_new: bool) -> ft.Control:
        is_taken = all(tie.is_new is is_new for tie in plan.ties)
        return chip(label, is_taken, partial(choose, replace(choices, ties_are_new=is_new)))

    if not plan.ties:
        return None
    n = len(plan.ties)
    new, same = (
        ngettext("A new game", "New games", n),
        ngettext("The same game", "The same games", n),
    )
    return _asking(
        heading(_("Same score, no date")),
        bullets(_first([*map(line, plan.ties)])),
        chips([answer(new, True), answer(same, False)]),
    )


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - LISTED
    return [*lines[:LISTED], _("and {n} more", n=more)] if more > 0 else lines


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
