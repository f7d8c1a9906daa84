"""A row's points: its total, its lines and their parts."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from companion.exchange.play_logs.play_log import team_score
from companion.exchange.sheets import cells
from companion.exchange.sheets.columns import LEAST_GAME
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import GROUP, PARTS, RUNNING, SEAT_SCORE, TOTAL
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.edition.pad import Pad
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game


def totals(table: Grid, rows: Sequence[Row]) -> dict[int, str]:
    """By row. A running sum gives it by the row before, or after in a newest-first list."""
    if TOTAL in table.columns or RUNNING not in table.columns:
        return {row.number: table.cell(row, TOTAL) for row in rows}
    written = {row.number: table.cell(row, RUNNING) for row in rows}
    by_group, group = defaultdict[str, dict[int, int]](dict), ""
    for row in rows:
        group = table.cell(row, GROUP) or group
        if so_far := sum(cells.terms(written[row.number]) or ()):
            by_group[group][row.number] = so_far
    for own in by_group.values():
        sums = list(own.values())
        before = [0, *sums[:-1]] if sums[0] <= sums[-1] else [*sums[1:], 0]
        written |= {n: str(own[n] - then) for n, then in zip(own, before, strict=True)}
    return written


def is_score(cell: str) -> bool:
    """Not so a remark, or a prepared row's 0, error or formula."""
    if re.fullmatch(r"=[a-z]+\(.*|#[a-z/0]+[!?]", cell.lower()):
        return False
    if (numbers := cells.terms(cell)) is not None:
        return any(numbers)
    # "About 120" may be a score, and "Box 2 is open" is none.
    return bool(re.search(r"\b\d{2,3}\b" if re.match(r"[^\W\d]{3}", cell) else r"\d", cell))


def has_score(table: Grid, row: Row, total: str) -> bool:
    others = (row.cell(position) for position in (*table.lines, *table.at(SEAT_SCORE)))
    # A remark such as "DNF" in the total's place outweighs the lines.
    is_remark = total[:1].isalpha() and not cells.is_blank(total)
    return is_score(total) or (not is_remark and any(map(is_score, others)))


def several_games(total: str) -> list[str]:
    """The terms of "118 + 127" or "118/127", if each could be a whole game's."""
    terms = [term.strip() for term in re.split(r"[+/&;]|,\s", total)]
    are_games = all(t.isdecimal() and len(t) < 4 and int(t) >= LEAST_GAME for t in terms)
    return terms if len(terms) > 1 and are_games else []


def entries_of(
    table: Grid, row: Row, total: str, edition: Edition, parts: cells.Lenient
) -> tuple[Entry, ...]:
    """Where the lines cannot be read or do not fit the total, the total stands alone."""
    # A formula that was saved without its value says no more than the lines do.
    is_given = not (cells.is_blank(total) or re.match(r"=(SUM|SOMME|SUMME)\(", total.upper()))
    points = parts.read(cells.read_points, total) if is_given else None
    if not is_given and SEAT_SCORE in table.columns:
        points = parts.read(team_score, table.cells(row, SEAT_SCORE))
    entries = parts.read(lambda row: _with_lines(table, row, points, edition), row)
    return entries or (() if points is None else (Entry(OTHER, points),))


def _with_lines(table: Grid, row: Row, total: int | None, edition: Edition) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    for position, line in enumerate(table.meanings):
        if line in edition.pad.lines and not cells.is_blank(row.cell(position)):
            entry = _entry(table, row, position, edition)
            entries[line] = _plus(entries[line], entry.points) if line in entries else entry
    _add_parts(entries, table.cell(row, PARTS), edition.pad)
    lines = sum(entry.points for entry in entries.values())
    if total is not None and lines != total:
        unused = (row.cell(position) for position in table.at(""))
        is_whole = entries.keys() >= {*edition.pad.base_lines} and not any(map(cells.terms, unused))
        if lines > total or is_whole:
            raise Refusal(
                Message(
                    "The lines add up to {lines}, but the total is {total}.",
                    lines=lines,
                    total=total,
                )
            )
        entries[OTHER] = _plus(entries.get(OTHER, Entry(OTHER, 0)), total - lines)
    limits.check_game(Game("", entries=tuple(entries.values())), edition)
    return tuple(entries.values())


def _plus(entry: Entry, points: int) -> Entry:
    return Entry(entry.line, entry.points + points)


def _entry(table: Grid, row: Row, position: int, edition: Edition) -> Entry:
    try:
        return cells.read_entry(table.meanings[position], row.cell(position), edition)
    except Refusal as refusal:
        raise Refusal(
            Message(
                "{reason} It is in the column “{column}”.",
                reason=refusal.message,
                column=table.heading(position),
            )
        ) from refusal


def _add_parts(entries: dict[str, Entry], cell: str, pad: Pad) -> None:
    """From export's "forest_flags=9 circus=1". Points that were edited since then win."""
    for line, listed in re.findall(r"\b([a-z_]+)=([0-9+]*)", cell):
        parts = cells.terms(listed) or ()
        if line in entries and sum(parts) * pad.lines[line].each == entries[line].points:
            entries[line] = replace(entries[line], parts=parts)
