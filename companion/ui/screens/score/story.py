"""A game's story: what stood out in it."""

from collections.abc import Iterator

import flet as ft

from companion.logbook import rivals
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.stats import feats
from companion.rules.stats.story import Highlight, Kind, highlights
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import CENTRED, body, card, heading, icon, row, spoken
from companion.ui.widgets.motion import PopIn


def story_card(progress: Progress, outcome: Outcome) -> ft.Control | None:
    lines = [_told(highlight, progress, outcome) for highlight in highlights(progress, outcome)]
    lines += _beside_others(progress, outcome)
    rows = (spoken(one, row(icon("star", theme.GOLD, 14), body(one, expand=True))) for one in lines)
    return card(*rows, spacing=6) if lines else None


def _beside_others(progress: Progress, outcome: Outcome) -> Iterator[str]:
    """Sets the game beside that of the same number in the earlier campaign, and in the rival's."""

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


def coronation(progress: Progress, outcome: Outcome) -> ft.Control | None:
    """Only the first game of the top rank has one."""
    if feats.crowned_in(progress) is not outcome:
        return None
    rank = words_of(progress.edition).rank(progress.edition.ranks[-1].key)
    return card(
        PopIn(("crown",), theme.GOLD, 96),
        heading(_("The crown is yours"), 22, text_align=CENTRED),
        body(_("{rank}: there is no higher rank.", rank=rank), text_align=CENTRED),
        fill=theme.GOLD_SOFT,
    )


def _told(highlight: Highlight, progress: Progress, outcome: Outcome) -> str:
    """Words a highlight. A best is only that in the app while paper may hold a better one."""
    edition, is_sure = progress.edition, progress.knows_scores_before(outcome.number)
    n, about, words = highlight.amount, highlight.about, words_of(edition)
    match highlight.kind:
        case Kind.ABOVE_BEST if is_sure:
            return _("{n} above your best", n=n)
        case Kind.ABOVE_BEST:
            return _("{n} above your best in the app", n=n)
        case Kind.EQUALS_BEST:
            return _("As good as your best") if is_sure else _("As good as your best in the app")
        case Kind.SHORT_OF_BEST if is_sure:
            return _("{n} short of your best", n=n)
        case Kind.SHORT_OF_BEST:
            return _("{n} short of your best in the app", n=n)
        case Kind.SHORT_OF_CHECKMARK:
            return _("{n} short of another checkmark", n=n)
        case Kind.SHORT_OF_GOAL:
            return _("{n} short of {goal}", n=n, goal=words.achievement(about))
        case Kind.SHORT_OF_RANK:
            return _("{n} short of your next rank, {rank}", n=n, rank=words.rank(about))
    record = words.line(about) if about in edition.pad.lines else _("Biggest flag zone")
    if any(game.from_paper and not game.has_lines for game in progress.campaign.games):
        return _("{record}: your best in the app, {n}", record=record, n=n)
    if highlight.kind is Kind.RECORD_SET:
        return _("{record}: a new record, {n}", record=record, n=n)
    return _("{record}: your record again, {n}", record=record, n=n)
