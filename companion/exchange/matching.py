"""Putting a file's games in order, and telling which of them a campaign has already."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from datetime import date

from companion.exchange.source import Play
from companion.rules.campaign import Game

_Key = tuple[date | None, int | None]


def in_order(plays: Sequence[Play]) -> list[Play]:
    """By number where given, else by date, else as they stand."""
    ordered = list(plays)
    # A play log's order means nothing, so there an undated play just goes first.
    if all(play.game.played_on or play.source_id for play in ordered):
        ordered.sort(key=lambda play: play.game.played_on or date.min)
    # Numbers count within the group that the file gives, even if groups are merged.
    places = defaultdict(list)
    for position, play in enumerate(ordered):
        if play.number is not None:
            places[play.group].append(position)
    for positions in places.values():
        numbered = sorted((ordered[p] for p in positions), key=lambda play: play.number or 0)
        for position, play in zip(positions, numbered, strict=True):
            ordered[position] = play
    return ordered


def new_plays(plays: Sequence[Play], games: Sequence[Game]) -> list[Play]:
    """Each game accounts for one play: by id, else as first imported, else as it is now."""
    ids = {_source_id(game) for game in games}
    new = []
    for play in plays:
        if play.source_id is None or play.source_id not in ids:
            new.append(play)
            ids.add(play.source_id)
    listed = {play.source_id for play in plays} - {None}
    free = [game for game in games if _source_id(game) not in listed]
    new, free = _pair_off(new, free, _as_imported)
    return _pair_off(new, free, _as_it_is)[0]


def _source_id(game: Game) -> str | None:
    return game.origin.source_id if game.origin else None


def _as_it_is(game: Game) -> _Key:
    return game.played_on, game.total


def _as_imported(game: Game) -> _Key:
    return (game.origin.played_on, game.origin.total) if game.origin else _as_it_is(game)


def _kind(source_id: str | None) -> str:
    return (source_id or "").partition(":")[0]


def _pair_off(
    plays: Sequence[Play], games: Sequence[Game], key: Callable[[Game], _Key]
) -> tuple[list[Play], list[Game]]:
    """The plays and the games that found no partner."""
    waiting: dict[_Key, dict[str, deque[Game]]] = defaultdict(lambda: defaultdict(deque))
    for game in games:
        waiting[key(game)][_kind(_source_id(game))].append(game)
    unpaired = []
    for play in plays:
        # Two ids from one source are two games, however alike they are.
        own = _kind(play.source_id) or None
        queues = waiting.get(_as_it_is(play.game), {})
        if partners := next((q for kind, q in queues.items() if q and kind != own), None):
            partners.popleft()
        else:
            unpaired.append(play)
    left = [game for queues in waiting.values() for queue in queues.values() for game in queue]
    return unpaired, left
