"""Each row of a table as the game that it would be, with any reason why it may be none."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.exchange import titles
from companion.exchange.choices import Choices, Question, ask
from companion.exchange.sheets import cells, dates, scoring, seats, summaries
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import (
    COUNTS,
    DATE,
    EDITION,
    GROUP,
    MINUTES,
    NOTES,
    PLAY_ID,
    SEAT_SCORE,
    TIME,
    TITLE,
    TOTAL,
)
from companion.exchange.sheets.summaries import Verdict
from companion.exchange.source import Doubt, Play, another_game, no_score, quoted
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.records import limits
from companion.rules.records.campaign import Game, new_id

A_GAME = Message("It is a game")
_SUMS_UP = Message("This row sums up other rows.")


class Undated(NamedTuple):
    """A play whose date waits until all the file's dates are known."""

    play: Play
    written: dates.Written | None


def titles_of(table: Grid, above: str) -> dict[int, str]:
    """By row, the board game that it names or stands under. `above` is the table's own."""
    found, section, own = {}, above, ""
    for row in table.block.rows:
        if len(texts := row.texts) == 1 and titles.is_a_board_game(texts[0]):
            section, own = texts[0], ""
        named = [cell for cell in table.cells(row, TITLE) if re.search(r"\w", cell)]
        # A title that is written once holds for the rows below. A number is surer than a name.
        own = next((cell for cell in named if cell in titles.FAMILY), " ".join(named)) or own
        title = own or section
        if EDITION in table.columns and not (own and titles.edition_named(own) is None):
            title = table.cell(row, EDITION) or own or DEFAULT.title
        found[row.number] = title
    return found


@dataclass
class Reader:
    """`titles` are by row. An empty one is the edition's."""

    table: Grid
    titles: Mapping[int, str]
    choices: Choices
    questions: list[Question]
    # The sheet's name, where several are read.
    sheet: str = ""
    # Why all of its rows are unticked, or doubted.
    aside: Message | None = None
    doubt: Doubt | None = None
    merged_rows: bool = False

    def edition_of(self, row: Row) -> Edition | None:
        """None for another board game. The app's own export comes back whole, unless told."""
        title, own = self.titles[row.number], self.table.edition
        named = own if title in ("", own.title) else titles.edition_named(title)
        is_whole = self.table.block.is_export and self.choices.edition is None
        return named if named == own or is_whole else None

    def plays(self) -> Iterator[Undated]:
        table, is_export = self.table, self.table.block.is_export
        ours = [row for row in table.block.rows if self.edition_of(row)]
        crews = {row.number: seats.players_of(table, row) for row in ours}
        if self.choices.row_per_player is not False and not is_export:
            crews = seats.seated(table, ours, bool(self.choices.row_per_player))
        self.merged_rows = len(crews) < len(ours)
        games = [row for row in ours if row.number in crews]
        totals = scoring.totals(table, games)
        scored = [row for row in games if scoring.has_score(table, row, totals[row.number])]
        points = {row.number: self._points(row, totals[row.number]) for row in scored}
        verdicts = summaries.judged(table, scored, points)
        for row in table.block.rows:
            if not (edition := self.edition_of(row)):
                total, crew = table.cell(row, TOTAL), seats.players_of(table, row)
                other = another_game(self.titles[row.number])
                yield self._read(row, total, crew, table.edition, other)
            elif row.number in crews:
                is_listed = self._is_listed(row)
                verdict = None if is_listed and is_export else verdicts.get(row.number)
                skipped = self.aside or (_SUMS_UP if verdict is Verdict.SUMMARY else None)
                if row.number not in points:
                    is_scoreless = is_listed and (is_export or cells.is_blank(totals[row.number]))
                    skipped = None if is_scoreless else no_score()
                for n, total in enumerate(self._games_in(row, totals[row.number], skipped)):
                    read = self._read(row, total, crews[row.number], edition, skipped)
                    play = self._doubted(read.play, row, verdict)
                    yield read._replace(
                        play=replace(play, row=f"{play.row}.{n + 1}") if n else play
                    )

    def _is_listed(self, row: Row) -> bool:
        """Export numbers every game and says whether it counts, even one without a score."""
        return bool(self.table.number_of(row)) and not cells.is_blank(self.table.cell(row, COUNTS))

    def _points(self, row: Row, total: str) -> float:
        if re.fullmatch(r"\d{1,9}[.,]\d*", total, re.ASCII):
            return float(total.replace(",", "."))
        seats = [sum(cells.terms(cell) or ()) for cell in self.table.cells(row, SEAT_SCORE)]
        lines = (sum(cells.terms(row.cell(position)) or ()) for position in self.table.lines)
        return sum(cells.terms(total) or ()) or max(seats, default=0) or sum(lines)

    def _games_in(self, row: Row, total: str, skipped: Message | None) -> list[str]:
        terms = scoring.several_games(total)
        if skipped or not terms or any(map(row.cell, self.table.lines)):
            return [total]
        if self.choices.sums_are_games is None and not self.questions:
            text = Message(
                "{place}: is “{total}” one game, or several?",
                place=self._place(row),
                total=quoted(total),
            )
            several = (Message("Several games"), Choices(sums_are_games=True))
            self.questions.append(
                ask(text, several, (Message("One game"), Choices(sums_are_games=False)))
            )
        return terms if self.choices.sums_are_games else ["+".join(terms)]

    def _place(self, row: Row) -> Message:
        if self.sheet:
            return Message("Sheet “{sheet}”, row {row}", sheet=self.sheet, row=row.number)
        return Message("Row {row}", row=row.number)

    def _read(
        self, row: Row, total: str, crew: list[str], edition: Edition, skipped: Message | None
    ) -> Undated:
        table, parts = self.table, cells.Lenient()
        notes = "\n".join(cells.read_text(cell) for cell in table.cells(row, NOTES) if cell)
        counts, group = table.cell(row, COUNTS), cells.read_text(table.cell(row, GROUP))
        has_score = not skipped or scoring.has_score(table, row, total)
        game = Game(
            new_id(),
            entries=scoring.entries_of(table, row, total, edition, parts) if has_score else (),
            players=parts.read(limits.clean_players, crew) or (),
            note=parts.read(limits.clean_note, notes) or "",
            minutes=parts.read(cells.read_minutes, table.cell(row, MINUTES)),
            counts=cells.is_blank(counts) or parts.read(cells.read_yes_no, counts) is not False,
        )
        written = parts.read(dates.read_date, table.cell(row, DATE))
        group = group and (parts.read(limits.clean_name, group) or "")
        play_id = quoted(table.cell(row, PLAY_ID))
        problem = None if skipped else parts.problem
        play = Play(
            game,
            edition,
            f"{self.sheet}:{row.number}".lstrip(":"),
            self._place(row),
            group,
            # A short id is a family's own numbering.
            f"bgg:{play_id}" if len(play_id) > 5 and play_id.isdecimal() else None,
            table.number_of(row),
            dates.read_time(table.cell(row, TIME)) if TIME in table.columns else None,
            skipped,
            Doubt(problem, Message("Import what can be read")) if problem else None,
            row.shown if skipped or problem else "",
        )
        return Undated(play, written)

    def _doubted(self, play: Play, row: Row, verdict: Verdict | None) -> Play:
        if play.skipped:
            return play
        table, text = self.table, row.shown
        if verdict is Verdict.ADDS_UP:
            reason = Message("“{text}” may be the games’ sum or average.", text=text)
            # Such a figure changes as the file grows.
            return replace(play, doubt=Doubt(reason, A_GAME), text=re.sub(r"[\d.,]+", "#", text))
        if verdict is Verdict.STANDS_OUT:
            reason = Message("“{text}” does not look like the other games.", text=text)
            return replace(play, doubt=Doubt(reason, A_GAME), text=text)
        if self.doubt:
            return replace(play, doubt=self.doubt, text=text)
        if self.titles[row.number] or table.block.is_export:
            return play
        for named in map(titles.edition_named, map(row.cell, table.at("", NOTES, GROUP))):
            if named and named not in (DEFAULT, table.edition):
                reason = Message("It names “{title}”.", title=named.title)
                keeping = Message("It is a game of “{title}”", title=table.edition.title)
                return replace(play, doubt=Doubt(reason, keeping), text=text)
        return play
