"""Small views of where a campaign stands."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress, closeness
from companion.rules.records.campaign import HandMark
from companion.rules.sheet.goal_verdicts import shortfall
from companion.ui import explanations, links, text, theme
from companion.ui.cards.games.records import untold_scores
from companion.ui.cards.unlocks import goal_words
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, hexagon, meter, row, spoken
from companion.ui.widgets.buttons import tappable, tile
from companion.ui.widgets.texts import CENTRED, body, muted, strong


def summary(progress: Progress) -> str:
    best = _("best {n}", n=progress.best.total) if progress.best else ""
    return text.dotted(text.games(len(progress.outcomes)), best)


def untold_note(progress: Progress) -> ft.Control | None:
    """Names the games on paper that a figure about scores leaves out."""
    return muted(untold_scores(progress.untold)) if progress.untold else None


def big_figures(*figures: tuple[str, object]) -> ft.Control:
    """Draws figures side by side, each given as a label and its value."""

    def one(label: str, value: object) -> ft.Control:
        face = column(
            strong(value, 28, text_align=CENTRED), muted(label, text_align=CENTRED), spacing=0
        )
        return spoken(f"{label}, {value}", face, expand=True)

    return row(*(one(*figure) for figure in figures))


def _best(progress: Progress, goal: str, best: tuple[int, ...]) -> str:
    if len(best) == 1:
        return _("best {n}", n=best[0])
    # A game with only a total tells nothing of a goal's other need.
    pairs = zip(progress.edition.goals[goal].needs, best, strict=True)
    known = (explanations.need(need, progress.edition, n) for need, n in pairs if n)
    return _("best so far: {reached}", reached=text.listed(known))


def _why_not_yet(progress: Progress, goal: str, best: str) -> str:
    """Says why a goal is still open, although a game has reached its numbers."""
    marks = (mark for game in progress.campaign.games for mark in game.hand_marks)
    if HandMark(goal, False) in marks:
        return _("{best}, but you marked it as not met", best=best)
    edition, needs = progress.edition, progress.edition.goals[goal].needs
    if all(o.game.from_paper for o in progress.counted if not shortfall(needs, o.game, edition)):
        return text.dotted(best, _("from paper"))
    if edition.goals[goal].fee:
        return _("{best}, but you did not pay the blossoms", best=best)
    return _("You did this once before. Do it again!")


def goal_row(progress: Progress, goal: str, action: Action) -> ft.Control:
    edition, best = progress.edition, progress.best_shown(goal)
    so_far = _best(progress, goal, best) if best else ""
    share = closeness(goal, best, edition) if best else 0
    if share == 1:
        so_far = _why_not_yet(progress, goal, so_far)
    name, condition = words_of(edition).achievement(goal), explanations.condition(goal, edition)
    obstacle = goal_words.obstacle(goal, progress.kit, progress)
    words = column(
        strong(name, 15),
        muted(text.dotted(condition, so_far)),
        body(obstacle, 13, theme.GOLD_TEXT) if obstacle else meter(share),
        spacing=2,
        expand=True,
    )
    face = row(art.of(goal, edition, 48, pale=True), words, spacing=10)
    padding = ft.Padding.symmetric(vertical=4)
    label = text.listed((name, condition, so_far, obstacle))
    return tappable(label, action, face, padding=padding, border_radius=6)


def rank_or_blank(outcome: Outcome) -> str:
    return words_of(outcome.kit.edition).rank(outcome.rank.key) if outcome.rank else _("No score")


def checkmarks_of(progress: Progress, outcome: Outcome) -> str:
    """Says how many checkmarks a game earned. Empty once the map has no use for them."""
    is_told = outcome.checkmarks and progress.has_use_for_checkmarks(outcome.number)
    return text.checkmarks(outcome.checkmarks) if is_told else ""


def keepsake_tile(progress: Progress) -> ft.Control:
    return tile(
        _("Everything is unlocked"),
        _("See your keepsake"),
        partial(current().navigation.go, links.group(progress, "keepsake")),
        leading=hexagon("star", theme.GOLD, 44),
        fill=theme.GOLD_SOFT,
    )
