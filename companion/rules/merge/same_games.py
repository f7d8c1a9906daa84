"""Which games of two copies are one game, or may be, although their ids differ."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date

from companion.rules.merge import edits
from companion.rules.records.both_texts import both_notes
from companion.rules.records.campaign import Campaign, Game, Origin

# So many totals in a row do not agree by chance.
_SURE_RUN = 3  # games

GamePair = tuple[Game, Game]


def settled_ids(here: Campaign, there: Campaign) -> dict[str, frozenset[str]]:
    """Maps each id of a game that an earlier merge made of several to all of them.

    A copy that knows of that merge and holds two of them has brought one back, so they are two.
    """
    undone = set[str]()
    for copy in (here, there):
        held = {game.id for game in copy.games}
        undone.update(
            *(ids for ids in edits.joined_ids(copy.edits).values() if len(ids & held) > 1)
        )
    return edits.joined_ids(e for e in here.edits | there.edits if edits.owner(e) not in undone)


def names_a_row(origin: Origin) -> bool:
    """Whether an origin has more than a total, which rows of other files may have too."""
    return bool(origin.source_id or origin.played_on or origin.number)


def of_one_row(mine: Sequence[Game], theirs: Sequence[Game]) -> Iterator[tuple[GamePair, bool]]:
    """Pairs imported games of equal origin in their order, and says of each pair if it is sure."""
    waiting = defaultdict[Hashable, deque[int]](deque)
    for position, game in enumerate(theirs):
        waiting[_row_key(game)].append(position)
    pairs = {n: waiting[_row_key(g)].popleft() for n, g in enumerate(mine) if waiting[_row_key(g)]}
    in_runs = {
        n + step
        for n, other in pairs.items()
        if all(pairs.get(n + step) == other + step for step in range(_SURE_RUN))
        for step in range(_SURE_RUN)
    }
    for n, other in pairs.items():
        origin = mine[n].origin
        yield (mine[n], theirs[other]), n in in_runs or bool(origin and names_a_row(origin))


def _row_key(game: Game) -> Hashable:
    return game.origin and (game.origin.source_id or game.origin)


def twins(mine: Iterable[Game], theirs: Iterable[Game]) -> Iterator[GamePair]:
    """Pairs the games that may be one evening's, closest totals first.

    They are of the same day, or have one total and are at most a day apart or undated.
    """
    alike = defaultdict[date | int | None, list[Game]](list)
    for game in theirs:
        for key in _day_and_total(game):
            alike[key].append(game)
    pairs = [
        (abs((here.total or 0) - (there.total or 0)), days, here, there)
        for here in mine
        for key in _day_and_total(here)
        for there in alike[key]
        if (days := _days_apart(here, there)) <= 1
    ]
    paired = set[str]()
    for *_gaps, here, there in sorted(pairs, key=lambda pair: pair[:2]):
        if paired.isdisjoint((here.id, there.id)):
            paired |= {here.id, there.id}
            yield here, there


def _day_and_total(game: Game) -> list[date | int]:
    known = (one for one in (game.played_on, game.total) if one is not None)
    return [*known] if game.entries else []


def _days_apart(one: Game, other: Game) -> int:
    """Counts the days between two games. An unknown date counts as one day."""
    return abs((one.played_on - other.played_on).days) if one.played_on and other.played_on else 1


def like_the_sheet(waiting: Game, arriving: Sequence[Game]) -> Game | None:
    """Returns the arriving game that is likeliest to be the one on an unsaved sheet, if any.

    A sheet takes the day of its last tap, so an equal total is enough.
    """
    saved = (game for game in arriving if game.id == waiting.id)
    close = (game for _, game in twins([waiting], arriving))
    equal = (game for game in reversed(arriving) if game.total == waiting.total)
    return next(saved, None) or next(close, None) or next(equal, None)


def holds_all_of(game: Game, waiting: Game) -> bool:
    """Whether a sheet's game is saved, and the sheet would add no score, note or photo to it."""
    return (
        (game.id, game.total) == (waiting.id, waiting.total)
        and both_notes(game.note, waiting.note) == game.note
        and waiting.photo in (None, game.photo)
    )
