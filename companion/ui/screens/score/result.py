"""The result screen: what a game has just brought."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.logbook import scoring
from companion.rules.campaign import corrections
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.stats import statistics
from companion.ui import links, text, theme
from companion.ui.cards import standing, wrap_up
from companion.ui.cards.memories import Memories
from companion.ui.cards.questions import question_card
from companion.ui.cards.rewards import unlock_cards
from companion.ui.cards.village import skyline
from companion.ui.cards.way_ahead import next_on_track
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.page.layout import MARGIN, WIDEST_COLUMN
from companion.ui.screens.score.story import coronation, story_card
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext, pgettext
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    apart,
    body,
    button,
    card,
    clipped,
    column,
    figure,
    heading,
    row,
    soft_button,
)
from companion.ui.widgets.frame import buttons, framed
from companion.ui.widgets.motion import PopIn

# This width leaves room for a full row of checkmarks.
NARROWEST_HERO = 290


def result(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    sources = statistics.sources(outcome.game, edition=progress.edition)
    questions = (goal for asked_in, goal in progress.questions if asked_in is outcome)
    finished = progress.finished_in == outcome.number
    is_newest = outcome.number == len(progress.outcomes)
    cards = column(
        coronation(progress, outcome),
        *unlock_cards(progress, outcome.unlocks),
        story_card(progress, outcome),
        wrap_up.cards_played(progress, outcome),
        wrap_up.calligrapher(progress, outcome),
        *(question_card(progress, outcome, goal) for goal in questions),
        wrap_up.spending(progress, outcome),
        standing.keepsake_tile(progress) if finished else None,
        next_on_track(progress) if progress.ways_ahead and is_newest else None,
        wrap_up.first_collector(progress) if is_newest else None,
        Memories(progress, outcome.game, _cards_width(shell), on_result=True),
        card(
            *(
                figure(words_of(progress.edition).source(key), points)
                for key, points in sources.items()
                if points
            ),
            spacing=4,
        )
        if outcome.total and not outcome.game.total_only
        else None,
        spacing=10,
    )
    content = _arranged(shell, partial(_hero, progress, outcome), cards)
    return framed(None, content, None, _Buttons(shell, progress, outcome, shell.notices.changed))


def _cards_width(shell: Shell) -> float:
    half = shell.layout.width_of_one_in(2)
    return shell.layout.column_width if half < NARROWEST_HERO else half


def _arranged(
    shell: Shell, hero: Callable[[float, bool], ft.Control], cards: ft.Control
) -> ft.Control:
    half = shell.layout.width_of_one_in(2)
    if half < NARROWEST_HERO:
        cards = ft.Container(cards, width=shell.layout.column_width)
        return column(
            hero(shell.layout.width, False),
            cards,
            ft.Container(),
            spacing=MARGIN,
            horizontal_alignment=MIDDLE,
        )
    # On a phone held sideways, a hero across the top would hide what was unlocked.
    cards = ft.Container(cards, width=half)
    top = ft.CrossAxisAlignment.START
    halves = row(hero(half, True), cards, spacing=MARGIN, tight=True, vertical_alignment=top)
    return ft.Container(halves, padding=ft.Padding.symmetric(vertical=MARGIN))


def _hero(progress: Progress, outcome: Outcome, width: float, is_beside: bool) -> ft.Control:
    light, earned = theme.ON_HERO, text.checkmarks(outcome.checkmarks)
    ticks = ("check",) * outcome.checkmarks
    if not outcome.checkmarks:
        earned = _("Earns no checkmarks")
    elif outcome.repaid:
        earned = ngettext(
            "{checkmarks}; {n} pays for a circle that you kept",
            "{checkmarks}; {n} pay for circles that you kept",
            outcome.repaid,
            checkmarks=earned,
        )
    elif not progress.has_use_for_checkmarks(outcome.number):
        earned, ticks = "", ()
    elif progress.earned <= len(progress.track.forced):
        earned = ngettext(
            "{n} checkmark, placed for you", "{n} checkmarks, placed for you", outcome.checkmarks
        )
    which = text.dotted(text.game_number(outcome.number), progress.campaign.name)
    words = column(
        body(which, 14, light, text_align=CENTRED, **clipped(2)),
        heading(str(outcome.total), 80, level=1, color=light, style=ft.TextStyle(height=1.05)),
        heading(standing.rank_or_blank(outcome), 26, color=light, text_align=CENTRED),
        PopIn(ticks, theme.GOLD, 32 if len(ticks) < 8 else 26) if ticks else None,
        apart(body(earned, 15, light, text_align=CENTRED)) if earned else None,
        spacing=4,
        horizontal_alignment=MIDDLE,
        margin=ft.Margin(16, 20, 16, 0),
    )
    return ft.Container(
        column(
            words,
            skyline(progress, outcome.kit, min(width, WIDEST_COLUMN)),
            spacing=12,
            horizontal_alignment=MIDDLE,
        ),
        bgcolor=theme.HERO,
        width=width,
        border_radius=28 if is_beside else ft.BorderRadius.vertical(bottom=28),
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
    )


@component
def _Buttons(shell: Shell, progress: Progress, outcome: Outcome, _notice: Signal) -> ft.Control:
    to_sheet = partial(shell.navigation.go, links.group(progress, "score"))

    async def undo() -> None:
        has_placed = corrections.has_placed_newest_checkmarks(progress)
        await scoring.take_back(shell.book, progress)
        to_sheet()
        if has_placed:
            shell.notices.tell(_("The circles that this game paid for are free again."))

    can_undo = scoring.can_take_back(shell.book, progress, outcome.game.id)
    size: dict[str, Any] = {"expand": 1, "padding": ft.Padding.symmetric(vertical=14)}
    # A notice may offer its own Undo, such as for placing checkmarks.
    is_second = shell.notices.current and shell.notices.current.undo
    label = _("Reopen game") if is_second else pgettext("a saved game", "Undo")
    return buttons(
        soft_button(label, undo, **size) if can_undo else None,
        soft_button(_("Play again"), to_sheet, **size),
        button(_("Done"), lambda: shell.navigation.go(links.group(progress)), **size),
    )
