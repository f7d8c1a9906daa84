"""The order of the games of two copies of a campaign."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from heapq import merge
from itertools import accumulate

from companion.rules.records.campaign import Game

_Run = list[tuple[date, str]]


def interleaved(
    games: Mapping[str, Game], shared: Sequence[str], *orders: Sequence[str]
) -> tuple[Game, ...]:
    """Orders all games so that a copy's own game follows the shared games that it followed.

    Between two shared games, each copy's own games keep their order and are merged by date.
    """
    place = {"": -1, **{key: position for position, key in enumerate(shared)}}
    gaps: dict[str, list[_Run]] = defaultdict(list)
    for order in orders:
        runs, anchor = defaultdict(list), ""
        for key in order:
            if key in place:
                anchor = max(anchor, key, key=place.__getitem__)
            else:
                runs[anchor].append(games[key])
        for anchor, run in runs.items():
            gaps[anchor].append(_sort_keys(run))
    keys = []
    for anchor in ("", *shared):
        keys += [anchor, *(key for _day, key in merge(*gaps[anchor]))]
    return tuple(games[key] for key in keys if key in games)


def _sort_keys(run: Sequence[Game]) -> _Run:
    """Returns each game's day and id. One without a date stays behind the game before it."""
    days = accumulate((game.played_on or date.min for game in run), max)
    return list(zip(days, (game.id for game in run), strict=True))
