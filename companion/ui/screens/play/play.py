"""The Play along screen, which is read at arm's length."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition
from companion.rules.sheet import clock, play_along
from companion.ui import links, text
from companion.ui.accent import quick_edition
from companion.ui.cards.changes.owed import owed_tile
from companion.ui.cards.unlocks.achievement import open_achievement
from companion.ui.cards.unlocks.card_help import is_played
from companion.ui.editions import words_of
from companion.ui.guard import component, keyed_screen
from companion.ui.screens.play.advice import advice
from companion.ui.screens.play.board import board
from companion.ui.screens.play.goals import goal_card
from companion.ui.screens.play.sizes import column_width, zoom
from companion.ui.screens.play.slots import slot_row
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.live import live, use_part
from companion.ui.sheet.next_game import COUNT_AT_ONCE, quick_add_ons, use_next_game, use_quick_game
from companion.ui.sheet.purpose import Purpose
from companion.ui.sheet.start_over import start_over
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, card, column, row, spoken
from companion.ui.widgets.buttons import button, icon_button, tappable
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import DrawnLater, menu, screen
from companion.ui.widgets.lettering import widest_word
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.speech import introduced
from companion.ui.widgets.texts import CENTRED, body, heading, muted, strong

_CLOCK_SECONDS = 15
# The least width of a card, in pixels. A long word in a name makes all of them wider.
_CARD_WIDTH = 96
_CARDS_INSET = 4


def next_game(shell: Shell, progress: Progress) -> ft.Control:
    editor = use_next_game(shell, progress)
    title = text.game_number(len(progress.outcomes) + 1)
    editor.purpose = Purpose(title, progress=progress, add_ons=progress.campaign.add_ons)
    return _screen(
        editor, links.group(progress, "score?after=play"), links.group(progress, "rules")
    )


def quick_game(shell: Shell) -> ft.Control:
    edition = quick_edition(shell)
    return keyed_screen(edition.key, _QuickGame(shell, edition))


@component
def _QuickGame(shell: Shell, edition: Edition) -> ft.Control:
    editor = use_quick_game(shell, edition)
    editor.purpose = Purpose(_("Quick game"), add_ons=quick_add_ons(shell, edition))
    query = f"?edition={edition.key}"
    return _screen(editor, f"/quick{query}&after=play", f"/rules{query}")


def _screen(editor: Editor, sheet_address: str, rules_address: str) -> ft.Control:
    shell, kit, progress = editor.shell, editor.kit, editor.purpose.progress

    def take_back() -> None:
        editor.change(lambda sheet: play_along.undone(sheet, kit))

    def undo(can_undo: bool) -> ft.Control:
        return icon_button("undo", _("Undo last tap"), take_back if can_undo else None)

    def count() -> None:
        editor.change(lambda sheet: clock.stopped(sheet, shell.book.host.now()))
        shell.navigation.go(sheet_address, COUNT_AT_ONCE)

    title, width = editor.purpose.title, column_width()
    top = [advice(editor, width), slot_row(editor, width)]
    owed, markers = owed_tile(progress) if progress else None, board(editor, width)
    rest = DrawnLater(partial(_goals_and_cards, editor, progress, width)) if progress else None
    # Side by side, the advice leads its column, and so stays in view while the markers scroll.
    is_wide = shell.layout.columns > 1 and zoom() == 1
    return screen(
        title,
        [*top, rest] if is_wide else [owed, *top, markers, rest],
        [owed, markers] if is_wide else [],
        subtitle=progress.campaign.name if progress else _("Not saved in any group"),
        actions=[
            live(editor, undo, lambda sheet: (bool(play_along.undoable(sheet)),)),
            icon_button("help", _("Rules"), partial(shell.navigation.visit, rules_address)),
            menu(title, ("delete", _("Start this game over"), partial(start_over, editor))),
        ],
        bottom=_bar(editor, button(_("Count the score"), count)),
        width=width,
    )


def _bar(editor: Editor, count: ft.Control) -> ft.Control:
    if editor.shell.layout.has_tall_bar:
        return column(
            ft.Container(_SoFar(editor), padding=ft.Padding.only(left=6)), count, spacing=2
        )
    so_far = ft.Container(_SoFar(editor), expand=True, padding=ft.Padding(6, 4, 0, 4))
    return row(so_far, count, data=Fitting.ONE_LINE)


@component
def _SoFar(editor: Editor) -> ft.Control:
    """Draws the points and the clock."""
    total, _spots = use_part(editor, lambda sheet: (sheet.total, sheet.spots), first=True)
    _use_clock(editor.shell)
    time = text.duration(clock.minutes_played(editor.sheet, editor.shell.book.host.now()))
    words = column(muted(_("so far")), strong(time, 14) if time else None, spacing=0, expand=True)
    so_far = _("Total {n}, so far", n=total)
    # The total is as high as both lines beside it, so that the bar stays when the clock appears.
    size = 40 if editor.shell.layout.has_large_text else 36
    face = row(strong(total, size * zoom()), words, data=Fitting.ONE_LINE)
    # Only the total is announced, as the clock changes every minute.
    return introduced(so_far, spoken(text.listed((so_far, time)), face))


def _use_clock(shell: Shell) -> None:
    """Redraws its component now and then, until the component or the page is gone."""
    _ticks, set_ticks = ft.use_state(0)

    def start() -> Callable[[], None]:
        loop, timers = asyncio.get_running_loop(), list[asyncio.TimerHandle]()

        def tick() -> None:
            timers[:] = [loop.call_later(_CLOCK_SECONDS, tick)]
            shell.drawing.in_page(partial(set_ticks, lambda ticks: ticks + 1))

        def stop() -> None:
            shell.drawing.on_leaving.discard(stop)
            timers[0].cancel()

        timers.append(loop.call_later(_CLOCK_SECONDS, tick))
        shell.drawing.on_leaving.add(stop)
        return stop

    stops = ft.use_memo(list[Callable[[], None]], [])
    ft.use_effect(lambda: stops.append(start()), [], lambda: stops.pop()() if stops else None)


def _goals_and_cards(editor: Editor, progress: Progress, width: float) -> Cards:
    return [goal_card(editor), _cards(progress, width)]


def _cards(progress: Progress, width: float) -> ft.Control | None:
    """Draws the cards that the group plays with, each with its name."""
    edition, room, size = progress.edition, width - 2 * _CARDS_INSET, 12 * zoom()
    held = (key for key in edition.achievements if key in progress.kit.achievements)
    names = {key: words_of(edition).achievement(key) for key in held if is_played(key, edition)}
    if not names:
        return None
    widest = max(widest_word(name, current().layout.grown(size)) for name in names.values())
    across = max(1, room // max(_CARD_WIDTH * zoom(), widest + _CARDS_INSET))

    def one(key: str, name: str) -> ft.Control:
        picture = art.of(key, edition, 56 * zoom())
        if across == 1:
            face = row(picture, body(name, size, expand=True), margin=ft.Margin.only(left=10))
        else:
            label = body(name, size, text_align=CENTRED)
            face = column(picture, label, spacing=2, horizontal_alignment=MIDDLE)
        each = room // across
        return tappable(name, partial(open_achievement, progress, key), face, width=each)

    cards = [one(key, name) for key, name in names.items()]
    top = ft.CrossAxisAlignment.START
    return card(
        ft.Container(heading(_("Your cards"), 17 * zoom()), padding=ft.Padding.only(left=10)),
        row(*cards, spacing=0, run_spacing=10, wrap=True, vertical_alignment=top),
        padding=ft.Padding.symmetric(vertical=12, horizontal=_CARDS_INSET),
    )
