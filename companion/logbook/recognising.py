"""Finding a file's games among all groups, wherever an earlier import put them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from companion.exchange.matching import Pairs, kind_of, origin_of, pair
from companion.exchange.source import Play
from companion.rules.campaign import Campaign, Game
from companion.rules.limits import name_key

# How many groups to weigh as the home of one group in a file, and to list for one clue.
_CANDIDATES, _PER_CLUE = 5, 20
# The evidence of two games that agree in date and total.
_SURE = 4


@dataclass
class Found:
    """By a play's position: the game that it is or corrects, with that game's campaign."""

    # Where its other plays belong.
    home: Campaign | None = None
    same: dict[int, Campaign] = field(default_factory=dict)
    corrected: dict[int, tuple[Campaign, Game]] = field(default_factory=dict)


class Recogniser:
    """Each stored game accounts for one play of the whole file."""

    def __init__(self, campaigns: Iterable[Campaign], named_in_file: Collection[str]) -> None:
        self._by_name = {name_key(campaign.name): campaign for campaign in campaigns}
        self._named_in_file = set(map(name_key, named_in_file))
        self._taken: set[str] = set()
        self._holders: dict[Hashable, list[tuple[Campaign, Game]]] = defaultdict(list)
        for campaign in self._by_name.values():
            for game in campaign.games:
                for clue in set(_clues_of_game(game)):
                    self._holders[clue].append((campaign, game))

    def within(self, plays: Sequence[Play], name: str) -> Found:
        """For plays that the player has sent to a group by its name."""
        found = Found(self._by_name.get(name_key(name)))
        if found.home:
            self._adopt(found, found.home, self._pair(plays, found.home))
        return found

    def anywhere(self, plays: Sequence[Play], name: str) -> Found:
        """`name` is the file's for these plays, which are in the order played."""
        found, namesake = Found(), self._by_name.get(name_key(name))
        # One row of a spreadsheet that ties with one play of a log may be chance.
        if plays[0].source_id or sum(bool(self._from_a_log(play)) for play in plays) > 1:
            for position, play in enumerate(plays):
                if holder := self._from_a_log(play):
                    found.home = holder[0] if play.source_id else namesake or holder[0]
                    self._adopt(found, holder[0], pair([play], [holder[1]]), [position])
        rest, weight, home, pairs = self._likeliest(plays, name, found, found.home or namesake)
        if weight < 2:
            home = found.home or namesake
            pairs = self._pair([plays[n] for n in rest], home) if home else Pairs()
        found.home = home
        # The first copy may lie in several groups. The one with the latest games goes on.
        while home:
            self._adopt(found, home, pairs, rest)
            if not pairs.same:
                break
            found.home = found.same[max(found.same)] if weight >= _SURE else found.home
            rest, weight, home, pairs = self._likeliest(plays, name, found, None)
            home = home if weight >= _SURE and home not in found.same.values() else None
        return found

    def _likeliest(
        self, plays: Sequence[Play], name: str, found: Found, first: Campaign | None
    ) -> tuple[list[int], int, Campaign | None, Pairs]:
        """Where the plays not yet found stand, and the evidence for the group that has them."""
        rest = [n for n in range(len(plays)) if n not in found.same and n not in found.corrected]
        left = [plays[n] for n in rest]
        weighed = [
            (_evidence(left, name, campaign, pairs := self._pair(left, campaign)), campaign, pairs)
            for campaign in self._candidates(left, name, first)
        ]
        weight, home, pairs = max(weighed, key=lambda one: one[0], default=(0, None, Pairs()))
        return rest, weight, home, pairs

    def _from_a_log(self, play: Play) -> tuple[Campaign, Game] | None:
        """By its id, or by day and total where one of the two comes from another log."""
        by_id = self._holders.get(play.source_id, []) if play.source_id else []
        alike = self._holders.get((play.game.played_on, play.game.total), [])
        others = [
            (campaign, game)
            for campaign, game in (alike[:_PER_CLUE] if play.game.played_on else ())
            if kind_of(origin_of(game).source_id) != kind_of(play.source_id)
            and (play.source_id or not self._is_claimed(campaign, play.group))
        ]
        return next((one for one in (*by_id, *others) if one[1].id not in self._taken), None)

    def _is_claimed(self, campaign: Campaign, group: str) -> bool:
        """Another group of the file has the first claim on the campaign of its own name."""
        return name_key(campaign.name) in self._named_in_file and name_key(
            campaign.name
        ) != name_key(group)

    def _candidates(
        self, plays: Sequence[Play], name: str, first: Campaign | None
    ) -> Iterator[Campaign]:
        if first:
            yield first
        clues = {clue for play in plays for clue in _clues_of_play(play)}
        votes = Counter(
            name_key(campaign.name)
            for clue in clues
            for campaign, _game in self._holders.get(clue, [])[:_PER_CLUE]
        )
        ranked = (self._by_name[key] for key, _votes in votes.most_common())
        free = (one for one in ranked if one is not first and not self._is_claimed(one, name))
        yield from islice(free, _CANDIDATES)

    def _pair(self, plays: Sequence[Play], campaign: Campaign) -> Pairs:
        games = [game for game in campaign.games if game.id not in self._taken]
        # Where several groups of a file were merged, each looks among its own games.
        group = plays[0].group if plays else ""
        if any(origin_of(game).group == group for game in games):
            games = [game for game in games if origin_of(game).group in (group, None)]
        # Players who were renamed here no longer tell a game from a row.
        edited, stored = {edit.part for edit in campaign.edits}, {game.id: game for game in games}
        pairs = pair(
            plays, [replace(g, players=()) if f"{g.id}/players" in edited else g for g in games]
        )
        for found in (pairs.same, pairs.corrected):
            found.update({position: stored[game.id] for position, game in found.items()})
        return pairs

    def _adopt(
        self, found: Found, campaign: Campaign, pairs: Pairs, at: Sequence[int] = ()
    ) -> None:
        for position, game in (pairs.same | pairs.corrected).items():
            self._taken.add(game.id)
            if position in pairs.same:
                found.same[at[position] if at else position] = campaign
            else:
                found.corrected[at[position] if at else position] = campaign, game


def _clues_of_game(game: Game) -> Iterator[Hashable]:
    origin = origin_of(game)
    yield from ((origin.played_on, origin.total), (game.played_on, game.total))
    if game.origin:
        yield from (origin.source_id, origin.total, ("group", origin.group))


def _clues_of_play(play: Play) -> Iterator[Hashable]:
    yield from ((play.game.played_on, play.game.total), (None, play.game.total), play.game.total)
    if play.group:
        yield "group", play.group


def _evidence(plays: Sequence[Play], name: str, campaign: Campaign, pairs: Pairs) -> int:
    """That these plays went to this campaign before. Under 2, it may be chance."""
    imported = [game for game in campaign.games if game.origin] or campaign.games
    if not pairs.same or 2 * len(pairs.same | pairs.corrected) < min(len(plays), len(imported)):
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
