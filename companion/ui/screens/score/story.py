"""A game's story: what stood out in it."""

import flet as ft

from companion.logbook import rivals
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.edition import Edition
from companion.rules.stats import feats
from companion.rules.stats.story import Highlight, Kind, highlights
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import CENTRED, body, card, heading, icon, row, spoken
from companion.ui.widgets.motion import PopIn


def story_card(progress: Progress, outcome: Outcome) -> ft.Control | None:
    lines = [_told(highlight, progress.edition) for highlight in highlights(progress, outcome)]
    lines += filter(None, [_beside_rival(progress, outcome)])
    rows = (spoken(one, row(icon("star", theme.GOLD, 14), body(one, expand=True))) for one in lines)
    return card(*rows, spacing=6) if lines else None


def _beside_rival(progress: Progress, outcome: Outcome) -> str:
    rival = rivals.rival_of(current().book, progress.campaign)
    if not (rival and outcome.game.counts and (other := rival.total_in(outcome.number))):
        return ""
    values = {"n": outcome.number, "ours": outcome.total, "theirs": other}
    if rival.is_earlier:
        return _("Game {n}: you {ours}, last time {theirs}", **values)
    return _("Game {n}: you {ours}, {name} {theirs}", name=rival.progress.campaign.name, **values)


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


def _told(highlight: Highlight, edition: Edition) -> str:
    n, about, words = highlight.amount, highlight.about, words_of(edition)
    match highlight.kind:
        case Kind.ABOVE_BEST:
            return _("{n} above your best", n=n)
        case Kind.EQUALS_BEST:
            return _("As good as your best")
        case Kind.SHORT_OF_BEST:
            return _("{n} short of your best", n=n)
        case Kind.SHORT_OF_CHECKMARK:
            return _("{n} short of another checkmark", n=n)
        case Kind.SHORT_OF_GOAL:
            return _("{n} short of {goal}", n=n, goal=words.achievement(about))
        case Kind.SHORT_OF_RANK:
            return _("{n} short of your next rank, {rank}", n=n, rank=words.rank(about))
    record = words.line(about) if about in edition.pad.lines else _("Biggest flag zone")
    if highlight.kind is Kind.RECORD_SET:
        return _("{record}: a new record, {n}", record=record, n=n)
    return _("{record}: your record again, {n}", record=record, n=n)
