"""Which games History lists, as its address says, and the chips that change it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.records import players
from companion.rules.records.campaign import Game
from companion.rules.records.limits import name_key
from companion.ui import text
from companion.ui.cards.games.game_search import Sought
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets.buttons import chip, chips
from companion.ui.widgets.choices import ChipOption, few_chips

_MOST_YEARS = 3
_MOST_PLAYERS = 4


@dataclass(frozen=True)
class Wanted:
    sought: Sought
    year: int
    player: str
    photos: bool
    # Only an address sets these two.
    since: date | None
    until: date | None

    @property
    def has_chips_on(self) -> bool:
        return bool(self.year or self.player or self.photos or self.since or self.until)

    @property
    def is_set(self) -> bool:
        return bool(self.sought) or self.has_chips_on

    def lets_through(self, game: Game) -> bool:
        """Whether the chips allow a game."""
        if self.player and name_key(self.player) not in map(name_key, game.players):
            return False
        if self.photos and not game.photo:
            return False
        if (day := game.played_on) is None:
            return not (self.year or self.since or self.until)
        return self.year in (0, day.year) and (self.since or day) <= day <= (self.until or day)


def wanted_by_address(shell: Shell, groups: Sequence[Progress]) -> Wanted:
    query = shell.navigation.query

    def day(name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(query.get(name, ""))
        return None

    player = query.get("player", "")
    return Wanted(
        Sought(query.get("search", "")),
        shell.navigation.query_number("year"),
        player and players.now_called(player, *(one.campaign for one in groups)),
        bool(query.get("photos")),
        day("from"),
        day("to"),
    )


def narrow(**values: object) -> None:
    current().navigation.set_query(**values, page=0)


def show_all() -> None:
    narrow(**dict.fromkeys(("search", "year", "player", "photos", "from", "to")))


@dataclass(frozen=True)
class Offered:
    """The filters worth offering: each lets some games through, but not all."""

    years: Sequence[int]
    # The players with the most games come first.
    players: Sequence[str]
    photos: bool


def offered_for(groups: Sequence[Progress]) -> Offered:
    campaigns = [one.campaign for one in groups]
    games = [game for campaign in campaigns for game in campaign.games]
    years = Counter(game.played_on.year for game in games if game.played_on)
    roster = sorted(players.roster(*campaigns), key=lambda player: -player.games)
    return Offered(
        sorted((year for year, count in years.items() if count < len(games)), reverse=True),
        [player.name for player in roster if 0 < player.games < len(games)],
        len({bool(game.photo) for game in games}) > 1,
    )


def filter_chips(wanted: Wanted, offered: Offered) -> ft.Control | None:
    """Draws a chip that toggles each filter. One that the address has set is always shown."""

    def toggle(name: str, label: str, value: object, is_on: bool) -> ChipOption:
        return ChipOption(label, is_on, partial(narrow, **{name: None if is_on else value}))

    years = sorted({*offered.years, wanted.year} - {0}, reverse=True)
    names = {name_key(name): name for name in (wanted.player, *offered.players) if name}
    order = dict.fromkeys((*map(name_key, offered.players), *names))
    chosen, today = name_key(wanted.player), current().book.today()
    since = _("From {date}", date=text.short_date(wanted.since, today))
    until = _("Until {date}", date=text.short_date(wanted.until, today))
    others = (
        (offered.photos or wanted.photos) and toggle("photos", _("Photos"), 1, wanted.photos),
        wanted.since and toggle("from", since, None, True),
        wanted.until and toggle("to", until, None, True),
    )
    every = [
        *few_chips(
            [toggle("year", str(year), year, year == wanted.year) for year in years],
            _MOST_YEARS,
            _("Other years"),
        ),
        *few_chips(
            [toggle("player", names[key], names[key], key == chosen) for key in order],
            _MOST_PLAYERS,
            _("Other players"),
        ),
        *(chip(*choice) for choice in others if choice),
    ]
    return chips(every) if every else None
