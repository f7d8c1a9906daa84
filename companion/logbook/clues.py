"""What speaks for a file's plays being the games of a stored campaign."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from companion.exchange.matching import Pairs, origin_of
from companion.exchange.source import Play
from companion.rules.campaign import Campaign, Game
from companion.rules.limits import name_key

# How many games of one total to try as the start of a run.
_TRIES = 20


def can_be_told(play: Play, game: Game) -> bool:
    """Whether both have an id, or both a date."""
    origin = origin_of(game)
    return bool((play.source_id and origin.source_id) or (play.game.played_on and game.played_on))


def run_of(plays: Sequence[Play], games: Sequence[Game]) -> list[Game]:
    """The longest run of games with the totals that the plays begin with, until either ends."""

    def ties(play: Play, game: Game) -> bool:
        is_renumbered = len({play.number, origin_of(game).number} - {None}) > 1
        is_alike = play.game.total is not None and play.game.total == origin_of(game).total
        return is_alike and not (is_renumbered or can_be_told(play, game))

    starts = (n for n, game in enumerate(games) if ties(plays[0], game))
    runs = (list(games[n : n + len(plays)]) for n in islice(starts, _TRIES))
    return next((run for run in runs if all(map(ties, plays, run))), [])


def is_called(campaign: Campaign | None, name: str, group: str) -> bool:
    """Now, or in the file that its games came from."""
    return campaign is not None and (
        _stem(name) == _stem(campaign.name)
        or any(origin_of(game).group == group for game in campaign.games)
    )


def of_game(game: Game) -> Iterator[Hashable]:
    origin = origin_of(game)
    yield from ((origin.played_on, origin.total), (game.played_on, game.total))
    if game.origin:
        yield from (origin.source_id, origin.total, ("group", origin.group))


def of_play(play: Play) -> Iterator[Hashable]:
    yield from ((play.game.played_on, play.game.total), (None, play.game.total), play.game.total)
    if play.group:
        yield "group", play.group


def evidence(plays: Sequence[Play], name: str, campaign: Campaign, pairs: Pairs) -> int:
    """That these plays went to this campaign before. Under 2, it may be chance."""
    imported = [game for game in campaign.games if game.origin] or campaign.games
    if not pairs.same:
        return 0
    # Totals that differ speak for nothing: two groups may play on the same days.
    is_most = 2 * len(pairs.same) >= min(len(plays), len(imported))
    goes_on = 0 in pairs.same and imported[-1] in pairs.same.values()
    if not (is_most or goes_on or _stem(name) == _stem(campaign.name)):
        return 0
    weight = sum(
        2 if plays[n].game.played_on and game.played_on else 1 for n, game in pairs.same.items()
    )
    weight += len(pairs.same) == len(imported) > (1 if len(plays) == len(imported) else 2)
    groups = {origin_of(game).group for game in pairs.same.values()} - {None}
    own = plays[0].group
    if own in groups or _stem(name) == _stem(campaign.name):
        return weight + 2
    # Two groups that were named apart can tie on one day.
    return weight - 2 if own and (groups or not campaign.games[0].origin) else weight


def _stem(name: str) -> str:
    """Without what a computer adds to the copy of a file."""
    return re.sub(r"([ -]*(\(\d+\)|copy|copie|kopie))+$", "", name_key(name))
