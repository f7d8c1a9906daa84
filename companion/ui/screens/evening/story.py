"""A game's story: what stood out in it."""

from collections.abc import Iterator

import flet as ft

from companion.logbook import rivals
from companion.rules.campaign.progress import Outcome, Progress, Reason
from companion.rules.edition.rewards import Prize
from companion.rules.stats import feats
from companion.rules.stats.story import MOST_HIGHLIGHTS, Highlight, StoryKind, highlights
from companion.ui import text, theme
from companion.ui.cards.unlocks import goal_words
from companion.ui.editions import words_of
from companion.ui.screens.campaign.after_last_box import feat_words
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.motion import PopIn
from companion.ui.widgets.texts import CENTRED, body

_WON = (
    StoryKind.ABOVE_BEST,
    StoryKind.EQUALS_BEST,
    StoryKind.RECORD_SET,
    StoryKind.RECORD_EQUALLED,
)


def story(progress: Progress, outcome: Outcome) -> ft.Control | None:
    """Draws up to three lines, and how other campaigns fared. Only what was won has a star."""
    found = highlights(progress, outcome)
    told = [(_highlight_words(one, progress, outcome), one.kind in _WON) for one in found]
    records = sum(one.kind in (StoryKind.ABOVE_BEST, StoryKind.EQUALS_BEST) for one in found)
    lines = [
        *((line, True) for line in _top_rank_and_feats(progress, outcome)),
        *told[:records],
        *((line, True) for line in _goals_met(progress, outcome)),
        *told[records:],
    ][:MOST_HIGHLIGHTS]
    lines.sort(key=lambda line: not line[1])
    lines += ((line, False) for line in _comparisons(progress, outcome))

    def one(line: str, is_won: bool) -> ft.Control:
        words = body(
            line,
            16 if is_won else 15,
            theme.ON_HERO,
            text_align=CENTRED,
            expand=True,
            expand_loose=True,
        )
        star = icon("star", theme.GOLD, 16) if is_won else None
        middle = ft.MainAxisAlignment.CENTER
        return spoken(line, row(star, words, alignment=middle, opacity=1 if is_won else 0.85))

    crown = PopIn(("crown",), theme.GOLD, 72) if feats.crowned_in(progress) is outcome else None
    rows = [one(*line) for line in lines]
    return column(crown, *rows, margin=ft.Margin(8, 8, 8, 8)) if rows else None


def _top_rank_and_feats(progress: Progress, outcome: Outcome) -> Iterator[str]:
    """Words the first game of the top rank, and the feats done in this game.

    Feats are named only once everything is unlocked, as the group does not see them before.
    """
    if feats.crowned_in(progress) is outcome:
        yield _("You reached the highest rank!")
    if progress.finished_in is not None and progress.finished_in <= outcome.number:
        done = [feat for feat in feats.feats(progress) if feat.done_in is outcome]
        if names := text.listed(feat_words(feat, progress)[0] for feat in done):
            yield ngettext(
                "Challenge done: {names}", "Challenges done: {names}", len(done), names=names
            )


def _goals_met(progress: Progress, outcome: Outcome) -> Iterator[str]:
    won = (u for u in outcome.unlocks if u.prize is Prize.ACHIEVEMENT and u.reason is Reason.GOAL)
    if names := text.listed(words_of(progress.edition).achievement(one.key) for one in won):
        yield names


def _comparisons(progress: Progress, outcome: Outcome) -> Iterator[str]:
    """Compares the game with that of the same number in the earlier campaign and the rival's."""

    def total_of(group: Progress) -> int | None:
        return next((o.total for o in group.counted if o.number == outcome.number), None)

    if total_of(progress) is None:
        return
    book, ours = current().book, {"n": outcome.number, "ours": outcome.total}
    earlier = rivals.earlier_of(book, progress.campaign)
    rival = rivals.rival_of(book, progress.campaign)
    if earlier and (total := total_of(earlier)):
        yield _("Game {n}: you {ours}, last time {theirs}", theirs=total, **ours)
    if rival and rival is not earlier and (total := total_of(rival)):
        name = rival.campaign.name
        yield _("Game {n}: you {ours}, {name} {theirs}", name=name, theirs=total, **ours)


def _highlight_words(highlight: Highlight, progress: Progress, outcome: Outcome) -> str:
    """Words a highlight."""
    edition, n = progress.edition, highlight.amount
    match highlight.kind:
        case StoryKind.ABOVE_BEST | StoryKind.EQUALS_BEST | StoryKind.SHORT_OF_BEST:
            return _against_best(highlight, progress.knows_scores_before(outcome.number))
        case StoryKind.SHORT_OF_CHECKMARK:
            return ngettext(
                "{n} point short of another checkmark", "{n} points short of another checkmark", n
            )
        case StoryKind.SHORT_OF_GOAL:
            return goal_words.near_miss(highlight, edition)
        case StoryKind.SHORT_OF_RANK:
            return ngettext(
                "{n} point short of your next rank, {rank}",
                "{n} points short of your next rank, {rank}",
                n,
                rank=words_of(edition).rank(highlight.about),
            )
    return _record(highlight, progress)


def _against_best(highlight: Highlight, knows_all_scores: bool) -> str:
    """Compares a score with the best. It adds "in the app" while paper may hold a better one."""
    n = highlight.amount
    if highlight.kind is StoryKind.ABOVE_BEST:
        return _("New best!") if knows_all_scores else _("Your best score in this app!")
    if highlight.kind is StoryKind.EQUALS_BEST:
        return (
            _("As good as your best") if knows_all_scores else _("As good as your best in the app")
        )
    if knows_all_scores:
        return ngettext("{n} point short of your best", "{n} points short of your best", n)
    return ngettext(
        "{n} point short of your best in the app", "{n} points short of your best in the app", n
    )


def _record(highlight: Highlight, progress: Progress) -> str:
    edition, about, n = progress.edition, highlight.about, highlight.amount
    record = words_of(edition).line(about) if about in edition.pad.lines else _("Biggest flag zone")
    if any(game.from_paper and not game.has_lines for game in progress.campaign.games):
        return _("{record}: your best in the app, {n}", record=record, n=n)
    if highlight.kind is StoryKind.RECORD_SET:
        return _("{record}: a new record, {n}", record=record, n=n)
    return _("{record}: your record again, {n}", record=record, n=n)
