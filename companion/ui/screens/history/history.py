"""Past games, newest first: one group's, or everyone's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.records import players
from companion.rules.records.campaign import Game
from companion.rules.records.limits import name_key
from companion.rules.stats import statistics
from companion.rules.stats.rounding import half_up
from companion.ui import explanations, links, text, theme
from companion.ui.cards import standing
from companion.ui.cards.tabs import tabs
from companion.ui.cards.year_tile import year_tile
from companion.ui.guard import keyed
from companion.ui.screens.history.kept_progress import kept_tile
from companion.ui.screens.history.paper_copy import paper_tile
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import (
    apart,
    body,
    button,
    card,
    chip,
    chips,
    column,
    heading,
    row,
)
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.fields import Calendar
from companion.ui.widgets.frame import panel, screen
from companion.ui.widgets.pages import page_number, pager

PER_PAGE = 10


@dataclass(frozen=True)
class _Filter:
    player: str
    since: date | None
    until: date | None

    @property
    def is_set(self) -> bool:
        return bool(self.player or self.since or self.until)

    def lets_through(self, game: Game) -> bool:
        if self.player and name_key(self.player) not in map(name_key, game.players):
            return False
        if not (self.since or self.until):
            return True
        day = game.played_on
        return day is not None and (self.since or day) <= day <= (self.until or day)


def _filter(shell: Shell, campaigns: Sequence[Progress]) -> _Filter:
    def day(name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(shell.navigation.query.get(name, ""))
        return None

    player = shell.navigation.query.get("player", "")
    return _Filter(
        player and players.now_called(player, *(p.campaign for p in campaigns)),
        day("from"),
        day("to"),
    )


def history(shell: Shell, progress: Progress) -> ft.Control:
    wanted = _filter(shell, [progress])
    outcomes = [o for o in reversed(progress.outcomes) if wanted.lets_through(o.game)]
    counted = [o for o in progress.counted if wanted.lets_through(o.game)]
    page = page_number(len(outcomes), PER_PAGE)
    shown = outcomes[page * PER_PAGE :][:PER_PAGE]
    asked = progress.outcome(shell.navigation.query.get("open", ""))
    opened = asked or next(iter(shown), None) if shell.layout.columns > 1 else None

    def entries_after(number: int) -> Iterator[ft.Control]:
        campaign = progress.campaign
        yield from (kept_tile(progress, one) for one in campaign.kept if one.after == number)
        if campaign.paper and campaign.paper_games == number:
            yield paper_tile(progress, campaign.paper)

    def tiles(_progress: Progress, outcome: Outcome) -> Iterator[ft.Control]:
        yield from entries_after(outcome.number)
        show = partial(shell.navigation.set_query, open=outcome.game.id) if opened else None
        yield standing.game_tile(progress, outcome, False, True, show, outcome is opened)

    rows = list(_by_month([(progress, outcome) for outcome in shown], tiles, [progress]))
    if shown[-1:] == outcomes[-1:]:
        rows += entries_after(0)
    average = statistics.average(counted)
    first_game = card(
        body(_("No games yet. Each one that you score will be kept here.")),
        button(
            _("Score game {n}", n=1), partial(shell.navigation.go, links.group(progress, "score"))
        ),
    )
    return screen(
        _("History"),
        [
            _filters(shell, wanted, [progress]),
            None if progress.outcomes else first_game,
            *rows,
            _no_match() if progress.outcomes and not outcomes else None,
            pager(page, len(outcomes), PER_PAGE, _("Newer"), _("Older")),
        ],
        _beside(shell, progress, opened) if opened else (),
        subtitle=text.dotted(
            _("average {n}", n=half_up(average)) if average is not None else "",
            progress.campaign.name,
        ),
        bottom=tabs(progress, "history"),
        page_key=str(page),
        more_key=opened.game.id if opened else "",
    )


def _beside(shell: Shell, progress: Progress, outcome: Outcome) -> Cards:
    """A wide screen has room for the open game."""
    from companion.ui.screens.game import game

    day = text.short_date(outcome.game.played_on)
    title = heading(text.dotted(text.game_number(outcome.number), day), expand=True)
    head = row(
        title, game.edit_button(shell, progress, outcome), game.game_menu(shell, progress, outcome)
    )
    cards = (apart(one) for half in game.game_cards(shell, progress, outcome) for one in half)
    return [keyed(outcome.game.id, column(head, *cards, spacing=10))]


def all_history(shell: Shell) -> ft.Control:
    everyone = [shell.book.progress_of(group) for group in shell.book.groups()]
    wanted = _filter(shell, everyone)
    games = [(p, o) for p in everyone for o in reversed(p.outcomes) if wanted.lets_through(o.game)]
    games.sort(key=lambda pair: pair[1].game.played_on or date.min, reverse=True)
    page = page_number(len(games), PER_PAGE)

    def tiles(progress: Progress, outcome: Outcome) -> Iterator[ft.Control]:
        # The note is left out, as it may tell what was in a box.
        yield standing.game_tile(progress, outcome, among_groups=True)

    return screen(
        _("All games"),
        [
            None if page or wanted.is_set else year_tile(shell),
            _filters(shell, wanted, everyone),
            *_by_month(games[page * PER_PAGE :][:PER_PAGE], tiles, everyone),
            None if games else _no_match(),
            pager(page, len(games), PER_PAGE, _("Newer"), _("Older")),
        ],
        subtitle=text.games(len(games)),
        page_key=str(page),
    )


def _by_month(
    games: Sequence[tuple[Progress, Outcome]],
    tiles: Callable[[Progress, Outcome], Iterator[ft.Control]],
    campaigns: Sequence[Progress],
) -> Iterator[ft.Control]:
    """Adds a heading wherever the month changes, unless no game at all has a date."""

    def month(pair: tuple[Progress, Outcome]) -> str:
        day = pair[1].game.played_on
        return explanations.sentence(text.month_and_year(day)) if day else _("No date")

    has_dates = any(game.played_on for p in campaigns for game in p.campaign.games)
    for title, run in groupby(games, month):
        if has_dates:
            yield ft.Container(
                heading(title, 15, color=theme.MUTED), padding=ft.Padding(6, 6, 0, 0)
            )
        for pair in run:
            yield from tiles(*pair)


def _no_match() -> ft.Control:
    return card(body(_("No game matches. Try another player or other dates.")))


def _filters(shell: Shell, wanted: _Filter, campaigns: Sequence[Progress]) -> ft.Control | None:
    """A list that fits one page gets no filters, unless one is set and must be removable."""
    if not wanted.is_set and sum(len(p.outcomes) for p in campaigns) <= PER_PAGE:
        return None

    def put(name: str, value: object) -> None:
        shell.navigation.set_query(**{name: value, "page": 0})

    def choose_player() -> None:
        names = [one.name for one in players.roster(*(p.campaign for p in campaigns)) if one.games]
        shell.panels.open(partial(_player_panel, names, wanted.player, partial(put, "player")))

    def day_chip(name: str, day: date | None, title: str, chosen: str) -> ft.Control:
        def draw() -> ft.Control:
            return panel(title, Calendar(day, partial(put, name), _("Any date")))

        return chip(chosen if day else title, bool(day), partial(shell.panels.open, draw))

    today = shell.book.today()
    return chips(
        [
            chip(wanted.player or _("Player"), bool(wanted.player), choose_player),
            day_chip(
                "from",
                wanted.since,
                _("From"),
                _("From {date}", date=text.short_date(wanted.since, today)),
            ),
            day_chip(
                "to",
                wanted.until,
                _("Until"),
                _("Until {date}", date=text.short_date(wanted.until, today)),
            ),
        ]
    )


def _player_panel(names: Sequence[str], chosen: str, choose: Callable[[str], None]) -> ft.Control:
    options = (
        chip(name or _("Everyone"), name_key(name) == name_key(chosen), partial(choose, name))
        for name in ("", *names)
    )
    return panel(_("Player"), chips([*options]))
