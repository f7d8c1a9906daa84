"""What a game has just brought."""

import flet as ft

from companion.logbook import scoring
from companion.rules import statistics
from companion.rules.progress import Outcome, Progress
from companion.ui import links, text, theme
from companion.ui.editions import words_of
from companion.ui.page.layout import MARGIN
from companion.ui.shell import Shell
from companion.ui.text import _, pgettext
from companion.ui.widgets import standing
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    button,
    card,
    clipped,
    column,
    figure,
    heading,
    icon,
    row,
    soft_button,
    strong,
)
from companion.ui.widgets.frame import buttons, framed
from companion.ui.widgets.motion import PopIn
from companion.ui.widgets.questions import question_card
from companion.ui.widgets.rewards import unlock_cards

# A released name. The buttons need no delay, as `Taps` keeps a double tap from them.
BUTTON_DELAY = 0
# Room for a full row of checkmarks.
NARROWEST_HERO = 290


def result(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    sources = statistics.sources(outcome.game, edition=progress.edition)
    questions = (goal for asked_in, goal in progress.questions if asked_in is outcome)
    finished = progress.finished_in == outcome.number
    cards = column(
        *unlock_cards(progress, outcome.unlocks),
        *(question_card(progress, outcome, goal) for goal in questions),
        standing.keepsake_tile(progress) if finished else standing.next_on_track(progress),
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
    content = _arranged(shell, _hero(progress, outcome), cards)
    return framed(None, content, None, _buttons(shell, progress, outcome))


def _arranged(shell: Shell, hero: ft.Container, cards: ft.Control) -> ft.Control:
    half = shell.layout.width_of_one_in(2)
    if half < NARROWEST_HERO:
        cards = ft.Container(cards, width=shell.layout.column_width)
        return column(hero, cards, ft.Container(), spacing=MARGIN, horizontal_alignment=MIDDLE)
    # On a phone held sideways, a hero across the top would hide what was unlocked.
    hero.width, hero.border_radius, hero.padding = half, 28, 16
    cards = ft.Container(cards, width=half)
    top = ft.CrossAxisAlignment.START
    halves = row(hero, cards, spacing=MARGIN, tight=True, vertical_alignment=top)
    return ft.Container(halves, padding=ft.Padding.symmetric(vertical=MARGIN))


def _hero(progress: Progress, outcome: Outcome) -> ft.Container:
    earned = text.checkmarks(outcome.checkmarks)
    if not outcome.checkmarks:
        earned = _("Earns no checkmarks")
    elif progress.earned <= len(progress.track.forced):
        earned = _("{checkmarks}, placed for you", checkmarks=earned)
    light = theme.ON_HERO
    best = ft.Container(
        row(
            icon("star", theme.ON_GOLD, 16),
            strong(_("New best"), 15, theme.ON_GOLD),
            tight=True,
            spacing=6,
        ),
        bgcolor=theme.GOLD,
        border_radius=16,
        padding=ft.Padding.symmetric(vertical=5, horizontal=14),
    )
    ticks = ("check",) * outcome.checkmarks
    return ft.Container(
        column(
            body(
                text.dotted(text.game_number(outcome.number), progress.campaign.name),
                14,
                light,
                text_align=CENTRED,
                **clipped(2),
            ),
            heading(str(outcome.total), 84, level=1, color=light, style=ft.TextStyle(height=1.05)),
            heading(standing.rank_or_blank(outcome), 26, color=light, text_align=CENTRED),
            best if outcome.new_best else None,
            PopIn(ticks, theme.GOLD, 48 if len(ticks) < 6 else 34) if ticks else None,
            ft.Semantics(content=body(earned, 15, light, text_align=CENTRED), container=True),
            spacing=6,
            horizontal_alignment=MIDDLE,
        ),
        bgcolor=theme.HERO,
        alignment=ft.Alignment.CENTER,
        padding=ft.Padding(16, 32, 16, 22),
        border_radius=ft.BorderRadius.vertical(bottom=28),
    )


def _buttons(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    async def undo() -> None:
        await scoring.take_back(shell.book, progress)
        shell.navigation.go(links.group(progress, "score"))

    can_undo = scoring.can_take_back(shell.book, progress, outcome.game.id)
    return buttons(
        soft_button(pgettext("a saved game", "Undo"), undo, expand=2) if can_undo else None,
        button(_("Done"), lambda: shell.navigation.go(links.group(progress)), expand=3),
    )
