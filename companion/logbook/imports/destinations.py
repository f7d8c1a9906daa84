"""Where to? The stored group that each of a file's groups continues."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.exchange.source import Play
from companion.logbook.imports.stored import (
    SURE,
    Stored,
    are_of_one_log,
    dated_keys,
    dates_differ,
    origin_of,
)
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.limits import name_key

# How many groups to weigh for one group in a file, and how many games to list for one clue.
_CANDIDATES, _PER_CLUE = 5, 20


class Found(NamedTuple):
    """`maybe` has one or two of the plays, which could be chance."""

    home: Stored | None = None
    maybe: Stored | None = None
    # Whether the home was found by its games, and not only by its name.
    is_sure: bool = False


class Destinations:
    def __init__(self, campaigns: Iterable[Campaign], named_in_file: Collection[str]) -> None:
        self._by_name = {name_key(campaign.name): Stored(campaign) for campaign in campaigns}
        self._named_in_file = set(map(name_key, named_in_file))
        self._holders: dict[Hashable, list[tuple[Stored, Game]]] = defaultdict(list)
        for stored in self._by_name.values():
            games = [game for game in stored.campaign.games if game.entries]
            for game in games:
                origin = origin_of(game)
                numbered = origin.number and ("numbered", origin.number, origin.total)
                for clue in (origin.source_id, numbered, *dated_keys(game)):
                    self._note(clue, stored, game)
            for game in (*games[:1], *games[-1:]):
                self._note(("end", origin_of(game).total), stored, game)
            for one, game in pairwise(games):
                self._note(("next", origin_of(one).total, origin_of(game).total), stored, game)

    def _note(self, clue: Hashable, stored: Stored, game: Game) -> None:
        if clue and len(self._holders[clue]) < _PER_CLUE:
            self._holders[clue].append((stored, game))

    def named(self, name: str) -> Stored | None:
        return self._by_name.get(name_key(name))

    def by_id(self, play: Play) -> tuple[Stored, Game] | None:
        return next(iter(self._holders.get(play.source_id, ())), None)

    def find(self, plays: Sequence[Play], name: str, last_time: Collection[str]) -> Found:
        """`name` is the file's for these plays. `last_time` holds the ids of where they went."""
        if holder := next(filter(None, map(self.by_id, reversed(plays))), None):
            return Found(holder[0], is_sure=True)
        namesake = self.named(name) or self.named(without_copy_marks(name))
        sharing = self._sharing(plays, lambda play: (play.game.played_on, play.game.total))
        numbered = self._sharing(plays, lambda play: ("numbered", play.number, play.game.total))
        for one, count in numbered.items():
            # In long lists, a few numbers have the same totals by chance.
            if 2 * count >= min(len(plays), len(one.campaign.games)):
                sharing[one] = max(sharing[one], count)
        totals = [play.game.total for play in plays]
        clues = {("end", totals[0]), *(("next", *pair) for pair in pairwise(totals))}
        votes = sharing + Counter(one for clue in clues for one, _ in self._holders.get(clue, ()))
        others = (one for one, _ in votes.most_common() if not self._is_claimed(one, name))
        candidates = [*filter(None, [namesake]), *list(others)[:_CANDIDATES]]
        repeats = {one: max(sharing[one], _by_totals(plays, one)) for one in candidates}
        best = max(repeats, key=lambda one: min(repeats[one], SURE), default=None)
        if best and repeats[best] and (repeats[best] >= SURE or best.campaign.id in last_time):
            return Found(best, is_sure=True)
        if namesake:
            return Found(namesake)
        return Found(maybe=best if best and repeats[best] else None)

    def _sharing(self, plays: Sequence[Play], clue: Callable[[Play], Hashable]) -> Counter[Stored]:
        """For each group, how many of its games share that clue with a play."""
        shared = {
            (stored, game.id)
            for play in plays
            for stored, game in self._holders.get(clue(play), ())
            if not (are_of_one_log(play, game) or dates_differ(play, game))
        }
        return Counter(stored for stored, _ in shared)

    def _is_claimed(self, stored: Stored, name: str) -> bool:
        """Another group of the file has the first claim on the campaign of its own name."""
        key = name_key(stored.campaign.name)
        return key in self._named_in_file and key != name_key(name)


def _by_totals(plays: Sequence[Play], stored: Stored) -> int:
    """Their run in the group. Totals that are shared in another order can only raise a question."""
    found = 0
    for totals in stored.lists(plays[0].group):
        start, length = totals.run(plays)
        shared = len(totals.shared(plays))
        is_at_an_end = length > 1 or start in (0, len(totals.games) - 1)
        is_much = shared > 1 and 2 * shared >= min(len(plays), len(totals.games))
        found = max(found, length * is_at_an_end, (SURE - 1) * is_much)
    return found


def without_copy_marks(name: str) -> str:
    """Without what a computer adds to the copy of a file."""
    return re.sub(r"(?i)([ -]*(\(\d+\)|copy|copie|kopie))+$", "", name)
