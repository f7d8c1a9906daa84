"""A row's game: its total, its lines and their parts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from companion.exchange import cells
from companion.exchange.headings import COUNTS, NOTES, PARTS, RUNNING, TOTAL
from companion.exchange.table import Row, Table, by_group, numbers_in
from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Entry, Game, new_id
from companion.rules.pad import Pad
from companion.rules.vocabulary import OTHER


def totals(table: Table) -> list[str]:
    """Each row's own. A running sum gives it by the row before, or after in a newest-first list."""
    written = [table.cell(row, TOTAL if TOTAL in table.columns else RUNNING) for row in table.rows]
    if TOTAL in table.columns or not (written and all(map(cells.terms, written))):
        return written
    rises: dict[int, int] = {}
    for own in by_group(table):
        sums = numbers_in(own, *table.columns[RUNNING])
        before = [0, *sums[:-1]] if sums[:1] <= sums[-1:] else [*sums[1:], 0]
        rises |= {
            row.number: now - then for row, now, then in zip(own.rows, sums, before, strict=True)
        }
    return [str(rises[row.number]) for row in table.rows]


def game_of(table: Table, row: Row, total: str, has_unknown_points: bool) -> Game:
    notes = (cells.read_text(cell) for cell in table.cells(row, NOTES) if cell.strip())
    counts = table.cell(row, COUNTS)
    game = Game(
        new_id(),
        entries=_entries(table, row, total, has_unknown_points),
        note=limits.clean_note("\n".join(notes)),
        counts=cells.is_blank(counts) or cells.read_yes_no(counts),
    )
    limits.check_game(game, table.edition)
    return game


def _entries(table: Table, row: Row, cell: str, has_unknown_points: bool) -> tuple[Entry, ...]:
    pad, entries = table.edition.pad, {}
    for line in table.columns:
        if line in pad.lines and not cells.is_blank(table.cell(row, line)):
            with in_column(table, line):
                entries[line] = cells.read_entry(line, table.cell(row, line), table.edition)
    _add_parts(entries, table.cell(row, PARTS), pad)
    # A formula that was saved without its value says no more than the lines do.
    if cells.is_blank(cell) or (entries and re.match(r"=(SUM|SOMME|SUMME)\(", cell.upper())):
        return tuple(entries.values())
    with in_column(table, TOTAL if TOTAL in table.columns else RUNNING):
        total = cells.read_points(cell)
    lines = sum(entry.points for entry in entries.values())
    is_complete = entries.keys() >= set(pad.base_lines) and not has_unknown_points
    if lines > total or (lines < total and is_complete):
        raise Refusal(
            Message(
                "The lines add up to {lines}, but the total is {total}.", lines=lines, total=total
            )
        )
    if lines < total or not entries:
        other = entries.get(OTHER, Entry(OTHER, 0))
        entries[OTHER] = Entry(OTHER, other.points + total - lines)
    return tuple(entries.values())


def _add_parts(entries: dict[str, Entry], cell: str, pad: Pad) -> None:
    """From export's "forest_flags=9 circus=1". Points that were edited since then win."""
    for line, listed in re.findall(r"\b([a-z_]+)=([0-9+]*)", cell):
        parts = cells.terms(listed) or ()
        if line in entries and sum(parts) * pad.lines[line].each == entries[line].points:
            entries[line] = replace(entries[line], parts=parts)


@contextmanager
def in_column(table: Table, meaning: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        column = table.heading(table.columns[meaning][0])
        raise Refusal(
            Message(
                "{reason} It is in the column “{column}”.", reason=refusal.message, column=column
            )
        ) from refusal
