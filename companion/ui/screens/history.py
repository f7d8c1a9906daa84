"""Past games, newest first: one group's, or everyone's."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

import flet as ft

from companion.rules import statistics
from companion.rules.campaign import Game
from companion.rules.limits import name_key
from companion.rules.progress import Progress
from companion.ui import links, text
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import charts, standing
from companion.ui.widgets.basics import (
    body,
    button,
    card,
    chip,
    chips,
    heading,
)
from companion.ui.widgets.checkpoints import checkpoint_tile
from companion.ui.widgets.fields import Calendar
from companion.ui.widgets.frame import page_number, pager, panel, screen, tabs

PER_PAGE = 10


@dataclass(frozen=True)
class _Filter:
    player: str
    since: date | None
    until: date | None

    def lets_through(self, game: Game) -> bool:
        if self.player and name_key(self.player) not in map(name_key, game.players):
            return False
        if not (self.since or self.until):
            return True
        day = game.played_on
        return day is not None and (self.since or day) <= day <= (self.until or day)


def _filter(shell: Shell) -> _Filter:
    def day(name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(shell.navigation.query.get(name, ""))
        return None

    return _Filter(shell.navigation.query.get("player", ""), day("from"), day("to"))


def history(shell: Shell, progress: Progress) -> ft.Control:
    wanted = _filter(shell)
    outcomes = [o for o in reversed(progress.outcomes) if wanted.lets_through(o.game)]
    charted = [o for o in progress.counted if wanted.lets_through(o.game)]
    page = page_number(len(outcomes), PER_PAGE)
    checkpoints = {checkpoint.after: checkpoint for checkpoint in progress.campaign.checkpoints}
    shown = outcomes[page * PER_PAGE :][:PER_PAGE]
    rows = []
    for outcome in shown:
        if outcome.number in checkpoints:
            rows.append(checkpoint_tile(shell, progress, checkpoints[outcome.number]))
        rows.append(standing.game_tile(progress, outcome))
    if 0 in checkpoints and shown[-1:] == outcomes[-1:]:
        rows.append(checkpoint_tile(shell, progress, checkpoints[0]))
    average = statistics.average(charted)
    first_game = card(
        body(_("No games yet. Each one that you score will be kept here.")),
        button(
            _("Play game {n}", n=1), partial(shell.navigation.go, links.group(progress, "score"))
        ),
    )
    overview = [
        card(heading(_("Score by game")), charts.score_chart(charted))
        if charted and not page
        else None,
        _filters(shell, wanted, [progress]) if progress.outcomes else first_game,
    ]
    return screen(
        _("History"),
        overview,
        [
            *rows,
            _no_match() if progress.outcomes and not outcomes else None,
            pager(page, len(outcomes), PER_PAGE, _("Newer"), _("Older")),
        ],
        subtitle=text.dotted(
            _("average {n}", n=round(average)) if average is not None else "",
            progress.campaign.name,
        ),
        bottom=tabs(progress, "history"),
        page_key=str(page),
    )


def all_history(shell: Shell) -> ft.Control:
    wanted = _filter(shell)
    everyone = [shell.book.progress_of(group) for group in shell.book.groups()]
    games = [(p, o) for p in everyone for o in reversed(p.outcomes) if wanted.lets_through(o.game)]
    games.sort(key=lambda pair: pair[1].game.played_on or date.min, reverse=True)
    page = page_number(len(games), PER_PAGE)
    return screen(
        _("All games"),
        [
            _filters(shell, wanted, everyone),
            *(
                standing.game_tile(*pair, among_groups=True)
                for pair in games[page * PER_PAGE :][:PER_PAGE]
            ),
            None if games else _no_match(),
            pager(page, len(games), PER_PAGE, _("Newer"), _("Older")),
        ],
        subtitle=text.games(len(games)),
        page_key=str(page),
    )


def _no_match() -> ft.Control:
    return card(body(_("No game matches. Try another player or other dates.")))


def _filters(shell: Shell, wanted: _Filter, campaigns: Sequence[Progress]) -> ft.Control:
    def put(name: str, value: object) -> None:
        shell.navigation.set_query(**{name: value, "page": 0})

    def choose_player() -> None:
        spellings = {
            name_key(name): name for p in campaigns for o in p.outcomes for name in o.game.players
        }
        players = [spellings[key] for key in sorted(spellings)]
        shell.panels.open(partial(_player_panel, players, wanted.player, partial(put, "player")))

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


def _player_panel(players: Sequence[str], chosen: str, choose: Callable[[str], None]) -> ft.Control:
    options = (
        chip(name or _("Everyone"), name == chosen, partial(choose, name))
        for name in ("", *players)
    )
    return panel(_("Player"), chips([*options]))
