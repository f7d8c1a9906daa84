"""A game's story, in up to three lines."""

import flet as ft

from companion.rules.edition import Edition
from companion.rules.progress import Outcome, Progress
from companion.rules.story import Highlight, Kind, highlights
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.text import _
from companion.ui.widgets.basics import body, card, icon, row, spoken


def story_card(progress: Progress, outcome: Outcome) -> ft.Control | None:
    lines = [_told(highlight, progress.edition) for highlight in highlights(progress, outcome)]
    rows = (spoken(one, row(icon("star", theme.GOLD, 14), body(one, expand=True))) for one in lines)
    return card(*rows, spacing=6) if lines else None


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
