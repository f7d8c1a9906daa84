"""Columns that may not be what their headings say."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from companion.exchange.headings import NUMBER, RUNNING, TITLE, TOTAL
from companion.exchange.signs import number_of
from companion.exchange.source import ColumnQuestion, Play
from companion.exchange.table import Table, by_group, numbers_in, runs_on
from companion.exchange.titles import is_a_board_game
from companion.messages import Message
from companion.rules.limits import MAX_NUMBER

# Hardly a game scores less, or this much more than the one before it.
_LEAST_GAME = 60


def _lines(table: Table) -> list[int]:
    return [table.columns[line][0] for line in table.columns.keys() & table.edition.pad.lines]


def without_running_total(table: Table, chosen: Collection[str]) -> Table:
    """A total that rises by the lines, or by another column, gives way to them."""
    if TOTAL not in table.columns or table.heading(total := table.columns[TOTAL][0]) in chosen:
        return table
    totals, rest = numbers_in(table, total), {m: p for m, p in table.columns.items() if m != TOTAL}
    if _lines(table) and runs_on(totals, numbers_in(table, *_lines(table))):
        return replace(table, columns=rest, unknown=[*table.unknown, total])
    for other in table.unknown:
        if table.heading(other) not in chosen and _rises_by(totals, numbers_in(table, other)):
            unknown = [total if position == other else position for position in table.unknown]
            return replace(table, columns={**rest, TOTAL: [other]}, unknown=unknown)
    return table


def _rises_by(totals: list[int], scores: list[int]) -> bool:
    """A column of differences to the game before rises alike, but does not begin as the total."""
    if not runs_on(totals, scores):
        return False
    ends = ((totals[n], scores[n]) for n in (0, -1))
    return min(filter(None, scores)) >= _LEAST_GAME or any(a == b for a, b in ends)


def without_ranks(plays: Sequence[Play]) -> tuple[Play, ...]:
    """The numbers of a ranking, or of a newest-first list's rows, give way to the dates."""
    numbers, days = [play.number for play in plays], [str(play.game.played_on) for play in plays]
    if numbers != list(range(1, len(plays) + 1)) or not all(play.game.played_on for play in plays):
        return tuple(plays)
    totals = [play.game.total or 0 for play in plays]
    is_ranking = len(plays) > 2 and totals == sorted(totals, reverse=True)
    if days != sorted(days) and (is_ranking or days == sorted(days, reverse=True)):
        return tuple(replace(play, number=None) for play in plays)
    return tuple(plays)


def question_about(table: Table, chosen: Collection[str]) -> ColumnQuestion | None:
    """Given the rows that are games. Only a column that the player has not explained is asked."""
    asked = (
        *(
            _may_name_games(table, position)
            for position in (*table.columns.get(NUMBER, ()), *table.unknown)
        ),
        *(_may_run_on(table, position) for position in table.columns.get(TOTAL, ())),
        *(_may_be_total(table, position) for position in table.unknown),
    )
    return next((one for one in asked if one and one.heading not in chosen), None)


def _may_name_games(table: Table, position: int) -> ColumnQuestion | None:
    texts = {cell for row in table.rows if any(map(str.isalpha, cell := row.cell(position)))}
    if position in table.unknown:
        may_be = TITLE not in table.columns and any(map(is_a_board_game, texts))
    else:
        may_be = bool(texts) and not any(number_of(table, row) for row in table.rows)
    if not may_be or _lines(table):
        return None
    heading = table.heading(position)
    question = Message("“{column}” holds names. Are they board games?", column=heading)
    return ColumnQuestion(heading, question, (TITLE, ""))


def _may_run_on(table: Table, position: int) -> ColumnQuestion | None:
    # A sum that was filled down repeats itself in the prepared rows.
    runs = ([total for total, _ in groupby(numbers_in(own, position))] for own in by_group(table))
    steep = [_is_steep(run[:: 1 if run[0] < run[-1] else -1]) for run in runs if len(run) > 1]
    if table.is_export or not steep or not all(steep):
        return None
    heading = table.heading(position)
    question = Message("“{column}” may be a running sum of all games. What is it?", column=heading)
    return ColumnQuestion(heading, question, (TOTAL, RUNNING))


def _is_steep(totals: list[int]) -> bool:
    """Whether each rises by what a whole game scores. Two totals must show that clearly."""
    least = min(after - before for before, after in pairwise(totals))
    if len(totals) == 2:
        return least > totals[0] > 1.5 * _LEAST_GAME
    return totals[0] > 0 and least >= _LEAST_GAME and (least >= 0.7 * totals[0] or totals[-1] > 500)


def _may_be_total(table: Table, position: int) -> ColumnQuestion | None:
    if table.columns.keys() & {TOTAL, RUNNING}:
        return None
    values, lines = numbers_in(table, position), numbers_in(table, *_lines(table))
    fits = all(least <= value <= MAX_NUMBER for value, least in zip(values, lines, strict=True))
    if not fits or values == lines or runs_on(values, lines):
        return None
    heading = table.heading(position)
    question = Message("“{column}” may be the game’s total. What is it?", column=heading)
    return ColumnQuestion(heading, question, (TOTAL, ""))
