"""Finding a file's games among all groups, wherever an earlier import put them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from companion.exchange.matching import Pairs, kind_of, origin_of, pair
from companion.exchange.source import Play
from companion.logbook import clues
from companion.rules.campaign import Campaign, Game
from companion.rules.limits import name_key

# How many groups to weigh as the home of one group in a file, and to list for one clue.
_CANDIDATES, _PER_CLUE = 5, 20
# The evidence of two games that agree in date and total.
_SURE = 4
# So many totals may agree by chance.
_TIES = 2


@dataclass
class Found:
    """By a play's position: the game that it is or corrects, with that game's campaign."""

    # Where its other plays belong.
    home: Campaign | None = None
    same: dict[int, Campaign] = field(default_factory=dict)
    corrected: dict[int, tuple[Campaign, Game]] = field(default_factory=dict)
    # Plays that only their totals link to stored games. Those not in `same` are taken for new.
    ties: dict[int, Campaign] = field(default_factory=dict)
    # Whether an id or a date agrees.
    is_sure: bool = False


class Recogniser:
    """Each stored game accounts for one play of the whole file."""

    def __init__(
        self,
        campaigns: Iterable[Campaign],
        named_in_file: Collection[str],
        ties_are_new: bool | None = None,
        in_file: Iterable[Play] = (),
    ) -> None:
        self._ties_are_new = ties_are_new
        self._in_file = {(play.game.played_on, play.game.total) for play in in_file}
        self._by_name = {name_key(campaign.name): campaign for campaign in campaigns}
        self._named_in_file = set(map(name_key, named_in_file))
        self._taken: set[str] = set()
        self._holders: dict[Hashable, list[tuple[Campaign, Game]]] = defaultdict(list)
        for campaign in self._by_name.values():
            for game in campaign.games:
                for clue in set(clues.of_game(game)):
                    self._holders[clue].append((campaign, game))

    def within(self, plays: Sequence[Play], name: str) -> Found:
        """For plays that the player has sent to a group by its name."""
        found = Found(self._by_name.get(name_key(name)))
        if found.home:
            self._adopt(found, plays, found.home, self._pair(plays, found.home))
            self._settle_ties(found, plays, name, [found.home])
        return found

    def anywhere(self, plays: Sequence[Play], name: str) -> Found:
        """`name` is the file's for these plays, which are in the order played."""
        found, namesake = Found(), self._by_name.get(name_key(name))
        # One row of a spreadsheet that ties with one play of a log may be chance.
        if plays[0].source_id or sum(bool(self._from_a_log(play)) for play in plays) > 1:
            for position, play in enumerate(plays):
                if holder := self._from_a_log(play):
                    found.home = holder[0] if play.source_id else namesake or holder[0]
                    self._adopt(found, plays, holder[0], pair([play], [holder[1]]), [position])
            if found.home:
                self._adopt(found, plays, found.home, self._rescored(found, plays, found.home))
        rest, weight, home, pairs = self._likeliest(plays, name, found, found.home or namesake)
        if weight < 2:
            home = found.home or namesake
            pairs = self._pair([plays[n] for n in rest], home) if home else Pairs()
        found.home = home
        # The first copy may lie in several groups. The one with the latest games goes on.
        while home:
            self._adopt(found, plays, home, pairs, rest)
            if not pairs.same:
                break
            found.home = found.same[max(found.same)] if weight >= _SURE else found.home
            rest, weight, home, pairs = self._likeliest(plays, name, found, None)
            home = home if weight >= _SURE and home not in found.same.values() else None
        self._settle_ties(found, plays, name, self._candidates(plays, name, found.home))
        if found.ties and not found.same and not clues.is_called(found.home, name, plays[0].group):
            found.home = namesake
        return found

    def _settle_ties(
        self, found: Found, plays: Sequence[Play], name: str, among: Iterable[Campaign]
    ) -> None:
        """Nothing tells a copy from a tie, so the player has the last word either way."""
        if found.same:
            if not found.is_sure and len(found.same) <= _TIES:
                found.ties = {n: one for n, one in found.same.items() if plays[n].game.entries}
            if found.ties and self._ties_are_new:
                found.same, found.corrected = {}, {}
            return
        for campaign in () if found.corrected else among:
            run = clues.run_of(
                plays, [game for game in campaign.games if game.id not in self._taken]
            )
            # Nearly every total is in some group, so one alone must be that group's last.
            is_ours = campaign is found.home or clues.is_called(campaign, name, plays[0].group)
            if run and (is_ours or len(run) > 1 or run[0] is campaign.games[-1]):
                found.ties = dict.fromkeys(range(len(run)), campaign)
                if self._ties_are_new is False:
                    found.home = campaign
                    self._adopt(found, plays, campaign, Pairs(dict(enumerate(run))))
                return

    def _rescored(self, found: Found, plays: Sequence[Play], campaign: Campaign) -> Pairs:
        """Where two logs hold the same plays, a day's odd one in each is one with two totals."""
        kinds = ("", kind_of(plays[0].source_id))
        odd = {
            game.origin.played_on: game
            for game in campaign.games
            if game.origin and game.origin.played_on and game.id not in self._taken
            if kind_of(game.origin.source_id) not in kinds
            if (game.origin.played_on, game.origin.total) not in self._in_file
        }
        days = {
            n: play.game.played_on
            for n, play in enumerate(plays)
            if play.source_id and n not in found.same and n not in found.corrected
        }
        return Pairs(corrected={n: odd.pop(day) for n, day in days.items() if day and day in odd})

    def _likeliest(
        self, plays: Sequence[Play], name: str, found: Found, first: Campaign | None
    ) -> tuple[list[int], int, Campaign | None, Pairs]:
        """Where the plays not yet found stand, and the evidence for the group that has them."""
        rest = [n for n in range(len(plays)) if n not in found.same and n not in found.corrected]
        left = [plays[n] for n in rest]
        weighed = [
            (
                clues.evidence(left, name, campaign, pairs := self._pair(left, campaign)),
                campaign,
                pairs,
            )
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
        given = {clue for play in plays for clue in clues.of_play(play)}
        votes = Counter(
            name_key(campaign.name)
            for clue in given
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
        self,
        found: Found,
        plays: Sequence[Play],
        campaign: Campaign,
        pairs: Pairs,
        at: Sequence[int] = (),
    ) -> None:
        for position, game in (pairs.same | pairs.corrected).items():
            n = at[position] if at else position
            self._taken.add(game.id)
            found.is_sure |= clues.can_be_told(plays[n], game)
            if position in pairs.same:
                found.same[n] = campaign
            else:
                found.corrected[n] = campaign, game
