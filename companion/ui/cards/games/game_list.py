"""Games as rows: one by itself, or any number under their months."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.rules.stats.year import Played
from companion.ui import explanations, links, text, theme
from companion.ui.cards.games.game_search import Sought, unlock_names
from companion.ui.cards.group.standing import rank_or_blank
from companion.ui.cards.memories.photos import Picture
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import column, hexagon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.long_list import Scrolling, long_list
from companion.ui.widgets.search import emphasised
from companion.ui.widgets.texts import body, clipped, heading, muted, strong

_NOTHING = Sought()


def game_row(
    played: Played,
    sought: Sought = _NOTHING,
    action: Action | None = None,
    *,
    among_groups: bool = False,
    is_open: bool = False,
) -> ft.Control:
    """Draws a game's row, which opens the game unless it has another `action`.

    Among other groups' games it names its group, and hides the unlocks and the note, which may
    tell what was in a box.
    """
    (progress, outcome), game, shell = played, played.outcome.game, current()
    facts = text.dotted(
        progress.edition.short_title if among_groups and progress.edition.subtitle else "",
        text.short_date(game.played_on, shell.book.today()) if game.played_on else "",
        text.listed(game.players),
        _("from paper") if game.from_paper else "",
        "" if game.counts else _("does not count"),
    )
    unlocks = () if among_groups else unlock_names(progress, outcome)
    news = text.dotted(_("New best") if outcome.new_best else "", *unlocks)
    title = text.dotted(progress.campaign.name if among_groups else "", rank_or_blank(outcome))
    score = "" if game.total is None else str(game.total)
    quoted = _("“{note}”", note=sought.excerpt(game.note)) if game.note and not among_groups else ""

    def marked(words: ft.Text) -> ft.Text:
        return emphasised(words, sought.letters_in(words.value))

    words = column(
        marked(strong(title, 15, **clipped(3))),
        marked(muted(facts, **clipped(2))) if facts else None,
        marked(body(news, 13, theme.GOLD_TEXT)) if news else None,
        marked(body(quoted, 13, **clipped(2))) if quoted else None,
        spacing=0,
        expand=True,
    )
    photo = Picture(game.photo, 48, 48, small=True) if game.photo else None
    number = hexagon(outcome.number, theme.SAND, 40)
    return tappable(
        text.listed((text.game_number(outcome.number), title, score, facts, news, quoted)),
        action or partial(shell.navigation.visit, links.game(progress, game.id)),
        row(number, words, photo, marked(strong(score, 24)), spacing=12),
        selected=is_open or None,
        bgcolor=theme.SOFT if is_open else theme.CARD,
        border_radius=18,
        padding=ft.Padding.symmetric(vertical=10, horizontal=12),
    )


def game_list(
    scrolling: Scrolling,
    games: Sequence[Played],
    sought: Sought,
    cards_of: Callable[[Played], Cards],
) -> ft.Control:
    """Lists games, with a heading wherever the month changes, unless none has a date."""
    has_dates = any(played.outcome.game.played_on for played in games)

    def month(position: int) -> str:
        day = games[position].outcome.game.played_on
        return explanations.sentence(text.month_and_year(day)) if day else _("No date")

    def draw(position: int) -> Cards:
        is_first = has_dates and (not position or month(position) != month(position - 1))
        title = heading(month(position), 15, color=theme.MUTED) if is_first else None
        above = title and ft.Container(title, padding=ft.Padding(6, 6, 0, 0))
        return above, *cards_of(games[position])

    ids = tuple(played.outcome.game.id for played in games)
    return long_list(scrolling, len(games), (ids, sought), draw)
