"""Tonight: two aims for the next game, which the group's pieces allow."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.evening import aims, reach
from companion.rules.evening.aims import Aim, GoalAim, ScoreAim, TerrainAim
from companion.ui import links, text, theme
from companion.ui.cards.unlocks import goal_words
from companion.ui.cards.unlocks.achievement import open_achievement
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.texts import heading, muted, strong

PICTURE_WIDTH = 52


def tonight_card(progress: Progress) -> ft.Control | None:
    chosen = aims.tonight(progress)
    if not chosen:
        return None
    return card(
        heading(_("Tonight")),
        *(_aim(progress, aim) for aim in chosen),
        _to_achievements(progress, sum(isinstance(aim, GoalAim) for aim in chosen)),
        spacing=2,
        padding=ft.Padding(14, 14, 14, 2),
    )


def _aim(progress: Progress, aim: Aim) -> ft.Control:
    match aim:
        case GoalAim(goal):
            return _goal(progress, goal)
        case ScoreAim():
            return _score(progress, aim)
        case TerrainAim(line):
            return _terrain(progress, line)


def _goal(progress: Progress, goal: str) -> ft.Control:
    edition = progress.edition
    reward = _("to win {goal}", goal=words_of(edition).achievement(goal))
    return _row(
        art.of(goal, edition, PICTURE_WIDTH, pale=True),
        goal_words.task(goal, progress.kit),
        text.dotted(reward, goal_words.best_so_far(progress, goal)),
        partial(open_achievement, progress, goal),
    )


def _score(progress: Progress, aim: ScoreAim) -> ft.Control:
    edition, best = progress.edition, progress.best
    reward = (
        _("for the rank {rank}", rank=words_of(edition).rank(aim.rank.key))
        if aim.rank
        else _("for a new record")
    )
    layers = [
        icon("hexagon", theme.GOLD_SOFT, PICTURE_WIDTH),
        icon("crown" if aim.rank else "star", theme.GOLD, 24),
    ]
    return _row(
        ft.Stack(layers, alignment=ft.Alignment.CENTER),
        goal_words.score(aim.score),
        text.dotted(reward, goal_words.best_score(progress, best.total) if best else ""),
    )


def _terrain(progress: Progress, line: str) -> ft.Control:
    markers = progress.kit.markers(line)
    every = reach.MarkersAsked((line,), owned=len(markers), count=len(markers))
    reward = ngettext("for {n} point", "for {n} points", sum(markers))
    most = aims.most_completed(progress, (line,))
    return _row(
        art.of(line, progress.edition, PICTURE_WIDTH),
        goal_words.markers_task(every, progress.edition),
        text.dotted(reward, goal_words.managed(most) if most < len(markers) else ""),
    )


def _row(picture: ft.Control, title: str, detail: str, action: Action | None = None) -> ft.Control:
    face = row(
        picture, column(strong(title, 15), muted(detail), spacing=1, expand=True), spacing=12
    )
    label, padding = text.listed((title, detail)), ft.Padding.symmetric(vertical=4)
    if action is None:
        return spoken(label, ft.Container(face, padding=padding))
    return tappable(label, action, face, padding=padding, border_radius=6)


def _to_achievements(progress: Progress, goals_shown: int) -> ft.Control:
    goals = len(progress.kit.open_goals)
    label = (
        ngettext("{n} open goal", "All {n} goals", goals)
        if goals > goals_shown
        else _("Achievements")
    )
    return tappable(
        label,
        partial(current().navigation.go, links.group(progress, "achievements")),
        row(
            muted(label, 14, expand=True, expand_loose=True),
            icon("next", theme.MUTED, 12),
            spacing=6,
        ),
        padding=ft.Padding.symmetric(vertical=13),
        border_radius=6,
    )
