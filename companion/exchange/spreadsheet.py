"""From a spreadsheet's rows to games."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.exchange import cells, dates
from companion.exchange.dates import Undated
from companion.exchange.headings import (
    COUNTS,
    DATE,
    GROUP,
    NOTES,
    NUMBER,
    PARTS,
    PLAYERS,
    TOTAL,
    line_names,
    scores,
)
from companion.exchange.source import (
    MAX_GAMES,
    Play,
    Source,
    at,
    no_score,
    placed,
    quoted,
    too_many_games,
)
from companion.exchange.table import Row, Table, holds_numbers
from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Entry, Game, new_id
from companion.rules.pad import Pad
from companion.rules.vocabulary import OTHER

_SUMMARY = re.compile(
    r"(grand |sub-?|sous-)?(totals?|totaux|sum|somme|summe|gesamt(summe)?|insgesamt|average|avg"
    r"|mean|median|moyenne|durchschnitt|mittelwert|schnitt|best|record|rekord|max(imum)?"
    r"|min(imum)?|ø|σ|∑)( (score|points|punkte|general))?\b"
)
_GAME_NUMBER = re.compile(r"(?:game|partie|spiel|no|nr|n°)?[ .#]*([0-9]{1,6})(?:[.,]0*)?")


def read_tables(tables: Sequence[Table]) -> Source:
    found: list[Undated] = []
    skipped: list[Message] = []
    for table in tables:
        found += _with_groups_filled_down(list(_read_rows(table, skipped)))
    if len(found) > MAX_GAMES:
        raise too_many_games()
    plays, question = dates.dated(found)
    unknown = (table.heading(position) for table in tables for position in sorted(table.unknown))
    return Source(
        plays=plays,
        skipped=tuple(skipped),
        unknown_columns=tuple(dict.fromkeys(unknown)),
        date_question=question,
    )


def _with_groups_filled_down(found: list[Undated]) -> list[Undated]:
    """Merged cells, and people, write each group's name just once, above its games."""
    names = [one.play.group for one in found if one.play.group]
    if len(set(names)) < len(names) and len(set(names)) > 1:
        return found
    filled, name = [], ""
    for one in found:
        name = one.play.group or name
        filled.append(one._replace(play=replace(one.play, group=name)))
    return filled


def _read_rows(table: Table, skipped: list[Message]) -> Iterator[Undated]:
    has_unknown_points = any(holds_numbers(table, position) for position in table.unknown)
    names_titles = any("dorfromantik" in table.cell(row, NUMBER).lower() for row in table.rows)
    totals: list[int] = []
    for row in table.rows:
        place = table.place(row)
        if reason := _reason_to_skip(table, row, totals, names_titles):
            skipped.append(placed(place, reason))
            continue
        with at(place):
            game = _game(table, row, has_unknown_points)
            group = cells.read_text(table.cell(row, GROUP)) or table.sheet
            play = Play(game, group and limits.clean_name(group), number=_number(table, row))
            written = dates.read_date(table.cell(row, DATE))
        totals.append(game.total or 0)
        yield Undated(place, play, written)


def _number(table: Table, row: Row) -> int | None:
    number = _GAME_NUMBER.fullmatch(table.cell(row, NUMBER).strip().lower())
    return int(number[1]) if number else None


def _reason_to_skip(table: Table, row: Row, above: list[int], titles: bool) -> Message | None:
    # Export numbers every game and says whether it counts, even one without a score.
    if _number(table, row) is not None and not cells.is_blank(table.cell(row, COUNTS)):
        return None
    title = table.cell(row, NUMBER).lower()
    others = line_names(table.edition).other_titles
    if titles and title and ("dorfromantik" not in title or re.search(others, title)):
        return Message("“{title}” is another game.", title=quoted(table.cell(row, NUMBER)))
    with_points = scores(table.edition)
    scored = [
        m for m in table.columns if m in with_points and not cells.is_blank(table.cell(row, m))
    ]
    # A prepared row's formula adds up to 0.
    is_zero = scored == [TOTAL] and cells.terms(table.cell(row, TOTAL)) == (0,)
    evidence = [table.cell(row, m).strip() for m in (DATE, PLAYERS) if m in table.columns]
    if not scored or (is_zero and evidence and not any(evidence)):
        return no_score()
    if _is_summary(table, row, above):
        return Message("This row sums up other rows.")
    return None


def _has_date_or_number(table: Table, row: Row) -> bool:
    return _number(table, row) is not None or dates.is_date(table.cell(row, DATE))


def _is_summary(table: Table, row: Row, above: list[int]) -> bool:
    """By its label, or by holding the sum of the games above and looking unlike them."""
    if _has_date_or_number(table, row):
        return False
    first = table.rows[0]
    position, cell = next((p, c) for p, c in enumerate(row.cells) if c.strip())
    label = cells.plain(cell[:40]).strip(" :.")
    names = (*table.columns.get(PLAYERS, ()), *table.columns.get(GROUP, ()))
    if word := _SUMMARY.match(label):
        # Max is also a player, and Best Friends a group.
        is_label = word[0] == label and not (label == "max" and position in names)
        if is_label or position in (*table.columns.get(DATE, ()), *table.columns.get(NUMBER, ())):
            return True
    if len(above) < 2 or cells.terms(table.cell(row, TOTAL)) != (sum(above),):
        return False
    lacks_names = any(first.cell(p).strip() and not row.cell(p).strip() for p in names)
    return _has_date_or_number(table, first) or lacks_names or sum(above) > limits.MAX_NUMBER


def _game(table: Table, row: Row, has_unknown_points: bool) -> Game:
    players = (name for cell in table.cells(row, PLAYERS) for name in cells.read_players(cell))
    notes = (cells.read_text(cell) for cell in table.cells(row, NOTES) if cell.strip())
    counts = table.cell(row, COUNTS)
    game = Game(
        new_id(),
        players=limits.clean_players(players),
        entries=_entries(table, row, has_unknown_points),
        note=limits.clean_note("\n".join(notes)),
        counts=cells.is_blank(counts) or cells.read_yes_no(counts),
    )
    limits.check_game(game, table.edition)
    return game


def _entries(table: Table, row: Row, has_unknown_points: bool) -> tuple[Entry, ...]:
    pad = table.edition.pad
    entries = {
        line: cells.read_entry(line, cell, table.edition)
        for line, (position, *_) in table.columns.items()
        if line in pad.lines and not cells.is_blank(cell := row.cell(position))
    }
    _add_parts(entries, table.cell(row, PARTS), pad)
    cell = table.cell(row, TOTAL)
    # A formula that was saved without its value says no more than the lines do.
    if cells.is_blank(cell) or (entries and re.match(r"=(SUM|SOMME|SUMME)\(", cell.upper())):
        return tuple(entries.values())
    total, lines = cells.read_points(cell), sum(entry.points for entry in entries.values())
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
