"""A game's lines beside those of the group's best game, or of one that the player picks."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import TOTAL
from companion.rules.records.campaign import Game
from companion.rules.stats.comparison import LinePair, best_besides, side_by_side
from companion.rules.stats.year import Played
from companion.ui import text, theme
from companion.ui.cards.games.game_list import game_list, game_row
from companion.ui.cards.games.game_search import Sought, findables
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, row, spoken
from companion.ui.widgets.buttons import soft_button
from companion.ui.widgets.charts import signed
from companion.ui.widgets.columns import Cards, scrolling_columns
from companion.ui.widgets.frame import buttons, whole_screen
from companion.ui.widgets.long_list import Scrolling
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.search import Search
from companion.ui.widgets.texts import body, heading, muted, strong

_END = ft.TextAlign.END
# The pixels of a column of figures. On a narrow screen it leaves room for long names.
_FIGURE = 52
_NARROW_FIGURE = 44
_NARROW_BELOW = 330


def comparison(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control | None:
    """Compares a game with the best one, or with the one that the address's `beside` names.

    Returns None unless both have a score.
    """
    best = best_besides(progress, outcome)
    picked = progress.outcome(shell.navigation.query.get("beside", ""))
    other = picked if picked and picked is not outcome and picked.game.entries else best
    if other is None or not outcome.game.entries:
        return None
    *pairs, total = side_by_side(progress, outcome.game, other.game)
    title = _("Beside game {n}", n=other.number)
    if other is best:
        is_second = outcome is progress.best
        title = _("Beside our second best") if is_second else _("Beside our best")
    which = text.dotted(text.game_number(other.number), text.date_or_blank(other.game.played_on))
    without = [one.number for one in (outcome, other) if not one.game.has_lines]
    only_total = _("With only a total: {games}.", games=text.game_numbers(sorted(without)))
    pick = partial(shell.panels.fill_screen, partial(_Picker, progress, outcome, other))
    scored = sum(bool(game.entries) for game in progress.campaign.games)
    return card(
        column(heading(title), spoken(which, muted(which)), spacing=0),
        _column_titles(outcome, other),
        *(_line(progress, pair, outcome, other) for pair in pairs),
        ft.Divider(height=5, color=theme.SAND) if pairs else None,
        _line(progress, total, outcome, other),
        muted(only_total) if without else None,
        soft_button(_("Compare with another game"), pick, margin=ft.Margin.only(top=6))
        if scored > 2
        else None,
        spacing=4,
    )


def _figures(name: list[ft.Control], *figures: ft.Text) -> ft.Control:
    """Lays out a row of the table. In large text, the figures stand below the name."""
    layout = current().layout
    width = _FIGURE if layout.column_width >= _NARROW_BELOW else _NARROW_FIGURE
    for one in figures:
        one.text_align = _END
        one.width, one.expand = (None, 1) if layout.has_large_text else (width, None)
    if layout.has_large_text:
        below = row(*figures, spacing=0, data=Fitting.ONE_LINE)
        return column(row(*name), below, spacing=0, margin=ft.Margin.only(bottom=6))
    return row(row(*name, expand=True), *figures, spacing=0)


def _column_titles(outcome: Outcome, other: Outcome) -> ft.Control:
    # Translators: A column's title above a game's points, of at most 7 letters.
    own, others = (muted(_("No. {n}", n=one.number), 12) for one in (outcome, other))
    return ft.Semantics(content=_figures([], own, others, muted("")), exclude_semantics=True)


def _line(progress: Progress, pair: LinePair, outcome: Outcome, other: Outcome) -> ft.Control:
    edition, (line, own, others) = progress.edition, pair
    if line == TOTAL:
        name = _("Total")
        face: list[ft.Control] = [strong(name, 16, expand=True)]
    else:
        name = words_of(edition).line(line)
        picture = art.of_line(line, edition, 26)
        framed = ft.Container(picture, width=26, height=26, alignment=ft.Alignment.CENTER)
        face = [framed, body(name, 14, expand=True)]
    lead = body("") if pair.lead is None else signed(pair.lead)

    def written(game: Game, points: int | None) -> str:
        if points is None:
            return "?"
        return str(points) if points or line == TOTAL or game.entry(line) else "–"

    beside = body(written(other.game, others), 15, theme.MUTED)
    figures = (strong(written(outcome.game, own), 16), beside, lead)
    here, there = (_("unknown") if points is None else points for points in (own, others))
    label = _(
        "{what}: {points}, against {other} in game {n}",
        what=name,
        points=here,
        other=there,
        n=other.number,
    )
    return spoken(text.listed((label, lead.value)), _figures(face, *figures))


@component
def _Picker(progress: Progress, outcome: Outcome, chosen: Outcome) -> ft.Control:
    shell = current()
    sought, set_sought = ft.use_state(Sought())
    scrolling = ft.use_memo(Scrolling, [])
    others = (one for one in reversed(progress.outcomes) if one.game.entries and one is not outcome)
    found = sought.among([Played(progress, one) for one in others])

    def choose(game_id: str | None) -> None:
        shell.navigation.set_query(beside=game_id)

    def cards_of(played: Played) -> Cards:
        pick = partial(choose, played.outcome.game.id)
        return [game_row(played, sought, pick, is_open=played.outcome is chosen)]

    cards = (
        Search(sought.typed, lambda typed: set_sought(Sought(typed)), partial(findables, progress)),
        game_list(scrolling, found, sought, cards_of),
        None if found else card(body(_("No game matches."))),
    )
    (scroller,) = scrolling_columns(cards, (), shell.layout.column_width)
    scrolling.follow(scroller)
    best = soft_button(_("Compare with our best"), partial(choose, None), expand=1)
    title = _("Compare game {n} with…", n=outcome.number)
    return whole_screen(title, scroller, buttons(best), fill=theme.PAPER)
