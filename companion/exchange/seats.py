"""One row for each game, where a spreadsheet has one for each of its players."""

from dataclasses import replace
from itertools import chain

from companion.exchange import cells, evidence
from companion.exchange.headings import DATE, GROUP, NUMBER, PLAYERS, scores
from companion.exchange.source import no_score, placed, quoted
from companion.exchange.table import Row, Table
from companion.messages import Message, Refusal


def games_of(table: Table, skipped: list[Message]) -> tuple[Table, dict[int, list[str]]]:
    """One row for each game, and by row the players who had rows of their own."""
    games: list[Row] = []
    players: dict[int, list[str]] = {}
    by_key: dict[tuple[str, ...], Row] = {}
    for row, reason in evidence.sifted(table):
        own, key = _players(table, row), _key(table, row)
        last = games[-1] if games else None
        follows = last and row.number == last.number + len(players[last.number])
        host = (by_key.get(key) if any(key[1:]) else None) or (last if follows else None)
        if host and _is_seat_of(table, row, host, players[host.number], reason):
            players[host.number] += own
        elif reason:
            skipped.append(placed(table.place(row), reason))
        else:
            games.append(row)
            players[row.number], by_key[key] = own, row
    return replace(table, rows=games), players


def _is_seat_of(
    table: Table, row: Row, game: Row, seated: list[str], reason: Message | None
) -> bool:
    """Whether the row names one more player of that game, with the same score or none."""
    own, key = _players(table, row), _key(table, row)
    is_same = all(cell in ("", its) for cell, its in zip(key, _key(table, game), strict=True))
    if table.is_export or not is_same or len(own) != 1 or own[0] in seated:
        return False
    if len(_players(table, game)) != 1 or (reason and reason.template != no_score().template):
        return False
    points = table.columns.keys() & scores(table.edition)
    if reason or all(table.value(row, m) in ("", table.value(game, m)) for m in points):
        return True
    if key[1]:
        differ = Message(
            "The players of game {number} have different scores.", number=quoted(key[1])
        )
        raise Refusal(placed(table.place(row), differ))
    return False


def _players(table: Table, row: Row) -> list[str]:
    listed = (cells.read_players(cell, not table.is_export) for cell in table.cells(row, PLAYERS))
    return [name.strip() for name in chain(*listed) if name.strip()]


def _key(table: Table, row: Row) -> tuple[str, ...]:
    return tuple(table.value(row, meaning) for meaning in (GROUP, NUMBER, DATE))
