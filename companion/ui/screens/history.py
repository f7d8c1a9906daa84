"""Past games, newest first: one group's, or everyone's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules import players, statistics
from companion.rules.campaign import Game
from companion.rules.limits import name_key
from companion.rules.progress import Outcome, Progress
from companion.rules.rounding import half_up
from companion.ui import explanations, links, text, theme
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import standing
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
from companion.ui.widgets.year import year_card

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


def _filter(shell: Shell) -> _Filter:
    def day(name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(shell.navigation.query.get(name, ""))
        return None

    return _Filter(shell.navigation.query.get("player", ""), day("from"), day("to"))


def history(shell: Shell, progress: Progress) -> ft.Control:
    wanted = _filter(shell)
    outcomes = [o for o in reversed(progress.outcomes) if wanted.lets_through(o.game)]
    counted = [o for o in progress.counted if wanted.lets_through(o.game)]
    page = page_number(len(outcomes), PER_PAGE)
    checkpoints = {checkpoint.after: checkpoint for checkpoint in progress.campaign.checkpoints}
    shown = outcomes[page * PER_PAGE :][:PER_PAGE]

    def tiles(_progress: Progress, outcome: Outcome) -> Iterator[ft.Control]:
        if outcome.number in checkpoints:
            yield checkpoint_tile(shell, progress, checkpoints[outcome.number])
        yield standing.game_tile(progress, outcome, with_note=True)

    rows = list(_by_month([(progress, outcome) for outcome in shown], tiles, [progress]))
    if 0 in checkpoints and shown[-1:] == outcomes[-1:]:
        rows.append(checkpoint_tile(shell, progress, checkpoints[0]))
    average = statistics.average(counted)
    first_game = card(
        body(_("No games yet. Each one that you score will be kept here.")),
        button(
            _("Play game {n}", n=1), partial(shell.navigation.go, links.group(progress, "score"))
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
        subtitle=text.dotted(
            _("average {n}", n=half_up(average)) if average is not None else "",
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

    def tiles(progress: Progress, outcome: Outcome) -> Iterator[ft.Control]:
        # Without the note, which may tell what was in a box.
        yield standing.game_tile(progress, outcome, among_groups=True)

    return screen(
        _("All games"),
        [
            None if page or wanted.is_set else year_card(everyone),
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
    """A heading wherever the month changes, unless no game at all has a date."""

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
    """A list that fits one page needs none, but one that is set can always be taken off."""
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
