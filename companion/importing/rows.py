"""Reads one row as a game. A cell that no field takes goes into the note."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from companion.importing import cells, dates, words
from companion.importing import meanings as m
from companion.importing.mapping import Columns
from companion.importing.source import Doubt, Play
from companion.importing.tables import TableRow
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game, new_id

_Read = TypeVar("_Read")


class RowReader:
    """Reads a row's cells, and keeps track of those that a field has taken."""

    def __init__(self, columns: Columns, row: TableRow, edition: Edition) -> None:
        self.columns, self.row, self.edition = columns, row, edition
        self.taken = set(columns.at(m.LEFT_OUT, m.TITLE, m.EDITION))
        self.doubt: Doubt | None = None

    def play(self, total: str) -> Play:
        """Reads the row. Its date is set later, as that depends on the whole column."""
        row, at, cell = self.row, self.columns.at, partial(self.columns.cell, self.row)
        entries, day = self._entries(total), self._field(m.DATE, dates.read_date)
        in_hours = partial(cells.read_minutes, in_hours=True)
        minutes = self._field(m.MINUTES, cells.read_minutes) or self._field(m.HOURS, in_hours)
        counts = self._field(m.COUNTS, cells.read_yes_no) is not False
        players = self._attempt(self._players, at(m.PLAYERS)) or ()
        group = self._field(m.GROUP, lambda name: limits.clean_name(cells.read_text(name))) or ""
        number = cells.read_number(cell(m.NUMBER))
        time = dates.read_time(cell(m.TIME)) if cell(m.TIME) else day.minute if day else None
        # A short id is a family's own numbering.
        source = f"bgg:{cell(m.PLAY_ID)}" if re.fullmatch(r"\d{6,20}", cell(m.PLAY_ID)) else None
        self.taken.update(at(m.NUMBER) if number else (), at(m.PLAY_ID) if source else ())
        self.taken.difference_update(at(m.DATE) if day and not day.is_whole else ())
        game = Game(new_id(), None, players, entries, self._note(), counts, minutes=minutes)
        play = Play(game, self.edition, row.key, row.place, row.cells, group, source, number, time)
        return replace(play, doubt=self.doubt) if self.doubt else play

    def _attempt(self, read: Callable[[], _Read], positions: Iterable[int]) -> _Read | None:
        """Returns what was read from these cells. If that fails, they are left for the note."""
        try:
            value = read()
        except Refusal as refusal:
            self.doubt = self.doubt or Doubt(refusal.message, Message("Import what can be read"))
            return None
        self.taken.update(positions)
        return value

    def _field(self, meaning: str, read: Callable[[str], _Read]) -> _Read | None:
        if not (cell := self.columns.cell(self.row, meaning)):
            return None
        # A group may be called "None".
        is_blank = words.is_blank(cell) and not (
            meaning == m.GROUP and (cell.isalnum() or self.columns.is_export)
        )
        return self._attempt(lambda: None if is_blank else read(cell), self.columns.at(meaning))

    def _entries(self, written: str) -> tuple[Entry, ...]:
        """Reads the points. Where the lines do not fit the total, the total stands alone."""
        columns, total = self.columns, None
        totals, seats = columns.at(m.TOTAL) or columns.at(m.RUNNING), columns.at(m.SEAT_SCORE)
        scores = columns.cells(self.row, m.SEAT_SCORE)
        if written:
            total = self._attempt(partial(cells.read_points, written), totals)
        else:
            self.taken.update(totals)
            total = self._attempt(partial(cells.team_score, scores), seats) if any(scores) else None
        lines = [p for p in columns.lines if columns.meanings[p] in self.edition.pad.lines]
        entries = self._attempt(partial(self._lines, lines, total), [*lines, *columns.at(m.PARTS)])
        return entries or (() if total is None else (Entry(OTHER, total),))

    def _lines(self, positions: Iterable[int], total: int | None) -> tuple[Entry, ...]:
        """Reads the lines. What they leave of the total is other points."""
        columns, row, pad, found = self.columns, self.row, self.edition.pad, dict[str, Entry]()
        for position in (p for p in positions if not words.is_blank(row.cells[p])):
            line = columns.meanings[position]
            try:
                entry = cells.read_entry(line, row.cells[position], self.edition)
            except Refusal as refusal:
                text = Message("{reason} It is in the column “{column}”.", reason=refusal.message)
                raise Refusal(text.given(column=columns.headings[position])) from refusal
            found[line] = Entry(line, found[line].points + entry.points) if line in found else entry
        # Export writes "forest_flags=9 circus=1". Points that were edited since then win.
        for line, listed in re.findall(r"\b([a-z_]+)=([0-9+]*)", columns.cell(row, m.PARTS)):
            parts = cells.terms(listed) or ()
            if line in found and sum(parts) * pad.lines[line].each == found[line].points:
                found[line] = replace(found[line], parts=parts)
        lines = sum(entry.points for entry in found.values())
        if total is not None and lines != total:
            may_hold_more = any(map(cells.terms, columns.cells(row, m.REMARK, m.LEFT_OUT)))
            if lines > total or (found.keys() >= {*pad.base_lines} and not may_hold_more):
                text = Message("The details add up to {lines}, but the total is {total}.")
                raise Refusal(text.given(lines=lines, total=total))
            found[OTHER] = Entry(OTHER, found.get(OTHER, Entry(OTHER, 0)).points + total - lines)
        limits.check_game(Game("", entries=tuple(found.values())), self.edition)
        return tuple(found.values())

    def _players(self) -> tuple[str, ...]:
        """Reads the names. A tick or a score under a name says that this player was there."""
        columns, names = self.columns, []
        for position in columns.at(m.PLAYERS) or columns.at(m.SEAT_SCORE):
            cell, heading = self.row.cells[position], columns.headings[position]
            if columns.meanings[position] == m.SEAT_SCORE:
                was_there = not words.is_blank(cell)
            elif len(columns.at(m.PLAYERS)) > 1 and cells.is_tick(cell):
                was_there = bool(cells.read_yes_no(cell))
            else:
                names += cells.read_players(cell, by_words=not columns.is_export)
                continue
            if was_there:
                names.append(heading)
        return limits.clean_players(names)

    def _note(self) -> str:
        lines = []
        for position, cell in enumerate(self.row.cells):
            if cell and self.columns.meanings[position] == m.NOTES:
                lines.append(cells.read_text(cell))
            elif cell.strip("-–—") and position not in self.taken:
                label = " ".join(self.columns.labels[position].split()).rstrip(":")
                lines.append(f"{label}: {cell}" if label else cell)
        note = "\n".join(lines)
        return self._attempt(partial(limits.clean_note, note), ()) or cut_to_fit(note)


def cut_to_fit(note: str) -> str:
    """Returns as much of a text as a note can hold, in paragraphs that are short enough."""
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in note)
    pieces = (text[n : n + limits.MAX_NOTE] for n in range(0, len(text), limits.MAX_NOTE))
    return limits.PARAGRAPH.join(pieces)[: limits.MAX_NOTE * limits.MAX_JOINED].strip()
