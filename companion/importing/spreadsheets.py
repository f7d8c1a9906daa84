"""From a spreadsheet's cells to games: the sheets, the edition, the columns, and then the rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from companion.importing import (
    cells,
    column_questions,
    dates,
    days,
    game_rows,
    logs,
    order,
    player_rows,
    tables,
    words,
)
from companion.importing import meanings as m
from companion.importing.choices import Choices, Question, ask, which_edition
from companion.importing.mapping import Columns, is_export
from companion.importing.readers.contents import Sheets
from companion.importing.refusals import MAX_GAMES, quoted, too_many_games
from companion.importing.rows import RowReader
from companion.importing.source import Column, Play, Source, SpreadsheetLayout
from companion.importing.tables import Table, TableRow
from companion.importing.words import titles
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records import limits

# This many of the first rows are offered as the header.
_TOP_ROWS = 8
# A formula that was saved without its value, or a spreadsheet's error.
_UNWORKED = re.compile(r"=[a-z]+\(.*|#[a-z/0]+[!?]", re.IGNORECASE)
# A total such as "118 + 127" or "118/127", of which each term could be a whole game's.
_SEVERAL_GAMES = re.compile(r"(?:(?:[6-9]\d|\d{3}) ?(?:[+/&;] ?|, )){1,9}(?:[6-9]\d|\d{3})")


class Spreadsheet:
    """Reads a file's sheets under one set of choices."""

    def __init__(self, sheets: Sheets, name: str, choices: Choices) -> None:
        self.choices, self.questions = choices, list[Question]()
        self.sheets = {n: own for n, own in sheets.items() if any(map(tables.has_figures, own))}
        self.sheets = self.sheets or dict(list(sheets.items())[:1])
        self.read = [n for n in self.sheets if n in (choices.sheets or ())] or self._game_sheets()
        self.table = Table({name: self.sheets[name] for name in self.read}, choices.header_row)
        self.columns = Columns(self.table, self._edition(name), choices.columns)
        # By `Play.row`, each row as it is read so far.
        self.plays: dict[str, Play] = {}

    def source(self, today: date) -> Source:
        columns, top = self.columns, self.sheets[self.read[0]][:_TOP_ROWS]
        if m.SEAT_SCORE in columns.named and columns.at(m.PLAY_ID):
            return logs.read_log(logs.log_of(columns), self.choices, today)
        if not columns.is_export:
            about_score = column_questions.about_score(columns)
            has_score = about_score or columns.at(*m.scores(columns.edition))
            if not (has_score or self.questions):
                raise tables.no_scores(top[0])
            others = column_questions.about_others(columns, "" in self.choices.names)
            self.questions += filter(None, [about_score, *others])
        named = list(self._titles())
        if columns.is_export and {*named} == {DEFAULT.title} != {columns.edition.title}:
            raise Refusal(Message("This file holds games of “{title}”.", title=DEFAULT.title))
        self._read_rows(named, today)
        if sum(not play.skipped for play in self.plays.values()) > MAX_GAMES:
            raise too_many_games()
        per_evening, per_player = self._judge(), None
        if not columns.is_export:
            self.plays = {play.row: play for play in self._grouped([*self.plays.values()])}
            per_player = self._join_player_rows()
        sheets = {name: name in self.read for name in self.sheets if len(self.sheets) > 1}
        rows = {row.number: quoted(" · ".join(row.texts)) for row in top}
        pairs = enumerate(zip(columns.headings, columns.meanings, strict=True))
        return Source(
            list(self.plays.values()),
            [Column(heading, meaning, n in columns.unknown) for n, (heading, meaning) in pairs],
            columns.edition,
            self.questions,
            SpreadsheetLayout(
                sheets, self.table.header_row, rows, self.table.above, per_player, per_evening
            ),
            is_export=columns.is_export,
            names_editions=any(map(titles.edition_named, named)),
        )

    def _game_sheets(self) -> list[str]:
        """Returns the sheets with the games. If unsure, it asks and returns the first."""
        edition, every = EDITIONS[self.choices.edition or DEFAULT.key], list(self.sheets)
        names = [name for name in every if titles.edition_named(name) == edition]
        names = names or [
            n for n in every if not (titles.edition_named(n) or titles.is_no_edition(n))
        ]
        # A sheet without the dates or numbers that another has holds statistics.
        tops = {name: map(tables.known, self.sheets[name][:_TOP_ROWS]) for name in names or every}
        names = [n for n in tops if any({m.DATE, m.NUMBER} & one for one in tops[n])] or [*tops]
        if len(names) == 1 or all(map(_is_period, names)):
            return names
        each = ((quoted(name), Choices(sheets=(name,))) for name in names)
        together = (Message("All, each as a group"), Choices(sheets=tuple(names)))
        text = Message("Which sheet holds your games of “{title}”?", title=edition.title)
        self.questions.append(ask(text, *each, together))
        return names[:1]

    def _edition(self, file_name: str) -> Edition:
        """Returns the edition that was chosen. If a title or heading hints at one, it asks."""
        labels = self.table.labels
        if self.choices.edition or is_export(self.table):
            return EDITIONS[self.choices.edition or DEFAULT.key]
        by_lines = max(
            (DEFAULT, *EDITIONS.values()),
            key=lambda one: sum(words.meaning(label, one) in one.pad.lines for label in labels),
        )
        hints = map(titles.edition_named, (*self.read, *self.table.above, *labels, file_name))
        other = next((one for one in (*hints, by_lines) if one and one != DEFAULT), None)
        self.questions[:0] = [which_edition(other)] if other else []
        return other or DEFAULT

    def _titles(self) -> Iterator[str]:
        """Yields for each row the board game that it names or stands under, if any."""
        columns = self.columns
        title = next(filter(titles.is_no_edition, (*self.table.above, *self.read)), "")
        title = "" if self.choices.edition else title
        for row in self.table.rows:
            # A title that is written once holds for the rows below.
            title = self._own_title(row) or title
            has_edition = columns.at(m.EDITION) or columns.is_export
            if has_edition and (not title or titles.edition_named(title)):
                yield columns.cell(row, m.EDITION) or title or DEFAULT.title
            else:
                yield title

    def _own_title(self, row: TableRow) -> str:
        """Returns the board game in the row's column for it, or one that is the row's only text."""
        first, *others = [cell for cell in row.cells if cell]
        if not others and titles.is_a_board_game(first):
            return first
        named = [cell for cell in self.columns.cells(row, m.TITLE) if re.search(r"\w", cell)]
        # A number on BoardGameGeek is surer than a name.
        return next((cell for cell in named if cell in titles.FAMILY), " ".join(named))

    def _read_rows(self, named: Sequence[str], today: date) -> None:
        columns, plays, written = self.columns, [], []
        for row, title, totals in zip(self.table.rows, named, self._totals(), strict=True):
            is_own = title in ("", columns.edition.title)
            edition = columns.edition if is_own else titles.edition_named(title)
            day = dates.written(columns.cell(row, m.DATE))
            for n, total in enumerate(self._games_in(row, totals), 1):
                play = RowReader(columns, row, edition or columns.edition).play(total)
                if not edition:
                    other = Message("“{title}” is another game.", title=quoted(title))
                    play = replace(play, skipped=other, doubt=None)
                elif not self._has_score(row, total, play):
                    play = game_rows.without_score(play, bool(day))
                plays.append(replace(play, row=f"{play.row}.{n}") if n > 1 else play)
                written.append(day)
        is_foreign = any(map(words.is_foreign, columns.labels))
        plays, questions = days.dated(plays, written, self.choices, today, is_foreign)
        self.plays = {play.row: play for play in plays}
        self.questions += questions

    def _totals(self) -> list[str]:
        """Returns each row's total. That of a running sum is its rise within the row's group."""
        columns, rows = self.columns, self.table.rows
        meaning = m.TOTAL if columns.at(m.TOTAL) else m.RUNNING
        totals = {row.key: columns.cell(row, meaning) for row in rows}
        if columns.at(m.RUNNING) and meaning == m.RUNNING:
            totals |= _rises(columns)
        return ["" if words.is_blank(t) or _UNWORKED.fullmatch(t) else t for t in totals.values()]

    def _games_in(self, row: TableRow, total: str) -> list[str]:
        """Returns the totals in a cell, which are several where "118 + 127" is two games."""
        if not _SEVERAL_GAMES.fullmatch(total) or any(row.cells[p] for p in self.columns.lines):
            return [total]
        if self.choices.sums_are_games is None and not self.questions:
            text = Message(
                "{place}: is “{total}” one game, or several?", place=row.place, total=total
            )
            self._ask_how_many(text, Choices(sums_are_games=True), Choices(sums_are_games=False))
        terms = re.findall(r"\d+", total)
        return terms if self.choices.sums_are_games else ["+".join(terms)]

    def _has_score(self, row: TableRow, total: str, play: Play) -> bool:
        """Whether the row is more than a remark, or than one that was prepared for a later game."""
        columns = self.columns
        # Export numbers every game and says whether it counts, even one without a score.
        if play.number and columns.cell(row, m.COUNTS) and (columns.is_export or not total):
            return True
        scores = (total, *(row.cells[p] for p in (*columns.at(m.SEAT_SCORE), *columns.lines)))
        if any(sum(cells.terms(cell) or ()) for cell in scores) or play.game.total:
            return True
        unread = [cell for cell in scores if not (words.is_blank(cell) or cells.terms(cell))]
        tells_more = columns.is_anchored(row) or play.game.players or re.search(r"\d", total)
        return bool(unread and tells_more)

    def _grouped(self, plays: Sequence[Play]) -> Iterator[Play]:
        """Gives a row without a group that of its sheet, or one that stands just once above it."""
        names = [play.group for play in plays if play.group and not play.skipped]
        blanks = sum(not (play.group or play.skipped) for play in plays)
        is_written_once = len(set(names)) in (1, len(names)) or 2 * blanks >= len(names)
        above: dict[str, str] = {}
        for play in plays:
            sheet = play.row.rpartition(":")[0]
            own = "" if all(map(_is_period, self.read)) else " ".join(sheet.split())
            yield replace(play, group=play.group or above.get(sheet, own[: limits.MAX_NAME]))
            if is_written_once and play.group and not play.skipped:
                above[sheet] = play.group

    def _judge(self) -> bool | None:
        """Marks the rows that may be no games. Returns whether a date holds for its evening."""
        scored = [play for play in self.plays.values() if not play.skipped]
        evenings = {} if self.columns.is_export else game_rows.evenings(self.columns, scored)
        judge = game_rows.Judge(self.columns, [*self.plays.values()], evenings)
        self.plays = {row: judge.judged(play) for row, play in self.plays.items()}
        per_evening = self.choices.date_per_evening
        if per_evening is None:
            # A lone blank in a newest-first list may belong to either evening.
            per_evening = len(evenings) >= (2 if order.is_newest_first(scored) else 1)
        if per_evening:
            for row, first in evenings.items():
                self.plays[row] = game_rows.on_evening_of(first, self.plays[row])
        return per_evening if evenings else None

    def _join_player_rows(self) -> bool | None:
        """Joins the rows of one game's players. Returns whether it did, or None if it cannot."""
        further = player_rows.further_rows([*self.plays.values()])
        per_player = self.choices.row_per_player
        if further and per_player is None:
            per_player = self._is_a_row_per_player(further)
        player_rows.merge(self.columns, self.plays, further if per_player else {})
        return per_player if further else None

    def _is_a_row_per_player(self, further: dict[str, str]) -> bool:
        """Whether each row is one player's. A heading such as "Player" says so; else it asks."""
        # Without a date or a number, a few equal totals in a row are chance.
        is_usual = len(further) >= 0.4 * sum(bool(p.game.players) for p in self.plays.values())
        rows = (self.plays[row] for row in further)
        twins = [p for p in rows if is_usual or (p.game.total and (p.game.played_on or p.number))]
        if twins and m.ONE_PLAYER in self.columns.named:
            return True
        if play := next((play for play in twins if not play.doubt), None):
            text = Message("{place} and {other}: one game, or several?", other=play.place)
            text = text.given(place=self.plays[further[play.row]].place)
            self._ask_how_many(text, Choices(row_per_player=False), Choices(row_per_player=True))
        return False

    def _ask_how_many(self, text: Message, several: Choices, one: Choices) -> None:
        self.questions.append(
            ask(text, (Message("Several games"), several), (Message("One game"), one))
        )


def _rises(columns: Columns) -> dict[str, str]:
    """Returns for each row how far the running sum has risen since its group's game before."""
    rises, before = {}, dict[str, int]()
    sums = zip(columns.numbers(*columns.at(m.RUNNING)), columns.sample, strict=True)
    for so_far, row in sorted(sums, key=lambda pair: pair[0]):
        if so_far:
            group = columns.cell(row, m.GROUP)
            rises[row.key] = str(so_far - before.get(group, 0))
            before[group] = so_far
    return rises


def _is_period(sheet: str) -> bool:
    """Whether a sheet is named like "2025" or "Dorfromantik 2026". Such sheets are one group's."""
    return dates.is_period(" ".join(w for w in sheet.split() if not titles.is_of_family(w)))
