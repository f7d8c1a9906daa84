"""The score sheet: for the next game, a past game, or a quick game outside any campaign."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import flet as ft

from companion.logbook import correcting, preferences, scoring
from companion.logbook.book import DraftKey
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.kit import Kit
from companion.rules.progress import Outcome, Progress
from companion.rules.ranks import rank_for
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import OTHER
from companion.ui import explanations, links, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import memo
from companion.ui.page.notices import Action
from companion.ui.sheet import cards, picker
from companion.ui.sheet.details import details
from companion.ui.sheet.editor import Editor, use_editor
from companion.ui.sheet.live import live
from companion.ui.shell import Shell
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
    finish: Callable[[Sheet], object]
    # None for a quick game.
    progress: Progress | None
    from_paper: bool = False


def next_game(shell: Shell, progress: Progress) -> ft.Control:
    campaign, number = progress.campaign, len(progress.outcomes) + 1
    start = partial(scoring.blank_sheet, shell.book, campaign.players, progress.edition)
    editor = use_editor(
        shell, DraftKey(campaign.id), progress.kit, start, (number, campaign.players)
    )

    def show_result(game_id: str) -> None:
        shell.navigation.go(links.game(progress, game_id, "result"))

    editor.when_saved = show_result

    async def save(sheet: Sheet) -> None:
        try:
            game_id = await scoring.save_game(shell.book, progress, sheet.scored())
        except Refusal as refusal:
            raise Refusal(Message("Not saved. {reason}", reason=refusal.message)) from refusal
        show_result(game_id)

    purpose = _Purpose(text.game_number(number), save, progress)
    return _sheet_screen(editor, purpose)


def edit_game(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    game = outcome.game
    key = correcting.edit_key(progress.campaign.id, game.id)
    editor = use_editor(
        shell, key, progress.kit_for(outcome), partial(Sheet.of, game, progress.edition), game
    )
    back = links.game(progress, game.id)

    async def save(sheet: Sheet) -> None:
        proposal = correcting.propose_edit(progress, outcome, sheet.scored(correcting=game))
        await settle(shell, proposal, _("Game {n} is corrected.", n=outcome.number), back)

    title = _("Edit game {n}", n=outcome.number)
    return _sheet_screen(editor, _Purpose(title, save, progress, game.from_paper))


def insert_game(shell: Shell, progress: Progress, before: Outcome) -> ft.Control:
    def start() -> Sheet:
        blank = scoring.blank_sheet(shell.book, progress.campaign.players, progress.edition)
        return blank.with_date(before.game.played_on)

    key = correcting.insert_key(progress.campaign.id, before.game.id)
    editor = use_editor(shell, key, progress.kit_for(before), start, before.number)
    editor.when_saved = lambda game_id: shell.navigation.go(links.game(progress, game_id))

    async def save(sheet: Sheet) -> None:
        proposal = correcting.propose_insert(progress, before, sheet.scored())
        done = _("Game {n} is inserted.", n=before.number)
        await settle(shell, proposal, done, links.group(progress, "history"))

    title = _("Insert game {n}", n=before.number)
    purpose = _Purpose(title, save, progress, before.game.from_paper)
    return _sheet_screen(editor, purpose)


def quick_game(shell: Shell) -> ft.Control:
    editor = use_editor(
        shell, DraftKey(None), Kit(), partial(scoring.blank_sheet, shell.book), None
    )
    purpose = _Purpose(_("Quick game"), lambda _sheet: editor.clear(), None)
    return _sheet_screen(editor, purpose)


def _sheet_screen(editor: Editor, purpose: _Purpose) -> ft.Control:
    progress = purpose.progress
    add_ons = (
        progress.campaign.add_ons
        if progress
        else frozenset(preferences.load(editor.shell.book).quick_add_ons)
    )
    return live(
        editor,
        partial(_layout, editor, purpose, add_ons),
        lambda s: (s.just_total, s.game.played_on, s.lines(editor.kit, add_ons)),
    )


def _layout(
    editor: Editor,
    purpose: _Purpose,
    add_ons: frozenset[str],
    just_total: int | None,
    played_on: date | None,
    lines: tuple[str, ...],
) -> ft.Control:
    shell, sheet, progress = editor.shell, editor.sheet, purpose.progress
    if progress:
        last = details(editor, progress.campaign.players)
        subtitle = text.dotted(
            text.short_date(played_on, shell.book.today()), progress.campaign.name
        )
    else:
        last, subtitle = _quick_add_ons(shell, add_ons), _("Not kept in any campaign")
    shortcuts = _shortcuts(editor, tuple(dict.fromkeys((*lines, OTHER))))
    if just_total is None:
        first = cards.base_cards(editor, sheet, editor.kit)
        buttons = row(*(soft_button(label, action, expand=1) for _icon, label, action in shortcuts))
        more = [*cards.extra_cards(editor, sheet, editor.kit, add_ons), last, buttons]
    else:
        first, more = [_total_card(editor, just_total)], [last]

    def undo(can_undo: bool) -> ft.Control:
        return icon_button("undo", _("Undo last tap"), editor.undo if can_undo else None)

    standing = live(
        editor,
        partial(_standing, sheet.edition),
        lambda s: (
            s.total,
            bool(progress) and replace(s.game, from_paper=purpose.from_paper).earns,
        ),
        first=True,
    )
    verb = _("Save") if progress else _("Clear")
    padding = ft.Padding.symmetric(vertical=14, horizontal=22 if len(verb) < 7 else 10)
    finish = button(verb, partial(editor.finish, purpose.finish), padding=padding)
    return screen(
        purpose.title,
        first,
        more,
        subtitle=subtitle,
        actions=[
            live(editor, undo, lambda _sheet: (bool(editor.earlier),)),
            menu(purpose.title, *shortcuts, ("delete", _("Start this sheet over"), editor.clear)),
        ],
        bottom=row(
            ft.Container(standing, expand=True, padding=ft.Padding.symmetric(vertical=6)), finish
        ),
    )


def _shortcuts(editor: Editor, lines: tuple[str, ...]) -> list[tuple[str, str, Action]]:
    return [
        ("paper", _("Points for a line"), partial(picker.open_line_list, editor, lines)),
        ("star", _("Just the total"), partial(picker.open_total, editor)),
    ]


def _quick_add_ons(shell: Shell, add_ons: frozenset[str]) -> ft.Control:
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


def _standing(edition: Edition, total: int, earns: bool) -> ft.Control:
    rank = rank_for(total, edition)
    name = words_of(edition).rank(rank.key)
    hint = explanations.next_step(total, edition) if earns else _("Earns no checkmarks")
    title = _RankLine(name, rank.checkmarks if earns else 0)
    words = column(title, muted(hint, 12), spacing=0, expand=True)
    said = (
        _("Total {n}", n=total),
        name,
        text.checkmarks(rank.checkmarks) if earns else "",
        hint,
    )
    return spoken(text.listed(said), row(strong(total, 36), words, spacing=10))


@memo
def _RankLine(name: str, checkmarks: int) -> ft.Control:
    earned = [strong(f"· {checkmarks}", 14), icon("check", theme.GREEN, 13)] if checkmarks else []
    return row(strong(name, 14, expand=True, expand_loose=True), *earned, spacing=3)
