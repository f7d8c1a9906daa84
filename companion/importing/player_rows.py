"""Spreadsheets with a row for each player."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from companion.importing import meanings as m
from companion.importing.game_rows import NO_SCORE
from companion.importing.mapping import Columns
from companion.importing.rows import cut_to_fit
from companion.importing.source import Play
from companion.rules.records import limits

_Key = tuple[date | None, int | None, str, int | None]


def further_rows(plays: Sequence[Play]) -> dict[str, str]:
    """Maps each row that may only add a player to its game's first row."""
    numbers = [play.number for play in plays if play.game.played_on]
    # Beside dates, numbers that never recur count the rows.
    are_counted = bool(numbers) and None not in numbers and len(set(numbers)) == len(numbers)
    found: dict[str, str] = {}
    games: dict[_Key | None, tuple[str, set[str]]] = {}
    last: _Key | None = None
    for play in (play for play in plays if play.skipped in (None, NO_SCORE)):
        game = play.game
        key = game.played_on, None if are_counted else play.number, play.group, game.total
        first, crew = games.get(_game_of(key, last), ("", set()))
        if len(game.players) != 1:
            last = None
        elif first and game.players[0] not in crew and len(crew) < limits.MAX_PLAYERS:
            found[play.row] = first
            crew.update(game.players)
        elif game.total is not None:
            last, games[key] = key, (play.row, {*game.players})
    return found


def _game_of(key: _Key, last: _Key | None) -> _Key | None:
    """Returns the key of a row's game: the last one's if they agree, or its own day or number."""
    if last:
        # On one day, a game whose number could not be read may have any.
        known = (last[0], key[1], *last[2:]) if last[0] and not last[1] else last
        if all(own in (None, its) for own, its in zip(key, known, strict=True)):
            return last
    return key if key[0] or key[1] else None


def merge(columns: Columns, plays: dict[str, Play], further: dict[str, str]) -> None:
    """Gives each game the players of its further rows, and whatever else only they say."""
    own_fields = (*columns.lines, *columns.at(m.MINUTES, m.HOURS, m.COUNTS, m.PARTS))
    for row, first_row in further.items():
        first, more = plays[first_row], plays[row]
        differing = (p for p in own_fields if more.cells[p] not in ("", first.cells[p]))
        lines = [
            *more.game.note.split("\n"),
            *(f"{columns.headings[p]}: {more.cells[p]}" for p in differing),
        ]
        new = [line for line in lines if line and line not in first.game.note.split("\n")]
        game = replace(
            first.game,
            players=limits.clean_players((*first.game.players, *more.game.players)),
            note=cut_to_fit("\n".join((first.game.note, *new))) if new else first.game.note,
            counts=first.game.counts and more.game.counts,
        )
        plays[first_row], plays[row] = replace(first, game=game), replace(more, part_of=first_row)
