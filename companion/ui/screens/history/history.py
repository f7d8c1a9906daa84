"""Past games in one list, newest first: one group's, or everyone's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from urllib.parse import urlencode

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.stats import statistics
from companion.rules.stats.rounding import half_up
from companion.rules.stats.year import Played
from companion.ui import links, text, theme
from companion.ui.cards.games.game_list import game_list, game_row
from companion.ui.cards.games.game_search import findables
from companion.ui.cards.games.year_tile import chronicle_tile, year_tile
from companion.ui.cards.group.tabs import tabs
from companion.ui.guard import keyed, memo
from companion.ui.screens.history import filters
from companion.ui.screens.history.filters import Wanted
from companion.ui.screens.history.kept_progress import kept_tile
from companion.ui.screens.history.paper_copy import paper_tile
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import apart, card, column, row
from companion.ui.widgets.buttons import button, icon_button, soft_button, tile
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import screen
from companion.ui.widgets.long_list import Scrolling
from companion.ui.widgets.search import Search
from companion.ui.widgets.speech import introduced
from companion.ui.widgets.texts import body, heading

# The address's `page` counts in steps of this many games.
_PAGE = 10
_MOST_GROUPS = 5


def history(shell: Shell, progress: Progress) -> ft.Control:
    wanted = filters.wanted_by_address(shell, [progress])
    games = ft.use_memo(lambda: [Played(progress, o) for o in progress.outcomes[::-1]], [progress])
    found = wanted.sought.among(_filtered(wanted, games))
    scrolling = _use_scrolling(shell, wanted, games)
    is_wide, asked = shell.layout.columns > 1, shell.navigation.query.get("open")
    listed = [outcome for _progress, outcome in found] if is_wide else []
    opened = next((one for one in listed if one.game.id == asked), next(iter(listed), None))
    version = _use_version(shell, wanted.sought.typed)

    def entries_after(number: int) -> Iterator[ft.Control]:
        campaign = progress.campaign
        if not wanted.is_set:
            yield from (kept_tile(progress, one) for one in campaign.kept if one.after == number)
            if campaign.paper and campaign.paper_games == number:
                yield paper_tile(progress, campaign.paper)

    def cards_of(played: Played) -> Cards:
        outcome = played.outcome
        show = partial(shell.navigation.set_query, open=outcome.game.id) if opened else None
        own = game_row(played, wanted.sought, show, is_open=outcome is opened)
        return *entries_after(outcome.number), own

    average = statistics.average([o for _p, o in found if o.is_counted])
    score_first = partial(shell.navigation.go, links.group(progress, "score"))
    # The second column stays while nothing is found, so that the field does not move.
    beside = [_OpenGame(shell, progress, opened, version) if opened else ft.Container()]
    chronicle = partial(shell.navigation.visit, links.chronicle(progress, wanted.year))
    return screen(
        _("History"),
        [
            *_use_search_and_chips(wanted, [progress], found, games, scrolling),
            None
            if games
            else card(
                body(_("No games yet. Each one that you score will be kept here.")),
                button(_("Score game {n}", n=1), score_first),
            ),
            game_list(scrolling, found, wanted.sought, cards_of),
            *entries_after(0),
            _no_match() if games and not found else None,
            chronicle_tile(progress, wanted.year) if games else None,
        ],
        beside if is_wide and games else (),
        subtitle=text.dotted(
            _count(wanted, found, games),
            _("average {n}", n=half_up(average)) if average is not None else "",
            progress.campaign.name,
        ),
        actions=[icon_button("book", _("Our chronicle"), chronicle)] if games else (),
        bottom=tabs(progress, "history"),
        more_key=opened.game.id if opened else "",
        follow=[scrolling.follow],
    )


def all_history(shell: Shell) -> ft.Control:
    everyone = [shell.book.progress_of(group) for group in shell.book.groups()]
    wanted = filters.wanted_by_address(shell, everyone)
    games = ft.use_memo(lambda: _newest_first(everyone), [tuple(everyone)])
    allowed = _filtered(wanted, games)
    found = wanted.sought.among(allowed, among_groups=True)
    scrolling = _use_scrolling(shell, wanted, games)
    elsewhere = _found_in_own_history(shell, wanted, allowed, found)
    return screen(
        _("All games"),
        [
            *_use_search_and_chips(wanted, everyone, found, games, scrolling),
            None if wanted.is_set else year_tile(shell),
            column(*elsewhere, spacing=10) if elsewhere else None,
            game_list(
                scrolling,
                found,
                wanted.sought,
                lambda one: [game_row(one, wanted.sought, among_groups=True)],
            ),
            None if found or elsewhere else _no_match(),
        ],
        subtitle=_count(wanted, found, games) or text.games(0),
        follow=[scrolling.follow],
    )


def _newest_first(everyone: Sequence[Progress]) -> list[Played]:
    games = (Played(one, outcome) for one in everyone for outcome in reversed(one.outcomes))
    return sorted(games, key=lambda one: one.outcome.game.played_on or date.min, reverse=True)


def _filtered(wanted: Wanted, games: Sequence[Played]) -> Sequence[Played]:
    if not wanted.has_chips_on:
        return games
    return [played for played in games if wanted.lets_through(played.outcome.game)]


def _use_scrolling(shell: Shell, wanted: Wanted, games: Sequence[Played]) -> Scrolling:
    """Returns the list's scroll position.

    It is as it was left, unless the filters, the page or the newest game have changed.
    """
    navigation = shell.navigation
    page = navigation.query_number("page")
    state = (wanted, page, games[0].outcome.game.id if games else "")

    left_in, left = navigation.kept.get(navigation.path, (None, None))
    is_as_left = left_in == state
    scrolling: Scrolling = ft.use_memo(lambda: left if is_as_left else Scrolling(), [])
    ft.use_memo(lambda: None if is_as_left else scrolling.go_to(page * _PAGE), [wanted, page])
    navigation.kept[navigation.path] = (state, scrolling)
    return scrolling


def _use_search_and_chips(
    wanted: Wanted,
    groups: Sequence[Progress],
    found: Sequence[Played],
    games: Sequence[Played],
    scrolling: Scrolling,
) -> Cards:
    """Draws the search field and the chips. A single game needs neither."""
    offered = ft.use_memo(lambda: filters.offered_for(groups), [tuple(groups)])
    if len(games) < 2 and not wanted.is_set:
        return None, None

    def prepare() -> None:
        scrolling.shed()
        for progress in groups:
            findables(progress)

    field = Search(wanted.sought.typed, lambda typed: filters.narrow(search=typed), prepare)
    return introduced(_count(wanted, found, games), field), filters.filter_chips(wanted, offered)


def _count(wanted: Wanted, found: Sequence[Played], games: Sequence[Played]) -> str:
    if not wanted.is_set:
        return text.games(len(games)) if games else ""
    return ngettext("{found} of {n} game", "{found} of {n} games", len(games), found=len(found))


def _no_match() -> ft.Control:
    hint = _("No game matches. You can search for a note, player, rank, unlock, month or total.")
    return card(body(hint), soft_button(_("Show all games"), filters.show_all))


def _found_in_own_history(
    shell: Shell, wanted: Wanted, allowed: Sequence[Played], found: Sequence[Played]
) -> list[ft.Control]:
    """Draws a tile for each group whose notes or unlocks match, without showing what they say."""
    if not wanted.sought:
        return []
    shown = {id(played) for played in found}
    groups = Counter(one.progress for one in wanted.sought.among(allowed) if id(one) not in shown)
    return [
        tile(
            progress.campaign.name,
            ngettext(
                "Found in the note or unlocks of {n} game",
                "Found in the notes or unlocks of {n} games",
                count,
            ),
            partial(
                shell.navigation.visit,
                links.group(progress, f"history?{urlencode(shell.navigation.query)}"),
            ),
            leading="search",
            fill=theme.CARD,
        )
        for progress, count in groups.most_common(_MOST_GROUPS)
    ]


def _use_version(shell: Shell, typed: str) -> int:
    """Returns the drawing's version, but the previous one after a key in Search.

    The open game is then not drawn again at each key.
    """
    last = ft.use_ref((typed, shell.drawing.version))
    typed_before, version = last.current or (typed, 0)
    last.current = typed, version if typed != typed_before else shell.drawing.version
    return last.current[1]


@memo
def _OpenGame(shell: Shell, progress: Progress, outcome: Outcome, _version: int) -> ft.Control:
    """Draws the open game beside the list, on a wide screen."""
    from companion.ui.screens.game import game

    day = text.short_date(outcome.game.played_on)
    title = heading(text.dotted(text.game_number(outcome.number), day), expand=True)
    head = row(
        title, game.edit_button(shell, progress, outcome), game.game_menu(shell, progress, outcome)
    )
    cards = (apart(one) for half in game.game_cards(shell, progress, outcome) for one in half)
    return keyed(outcome.game.id, column(head, *cards, spacing=10))
