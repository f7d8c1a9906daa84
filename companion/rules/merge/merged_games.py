"""The games of two copies of a campaign, as one list."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from companion.rules.merge import combined_game, edits, same_games
from companion.rules.merge.conflicts import Answer, EditedTwice, SameAsSheet, SameEvening
from companion.rules.merge.game_order import interleaved
from companion.rules.merge.shared_ids import ToldApart
from companion.rules.merge.two_copies import TwoCopies, chosen
from companion.rules.records.campaign import Campaign, Edit, Game


class MergedGames:
    """The games of a merge, while its steps pair them up.

    `two` tells which value is later. That value is taken from `here` or `there`, which already have
    each other's renamings of players.
    """

    def __init__(self, two: TwoCopies, here: Campaign, there: Campaign, apart: ToldApart) -> None:
        self._two, self._mine, self._theirs = two, _by_id(here), _by_id(there)
        self._stored = _by_id(two.here), _by_id(two.there)
        self._scored_here = edits.games_scored_again(two.news_here)
        self._scored_there = edits.games_scored_again(two.news_there)
        self._settled = same_games.settled_ids(two.here, two.there)
        self._joined_here = edits.joined_ids(two.news_here)
        self._joined_there = edits.joined_ids(two.news_there)
        # The ids of the games that the players have just called two.
        self._told_apart = set(apart.ids)
        keys, choices = self._mine | self._theirs, apart.choices
        self._games = {
            key: game for key in keys if (game := self._merge_game(key, choices.get(key)))
        }
        # Maps the id of each game to the ids that it has in the two copies.
        self._ids = {key: {key} for key in self._games}
        # The edits that tell other copies which games this merge has found to be one.
        self.joinings: set[Edit] = set()
        for ids in sorted(map(sorted, set(self._settled.values()))):
            self._join_again(key for key in ids if key in self._games)

    @property
    def new_ids(self) -> dict[str, str]:
        """Maps each id that is given up to the id that its game keeps."""
        return {old: new for new, ids in self._ids.items() for old in ids if old != new}

    def own(self, from_paper: bool) -> tuple[list[Game], list[Game]]:
        """Returns the games that only this copy has, and the games that only the other has."""
        mine, theirs = (
            [game for game in games if game.from_paper == from_paper]
            for games in self._only_in(self._mine, self._theirs)
        )
        return mine, theirs

    def _only_in(self, mine: Iterable[str], theirs: Iterable[str]) -> tuple[list[Game], list[Game]]:
        own, other = self._merged_games(mine), self._merged_games(theirs)
        only_own = [game for key, game in own.items() if key not in other]
        return only_own, [game for key, game in other.items() if key not in own]

    def _merged_games(self, keys: Iterable[str]) -> dict[str, Game]:
        """Returns the merged game for each of these ids, in their order."""
        new_ids = self.new_ids
        now = (new_ids.get(key, key) for key in keys)
        return {key: self._games[key] for key in now if key in self._games}

    def _merge_game(self, key: str, choice: Answer | None) -> Game | None:
        """Merges what the two copies hold under one id. Returns None for a deleted game."""
        mine, theirs = self._mine.get(key), self._theirs.get(key)
        if mine == theirs:
            return mine
        if mine and theirs and choice:
            return combined_game.entered_twice(self._two, mine, theirs, {}, choice)
        if mine and theirs:
            return combined_game.edited_twice(self._two, mine, theirs, self._sides(key, key))
        other, scored = (
            (self._theirs, self._scored_there) if mine else (self._mine, self._scored_here)
        )
        if key not in scored or any(one in other for one in self._settled.get(key, ())):
            return mine or theirs
        return self._unless_deleted(key)

    def _unless_deleted(self, key: str, *other_ids: str) -> Game | None:
        """Follows one copy's deletion, but asks if the other has changed the game meanwhile."""
        mine, theirs = self._mine.get(key), self._theirs.get(key)
        sides = set(self._sides(key, key, *other_ids).values())
        # One phone may have deleted its double of an evening that the other has made one game of.
        is_sure = len(sides) == 1 and key not in (self._joined_here if mine else self._joined_there)
        side = sides.pop() if is_sure else None
        return chosen(side or self._two.ask(EditedTwice(mine, theirs)), mine, theirs)

    def _sides(self, mine: str, theirs: str, *other_ids: str) -> combined_game.Sides:
        own, other = self._stored[0].get(mine), self._stored[1].get(theirs)
        return combined_game.later_sides(self._two, own, other, {mine, theirs, *other_ids})

    def _join_again(self, keys: Iterable[str]) -> None:
        """Makes one game of those that an earlier merge has found to be one."""
        mine_first = sorted(keys, key=lambda key: (key in self._theirs) - (key in self._mine))
        games = [self._games[key] for key in mine_first]
        for other in games[1:]:
            games[0] = self._join(games[0], other)

    def pair_paper(self, side: Answer | None) -> None:
        """Pairs the games of a paper sheet that both phones copied. `side` sets their number."""
        mine, theirs = self.own(from_paper=True)
        for here, there in zip(mine, theirs, strict=False):
            if here.entries and there.entries and here.entries != there.entries:
                self._ask_if_one(here, there)
            else:
                self._join(here, there)
        for game in chosen(side, theirs[len(mine) :], mine[len(theirs) :]) if side else ():
            if game == Game(game.id, from_paper=True):
                del self._games[game.id], self._ids[game.id]

    def pair_rows(self) -> None:
        """Pairs the games that both phones have imported from one row."""
        imported = self._only_in(self._imported_ids(self._mine), self._imported_ids(self._theirs))
        for pair, is_sure in same_games.of_one_row(*imported):
            if is_sure:
                self._join(*pair)
            else:
                self._ask_if_one(*pair)
        mine, theirs = self._only_in(self._mine, self._theirs)
        self._follow_deleted_rows(mine, self._two.there, self._scored_there)
        self._follow_deleted_rows(theirs, self._two.here, self._scored_here)

    def _imported_ids(self, games: dict[str, Game]) -> list[str]:
        """Lists the ids of a copy's imported games whose origin the merge has not changed."""
        rows = {old: self._games[key].origin for key, ids in self._ids.items() for old in ids}
        return [key for key, game in games.items() if game.origin and game.origin == rows.get(key)]

    def _follow_deleted_rows(self, games: list[Game], other: Campaign, news: set[str]) -> None:
        """Treats a game as deleted if the other copy has deleted its own import of that row."""
        known = self._mine.keys() | self._theirs.keys()
        gone = sorted(edits.deleted_imports(other))
        deleted = {origin: key for key, origin in gone if key in news and key not in known}
        for game in games if deleted else ():
            origin = game.origin
            if origin and same_games.names_a_row(origin) and game.id not in news:
                key = deleted.pop(edits.origin_digest(origin), None)
                if key and not self._unless_deleted(game.id, key):
                    del self._games[game.id], self._ids[game.id]

    def pair_evenings(self) -> None:
        """Asks about the games that may have been scored on both phones."""
        mine, theirs = (
            [game for game in games if game.id not in self._told_apart]
            for games in self.own(from_paper=False)
        )
        for pair in same_games.twins(mine, theirs):
            self._ask_if_one(*pair)

    def pair_waiting(self, waiting: Game) -> bool:
        """Returns whether a sheet's game is among those that arrive, which then gets its note."""
        game = same_games.like_the_sheet(waiting, self.own(from_paper=False)[1])
        if game is None or same_games.holds_all_of(game, waiting):
            return game is not None
        if self._two.ask(SameAsSheet(waiting, game), Answer.BOTH) is Answer.BOTH:
            return False
        waiting = replace(waiting, id=game.id)
        self._games[game.id] = combined_game.entered_twice(
            self._two, waiting, game, {}, Answer.THERE
        )
        return True

    def _ask_if_one(self, mine: Game, theirs: Game) -> None:
        if (answer := self._two.ask(SameEvening(mine, theirs), Answer.BOTH)) is Answer.BOTH:
            self._told_apart |= {mine.id, theirs.id}
        else:
            self._join(mine, theirs, answer)

    def _join(self, mine: Game, theirs: Game, choice: Answer | None = None) -> Game:
        """Merges two games into one. Without the players' `choice`, each later value holds.

        It takes the lower id, as otherwise each phone could drop the id that the other keeps.
        """
        kept, gone = sorted((mine.id, theirs.id))
        ids, settled = self._ids.pop(gone) | self._ids[kept], self._settled.get(kept, frozenset())
        own, other = self._as_stored(mine), self._as_stored(theirs)
        sides = {} if choice else combined_game.later_sides(self._two, own, other, ids | settled)
        one = combined_game.entered_twice(self._two, mine, theirs, sides, choice)
        del self._games[gone]
        self._games[kept], self._ids[kept] = replace(one, id=kept), ids
        if gone not in settled:
            self.joinings.add(edits.joining(kept, gone))
        return self._games[kept]

    def _as_stored(self, game: Game) -> Game:
        """Returns a copy's game before any renaming, which is the form that its edits refer to."""
        for games, stored in zip((self._mine, self._theirs), self._stored, strict=True):
            if games.get(game.id) is game:
                return stored[game.id]
        return game

    def in_order(self) -> tuple[Game, ...]:
        """Returns the merged games in their order.

        Shared games keep the order of the one phone that moved any, or else the best one by date.
        """
        mine, theirs = [*self._merged_games(self._mine)], [*self._merged_games(self._theirs)]
        shared = set(mine).intersection(theirs)
        movers = self._two.editors(edits.ORDER) or (Answer.HERE, Answer.THERE)
        order = min(
            ([key for key in chosen(side, mine, theirs) if key in shared] for side in movers),
            key=lambda keys: ([self._games[key].played_on or date.min for key in keys], keys),
        )
        return interleaved(self._games, order, mine, theirs)


def _by_id(campaign: Campaign) -> dict[str, Game]:
    return {game.id: game for game in campaign.games}
