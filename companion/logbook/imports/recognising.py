"""Which rows are there already? Judged within the group that they go to."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from companion.exchange.choices import Choices
from companion.exchange.source import Play
from companion.logbook.imports import amending
from companion.logbook.imports.stored import (
    SURE,
    Stored,
    Totals,
    are_of_one_log,
    can_be_told,
    dated_keys,
    dates_differ,
    has_total,
    origin_of,
)
from companion.rules.merge import edits
from companion.rules.records.campaign import Game

# How far to look among games that are alike for one that may be the play.
_TRIES = 20

_Key = Callable[[Play], Hashable]
_Fits = Callable[[Play, Game], bool]


@dataclass
class Matches:
    """Each is by a play's position."""

    same: dict[int, Game] = field(default_factory=dict)
    # It has that game's id or number, and another total.
    changed: dict[int, Game] = field(default_factory=dict)
    deleted: set[int] = field(default_factory=set)
    # The rest are asked about. It has only that game's day or place, and another total.
    maybe_changed: dict[int, Game] = field(default_factory=dict)
    # It has only that game's total.
    ties: dict[int, Game] = field(default_factory=dict)
    # Where the totals overlap in any other way, the likeliest first new row.
    first_new: int | None = None

    @property
    def paired(self) -> dict[int, Game]:
        return self.same | self.changed | self.maybe_changed | self.ties


class Recogniser:
    """Each stored game accounts for one row of the whole file."""

    def __init__(self, stored: Stored, is_export: bool, choices: Choices) -> None:
        self.stored, self._is_export, self._choices = stored, is_export, choices
        self._taken: set[str] = set()
        self._deleted = edits.deleted_origins(stored.campaign)
        self._waiting: dict[Hashable, deque[Game]] = defaultdict(deque)
        for number, game in enumerate(stored.campaign.games, 1):
            for key in self._keys(game, number):
                self._waiting[key].append(game)

    def _keys(self, game: Game, position: int) -> Iterable[Hashable]:
        origin = origin_of(game)
        # An export numbers the games as they stand here.
        number = position if self._is_export else origin.number
        totals = {origin.total, game.total}
        yield from (("id", origin.source_id), *dated_keys(game), ("number", number))
        yield from (("numbered", number or position, total) for total in totals)
        yield from (("total", total) for total in totals if total)
        yield "day", game.origin and game.origin.played_on

    def matches(self, plays: Sequence[Play]) -> Matches:
        """The plays are one group's, in the order played."""
        found, numbers = Matches(), [play.number for play in plays if play.number]
        are_numbered = len(set(numbers)) == len(numbers)

        def pair(into: dict[int, Game], key: _Key, fits: _Fits = _agree) -> None:
            settled = found.paired.keys() | found.deleted
            for position, play in enumerate(plays):
                if position not in settled and (game := self._take(key(play), play, fits)):
                    into[position] = game

        pair(found.changed, lambda p: p.source_id and ("id", p.source_id), lambda *_: True)
        for position in [n for n, game in found.changed.items() if _keeps(plays[n], game)]:
            found.same[position] = found.changed.pop(position)
        for totals in self.stored.lists(plays[0].group):
            if len(totals.games) >= SURE and totals.begin(plays):
                self._adopt(found, enumerate(totals.games))
        if are_numbered:
            pair(found.same, lambda p: p.number and ("numbered", p.number, p.game.total))
        # A file holds no game from before its first number.
        first = 0 if self._is_export else min(numbers, default=0)
        pair(
            found.same,
            lambda p: (p.game.played_on, p.game.total),
            lambda play, game: _agree(play, game) and (origin_of(game).number or first) >= first,
        )
        self._by_totals(plays, found)
        if not found.same and not found.changed:
            self._by_overlap(plays, found)
        if found.first_new is None:
            may_be = self._lacking(plays, found, are_numbered)
            pair(found.ties, lambda p: ("total", p.game.total), may_be)
            if are_numbered:
                pair(found.changed, lambda p: p.number and p.game.total and ("number", p.number))
            # Two logs that agree on no play hold different games.
            if found.same or not plays[0].source_id:
                pair(found.maybe_changed, lambda p: p.game.played_on and ("day", p.game.played_on))
        return found

    def _lacking(self, plays: Sequence[Play], found: Matches, are_numbered: bool) -> _Fits:
        """Tells whether a play may be a game with its total under another date or number."""
        positions = self.stored.positions
        first = min(
            (positions[game.id] for game in found.same.values()), default=len(positions) + 1
        )
        early = {play.row for play in plays[: min(found.same, default=0)]}

        def may_be(play: Play, game: Game) -> bool:
            # A copy lacks a game that it should hold.
            is_lacking = positions[game.id] >= first or play.row in early
            is_lacking &= game.origin is not None or not dates_differ(play, game)
            number = are_numbered and play.number and origin_of(game).number
            # Deleting a row may have renumbered the rest.
            is_number = bool(number) and number in (play.number, (play.number or 0) + 1)
            if self._choices.ties_are_new or (play.is_plain and self._choices.ticks.get(play.row)):
                return False
            return (is_lacking or is_number or _is_a_slip(play, game)) and not are_of_one_log(
                play, game
            )

        return may_be

    def _take(self, key: Hashable, play: Play, fits: _Fits) -> Game | None:
        alike = self._waiting.get(key) if key else None
        while alike and alike[0].id in self._taken:
            alike.popleft()
        if not alike:
            return None
        # A file that goes on from the stored games ties with the latest ones.
        for n in (*range(min(len(alike), _TRIES)), *range(-min(len(alike), _TRIES), 0)):
            if alike[n].id not in self._taken and fits(play, alike[n]):
                self._taken.add(alike[n].id)
                return alike[n]
        return None

    def _adopt(self, found: Matches, pairs: Iterable[tuple[int, Game]]) -> None:
        paired = found.paired
        for position, game in pairs:
            if position not in paired and game.id not in self._taken:
                self._taken.add(game.id)
                found.same[position] = game

    def _by_totals(self, plays: Sequence[Play], found: Matches) -> None:
        """The stored totals are the file's beginning, once the deleted games are passed over."""
        deleted = self._deleted_here(plays, found)
        rest = [position for position in range(len(plays)) if position not in deleted]
        for totals in self.stored.lists(plays[0].group) if rest else ():
            start, length = totals.run([plays[n] for n in rest])
            is_beginning = 0 < length == len(totals.games) and not self._choices.ties_are_new
            if length >= SURE or is_beginning:
                pairs = list(zip(rest[:length], totals.games[start:], strict=False))
                if found.paired:
                    # Where other dates agree, one that differs is asked about.
                    pairs = [(n, game) for n, game in pairs if not dates_differ(plays[n], game)]
                self._adopt(found, pairs)
                break
        # A lone total says nothing of a deleted game.
        found.deleted = {
            n for n in deleted if found.same or plays[n].source_id or plays[n].game.played_on
        }

    def _deleted_here(self, plays: Sequence[Play], found: Matches) -> set[int]:
        deleted, paired = set(), found.paired
        stored = self.stored.lists(plays[0].group)[0].starts
        seen: dict[int | None, int] = defaultdict(int)
        for position, play in enumerate(plays) if self._deleted else ():
            origin, total = amending.origin_of(play), play.game.total
            seen[total] += 1
            is_told = origin.source_id or origin.played_on or origin.number
            is_spare = is_told or seen[total] > len(stored.get(total, ()))
            digest = edits.origin_digest(origin)
            if position not in paired and is_spare and self._deleted[digest] > 0:
                self._deleted[digest] -= 1
                deleted.add(position)
        return deleted

    def _by_overlap(self, plays: Sequence[Play], found: Matches) -> None:
        for totals in self.stored.lists(plays[0].group):
            shared, (_, length) = totals.shared(plays), totals.run(plays)
            if not shared:
                continue
            ways = (self._with_rows_between, self._in_place)
            if any(
                way(plays, totals, found) for way in ways[:: -1 if self._choices.correct else 1]
            ):
                return
            if length or 2 * len(shared) >= min(len(plays), len(totals.games)):
                found.first_new = length or min(shared[-1] + 1, len(totals.games))
                return

    def _with_rows_between(self, plays: Sequence[Play], totals: Totals, found: Matches) -> bool:
        """A copy to which a forgotten game was added."""
        pairs: dict[int, Game] = {}
        for position, play in enumerate(plays):
            for game in totals.games[len(pairs) : len(pairs) + 1]:
                if has_total(play, game) and not can_be_told(play, game):
                    pairs[position] = game
        if not len(pairs) == len(totals.games) > 1 or self._choices.ties_are_new:
            return False
        found.ties = {n: game for n, game in pairs.items() if game.id not in self._taken}
        self._taken.update(game.id for game in pairs.values())
        return True

    def _in_place(self, plays: Sequence[Play], totals: Totals, found: Matches) -> bool:
        """A copy in which one total was corrected."""
        pairs = dict(enumerate(zip(plays, totals.games, strict=False)))
        odd = [n for n, pair in pairs.items() if not has_total(*pair)]
        if len(odd) != 1 or len(pairs) < max(len(totals.games), 2) or found.deleted:
            return False
        if any(dates_differ(*pair) or pair[1].id in self._taken for pair in pairs.values()):
            return False
        if len(pairs) < SURE and self._choices.correct is None:
            return False
        for n, (_, game) in pairs.items():
            self._taken.add(game.id)
            (found.maybe_changed if n in odd else found.same)[n] = game
        return True


def _agree(play: Play, game: Game) -> bool:
    return not (dates_differ(play, game) or are_of_one_log(play, game))


def _keeps(play: Play, game: Game) -> bool:
    return play.game.total is None or has_total(play, game)


def _is_a_slip(play: Play, game: Game) -> bool:
    """Of a day, of the year, or of the day for the month."""
    one, other = play.game.played_on, origin_of(game).played_on or game.played_on
    if not (one and other):
        return False
    return {one.month, one.day} == {other.month, other.day} or abs((one - other).days) == 1
