"""Putting a file's games in order, and telling which of them a campaign has already."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from companion.exchange.source import Play
from companion.rules.campaign import Game, Origin
from companion.rules.limits import name_key


def in_order(plays: Sequence[Play]) -> list[Play]:
    """By number where given, else by date. A row without a date stays behind the one before it."""
    days = [(p.game.played_on, p.minute) for p in plays if p.game.played_on and not p.source_id]
    steps = [(later > earlier) - (later < earlier) for earlier, later in pairwise(days)]
    listed = list(plays[::-1] if steps.count(-1) > 2 * steps.count(1) else plays)

    def carried(before: tuple[date, int], play: Play) -> tuple[date, int]:
        if play.game.played_on:
            return play.game.played_on, play.minute
        # A play log's order means nothing, so there an undated play goes first.
        return (date.min, 0) if play.source_id else before

    moments = list(accumulate(listed, carried, initial=(date.min, 0)))[1:]
    ordered = [listed[n] for n in sorted(range(len(listed)), key=moments.__getitem__)]
    # Numbers count within the file's group, or within its evening if they recur.
    uses = Counter((play.group, play.number) for play in plays if play.number is not None)
    recurring = {group for (group, _number), count in uses.items() if count > 1}
    places = defaultdict(list)
    for position, play in enumerate(ordered):
        day = play.game.played_on if play.group in recurring else date.min
        if play.number is not None and day:
            places[play.group, day].append(position)
    for positions in places.values():
        numbered = sorted((ordered[p] for p in positions), key=lambda play: play.number or 0)
        for position, play in zip(positions, numbered, strict=True):
            ordered[position] = play
    return ordered


def origin_of(game: Game) -> Origin:
    """A game that was entered by hand is its own."""
    return game.origin or Origin(None, game.played_on, game.total)


def kind_of(source_id: str | None) -> str:
    return (source_id or "").partition(":")[0]


@dataclass
class Pairs:
    """By a play's position: the game that it is, or the one whose total it corrects."""

    same: dict[int, Game] = field(default_factory=dict)
    corrected: dict[int, Game] = field(default_factory=dict)


def new_plays(plays: Sequence[Play], games: Sequence[Game]) -> list[Play]:
    """A released name. The app asks `pair`."""
    pairs, unique = pair(plays, games), without_repeats(plays)
    known = {id(plays[n]) for n in (*pairs.same, *pairs.corrected)}
    return [play for play in unique if id(play) not in known]


def without_repeats(plays: Iterable[Play]) -> list[Play]:
    """Pages of a log may overlap."""
    unique: dict[object, Play] = {}
    for position, play in enumerate(plays):
        unique.setdefault(play.source_id or position, play)
    return list(unique.values())


def pair(plays: Sequence[Play], games: Sequence[Game]) -> Pairs:
    """Each game accounts for one play at most. Both are in the order in which they were played."""
    pairing = _Pairing(plays, list(filter(_may_be_listed(plays), games)))
    # From the strongest evidence to the weakest.
    pairing.by_beginning()
    pairing.by(lambda play: play.source_id, lambda game: origin_of(game).source_id)
    pairing.by(_day_and_total, _dated_origin)
    pairing.by(_day_and_total, lambda game: _dated(game.played_on, game.total))
    pairing.by_sequence()
    days = {play.game.played_on for play in plays}
    has_grown = len(plays) > len(games) and {origin_of(g).played_on for g in games} <= days - {None}
    is_a_copy = bool(pairing.found) or has_grown
    pairing.by(lambda play: play.number, lambda game: origin_of(game).number)
    if is_a_copy:
        pairing.by_number_and_total()
        pairing.by(
            lambda play: play.game.played_on, lambda game: game.origin and game.origin.played_on
        )
        pairing.by_what_is_left()
    pairs = Pairs()
    for position, game in pairing.found.items():
        is_same = plays[position].game.total in (game.total, origin_of(game).total, None)
        (pairs.same if is_same else pairs.corrected)[position] = game
    return pairs


def _may_be_listed(plays: Sequence[Play]) -> Callable[[Game], bool]:
    """A file holds no game from before its first number, and hardly one from a gap in them."""
    numbers = {play.number for play in plays if play.number}
    first, last = min(numbers, default=0), max(numbers, default=0)
    dated = set(map(_day_and_total, plays)) - {None}

    def may_be(game: Game) -> bool:
        number = origin_of(game).number
        if not number or number in numbers or number > last:
            return True
        return number > first and _dated_origin(game) in dated

    return may_be


def _is_a_slip(one: date | None, other: date | None) -> bool:
    """Of the year, or of a day or two."""
    if not (one and other):
        return False
    return (one.month, one.day) == (other.month, other.day) or abs((one - other).days) < 3


def _dated(day: date | None, total: int | None) -> Hashable:
    return day and (day, total)


def _day_and_total(play: Play) -> Hashable:
    return _dated(play.game.played_on, play.game.total)


def _dated_origin(game: Game) -> Hashable:
    return _dated(origin_of(game).played_on, origin_of(game).total)


def _names(game: Game) -> set[str]:
    return set(map(name_key, game.players))


def _may_be(play: Play, game: Game) -> bool:
    origin, day = origin_of(game), play.game.played_on
    if play.source_id or origin.source_id:
        # Two ids from one source are two games, however alike they are.
        is_other_log = kind_of(play.source_id) != kind_of(origin.source_id)
        if not is_other_log:
            return play.source_id == origin.source_id
        if play.game.total not in (origin.total, game.total):
            return False
    elif play.game.players and game.players and _names(play.game).isdisjoint(_names(game)):
        return False
    if not (day and (old := origin.played_on)):
        return True
    # The first import may have taken the month for the day.
    return day in (old, game.played_on) or (old.year, old.day, old.month) == day.timetuple()[:3]


class _Pairing:
    # How far to look among games that are alike for one that may be the play.
    _TRIES = 20

    def __init__(self, plays: Sequence[Play], games: Sequence[Game]) -> None:
        self.plays, self.games = plays, games
        self.found: dict[int, Game] = {}
        self.taken: set[str] = set()

    def _take(self, position: int, game: Game) -> bool:
        is_free = position not in self.found and game.id not in self.taken
        if is_free and _may_be(self.plays[position], game):
            self.found[position] = game
            self.taken.add(game.id)
            return True
        return False

    def by(self, of_play: Callable[[Play], Hashable], of_game: Callable[[Game], Hashable]) -> None:
        """Pairs equal keys in order. None is no key."""
        waiting: dict[Hashable, deque[Game]] = defaultdict(deque)
        for game in self.games:
            if game.id not in self.taken and (key := of_game(game)) is not None:
                waiting[key].append(game)
        for position, play in enumerate(self.plays):
            alike = waiting.get(of_play(play), deque())
            for n in range(min(len(alike), self._TRIES)):
                if self._take(position, alike[n]):
                    del alike[n]
                    break

    def by_beginning(self) -> None:
        """The usual case: the file has only grown. Enough that agrees outweighs a changed cell."""
        pairs = list(zip(self.plays, self.games, strict=False))
        days = sum(_day_and_total(p) == _dated_origin(g) is not None for p, g in pairs)
        is_sure = days > 1 or len({play.game.total for play, _ in pairs}) > 2
        if len(pairs) > 1 and all(
            play.game.total in (game.total, origin_of(game).total)
            and (_may_be(play, game) or (is_sure and not play.source_id))
            for play, game in pairs
        ):
            self.found = dict(enumerate(self.games[: len(pairs)]))
            self.taken = {game.id for game in self.found.values()}

    def by_number_and_total(self) -> None:
        """Whatever the date is now, unless the numbers start again each evening."""
        numbered = {origin_of(game).number: game for game in self.games}
        if len(numbered) == len(self.games) and len({p.number for p in self.plays}) == len(
            self.plays
        ):
            for position, play in enumerate(self.plays):
                game = play.number and numbered.get(play.number)
                if game and game.id not in self.taken and play.game.total == origin_of(game).total:
                    self.taken.add(self.found.setdefault(position, game).id)

    def by_what_is_left(self) -> None:
        """A file that holds all other imported games holds the last few too, under other dates."""
        left = [game for game in self.games if game.origin and game.id not in self.taken]
        free = defaultdict(list)
        for position, play in reversed(list(enumerate(self.plays))):
            if position not in self.found and not play.source_id:
                free[play.game.total].append(position)
        wanted = Counter(origin_of(game).total for game in left)
        if len(left) > len(self.found) or any(len(free[t]) < n for t, n in wanted.items()):
            return
        last = max(self.found, default=0)
        for game in left:
            position = free[origin_of(game).total].pop()
            is_slip = _is_a_slip(self.plays[position].game.played_on, origin_of(game).played_on)
            # A file that has dropped a game may go on with a new one that ties with it.
            if position < last or (game is self.games[-1] and position == last + 1) or is_slip:
                self.found[position] = game

    def by_sequence(self) -> None:
        """Without a date, a total says little. The run of totals around it must agree too."""
        if len(self.found) in (len(self.plays), len(self.games)):
            return None
        totals = [play.game.total for play in self.plays]
        listed = Counter(totals)
        olds = [origin_of(g).total if origin_of(g).total in listed else g.total for g in self.games]
        if len(olds) > 1 and not Counter(olds) - listed:
            # The file holds them all, with rows put between them or sorted anew.
            old_of = dict(zip((game.id for game in self.games), olds, strict=True))
            return self.by(lambda play: (play.game.total,), lambda game: (old_of[game.id],))
        runs = SequenceMatcher(None, olds, totals, autojunk=len(olds) > 1000).get_opcodes()
        equal = [(i, j, end - i) for tag, i, end, j, _ in runs if tag == "equal"]
        agreeing = sum(size for _i, _j, size in equal)
        is_copy = agreeing > 1 and 2 * agreeing >= min(len(olds), len(totals))
        # A few totals in their old places are a tie, unless the file has room for all of the old.
        imported = sum(game.origin is not None for game in self.games)
        may_be_copy = imported <= min(2 * agreeing, len(totals))
        if not (is_copy or (may_be_copy and any(i == j for i, j, _size in equal))):
            return None
        for tag, i, i_end, j, j_end in runs:
            # Rows that follow a corrected last one are new.
            is_in_place = i_end - i == j_end - j or (i_end == len(olds) == i + 1 and is_copy)
            if tag == "equal" or (tag == "replace" and is_in_place):
                for game, position in zip(self.games[i:i_end], range(j, j_end), strict=False):
                    if game.origin or (tag == "equal" and (is_copy or not game.played_on)):
                        self._take(position, game)
        return None
