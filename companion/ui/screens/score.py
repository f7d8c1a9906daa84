"""The score sheet: for the next game, a past game, or a quick game outside any campaign."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.logbook import correcting, preferences, scoring
from companion.logbook.book import DraftKey
from companion.messages import Message, Refusal
from companion.rules import base_game as base
from companion.rules.kit import Kit
from companion.rules.progress import Outcome, Progress
from companion.rules.ranks import rank_for
from companion.rules.sheet import Sheet
from companion.ui import explanations, links, names, text, theme
from companion.ui.guard import component, memo
from companion.ui.sheet import cards, picker
from companion.ui.sheet.details import Details
from companion.ui.sheet.editor import Editor, use_editor
from companion.ui.shell import Action, Shell, Signal
from companion.ui.text import _
from companion.ui.widgets.basics import (
    button,
    card,
    column,
    icon,
    icon_button,
    muted,
    row,
    soft_button,
    spoken,
    strong,
    tile,
)
from companion.ui.widgets.choices import add_on_switches
from companion.ui.widgets.frame import menu, screen
from companion.ui.widgets.losses import settle


@dataclass(frozen=True, eq=False)
class _Purpose:
    title: str
    back: str
    finish: Callable[[Sheet], object]
    # None for a quick game.
    progress: Progress | None


def _scored(sheet: Sheet) -> Sheet:
    if sheet.is_blank:
        raise Refusal(Message("The sheet is empty. Tap the markers that you completed first."))
    return sheet


def next_game(shell: Shell, progress: Progress) -> ft.Control:
    campaign, number = progress.campaign, len(progress.outcomes) + 1
    start = partial(scoring.blank_sheet, shell.book, campaign.players)
    editor = use_editor(
        shell, DraftKey(campaign.id), progress.kit, start, (number, campaign.players)
    )

    async def save(sheet: Sheet) -> None:
        try:
            game_id = await scoring.save_game(shell.book, progress, _scored(sheet))
        except Refusal as refusal:
            raise Refusal(Message("Not saved. {reason}", reason=refusal.message)) from refusal
        shell.go(links.game(progress, game_id, "result"))

    purpose = _Purpose(text.game_number(number), links.group(progress), save, progress)
    return _SheetScreen(editor, purpose, editor.changed)


def edit_game(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    game = outcome.game
    key = correcting.edit_key(progress.campaign.id, game.id)
    editor = use_editor(shell, key, outcome.kit, partial(Sheet.of, game), game)
    back = links.game(progress, game.id)

    async def save(sheet: Sheet) -> None:
        proposal = correcting.propose_edit(
            progress, outcome, _scored(sheet) if game.total else sheet
        )
        await settle(shell, proposal, _("Game {n} is corrected.", n=outcome.number), back)

    title = _("Edit game {n}", n=outcome.number)
    return _SheetScreen(editor, _Purpose(title, back, save, progress), editor.changed)


def insert_game(shell: Shell, progress: Progress, before: Outcome) -> ft.Control:
    def start() -> Sheet:
        blank = scoring.blank_sheet(shell.book, progress.campaign.players)
        return blank.with_date(before.game.played_on)

    key = correcting.insert_key(progress.campaign.id, before.game.id)
    editor = use_editor(shell, key, before.kit, start, before.number)

    async def save(sheet: Sheet) -> None:
        proposal = correcting.propose_insert(progress, before, _scored(sheet))
        done = _("Game {n} is inserted.", n=before.number)
        await settle(shell, proposal, done, links.group(progress, "history"))

    title = _("Insert game {n}", n=before.number)
    purpose = _Purpose(title, links.game(progress, before.game.id), save, progress)
    return _SheetScreen(editor, purpose, editor.changed)


def quick_game(shell: Shell) -> ft.Control:
    editor = use_editor(
        shell, DraftKey(None), Kit(), partial(scoring.blank_sheet, shell.book), None
    )
    purpose = _Purpose(_("Quick game"), "/", lambda _sheet: editor.clear(), None)
    return _SheetScreen(editor, purpose, editor.changed)


@component
def _SheetScreen(editor: Editor, purpose: _Purpose, _changed: Signal) -> ft.Control:
    shell, sheet, progress = editor.shell, editor.sheet, purpose.progress
    game = sheet.game
    if progress:
        add_ons, players = progress.campaign.add_ons, progress.campaign.players
        last = Details(editor, players, game.played_on, game.players, game.note, game.counts)
        subtitle = text.dotted(
            text.short_date(game.played_on, shell.book.today()), progress.campaign.name
        )
    else:
        add_ons = frozenset(preferences.load(shell.book).quick_add_ons)
        last, subtitle = _QuickAddOns(shell, add_ons), _("Not kept in any campaign")
    lines = tuple(
        dict.fromkeys(
            (*base.BASE_LINES, *cards.extra_lines(sheet, editor.kit, add_ons), base.OTHER)
        )
    )
    if sheet.just_total is None:
        first = cards.base_cards(editor, sheet, editor.kit)
        more = [
            *cards.extra_cards(editor, sheet, editor.kit, add_ons),
            last,
            _Shortcuts(editor, lines),
        ]
    else:
        first, more = [_total_card(editor, sheet.just_total)], [last]
    finish = _Finish(editor, purpose)
    return screen(
        purpose.title,
        first,
        more,
        subtitle=subtitle,
        back=purpose.back,
        actions=[_Tools(editor, purpose.title, lines, bool(editor.earlier))],
        bottom=row(
            _standing(sheet, earns=bool(progress) and game.counts and not game.from_paper), finish
        ),
    )


@memo
def _Finish(editor: Editor, purpose: _Purpose) -> ft.Control:
    label = _("Save") if purpose.progress else _("Clear")
    padding = ft.Padding.symmetric(vertical=14, horizontal=22 if len(label) < 7 else 10)
    return button(label, lambda: purpose.finish(editor.sheet), padding=padding)


@memo
def _Tools(editor: Editor, title: str, lines: tuple[str, ...], can_undo: bool) -> ft.Control:
    return row(
        icon_button("undo", _("Undo last tap"), editor.undo if can_undo else None),
        menu(
            title, *_shortcuts(editor, lines), ("delete", _("Start this sheet over"), editor.clear)
        ),
        spacing=0,
    )


def _shortcuts(editor: Editor, lines: tuple[str, ...]) -> list[tuple[str, str, Action]]:
    return [
        ("paper", _("Points for a line"), partial(picker.open_line_list, editor, lines)),
        ("star", _("Just the total"), partial(picker.open_total, editor)),
    ]


@memo
def _Shortcuts(editor: Editor, lines: tuple[str, ...]) -> ft.Control:
    return row(
        *(soft_button(label, act, expand=1) for _icon, label, act in _shortcuts(editor, lines))
    )


@memo
def _QuickAddOns(shell: Shell, add_ons: frozenset[str]) -> ft.Control:
    async def toggle(key: str) -> None:
        chosen = replace(preferences.load(shell.book), quick_add_ons=tuple(sorted(add_ons ^ {key})))
        await preferences.save(shell.book, chosen)

    return add_on_switches(add_ons, toggle)


def _total_card(editor: Editor, total: int) -> ft.Control:
    to_lines = partial(editor.change, lambda sheet: sheet.with_total(None))
    return card(
        tile(
            _("Just the total"),
            _("It earns its checkmarks, but proves only goals about the total."),
            partial(picker.open_total, editor),
            trailing=strong(total, 34),
            says=str(total),
        ),
        soft_button(_("Enter line by line"), to_lines),
    )


def _standing(sheet: Sheet, earns: bool) -> ft.Control:
    rank = rank_for(sheet.total)
    name = names.rank(rank.key)
    hint = explanations.next_step(sheet.total) if earns else _("Earns no checkmarks")
    earned = [strong(f"· {rank.checkmarks}", 14), icon("check", theme.GREEN, 13)] if earns else []
    title = row(strong(name, 14, expand=True, expand_loose=True), *earned, spacing=3)
    words = column(title, muted(hint, 12), spacing=0, expand=True)
    said = (
        _("Total {n}", n=sheet.total),
        name,
        text.checkmarks(rank.checkmarks) if earns else "",
        hint,
    )
    face = ft.Container(
        row(strong(sheet.total, 36), words, spacing=10), padding=ft.Padding.symmetric(vertical=6)
    )
    return spoken(text.listed(said), face, expand=True)
