"""The questions about columns. Each is asked only where its answer changes a campaign."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from companion.importing import cells, words
from companion.importing import meanings as m
from companion.importing.choices import Choices, Question, ask
from companion.importing.mapping import Columns
from companion.importing.refusals import at_place, quoted
from companion.importing.words import titles
from companion.messages import Message
from companion.rules.edition.lines import OTHER
from companion.rules.records.limits import MAX_NUMBER

# A column with more different words than this names no groups.
_FEW_GROUPS = 6
# Hardly a game scores less.
_LEAST_GAME = 60
_WHICH_SCORE = Message("Which column is the score?")


def about_score(columns: Columns) -> Question | None:
    """Asks which column is the score, or whether unknown numbers are points."""
    numbers = [position for position in columns.unknown if _may_be_points(columns, position)]
    if totals := columns.at(m.TOTAL):
        is_settled = columns.headings[totals[0]] in columns.chosen
        return None if is_settled else _about_total(columns, totals[0], numbers)
    if columns.at(m.RUNNING, m.SEAT_SCORE):
        return None
    if columns.lines:
        lines = columns.numbers(*columns.lines)
        names = [columns.headings[p] for p in numbers if columns.numbers(p) != lines]
        return _what_are(names) if names else None
    numbers = numbers or [p for p in columns.at(m.REMARK) if columns.holds_numbers(p)]
    names = [columns.headings[position] for position in numbers]
    together = (
        (Message("Each player has the team’s score"), _means(m.SEAT_SCORE, *names)),
        (Message("All of them, added up"), _means(OTHER, *names)),
    )
    each = ((name, _means(m.TOTAL, name)) for name in names)
    return ask(_WHICH_SCORE, *each, *(together if names[1:] else ())) if names else None


def about_others(columns: Columns, has_group: bool) -> Iterator[Question]:
    """Asks whether unknown words are games or groups, and small durations are hours."""
    for position in columns.unknown:
        name, values = columns.headings[position], columns.values(position)
        if not columns.at(m.TITLE) and any(map(titles.is_a_board_game, values)):
            text = Message("“{column}” holds names. Are they board games?", column=name)
            yield _whether(text, m.TITLE, name)
        elif not (has_group or columns.at(m.GROUP)) and _may_name_groups(columns, values):
            one, other, *_ = map(quoted, dict.fromkeys(values))
            text = Message("Are “{one}” and “{other}” two groups, each with its own campaign?")
            text = at_place(name, text.given(one=one, other=other))
            yield _whether(text, m.GROUP, name)
    for position in columns.at(m.MINUTES):
        name, values = columns.headings[position], columns.values(position)
        are_small = all(re.fullmatch(r"\d([.,]\d+)?", cell) for cell in values)
        if are_small and {*values} - {"0"} and name not in columns.chosen:
            yield ask(
                Message("Is “{column}” in hours or in minutes?", column=name),
                (Message("Hours"), _means(m.HOURS, name)),
                (Message("Minutes"), _means(m.MINUTES, name)),
            )


def _means(meaning: str, *names: str) -> Choices:
    return Choices(columns=dict.fromkeys(names, meaning))


def _whether(text: Message, meaning: str, name: str) -> Question:
    yes, no = _means(meaning, name), _means(m.REMARK, name)
    return ask(text, (Message("Yes"), yes), (Message("No"), no))


def _may_be_points(columns: Columns, position: int) -> bool:
    """Whether a column holds numbers that are not years, head counts or row numbers."""
    if columns.named[position] not in (None, *m.scores(columns.edition)):
        return False
    numbers = columns.numbers(position)
    counts = len(numbers) > 1 and sorted(numbers) == list(range(1, len(numbers) + 1))
    return columns.holds_numbers(position) and 0 < max(numbers) <= MAX_NUMBER and not counts


def _may_name_groups(columns: Columns, values: Sequence[str]) -> bool:
    """Whether every game has one of a few repeated words, which are no lists of names."""
    kinds = set(values)
    are_few = 1 < len(kinds) <= min(_FEW_GROUPS, 2 * len(values) / 3)
    others = (cells.is_figure, cells.is_tick, cells.is_duration, words.is_calendar_word)
    return (
        are_few
        and len(values) == len(columns.sample)
        and not any(is_other(word) for word in kinds for is_other in others)
        and all(len(cells.read_players(word, by_words=True)) == 1 for word in kinds)
    )


def _about_total(columns: Columns, total: int, numbers: Sequence[int]) -> Question | None:
    """Asks if another column could be the score as well, or if this one could be a running sum."""
    name = columns.headings[total]
    if rivals := [columns.headings[p] for p in numbers if _rivals(columns, p, total)]:
        return ask(_WHICH_SCORE, *((one, _means(m.TOTAL, one)) for one in (name, *rivals)))
    rises = list(_rises_by_a_game(columns, total))
    if len(rises) >= (1 if numbers or columns.lines else 2) and all(rises):
        return ask(
            Message("“{column}” may be a running sum of all games. What is it?", column=name),
            (Message("The game’s total"), _means(m.TOTAL, name)),
            (Message("A running sum"), _means(m.RUNNING, name)),
        )
    return None


def _rises_by_a_game(columns: Columns, total: int) -> Iterator[bool]:
    """Yields whether each total exceeds its group's last by about what the first game scored."""
    by_group = defaultdict[str, list[int]](list)
    for row, points in zip(columns.sample, columns.numbers(total), strict=True):
        if points:
            by_group[columns.cell(row, m.GROUP)].append(points)
    for own in by_group.values():
        # A sum that was filled down repeats itself in the prepared rows.
        run = [points for points, _ in groupby(own if own[:1] < own[-1:] else own[::-1])]
        yield from (b - a >= max(_LEAST_GAME, 0.7 * run[0]) for a, b in pairwise(run))


def _rivals(columns: Columns, position: int, total: int) -> bool:
    """Whether a column differs from the score, and is called the score too or is never lower."""
    pairs = [*zip(columns.numbers(position), columns.numbers(total), strict=True)]
    could_be = columns.named[position] == m.TOTAL or all(own >= its for own, its in pairs)
    return could_be and any(own != its for own, its in pairs if its)


def _what_are(names: Sequence[str]) -> Question:
    return ask(
        Message("What are the numbers under “{column}”?", column=" / ".join(names)),
        (
            Message("All are points to add") if names[1:] else Message("Points to add"),
            _means(OTHER, *names),
        ),
        *((Message("“{column}” is the total", column=n), _means(m.TOTAL, n)) for n in names),
        *((Message("“{column}” is no score", column=n), _means(m.REMARK, n)) for n in names),
    )
