"""Rebuilds a campaign's games from a damaged database and its newest good copy."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.rules.records.campaign import Game, new_id
from companion.storage.rescue.salvage import Remnant
from companion.storage.rows import row_checksums


@dataclass(frozen=True)
class RescuedGames:
    games: tuple[Game, ...]
    # The numbers of the games that have no score, and of those that may differ from what was saved.
    lost: tuple[int, ...]
    doubtful: tuple[int, ...]
    is_complete: bool


def rescued_games(remnant: Remnant, copy: Sequence[Game], has_every_game: bool) -> RescuedGames:
    games, lost, doubtful = _mended(remnant, copy)
    listed = _proven_order(remnant, games, copy)
    is_complete = listed is not None or (has_every_game and remnant.checksum is None)
    if listed is None:
        listed = _with_places_kept(remnant, games, () if is_complete else copy)
        lost |= {game.id for game in listed} - {game.id for game in (*games.values(), *copy)}

    def numbers(ids: set[str]) -> tuple[int, ...]:
        return tuple(number for number, game in enumerate(listed, 1) if game.id in ids)

    return RescuedGames(tuple(listed), numbers(lost), numbers(doubtful), is_complete)


def _mended(remnant: Remnant, copy: Sequence[Game]) -> tuple[dict[int, Game], set[str], set[str]]:
    """Returns the games by number, the ids of lost scores, and the ids of doubtful games."""
    by_id, games, lost, doubtful = {game.id: game for game in copy}, {}, set(), set()
    by_checksum = {row_checksums.of_game(game): game for game in copy if remnant.altered}
    for number, game in sorted(remnant.games.items()):
        twin, checksum = by_id.get(game.id), remnant.altered.get(game.id)
        is_bare = game.id in remnant.lost_lines
        if checksum in by_checksum:
            games[number] = by_checksum[checksum]
            continue
        games[number] = twin if twin and is_bare else game
        if is_bare and not twin:
            lost.add(game.id)
        # Where both files agree, the damage is in the checksum.
        elif checksum is not None and (is_bare or game != twin):
            doubtful.add(game.id)
    return games, lost, doubtful


def _proven_order(
    remnant: Remnant, games: dict[int, Game], copy: Sequence[Game]
) -> list[Game] | None:
    """Returns all games in the order that the campaign's checksum confirms, or else None."""
    if remnant.checksum is None:
        return None
    after_the_copy = {game.id: game for game in (*copy, *games.values())}
    for listed in (list(games.values()), list(after_the_copy.values())):
        if row_checksums.of_field("games", tuple(listed)) == remnant.checksum.get("games"):
            return listed
    return None


def _with_places_kept(remnant: Remnant, read: dict[int, Game], copy: Sequence[Game]) -> list[Game]:
    """Lists the games in order. A lost one stays as a blank, so later ones keep their numbers."""
    games, ids = dict(read), {game.id for game in read.values()}
    for number, game in enumerate(copy, 1):
        if game.id not in ids:
            while number in games:
                number += 1
            games[number] = game
    numbers = range(1, max(remnant.last_number, *games, 0) + 1)
    return [games.get(number) or Game(new_id()) for number in numbers]
