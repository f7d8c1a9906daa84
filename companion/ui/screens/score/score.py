"""The score sheet: for the next game, a past game, or a quick game outside any campaign."""

from datetime import date
from functools import partial

import flet as ft

from companion.logbook import correcting, scoring
from companion.messages import Message, Refusal
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.editions import DEFAULT, edition_of
from companion.rules.sheet import editing
from companion.rules.sheet.sheet import Sheet
from companion.rules.stats import pieces_held
from companion.ui import links, text
from companion.ui.accent import quick_edition
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.cards.changes.owed import owed_tile
from companion.ui.cards.group.new_group import use_naming
from companion.ui.guard import component, keyed_screen
from companion.ui.page.notices import Action
from companion.ui.screens.score import keep_in_group, quick_pieces
from companion.ui.sheet import cards, goals, picker, steps, totals
from companion.ui.sheet.bar import bar
from companion.ui.sheet.details import details
from companion.ui.sheet.editor import Editor, use_editor
from companion.ui.sheet.help import open_help
from companion.ui.sheet.live import live
from companion.ui.sheet.next_game import COUNT_AT_ONCE, quick_add_ons, use_next_game, use_quick_game
from companion.ui.sheet.purpose import Purpose
from companion.ui.sheet.start_over import start_over
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import card, row
from companion.ui.widgets.buttons import icon_button, soft_button
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import DrawnLater, menu, screen
from companion.ui.widgets.texts import heading


def next_game(shell: Shell, progress: Progress) -> ft.Control:
    editor = use_next_game(shell, progress)
    campaign, number = progress.campaign, len(progress.outcomes) + 1

    async def save(sheet: Sheet) -> None:
        try:
            game_id = await scoring.save_game(shell.book, progress, sheet.scored())
        except Refusal as refusal:
            raise Refusal(Message("Not saved. {reason}", reason=refusal.message)) from refusal
        shell.navigation.go(links.game(progress, game_id, "result"))

    return _sheet_screen(
        editor, Purpose(text.game_number(number), save, progress=progress, add_ons=campaign.add_ons)
    )


def edit_game(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    game = outcome.game
    key = correcting.edit_key(progress.campaign.id, game.id)
    most = progress.kit_for(outcome)
    kit = (
        most
        if shell.navigation.query.get("pieces")
        else pieces_held.corrected_with(progress, outcome)
    )
    editor = use_editor(shell, key, kit, partial(editing.begin, game, progress.edition), game)
    back = links.game(progress, game.id)

    async def save(sheet: Sheet) -> None:
        proposal = correcting.propose_edit(progress, outcome, sheet.scored(correcting=game))
        await apply_or_ask(shell, proposal, _("Game {n} is corrected.", n=outcome.number), back)

    title = _("Edit game {n}", n=outcome.number)
    fuller = most if pieces_held.has_more(most, kit) else None
    add_ons = progress.campaign.add_ons
    purpose = Purpose(
        title, save, fuller, progress=progress, add_ons=add_ons, at=outcome, corrects=True
    )
    return _sheet_screen(editor, purpose)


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
        await apply_or_ask(shell, proposal, done, links.group(progress, "history"))

    title = _("Insert game {n}", n=before.number)
    purpose = Purpose(title, save, progress=progress, add_ons=progress.campaign.add_ons, at=before)
    return _sheet_screen(editor, purpose)


def quick_game(shell: Shell) -> ft.Control:
    edition = quick_edition(shell)
    if shell.navigation.query.get("boxes"):
        return quick_pieces.choosing(shell, edition)
    return keyed_screen(edition.key, _QuickGame(shell, edition))


@component
def _QuickGame(shell: Shell, edition: Edition) -> ft.Control:
    editor = use_quick_game(shell, edition)
    keep = partial(keep_in_group.ask_for_group, editor, use_naming(shell))
    purpose = Purpose(_("Quick game"), add_ons=quick_add_ons(shell, edition), keep=keep)
    return _sheet_screen(editor, purpose)


def _sheet_screen(editor: Editor, purpose: Purpose) -> ft.Control:
    editor.purpose = purpose

    def count_at_once() -> None:
        navigation = editor.shell.navigation
        if navigation.carried is COUNT_AT_ONCE:
            navigation.carried = None
            steps.count_on(editor)

    ft.use_effect(count_at_once, [])
    return live(
        editor,
        partial(_layout, editor),
        lambda s: (
            s.just_total,
            s.total_aside,
            s.game.played_on,
            s.lines(editor.kit, purpose.add_ons),
            purpose.earns(s),
        ),
    )


def _layout(
    editor: Editor,
    just_total: int | None,
    total_aside: int | None,
    played_on: date | None,
    lines: tuple[str, ...],
    earns: bool,
) -> ft.Control:
    shell, sheet, purpose = editor.shell, editor.sheet, editor.purpose
    if progress := purpose.progress:
        subtitle = text.dotted(
            text.short_date(played_on, shell.book.today()), progress.campaign.name
        )
    else:
        subtitle = _("Not saved in any group")
    shortcuts = _shortcuts(editor, tuple(dict.fromkeys((*lines, OTHER))))
    if just_total is None:
        first = [totals.aside(editor, total_aside), *cards.base_cards(editor, sheet, editor.kit)]
        most = purpose.fuller_kit or editor.kit
        extras = cards.extra_cards(editor, sheet, editor.kit, purpose.add_ons, most)
        last = partial(_last_cards, editor, shortcuts)
        more = [*extras, DrawnLater(last)] if extras else last()
    else:
        first, more = [totals.instead_of_lines(editor, just_total, earns)], _last_cards(editor, [])

    def undo(can_undo: bool) -> ft.Control:
        return icon_button("undo", _("Undo last tap"), editor.undo if can_undo else None)

    clear = partial(start_over, editor)
    return screen(
        purpose.title,
        [_above(editor), *first],
        more,
        subtitle=subtitle,
        actions=[
            live(editor, undo, lambda _sheet: (bool(editor.earlier),)),
            icon_button("flag", _("Goals and rules"), partial(open_help, editor)),
            menu(purpose.title, *shortcuts, ("delete", _("Start this sheet over"), clear)),
        ],
        bottom=bar(editor, earns),
        page_key=str(editor.times_at_top),
        width=cards.card_width(),
    )


def _last_cards(editor: Editor, shortcuts: list[tuple[str, str, Action]]) -> Cards:
    purpose, by_total = editor.purpose, goals.lines(editor, goals.earned_in(editor, ()))
    last: Cards
    if purpose.progress:
        last = [details(editor, purpose.progress.campaign.players)]
    else:
        last = quick_pieces.cards(editor)
    buttons = [soft_button(label, action, expand=1) for _icon, label, action in shortcuts]
    show_more = partial(editor.shell.navigation.set_query, pieces="all")
    return [
        soft_button(_("Show markers and bonuses that came later"), show_more)
        if purpose.fuller_kit and shortcuts
        else None,
        card(heading(_("Goals for the whole game"), 16), by_total, spacing=2) if by_total else None,
        *last,
        row(*buttons) if buttons else None,
    ]


def _above(editor: Editor) -> ft.Control | None:
    shell, purpose = editor.shell, editor.purpose
    if purpose.progress:
        is_next = purpose.number > len(purpose.progress.outcomes)
        return owed_tile(purpose.progress) if is_next else None
    owned = {DEFAULT, editor.kit.edition, *(edition_of(g.edition_key) for g in shell.book.groups())}
    return edition_chips(
        owned, editor.kit.edition, lambda one: shell.navigation.set_query(edition=one.key)
    )


def _shortcuts(editor: Editor, lines: tuple[str, ...]) -> list[tuple[str, str, Action]]:
    return [
        ("paper", _("Points for one thing"), partial(picker.open_line_list, editor, lines)),
        ("star", _("Just the total"), partial(picker.open_total, editor)),
    ]
