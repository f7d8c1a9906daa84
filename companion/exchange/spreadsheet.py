"""From a spreadsheet's rows to games."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain

from companion.exchange import cells, dates, doubts, evidence
from companion.exchange.dates import Undated
from companion.exchange.headings import (
    COUNTS,
    DATE,
    EDITION,
    GROUP,
    NOTES,
    NUMBER,
    PARTS,
    PLAY_ID,
    PLAYERS,
    RUNNING,
    SEAT_SCORE,
    TITLE,
    TOTAL,
    scores,
)
from companion.exchange.play_log import Logged, read_log
from companion.exchange.signs import is_score, number_of
from companion.exchange.source import (
    MAX_GAMES,
    Column,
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


def read_tables(
    tables: Sequence[Table], chosen: Collection[str] = (), unread: Sequence[Message] = ()
) -> Source:
    """`chosen` are the headings whose meaning the player has given."""
    if tables and all(SEAT_SCORE in table.columns for table in tables):
        log = read_log(chain(*map(_logged, tables)), tables[0].edition)
        return replace(log, columns=_columns(tables), skipped=(*log.skipped, *unread))
    found: list[Undated] = []
    skipped: list[Message] = []
    read, questions = [], []
    for whole in tables:
        sifted, guests = _games_of(whole, skipped)
        table = doubts.without_running_total(sifted, chosen)
        if table is not sifted or RUNNING in table.columns:
            table = _without_prepared_rows(table, skipped)
        read.append(table)
        if question := doubts.question_about(table, chosen):
            questions.append(question)
        # A running sum may pass the limit, and must be asked about before it is refused.
        if not question or RUNNING not in question.answers:
            plays_of_sheet = _with_groups_filled_down(_plays(table, guests))
            if table.sheet and _repeat(plays_of_sheet, found):
                skipped.append(Message("The sheet “{sheet}” repeats another.", sheet=table.sheet))
            else:
                found += plays_of_sheet
    if len(found) > MAX_GAMES:
        raise too_many_games()
    plays, about_dates = dates.dated(found)
    columns = _columns(read)
    by_sheet = Message("Each sheet was taken for one group’s games of Dorfromantik.")
    return Source(
        plays=plays if any(table.is_export for table in tables) else doubts.without_ranks(plays),
        skipped=(*skipped, *unread),
        notes=(by_sheet,) if any(table.sheet for table in tables) else (),
        unknown_columns=tuple(column.heading for column in columns if not column.meaning),
        date_question=about_dates,
        columns=columns,
        column_question=next(iter(questions), None),
        names_editions=any(t.is_export and Column(EDITION, TITLE) in t.described() for t in tables),
    )


def _repeat(plays: Sequence[Undated], earlier: Sequence[Undated]) -> bool:
    """As a sheet of the best games does, or one for each player."""
    if len(plays) < 2 or not all(one.written for one in plays):
        return False
    known = {(one.written, one.play.game.total) for one in earlier}
    return all((one.written, one.play.game.total) in known for one in plays)


def _columns(tables: Sequence[Table]) -> tuple[Column, ...]:
    return tuple(dict.fromkeys(column for table in tables for column in table.described()))


def _logged(table: Table) -> Iterator[Logged]:
    """BoardGameGeek's plays as CSV, which have a score for each player."""
    extra = {table.heading(position).lower(): position for position in table.unknown}

    def cell(row: Row, heading: str) -> str:
        return row.cell(extra[heading]).strip() if heading in extra else ""

    for row in sorted(table.rows, key=lambda row: cells.terms(table.cell(row, PLAY_ID)) or ()):
        named, play_id = table.cells(row, TITLE), quoted(table.cell(row, PLAY_ID))
        seats = enumerate(table.cells(row, PLAYERS), 1)
        yield Logged(
            source_id=f"bgg:{play_id}" if play_id else None,
            game_id=next(
                (c for c in named if c.isdecimal()), "" if named else table.edition.bgg_id
            ),
            title=next((c for c in named if not c.isdecimal()), ""),
            date=table.cell(row, DATE),
            players=tuple(name.strip() or cell(row, f"player {n} username") for n, name in seats),
            scores=tuple(table.cells(row, SEAT_SCORE)),
            comment=table.cell(row, NOTES),
            counts=cell(row, "incomplete") not in ("1", "true"),
        )


def _games_of(table: Table, skipped: list[Message]) -> tuple[Table, dict[int, list[str]]]:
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


def _without_prepared_rows(table: Table, skipped: list[Message]) -> Table:
    """A running sum stands in those too, and does not rise."""
    games, lines = [], table.columns.keys() & table.edition.pad.lines
    for row, total in zip(table.rows, _totals(table), strict=True):
        if any(map(is_score, (total, *(table.cell(row, line) for line in lines)))):
            games.append(row)
        else:
            skipped.append(placed(table.place(row), no_score()))
    return replace(table, rows=games)


def _key(table: Table, row: Row) -> tuple[str, ...]:
    return tuple(_value(table, row, meaning) for meaning in (GROUP, NUMBER, DATE))


def _value(table: Table, row: Row, meaning: str) -> str:
    """Equal for 113 and 113,0."""
    cell = table.cell(row, meaning).strip()
    return "+".join(map(str, cells.terms(cell) or [cell]))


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
    if reason or all(_value(table, row, m) in ("", _value(table, game, m)) for m in points):
        return True
    if key[1]:
        differ = Message(
            "The players of game {number} have different scores.", number=quoted(key[1])
        )
        raise Refusal(placed(table.place(row), differ))
    return False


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


def _plays(table: Table, players: Mapping[int, list[str]]) -> list[Undated]:
    has_unknown_points = any(holds_numbers(table, position) for position in table.unknown)
    numbers = [number_of(table, row) for row in table.rows]
    are_by_evening = not table.is_export and GROUP not in table.columns and numbers.count(1) > 1
    found: list[Undated] = []
    for row, number, total in zip(table.rows, numbers, _totals(table), strict=True):
        with at(table.place(row)):
            game = _game(table, row, total, has_unknown_points)
            game = replace(game, players=limits.clean_players(players[row.number]))
            group = cells.read_text(table.cell(row, GROUP)) or table.sheet
            with _in_column(table, DATE):
                written = dates.read_date(table.cell(row, DATE))
            # Only an evening's first game may have its date written.
            if are_by_evening and found and not written and (number or 0) > 1:
                written = found[-1].written
            place = f"{table.sheet}:{row.number}".lstrip(":")
            play_id = quoted(table.cell(row, PLAY_ID))
            # A short id is a family's own numbering.
            source_id = f"bgg:{play_id}" if len(play_id) > 5 and play_id.isdecimal() else None
            play = Play(game, group and limits.clean_name(group), source_id, number, row=place)
        found.append(Undated(table.place(row), play, written))
    return found


def _players(table: Table, row: Row) -> list[str]:
    listed = (cells.read_players(cell, not table.is_export) for cell in table.cells(row, PLAYERS))
    return [name.strip() for name in chain(*listed) if name.strip()]


def _totals(table: Table) -> list[str]:
    """Each row's own. A running sum gives it by the row before, or after in a newest-first list."""
    written = [table.cell(row, TOTAL if TOTAL in table.columns else RUNNING) for row in table.rows]
    if TOTAL in table.columns or not (written and all(map(cells.terms, written))):
        return written
    sums = [sum(cells.terms(cell) or ()) for cell in written]
    before = [0, *sums[:-1]] if sums[:1] <= sums[-1:] else [*sums[1:], 0]
    return [str(now - then) for now, then in zip(sums, before, strict=True)]


@contextmanager
def _in_column(table: Table, meaning: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        column = table.heading(table.columns[meaning][0])
        raise Refusal(
            Message(
                "{reason} It is in the column “{column}”.", reason=refusal.message, column=column
            )
        ) from refusal


def _game(table: Table, row: Row, total: str, has_unknown_points: bool) -> Game:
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
            with _in_column(table, line):
                entries[line] = cells.read_entry(line, table.cell(row, line), table.edition)
    _add_parts(entries, table.cell(row, PARTS), pad)
    # A formula that was saved without its value says no more than the lines do.
    if cells.is_blank(cell) or (entries and re.match(r"=(SUM|SOMME|SUMME)\(", cell.upper())):
        return tuple(entries.values())
    with _in_column(table, TOTAL if TOTAL in table.columns else RUNNING):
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
