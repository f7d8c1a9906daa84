"""Small views of where a campaign stands."""

from functools import partial

import flet as ft

from companion.rules.campaign import Campaign
from companion.rules.progress import Outcome, Progress, closeness
from companion.ui import explanations, links, text, theme
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    CENTRED,
    body,
    clipped,
    column,
    hexagon,
    meter,
    muted,
    row,
    spoken,
    strong,
    tappable,
    tile,
)
from companion.ui.widgets.heading import next_on_track, to_place
from companion.ui.widgets.photos import Picture

__all__ = [
    "big_figures",
    "game_tile",
    "goal_row",
    "keepsake_tile",
    "last_played",
    "next_on_track",
    "rank_or_blank",
    "summary",
    "to_place",
]


def summary(progress: Progress) -> str:
    best = _("best {n}", n=progress.best.total) if progress.best else ""
    return text.dotted(text.games(len(progress.outcomes)), best)


def big_figures(*figures: tuple[str, object]) -> ft.Control:
    """Side by side, each a label and its value."""

    def one(label: str, value: object) -> ft.Control:
        face = column(
            strong(value, 28, text_align=CENTRED), muted(label, text_align=CENTRED), spacing=0
        )
        return spoken(f"{label}, {value}", face, expand=True)

    return row(*(one(*figure) for figure in figures))


def last_played(campaign: Campaign) -> str:
    last = max((game.played_on for game in campaign.games if game.played_on), default=None)
    return _("last played {date}", date=text.short_date(last)) if last else ""


def goal_row(progress: Progress, goal: str, action: Action) -> ft.Control:
    edition, best = progress.edition, progress.best_attempts.get(goal, ())
    # The sheet shows all flags together, which says nothing about one zone.
    measurable = any(best) and not edition.goals[goal].always_ask
    so_far = _("best {n}", n=" / ".join(map(str, best))) if measurable else ""
    share = closeness(goal, best, edition) if measurable else 0
    if share == 1:
        # That game came before the goal did, or was overruled.
        so_far = _("{best}: once more!", best=so_far)
    name, condition = words_of(edition).achievement(goal), explanations.condition(goal, edition)
    words = column(
        strong(name, 15),
        muted(text.dotted(condition, so_far)),
        meter(share),
        spacing=2,
        expand=True,
    )
    face = row(art.of(goal, edition, 48, pale=True), words, spacing=10)
    padding = ft.Padding.symmetric(vertical=4)
    return tappable(
        text.listed((name, condition, so_far)), action, face, padding=padding, border_radius=6
    )


def rank_or_blank(outcome: Outcome) -> str:
    return words_of(outcome.kit.edition).rank(outcome.rank.key) if outcome.rank else _("No score")


def game_tile(
    progress: Progress, outcome: Outcome, among_groups: bool = False, with_note: bool = False
) -> ft.Control:
    """Among other groups' games it names the group, and not what the game unlocked."""
    shell, game = current(), outcome.game
    earned = f"+{text.checkmarks(outcome.checkmarks)}" if outcome.checkmarks else ""
    facts = text.dotted(
        text.short_date(game.played_on, shell.book.today()) if game.played_on else "",
        text.listed(game.players),
        earned,
        _("from paper") if game.from_paper else "",
        "" if game.counts else _("does not count"),
    )
    prizes = () if among_groups else explanations.headlines(outcome.unlocks, progress.edition)
    named = (explanations.prize(unlock, progress.edition) for unlock in prizes)
    news = text.dotted(_("New best") if outcome.new_best else "", *named)
    if among_groups and progress.edition.subtitle:
        facts = text.dotted(progress.edition.short_title, facts)
    title = text.dotted(progress.campaign.name if among_groups else "", rank_or_blank(outcome))
    score = "" if game.total is None else str(game.total)
    note = text.first_words(game.note) if with_note else ""
    quoted = _("“{note}”", note=note) if note else ""
    words = column(
        strong(title, 15, **clipped(2)),
        muted(facts, **clipped(2)) if facts else None,
        body(news, 13, theme.GOLD_TEXT, **clipped(3)) if news else None,
        body(quoted, 13, **clipped(2)) if quoted else None,
        spacing=0,
        expand=True,
    )
    photo = Picture(game.photo, 48, 48, small=True) if game.photo else None
    return tappable(
        text.listed((text.game_number(outcome.number), title, score, facts, news, quoted)),
        partial(shell.navigation.visit, links.game(progress, game.id)),
        row(hexagon(outcome.number, theme.SAND, 40), words, photo, strong(score, 24), spacing=12),
        bgcolor=theme.CARD,
        border_radius=18,
        padding=ft.Padding.symmetric(vertical=10, horizontal=12),
    )


def keepsake_tile(progress: Progress) -> ft.Control:
    return tile(
        _("Everything is unlocked"),
        _("See your keepsake"),
        partial(current().navigation.go, links.group(progress, "keepsake")),
        leading=hexagon("star", theme.GOLD, 44),
        fill=theme.GOLD_SOFT,
    )
