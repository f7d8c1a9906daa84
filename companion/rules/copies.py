"""Joining two copies of a campaign. docs/data.md has the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import Any

from companion.rules import edits, limits
from companion.rules.campaign import Campaign, Checkpoint, Game, merged
from companion.rules.conflicts import (
    Answer,
    Conflict,
    EditedTwice,
    SameEvening,
    TakenBack,
    TwoRoutes,
)
from companion.rules.game_order import interleaved
from companion.rules.kept import keeping
from companion.rules.placing import fitted, with_checked
from companion.rules.replay import replay

# Two people who count one landscape may differ by this much.
MISCOUNT = 3

Answers = Mapping[Conflict, Answer]


class Relation(Enum):
    """How the other copy stands to the one here."""

    SAME = auto()
    OLDER = auto()
    FURTHER = auto()
    APART = auto()


@dataclass(frozen=True)
class Join:
    """`campaign` is only a preview while a conflict is unanswered."""

    here: Campaign
    campaign: Campaign
    relation: Relation
    conflicts: tuple[Conflict, ...]
    unanswered: tuple[Conflict, ...]

    @property
    def new(self) -> int:
        return len(_by_id(self.campaign).keys() - _by_id(self.here).keys() - self._renamed)

    @property
    def deleted(self) -> int:
        return len(self.here.games) + self.new - len(self.campaign.games)

    @property
    def corrected(self) -> int:
        now = _by_id(self.campaign)
        return sum(now.get(game.id, game) != game for game in self.here.games)

    @property
    def _renamed(self) -> set[str]:
        """An evening scored on both phones may live on under the other one's id."""
        now = _by_id(self.campaign)
        twins = (one for one in self.conflicts if isinstance(one, SameEvening))
        return {one.there.id for one in twins if one.here.id not in now}


def join(here: Campaign, there: Campaign, answers: Answers | None = None) -> Join:
    joining = _Joining(here, there, answers or {})
    joined = joining.with_group(joining.games())
    if joined not in (here, there):
        joined = with_checked(joined, replay(joined).checked)
    joined = joining.without_loss(joined)
    conflicts = tuple(joining.conflicts)
    if conflicts or joined not in (here, there):
        is_further = joined == there and all(isinstance(one, TakenBack) for one in conflicts)
        relation = Relation.FURTHER if is_further else Relation.APART
    elif joined == here:
        relation = Relation.SAME if here == there else Relation.OLDER
    else:
        relation = Relation.FURTHER
    unanswered = tuple(one for one in conflicts if one not in joining.answers)
    return Join(here, edits.superseding(joined, here, there), relation, conflicts, unanswered)


def _by_id(campaign: Campaign) -> dict[str, Game]:
    return {game.id: game for game in campaign.games}


class _Joining:
    """Where neither copy is later, the choice does not depend on which of them is here."""

    def __init__(self, here: Campaign, there: Campaign, answers: Answers) -> None:
        self.here, self.there, self.answers = here, there, answers
        self.conflicts: list[Conflict] = []
        self.replaced_here = edits.replaced_by(here.edits - there.edits)
        self.replaced_there = edits.replaced_by(there.edits - here.edits)
        self.edited_here = {part for part, _value in self.replaced_here}
        self.edited_there = {part for part, _value in self.replaced_there}
        # What the join must not take back unasked.
        self.held = here

    def ask(self, conflict: Conflict, otherwise: Answer = Answer.HERE) -> Answer:
        self.conflicts.append(conflict)
        return self.answers.get(conflict, otherwise)

    def later(self, part: str, mine: object, theirs: object) -> Answer | None:
        """A value is later if the other one was replaced on the way to it."""
        if mine == theirs:
            return Answer.HERE
        is_mine = (part, edits.digest(theirs)) in self.replaced_here
        is_theirs = (part, edits.digest(mine)) in self.replaced_there
        return None if is_mine == is_theirs else Answer.HERE if is_mine else Answer.THERE

    def games(self) -> tuple[Game, ...]:
        mine, theirs = _by_id(self.here), _by_id(self.there)
        pairs = ((key, mine.get(key), theirs.get(key)) for key in mine | theirs)
        games = {key: game for key, *pair in pairs if (game := self.game(key, *pair))}
        only_mine = [game for key, game in games.items() if key not in theirs]
        only_theirs = [game for key, game in games.items() if key not in mine]
        for twins in _twins(only_mine, only_theirs):
            if (answer := self.ask(twins, Answer.BOTH)) is not Answer.BOTH:
                del games[twins.here.id], games[twins.there.id]
                one = _as_one(twins, answer)
                games[one.id] = one
        return interleaved(games, self.shared_order(games), list(mine), list(theirs))

    def game(self, key: str, mine: Game | None, theirs: Game | None) -> Game | None:
        if mine == theirs:
            return mine
        own, other = edits.game_parts(mine), edits.game_parts(theirs)
        sides = {part: self.later(part, own.get(part), other.get(part)) for part in own | other}
        if mine and theirs:
            answer = self.ask(EditedTwice(mine, theirs)) if None in sides.values() else None
            taken = {
                name: getattr(theirs, name)
                for part, names in edits.GAME_PARTS.items()
                for name in names
                if (sides[f"{key}/{part}"] or answer) is Answer.THERE
            }
            return replace(mine, **taken)
        if f"{key}/sheet" not in (self.edited_there if mine else self.edited_here):
            return mine or theirs
        side = sides.popitem()[1]
        if side is None or set(sides.values()) != {side}:
            side = self.ask(EditedTwice(mine, theirs))
        return mine if side is Answer.HERE else theirs

    def shared_order(self, games: Mapping[str, Game]) -> tuple[str, ...]:
        """As on the one phone that has moved a game, or else the closer to the dates."""
        sides = (
            (edits.shared_order(self.here, self.there), self.edited_here),
            (edits.shared_order(self.there, self.here), self.edited_there),
        )
        moved = [order for order, edited in sides if edits.ORDER in edited]
        return min(
            moved or [order for order, _edited in sides],
            key=lambda order: ([games[key].played_on or date.min for key in order], order),
        )

    def with_group(self, games: tuple[Game, ...]) -> Campaign:
        mine, theirs = edits.group_parts(self.here), edits.group_parts(self.there)
        values: edits.Parts = {}
        for part in mine | theirs:
            own, other = mine.get(part), theirs.get(part)
            side = self.later(part, own, other)
            values[part] = (
                _blended(part, own, other) if not side else own if side is Answer.HERE else other
            )
        reminders = (
            (part.removeprefix(edits.REMINDER), text)
            for part, text in values.items()
            if part.startswith(edits.REMINDER) and text
        )
        joined = replace(
            self.here,
            games=games,
            checkpoints=self.placed(values[edits.CHECKPOINTS], games),
            reminders=tuple(sorted(reminders)),
            **{part: values[part] for part in edits.GROUP_PARTS},
        )
        is_mixed = self.here.free_boxes != self.there.free_boxes
        return self.with_route(fitted(joined) if is_mixed else joined)

    def placed(
        self, checkpoints: tuple[tuple[str, Checkpoint], ...], games: tuple[Game, ...]
    ) -> tuple[Checkpoint, ...]:
        """One whose game is gone stands behind the game before that."""
        numbers = {"": 0, **{game.id: number for number, game in enumerate(games, 1)}}
        for copy in (self.here, self.there):
            last = 0
            for game in copy.games:
                last = numbers.setdefault(game.id, last)
        return merged(replace(one, after=numbers[key]) for key, one in checkpoints)

    def with_route(self, joined: Campaign) -> Campaign:
        mine, theirs = (
            fitted(replace(joined, circles=copy.circles)).circles
            if copy.free_boxes != joined.free_boxes
            else copy.circles
            for copy in (self.here, self.there)
        )
        if joined.circles in (mine, theirs):
            return joined
        progress = replay(joined)
        if len(progress.track.forced + joined.circles) <= progress.earned:
            return joined
        routes = TwoRoutes(
            tuple(circle for circle in mine if circle not in theirs),
            tuple(circle for circle in theirs if circle not in mine),
        )
        if self.ask(routes) is Answer.HERE:
            return replace(joined, circles=mine)
        shared = (circle for circle in replay(self.here).checked if circle not in routes.here)
        self.held = with_checked(self.here, progress.track.connected(shared))
        return replace(joined, circles=theirs)

    def without_loss(self, joined: Campaign) -> Campaign:
        held = replay(self.held)
        lost = held.gains_since(replay(joined))
        if not lost or self.ask(TakenBack(lost), Answer.THERE) is Answer.THERE:
            return joined
        kept = with_checked(joined, dict.fromkeys((*held.checked, *joined.circles)))
        if held.gains_since(replay(kept)):
            floor = keeping(held, len(kept.games))
            kept = replace(kept, checkpoints=merged((*kept.checkpoints, floor)))
        return with_checked(kept, replay(kept).checked)


def _blended(part: str, *values: Any) -> Any:
    """For a part of the group that was changed on both phones. Lists keep all that either has."""
    if part == "add_ons":
        return values[0] | values[1]
    if isinstance(values[0], tuple):
        first, second = sorted(values, key=lambda value: (-len(value), edits.digest(value)))
        if part == "players":
            known = set(map(limits.name_key, first))
            second = tuple(name for name in second if limits.name_key(name) not in known)
            return (first + second)[: limits.MAX_PLAYERS]
        return tuple(dict.fromkeys(first + second))
    return min(value for value in values if value is not None)


def _twins(mine: list[Game], theirs: list[Game]) -> list[SameEvening]:
    """Games of one day with about the same total; the closest first. Undated ones must tie."""
    by_day: dict[date | None, list[Game]] = {}
    for game in theirs:
        if game.total is not None:
            by_day.setdefault(game.played_on, []).append(game)
    found: dict[str, SameEvening] = {}
    for gap in range(MISCOUNT + 1):
        for game in mine:
            if game.id in found or game.total is None or (gap and not game.played_on):
                continue
            others = by_day.get(game.played_on, [])
            if twin := next((g for g in others if abs((g.total or 0) - game.total) == gap), None):
                others.remove(twin)
                found[game.id] = SameEvening(game, twin)
    return list(found.values())


def _as_one(twins: SameEvening, answer: Answer) -> Game:
    """Under the lower id: two phones that each dropped the other's would lose both."""
    chosen, other = (twins.here, twins.there)[:: 1 if answer is Answer.HERE else -1]
    return replace(
        chosen,
        id=min(chosen.id, other.id),
        players=chosen.players or other.players,
        note=chosen.note or other.note,
        photo=chosen.photo or other.photo,
    )
