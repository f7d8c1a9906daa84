"""Finds the rows that a group has stored already. It takes several passes, the surest first."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice

from companion.importing.amending import origin_of
from companion.importing.source import Play
from companion.rules.merge import edits
from companion.rules.records.campaign import Campaign, Game, Origin

# This many rows that agree with stored games are no coincidence.
SURE = 3
# How many alike games are tried from each end, which keeps the time in proportion to the file.
_TRIES = 20


class Likeness(Enum):
    SAME = auto()
    DELETED = auto()
    # It has that game's id or number, and another total.
    CHANGED = auto()
    # These two are asked about. One shares only its total, the other only its day or its place.
    TIE = auto()
    MAYBE_CHANGED = auto()


class StoredGames:
    """A group's games, each of which can match at most one row of the file."""

    def __init__(self, campaign: Campaign, is_export: bool) -> None:
        self.campaign = campaign
        # By `Play.row`, how a row is like a stored game, and which.
        self.found: dict[str, tuple[Likeness, Game | None]] = {}
        self._taken: set[str] = set()
        self._positions = {game.id: position for position, game in enumerate(campaign.games)}
        # The lowest number among the rows that are compared, and where their first game stands.
        self._first_number = 0
        self._first_held: int | None = None
        self._deleted = edits.deleted_origins(campaign)
        # The games under each key by which `compare` may look for them.
        self._alike: dict[Hashable, deque[Game]] = defaultdict(deque)
        for position, game in enumerate(campaign.games, 1):
            origin = _origin(game)
            # An export numbers the games as they stand here.
            number = position if is_export else origin.number
            keys: set[Hashable] = {origin.source_id, ("number", number)}
            keys.add(("day", game.origin and game.origin.played_on))
            # A row may repeat the game as it was imported, or as it has been edited since.
            for day, total in ((origin.played_on, origin.total), (game.played_on, game.total)):
                keys |= {(day, total), (number or position, total), ("total", total)}
            for key in keys:
                self._alike[key].append(game)

    def compare(self, plays: Sequence[Play], by_hand: Container[str], ties_are_new: bool) -> None:
        """Looks for one group's plays, in the order played. `by_hand` were ticked or unticked."""
        numbers = [play.number for play in plays if play.number]
        numbered = [p for p in plays if p.number] if len(set(numbers)) == len(numbers) else []
        logged, dated = [p for p in plays if p.source_id], [p for p in plays if p.game.played_on]
        self._first_number = min(numbers, default=0)
        # 1. The id.
        self._pair(Likeness.SAME, logged, lambda play: play.source_id, _has_total)
        self._pair(Likeness.CHANGED, logged, lambda play: play.source_id, lambda *_: True)
        # 2. The number or the date, with the total.
        self._pair(Likeness.SAME, numbered, lambda play: (play.number, play.game.total), _agree)
        self._pair(Likeness.SAME, dated, lambda p: (p.game.played_on, p.game.total), self._fits)
        # 3. The leading totals, for the rows that no date has matched.
        self._by_leading_totals(plays, by_hand, SURE if ties_are_new else 1)
        games = (self.found[play.row][1] for play in plays if play.row in self.found)
        self._first_held = min((self._positions[game.id] for game in games if game), default=None)
        self._find_deleted(plays)
        self._find_overlaps([play for play in plays if play.row not in by_hand], numbered, dated)

    def _find_deleted(self, plays: Sequence[Play]) -> None:
        for play in plays:
            # A lone total says nothing of a deleted game.
            is_told = self._first_held is not None or play.source_id or play.game.played_on
            if is_told and self._was_deleted(play):
                self._deleted[edits.origin_digest(origin_of(play))] -= 1
                self.found[play.row] = Likeness.DELETED, None

    def _find_overlaps(self, plays: list[Play], numbered: list[Play], dated: list[Play]) -> None:
        """Pairs what is left by the total alone, and then by the number or the day alone."""
        scored = [play for play in plays if play.game.total]
        self._pair(Likeness.TIE, scored, lambda play: ("total", play.game.total), self._may_be)
        scored = [play for play in numbered if play.game.total]
        self._pair(Likeness.CHANGED, scored, lambda play: ("number", play.number), _agree)
        # Two logs that agree on no play hold different games.
        dated = [play for play in dated if self._first_held is not None or not play.source_id]
        self._pair(Likeness.MAYBE_CHANGED, dated, lambda p: ("day", p.game.played_on), self._fits)

    def _pair(
        self,
        likeness: Likeness,
        plays: Iterable[Play],
        key: Callable[[Play], Hashable],
        fits: Callable[[Play, Game], bool],
    ) -> None:
        """Matches each unmatched play with an unmatched game that has its key and fits."""
        for play in (play for play in plays if play.row not in self.found):
            alike = self._alike.get(key(play), deque())
            while alike and alike[0].id in self._taken:
                alike.popleft()
            near = (*islice(alike, _TRIES), *islice(reversed(alike), _TRIES))
            if game := next((g for g in near if g.id not in self._taken and fits(play, g)), None):
                self._taken.add(game.id)
                self.found[play.row] = likeness, game

    def _by_leading_totals(
        self, plays: Sequence[Play], by_hand: Container[str], least: int
    ) -> None:
        """Matches the unmatched rows and games, if the rows begin with those games' totals."""
        rows = [play for play in plays if play.row not in self.found]
        free = [game for game in self.campaign.games if game.id not in self._taken and game.entries]
        own = [game for game in free if game.origin and (game.origin.group or "") == plays[0].group]
        # The games that came from this group of a file are tried alone, and then with the others.
        for games in (own, free):
            if len(games) < least:
                continue
            pairs = list(self._side_by_side(rows, deque(games), by_hand))
            if len(pairs) == len(games) and (found := _as_a_copy(pairs, rows[len(games) :])):
                self.found |= found
                self._taken.update(game.id for game in games)
                return

    def _side_by_side(
        self, rows: Iterable[Play], games: deque[Game], by_hand: Container[str]
    ) -> Iterator[tuple[Play, Game]]:
        """Pairs rows and games in order, and skips a row that was left out or deleted here."""
        for play in rows:
            is_spare = play.row in by_hand or self._was_deleted(play)
            if games and (_has_total(play, games[0]) or not is_spare):
                yield play, games.popleft()

    def _fits(self, play: Play, game: Game) -> bool:
        return _agree(play, game) and not self._is_before_the_file(game)

    def _is_before_the_file(self, game: Game) -> bool:
        """Whether the game was imported with a lower number than any that these rows have."""
        return (_origin(game).number or self._first_number) < self._first_number

    def _may_be(self, play: Play, game: Game) -> bool:
        """Whether a play may be a game with its total, though no date or number says so."""
        day, its = play.game.played_on, _origin(game).played_on or game.played_on
        if _are_of_one_log(play, game) or self._is_before_the_file(game):
            return False
        if not (day and its):
            return True
        # A slip of a day, of the year, or of the day for the month.
        is_slip = abs((day - its).days) <= 1 or {day.month, day.day} == {its.month, its.day}
        # A copy of a file should hold the games that it gave, from its first on.
        is_lacking = self._first_held is not None and self._positions[game.id] > self._first_held
        return is_slip or (is_lacking and game.origin is not None)

    def _was_deleted(self, play: Play) -> bool:
        is_open = bool(self._deleted) and play.row not in self.found
        return is_open and self._deleted[edits.origin_digest(origin_of(play))] > 0


def _as_a_copy(
    pairs: Sequence[tuple[Play, Game]], later: Sequence[Play]
) -> dict[str, tuple[Likeness, Game]]:
    """Matches the pairs if all their totals are equal, or all but one. Else it matches none."""
    for play, game in pairs:
        if not _agree(play, game) or len({play.number, _origin(game).number} - {None}) > 1:
            return {}
    odd = [(play, game) for play, game in pairs if not _has_total(play, game)]
    # A few equal totals may be chance, unless they are just the ones that a file gave before.
    is_sure = len(pairs) >= SURE or (not odd and all(game.origin for _, game in pairs))
    found = {play.row: (Likeness.SAME if is_sure else Likeness.TIE, game) for play, game in pairs}
    if not odd:
        return found
    (changed, old), *others = odd
    # If its total follows the pairs, a row was put in between and nothing was corrected.
    if others or len(pairs) == 1 or changed.number or (later and _has_total(later[0], old)):
        return {}
    return found | {changed.row: (Likeness.MAYBE_CHANGED, old)}


def _origin(game: Game) -> Origin:
    """Returns the game as it was imported. One that was entered by hand is its own origin."""
    return game.origin or Origin(None, game.played_on, game.total)


def _has_total(play: Play, game: Game) -> bool:
    return play.game.total in (None, game.total, _origin(game).total)


def _are_of_one_log(play: Play, game: Game) -> bool:
    """Whether both have ids from one source. Two such ids are two games, however alike."""
    own, its = play.source_id or "", _origin(game).source_id or ""
    return bool(own) and own.partition(":")[0] == its.partition(":")[0]


def _agree(play: Play, game: Game) -> bool:
    """Whether neither their ids nor their dates tell them apart."""
    day, known = play.game.played_on, {game.played_on, _origin(game).played_on} - {None}
    return not (_are_of_one_log(play, game) or (day and known and day not in known))
