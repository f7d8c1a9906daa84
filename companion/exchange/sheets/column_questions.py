"""Asking about the columns that could change a score."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from companion.exchange.choices import Choices, Question, ask
from companion.exchange.sheets import headings
from companion.exchange.sheets.columns import LEAST_GAME, holds_numbers, runs_on
from companion.exchange.sheets.grid import Grid
from companion.exchange.sheets.headings import GROUP, NUMBER, RUNNING, SEAT_SCORE, TITLE, TOTAL
from companion.exchange.titles import is_a_board_game
from companion.messages import Message
from companion.rules.edition.lines import OTHER
from companion.rules.records.limits import MAX_NUMBER

_IS_TOTAL, _NOT_USED = Message("The game’s total"), Message("Not used")


def questions_about(table: Grid, chosen: Mapping[str, str]) -> Iterator[Question]:
    """The table has only the rows that may be games."""
    if table.block.is_export:
        return
    free = [p for p in range(len(table.meanings)) if table.heading(p) not in chosen]
    unused = [p for p in free if not table.meanings[p]]
    if not (table.lines or TITLE in table.columns):
        yield from (_names(table.heading(p)) for p in free if _may_name_games(table, p))
    numbers = [p for p in unused if _may_be_points(table, p)]
    totals = table.at(TOTAL, RUNNING, SEAT_SCORE)
    if not (totals or table.lines):
        if numbers := numbers or [p for p in table.at("") if holds_numbers(table, p)]:
            yield _which_score([table.heading(p) for p in numbers])
    elif not totals:
        lines = table.numbers(*table.lines)
        if numbers := [p for p in numbers if not _restates(table.numbers(p), lines)]:
            yield _what_is([table.heading(p) for p in numbers])
    elif TOTAL in table.columns and totals[0] in free:
        own = table.numbers(totals[0])
        if rivals := [p for p in numbers if _rivals(table, p, own)]:
            yield _which_total([table.heading(p) for p in (totals[0], *rivals)])
        elif _is_steep(table, own):
            yield _running(table.heading(totals[0]))


def _means(meaning: str, *columns: str) -> Choices:
    return Choices(columns=dict.fromkeys(columns, meaning))


def _named(table: Grid, position: int) -> str | None:
    return headings.meaning(table.block.header.cell(position), table.edition)


def _may_name_games(table: Grid, position: int) -> bool:
    texts = {cell for cell in table.values(position) if any(map(str.isalpha, cell))}
    if table.meanings[position] == NUMBER:
        return bool(texts) and not any(map(table.number_of, table.rows))
    return not table.meanings[position] and any(map(is_a_board_game, texts))


def _may_be_points(table: Grid, position: int) -> bool:
    """Not so a year, a duration, a head count, or the rows' own numbers."""
    if _named(table, position) not in (None, *headings.scores(table.edition)):
        return False
    numbers = table.numbers(position)
    counts = len(numbers) > 1 and sorted(numbers) == list(range(1, len(numbers) + 1))
    return holds_numbers(table, position) and 0 < max(numbers) <= MAX_NUMBER and not counts


def _restates(numbers: Sequence[int], scores: Sequence[int]) -> bool:
    return numbers == scores or runs_on(numbers, scores)


def _rivals(table: Grid, position: int, totals: Sequence[int]) -> bool:
    """Whether it may be the score as well as the column that is taken for it."""
    numbers = table.numbers(position)
    pairs = [(own, total) for own, total in zip(numbers, totals, strict=True) if total]
    if all(own == total for own, total in pairs) or runs_on(numbers, totals):
        return False
    return _named(table, position) == TOTAL or all(own >= total for own, total in pairs)


def _is_steep(table: Grid, totals: Sequence[int]) -> bool:
    """Whether each of a group's totals rises by what a whole game scores."""
    by_group = defaultdict[str, list[int]](list)
    for row, total in zip(table.rows, totals, strict=True):
        by_group[table.cell(row, GROUP)] += [total] if total else []
    # A sum that was filled down repeats itself in the prepared rows.
    runs = ([total for total, _ in groupby(own)] for own in by_group.values())
    rising = [run[:: 1 if run[0] < run[-1] else -1] for run in runs if len(run) > 1]

    def is_steep(run: list[int]) -> bool:
        least = min(after - before for before, after in pairwise(run))
        if len(run) == 2:
            return least > 0.8 * run[0] > LEAST_GAME
        return least >= LEAST_GAME and (least >= 0.7 * run[0] or run[-1] > 500)

    return bool(rising) and all(map(is_steep, rising))


def _names(column: str) -> Question:
    return ask(
        Message("“{column}” holds names. Are they board games?", column=column),
        (Message("Yes"), _means(TITLE, column)),
        (Message("No"), _means("", column)),
    )


def _which_score(columns: Sequence[str]) -> Question:
    answers: list[tuple[Message | str, Choices]] = [(one, _means(TOTAL, one)) for one in columns]
    if len(columns) > 1:
        answers += [
            (Message("Each player has the team’s score"), _means(SEAT_SCORE, *columns)),
            (Message("All of them, added up"), _means(OTHER, *columns)),
        ]
    return ask(Message("Which column is the score?"), *answers)


def _which_total(columns: Sequence[str]) -> Question:
    answers = ((one, _means(TOTAL, one)) for one in columns)
    return ask(Message("Which column is the score?"), *answers)


def _what_is(columns: Sequence[str]) -> Question:
    if len(columns) == 1:
        return ask(
            Message("What are the numbers under “{column}”?", column=columns[0]),
            (Message("Points to add"), _means(OTHER, *columns)),
            (_IS_TOTAL, _means(TOTAL, *columns)),
            (_NOT_USED, _means("", *columns)),
        )
    return ask(
        Message("What are the numbers under “{column}”?", column=" / ".join(columns)),
        (Message("All are points to add"), _means(OTHER, *columns)),
        *((Message("“{column}” is the total", column=one), _means(TOTAL, one)) for one in columns),
        *((Message("“{column}” is no score", column=one), _means("", one)) for one in columns),
    )


def _running(column: str) -> Question:
    return ask(
        Message("“{column}” may be a running sum of all games. What is it?", column=column),
        (_IS_TOTAL, _means(TOTAL, column)),
        (Message("A running sum"), _means(RUNNING, column)),
    )
