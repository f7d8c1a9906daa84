"""What each column means: by the player's word, by its heading, or by what it holds."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from companion.exchange import titles
from companion.exchange.sheets import cells, dates, headings
from companion.exchange.sheets.grid import Block, Grid
from companion.exchange.sheets.headings import (
    DATE,
    EDITION,
    GROUP,
    MINUTES,
    NO_POINTS,
    NUMBER,
    PLAYERS,
    SEVERAL,
    TIME,
    TITLE,
    TOTAL,
)
from companion.exchange.words import plain
from companion.rules.edition.edition import Edition
from companion.rules.editions import EDITIONS

# Hardly a game scores less.
LEAST_GAME = 60
_TEAM = re.compile("team|equipe")
# These tell a name from a head count, a date from a weekday, and a time from a duration.
_FITS: dict[str, Callable[[str], object]] = {
    PLAYERS: lambda cell: not cells.terms(cell),
    DATE: lambda cell: not re.fullmatch(r"\D+|\d{1,3}", cell),
    TIME: lambda cell: dates.read_time(cell) is not None,
    MINUTES: cells.is_duration,
    EDITION: titles.edition_named,
}


def make_grid(block: Block, edition: Edition, chosen: Mapping[str, str]) -> Grid:
    """`chosen` are the meanings that the player has given, by heading."""
    table = Grid(block, edition, block.rows, ())
    taken = set(chosen.values()) - {*SEVERAL}
    meanings: list[str] = []
    for position, heading in enumerate(block.headings):
        own = chosen[heading] if heading in chosen else _by_heading(table, position)
        meanings.append("" if own in taken and heading not in chosen else own)
    free = [p for p, own in enumerate(meanings) if not own and block.headings[p] not in chosen]
    for meaning, holds in ((TITLE, _holds_titles), (DATE, _holds_dates), (PLAYERS, _holds_ticks)):
        found = [p for p in free if not meanings[p] and holds(table, p)]
        # One column of ticks may say anything, but several name who played.
        if meaning not in meanings and len(found) > (meaning == PLAYERS) and not block.is_export:
            meanings = [meaning if p in found else own for p, own in enumerate(meanings)]
    return _with_one_of_each(replace(table, meanings=tuple(meanings)))


def with_meanings(table: Grid, changes: Mapping[int, str]) -> Grid:
    meanings = (changes.get(position, own) for position, own in enumerate(table.meanings))
    return replace(table, meanings=tuple(meanings))


def _by_heading(table: Grid, position: int) -> str:
    """Empty where the cells do not bear the heading out."""
    heading = table.block.header.cell(position)
    if table.block.is_export and any(heading in one.pad.lines for one in EDITIONS.values()):
        return heading
    meaning = headings.meaning(heading, table.edition) or ""
    if meaning == NO_POINTS:
        return ""
    if table.block.is_export or not (meaning and (values := table.values(position))):
        return meaning
    if meaning == NUMBER and any(map(titles.is_of_family, values)):
        return TITLE
    if meaning == GROUP and _TEAM.match(plain(heading)):
        lists = (len(cells.read_players(cell, True)) > 1 for cell in values)
        return PLAYERS if any(lists) else GROUP
    return meaning if any(map(_FITS.get(meaning, bool), values)) else ""


def _holds_titles(table: Grid, position: int) -> bool:
    return any(titles.is_a_board_game(c) and titles.is_of_family(c) for c in table.values(position))


def _holds_dates(table: Grid, position: int) -> bool:
    values = table.values(position)
    return 2 * sum(dates.is_date(cell) and not cells.terms(cell) for cell in values) > len(values)


def _holds_ticks(table: Grid, position: int) -> bool:
    values = table.values(position)
    return bool(values and table.block.header.cell(position)) and all(map(cells.is_tick, values))


def holds_numbers(table: Grid, position: int) -> bool:
    values = table.values(position)
    return 2 * sum(bool(cells.terms(cell)) for cell in values) >= len(values) > 0


def _with_one_of_each(table: Grid) -> Grid:
    """Of columns that mean the same, the first in use. "Result" may hold ranks beside "Score"."""
    spare: dict[int, str] = {}
    for meaning, positions in table.columns.items():
        if len(positions) > 1 and meaning not in ("", *SEVERAL):
            holds = _holds_dates if meaning == DATE else holds_numbers
            in_use = [p for p in positions if holds(table, p)] or positions
            spare |= {position: "" for position in positions if position != in_use[0]}
    return with_meanings(table, spare)


def without_running_total(table: Grid, chosen: Mapping[str, str]) -> Grid:
    """A total that rises by the lines, or by another column, gives way to them."""
    if TOTAL not in table.columns or table.heading(total := table.at(TOTAL)[0]) in chosen:
        return table
    totals = table.numbers(total)
    if table.lines and runs_on(totals, table.numbers(*table.lines)):
        return with_meanings(table, {total: ""})
    for other in table.at(""):
        scores = table.numbers(other)
        if table.heading(other) not in chosen and runs_on(totals, scores):
            # The differences to the game before rise alike, but are smaller than any game.
            is_start = any(totals[n] == scores[n] for n in (0, -1))
            if is_start or min(filter(None, scores)) >= LEAST_GAME:
                return with_meanings(table, {total: "", other: TOTAL})
    return table


def runs_on(totals: Sequence[int], scores: Sequence[int]) -> bool:
    """Whether the totals rise by these scores, downwards or upwards, in most of the rows."""
    games = [pair for pair in zip(totals, scores, strict=True) if all(pair)]
    steps = [after - before in (new, -old) for (before, old), (after, new) in pairwise(games)]
    return 2 * sum(steps) >= max(1, len(steps)) and any(total != own for total, own in games)
