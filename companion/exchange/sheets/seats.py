"""Who played, also where a spreadsheet has a row or a column for each player."""

from collections.abc import Sequence, Sized
from dataclasses import replace

from companion.exchange.sheets import cells, dates
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import DATE, GROUP, PLAYERS, SEAT_SCORE, scores


def players_of(table: Grid, row: Row) -> list[str]:
    """A tick or a score under a name says that this player was there."""
    names, by_words = [], not table.block.is_export
    for position in table.at(PLAYERS):
        cell = row.cell(position)
        if by_words and len(table.columns[PLAYERS]) > 1 and cells.is_tick(cell):
            names += [table.heading(position)] if cells.read_yes_no(cell) else []
        else:
            names += cells.read_players(cell, by_words)
    if PLAYERS not in table.columns:
        names = [table.heading(p) for p in table.at(SEAT_SCORE) if not cells.is_blank(row.cell(p))]
    return [name.strip() for name in names if name.strip()]


def seated(table: Grid, rows: Sequence[Row], is_sure: bool = False) -> dict[int, list[str]]:
    """By the number of each game's first row, its players. Its further rows are left out.

    Such a row names one more player, and has the same date, number and points, or none.
    Without a date or a number it may be a tie, unless the player `is_sure` or most games have one.
    """
    games = _seated(table, rows, with_ties=True)
    return games if is_sure or _is_usual(games, rows) else _seated(table, rows, with_ties=False)


def _is_usual(games: Sized, rows: Sized) -> bool:
    return len(rows) > 2 and 5 * len(games) <= 3 * len(rows)


def _seated(table: Grid, rows: Sequence[Row], with_ties: bool) -> dict[int, list[str]]:
    numbers = [number for number in map(table.number_of, rows) if number is not None]
    # Beside dates, numbers that never recur may count the rows.
    are_counted = DATE in table.columns and len(set(numbers)) == len(numbers) == len(rows)
    scored = table.at(*scores(table.edition))
    games: dict[int, list[str]] = {}
    firsts: dict[object, int] = {}
    last: tuple[int, tuple[object, ...]] | None = None
    for row in rows:
        names, day = players_of(table, row), table.cell(row, DATE)
        written = dates.read_date(day) if dates.is_date(day) else None
        key = (
            written.day(True) if written else day,
            None if are_counted else table.number_of(row),
            table.cell(row, GROUP),
            *(sum(cells.terms(row.cell(position)) or ()) for position in scored),
        )
        first = firsts.get(key) if any(key[:2]) else None
        if last and _goes_on(key, last[1], with_ties):
            first = last[0]
        if first is not None and len(names) == 1 and names[0] not in games[first]:
            games[first] += names
        else:
            games[row.number], last = names, (row.number, key) if len(names) == 1 else None
            firsts |= {key: row.number} if last else {}
    return games


def _goes_on(key: Sequence[object], last: Sequence[object], with_ties: bool) -> bool:
    """A key is the date, number and group, which a further row may leave blank; then the points."""
    if any(own and its and own != its for own, its in zip(key[:3], last, strict=False)):
        return False
    if not any(key[3:]):
        return all(not own or own == its for own, its in zip(key[:3], last, strict=False))
    return key[3:] == last[3:] and (with_ties or (any(last[:2]) and key[0] == last[0]))


def with_names_found(table: Grid, rows: Sequence[Row], free: Sequence[int]) -> Grid:
    """Under any heading, a column names the players if most games have a row for each."""
    for position in () if PLAYERS in table.columns else free:
        meanings = (*table.meanings[:position], PLAYERS, *table.meanings[position + 1 :])
        tried = replace(table, meanings=meanings)
        are_words = all(cell[0].isalpha() for cell in table.values(position))
        if are_words and _is_usual(seated(tried, rows), rows):
            return tried
    return table
