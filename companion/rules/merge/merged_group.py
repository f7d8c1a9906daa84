"""Merging all that two copies of a campaign hold besides their games.

Where neither copy is later, the choice does not depend on which of them is here.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.rules.campaign.placing import with_route_for_boxes
from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer, TwoCollectors, TwoNames, TwoReminders
from companion.rules.merge.two_copies import TwoCopies, chosen
from companion.rules.records import limits
from companion.rules.records.campaign import (
    Campaign,
    Game,
    KeptProgress,
    card_of,
    further_key,
    one_for_each_place,
)
from companion.rules.records.players import Renaming

_Placed = tuple[tuple[str, KeptProgress], ...]
_Renamed = tuple[tuple[str, str], ...]


class MergedGroup:
    """The group of a merge. Its `here` and `there` agree on players' names and free boxes."""

    def __init__(self, two: TwoCopies) -> None:
        self._two = two
        self._stored = edits.group_parts(two.here), edits.group_parts(two.there)
        side = self.later("free_boxes")
        free_boxes = bool(side and chosen(side, two.here, two.there).free_boxes)
        renamed = self._merge_renamings()
        self.renamings = _new_renamings(renamed, two.here)
        self.here, self.there = (
            replace(
                _with_renamings(with_route_for_boxes(copy, free_boxes), renamed), renamed=renamed
            )
            for copy in (two.here, two.there)
        )

    def later(self, part: str) -> Answer | None:
        side = self._two.later(self._stored[0].get(part), self._stored[1].get(part), part)
        if side or part not in ("paper", edits.KEPT):
            return side
        # The digests of version 1.1 are of checkpoints, which no copy holds any longer.
        editors = self._two.editors(part, edits.CHECKPOINTS)
        return editors[0] if len(editors) == 1 and self._two.editors(edits.CHECKPOINTS) else None

    def _merge_renamings(self) -> _Renamed:
        mine, theirs = self._two.here.renamed, self._two.there.renamed
        if side := self.later("renamed"):
            return chosen(side, mine, theirs)
        first, second = _longer_first(mine, theirs)
        renamed = [*first, *(Counter(second) - Counter(first)).elements()]
        other = {
            limits.name_key(one.old): one.new for one in _new_renamings(theirs, self._two.here)
        }
        for one in _new_renamings(mine, self._two.there):
            if (name := other.get(limits.name_key(one.old), one.new)) != one.new:
                side = self._two.ask(TwoNames(one.new, name, one.old))
                renamed.append(chosen(side, (name, one.new), (one.new, name)))
        return tuple(renamed)

    def with_games(
        self, games: tuple[Game, ...], same: Mapping[str, str], paper: Answer
    ) -> Campaign:
        """Returns the merged campaign. Its route may be longer than the checkmarks pay for."""
        mine, theirs = edits.group_parts(self.here), edits.group_parts(self.there)
        values: edits.Parts = {}
        further: edits.Parts = {}
        for part in mine | theirs:
            own, other = mine.get(part), theirs.get(part)
            side = paper if part == "paper" else Answer.HERE if own == other else self.later(part)
            values[part] = chosen(side, own, other) if side else self._merge_part(part, own, other)
            if not side and own and other and part.startswith(edits.CARD_PHOTO):
                further |= _further_photo(part, other if values[part] == own else own)
        values |= further

        def by_card(prefix: str) -> tuple[tuple[str, str], ...]:
            own = (part for part in sorted(values) if part.startswith(prefix) and values[part])
            return tuple((part.removeprefix(prefix), values[part]) for part in own)

        return replace(
            self.here,
            games=games,
            kept=self._place_kept(values[edits.KEPT], games, same),
            reminders=by_card(edits.REMINDER),
            card_photos=by_card(edits.CARD_PHOTO),
            **{part: values[part] for part in edits.GROUP_PARTS},
        )

    def _merge_part(self, part: str, own: Any, other: Any) -> Any:
        """Merges the two values of a part that was changed on both phones."""
        if own is None or other is None:
            return other if own is None else own
        if part.startswith(edits.REMINDER):
            texts = TwoReminders(own, other, part.removeprefix(edits.REMINDER))
            side = self._two.ask(texts)
            return (side is Answer.BOTH and texts.both) or chosen(side, own, other)
        # A name may also differ because it was taken on one phone, which is no renaming.
        if part == "name" and (editors := self._two.editors(part)):
            side = self._two.ask(TwoNames(own, other)) if editors[1:] else editors[0]
            return chosen(side, own, other)
        if part == "first_collector":
            return chosen(self._two.ask(TwoCollectors(own, other)), own, other)
        if part == "add_ons":
            return frozenset(
                key for key in own | other if not self._was_removed(edits.ADD_ON + key)
            )
        if part == "players":
            return self._merge_players(*_longer_first(own, other))
        if part == edits.KEPT:
            return _merge_kept(own, other)
        if part == "circles":
            first, second = _longer_first(own, other)
            return tuple(dict.fromkeys(first + second))
        return min(own, other)

    def _was_removed(self, part: str) -> bool:
        """Whether one copy has removed this member of a list and the other has not heard of it."""
        side = self.later(part)
        is_in_one = (part in self._stored[0]) != (part in self._stored[1])
        return bool(is_in_one and side and part not in chosen(side, *self._stored))

    def _merge_players(self, first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
        names: dict[str, str] = {}
        for name in first + second:
            if not self._was_removed(edits.PLAYER + (key := limits.name_key(name))):
                names.setdefault(key, name)
        return tuple(names.values())[: limits.MAX_PLAYERS]

    def _place_kept(
        self, entries: _Placed, games: tuple[Game, ...], same: Mapping[str, str]
    ) -> tuple[KeptProgress, ...]:
        """Places kept progress. An entry whose game is gone follows the game before that one."""
        numbers = {"": 0, **{game.id: number for number, game in enumerate(games, 1)}}
        numbers |= {old: numbers[new] for old, new in same.items()}
        for copy in (self.here, self.there):
            last = 0
            for game in copy.games:
                last = numbers.setdefault(game.id, last)
        return one_for_each_place(replace(one, after=numbers[key]) for key, one in entries)


def _further_photo(part: str, name: str) -> edits.Parts:
    """Returns the part that keeps the second of two phones' photos of a card."""
    card = card_of(part.removeprefix(edits.CARD_PHOTO))
    return {edits.CARD_PHOTO + further_key(card, name): name}


def _longer_first(*values: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    return sorted(values, key=lambda value: (-len(value), edits.digest(value)))


def _merge_kept(*values: _Placed) -> _Placed:
    """Merges kept progress. Checkmarks from checkpoints count once, even if both hold them."""
    more, fewer = sorted(_longer_first(*values), key=lambda v: -sum(e.checkmarks for _, e in v))
    return (*more, *((key, replace(entry, checkmarks=0)) for key, entry in fewer))


def _new_renamings(renamed: _Renamed, copy: Campaign) -> list[Renaming]:
    """Lists the renamings that this copy does not know yet."""
    heard, unheard = Counter(copy.renamed), []
    for names in renamed:
        heard[names] -= 1
        if heard[names] < 0:
            unheard.append(Renaming(*names))
    return unheard


def _with_renamings(copy: Campaign, renamed: _Renamed) -> Campaign:
    for renaming in _new_renamings(renamed, copy):
        copy = renaming.of_campaign(copy)
    return copy
