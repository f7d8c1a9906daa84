"""The games of two copies of a campaign, as one list."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer, EditedTwice, SameEvening
from companion.rules.merge.game_order import interleaved
from companion.rules.merge.two_copies import TwoCopies, chosen
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.wrap_up import NOTHING


class MergedGames:
    """Judges on `two` which value is later, and takes that value from `here` or `there`.

    `here` and `there` already follow each other's renamings of players.
    """

    def __init__(self, two: TwoCopies, here: Campaign, there: Campaign) -> None:
        self._two, self._mine, self._theirs = two, _by_id(here), _by_id(there)
        self._stored = _by_id(two.here), _by_id(two.there)
        self._scored_here = edits.games_scored_again(two.news_here)
        self._scored_there = edits.games_scored_again(two.news_there)
        keys = self._mine | self._theirs
        self._games = {key: game for key in keys if (game := self._game(key))}
        # Maps both ids of a game that was entered on both phones to the id that it keeps.
        self.same: dict[str, str] = {}

    def own(self, from_paper: bool) -> tuple[list[Game], list[Game]]:
        """Returns the games that only this copy has, and the games that only the other has."""
        games = [g for g in self._games.values() if g.from_paper == from_paper]
        games = [game for game in games if game.id not in self.same]
        return [g for g in games if g.id not in self._theirs], [
            g for g in games if g.id not in self._mine
        ]

    def _game(self, key: str) -> Game | None:
        mine, theirs = self._mine.get(key), self._theirs.get(key)
        if mine == theirs:
            return mine
        if not (mine and theirs):
            if key not in (self._scored_there if mine else self._scored_here):
                return mine or theirs
            sides = set(self._sides(key).values())
            side = sides.pop() if len(sides) == 1 else None
            return chosen(side or self._two.ask(EditedTwice(mine, theirs)), mine, theirs)
        differing = {
            name: side
            for name, side in self._sides(key).items()
            if getattr(mine, name) != getattr(theirs, name)
        }
        # What only one phone has changed holds under either answer, and so shows in both.
        mine, theirs = (
            replace(game, **{n: getattr(other, n) for n, s in differing.items() if s is later})
            for game, other, later in ((mine, theirs, Answer.THERE), (theirs, mine, Answer.HERE))
        )
        return (
            mine
            if mine == theirs
            else chosen(self._two.ask(EditedTwice(mine, theirs)), mine, theirs)
        )

    def _sides(self, key: str) -> dict[str, Answer | None]:
        """Maps each field of a game to the copy whose value is later, or to None."""
        mine, theirs = (games.get(key) for games in self._stored)
        own, other = edits.game_parts(mine), edits.game_parts(theirs)
        whole = self._two.later(
            f"{key}/{edits.SHEET}", edits.sheet_of(mine), edits.sheet_of(theirs)
        )
        sides = {}
        for part, name in edits.GAME_PARTS.items():
            stored = f"{key}/{part}"
            if stored not in own and stored not in other:
                continue
            side = self._two.later(stored, own.get(stored), other.get(stored))
            sides[name] = side or (whole if part in edits.SHEET_PARTS else None)
        return sides

    def pair_paper(self, side: Answer | None) -> None:
        """Pairs the games of a paper sheet that both phones copied. `side` sets their number."""
        mine, theirs = self.own(from_paper=True)
        for here, there in zip(mine, theirs, strict=False):
            if here.entries and there.entries and here.entries != there.entries:
                self._ask_if_one(SameEvening(here, there))
            else:
                self._as_one(*((here, there) if here.entries else (there, here)))
        for game in chosen(side, theirs, mine) if side else ():
            if game.id not in self.same and game == Game(game.id, from_paper=True):
                del self._games[game.id]

    def pair_evenings(self) -> None:
        for twins in _twins(*self.own(from_paper=False)):
            self._ask_if_one(twins)

    def _ask_if_one(self, twins: SameEvening) -> None:
        if (answer := self._two.ask(twins, Answer.BOTH)) is not Answer.BOTH:
            self._as_one(*chosen(answer, (twins.here, twins.there), (twins.there, twins.here)))

    def _as_one(self, game: Game, other: Game) -> None:
        """Merges two games under the lower id, or each phone could drop the one the other keeps."""
        notes = [note for note in (game.note, other.note) if note]
        one = replace(
            game,
            id=min(game.id, other.id),
            played_on=game.played_on or other.played_on,
            players=game.players or other.players,
            note=next((n for n in notes if all(m in n for m in notes)), "\n\n".join(sorted(notes))),
            photo=game.photo or other.photo,
            minutes=game.minutes or other.minutes,
            hand_marks=game.hand_marks or other.hand_marks,
            wrap_up=other.wrap_up if game.wrap_up == NOTHING else game.wrap_up,
        )
        del self._games[game.id], self._games[other.id]
        self._games[one.id] = one
        self.same |= {game.id: one.id, other.id: one.id}

    def in_order(self) -> tuple[Game, ...]:
        """Shared games take the order of the one phone that moved any, or else the best by date."""
        mine, theirs = (
            [key for key in (self.same.get(key, key) for key in games) if key in self._games]
            for games in (self._mine, self._theirs)
        )
        shared = set(mine).intersection(theirs)
        movers = self._two.editors(edits.ORDER) or (Answer.HERE, Answer.THERE)
        order = min(
            ([key for key in chosen(side, mine, theirs) if key in shared] for side in movers),
            key=lambda keys: ([self._games[key].played_on or date.min for key in keys], keys),
        )
        return interleaved(self._games, order, mine, theirs)


def _by_id(campaign: Campaign) -> dict[str, Game]:
    return {game.id: game for game in campaign.games}


def _twins(mine: list[Game], theirs: list[Game]) -> Iterator[SameEvening]:
    """Pairs games of the same day, closest totals first. Undated games need equal totals."""
    by_day: dict[date | None, list[Game]] = {}
    for game in theirs:
        by_day.setdefault(game.played_on, []).append(game)
    pairs = [
        (abs(here.total - there.total), here, there)
        for here in mine
        for there in by_day.get(here.played_on, ())
        if here.total is not None and there.total is not None
        if here.played_on or here.total == there.total
    ]
    paired = set[str]()
    for _gap, here, there in sorted(pairs, key=lambda pair: pair[0]):
        if paired.isdisjoint((here.id, there.id)):
            paired |= {here.id, there.id}
            yield SameEvening(here, there)
