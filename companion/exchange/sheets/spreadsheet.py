"""From a spreadsheet's cells to games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, groupby, pairwise
from operator import itemgetter

from companion.exchange import titles
from companion.exchange.choices import Choices, Question
from companion.exchange.play_logs.bgg_table import is_log, log_of
from companion.exchange.sheets import columns, dates, headings, layout, rows, seats, sheet_choice
from companion.exchange.sheets.column_questions import questions_about
from companion.exchange.sheets.grid import SPARE_ROWS, Block, Grid, Row
from companion.exchange.sheets.headings import DATE, EDITION, GROUP
from companion.exchange.sheets.rows import Reader, Undated
from companion.exchange.source import (
    MAX_GAMES,
    Doubt,
    Layout,
    Source,
    placed,
    quoted,
    too_many_games,
)
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records import limits

_TOP_ROWS = 8


@dataclass(frozen=True)
class Spreadsheet:
    """A CSV file has one sheet, whose name is empty."""

    sheets: Mapping[str, Sequence[Row]]
    separator: str = ""

    @property
    def heading(self) -> str:
        return "\t".join(next((own[0].texts for own in self.sheets.values() if own), []))

    def read(self, edition: Edition, choices: Choices) -> Source:
        found = {n: layout.blocks_of(n, own, choices.header_row) for n, own in self.sheets.items()}
        found = {name: blocks for name, blocks in found.items() if blocks}
        if not found:
            raise layout.no_scores(next(iter(self.sheets.values()), []))
        questions: list[Question] = []
        names = [name for name in found if name in (choices.sheets or ())]
        names = names or sheet_choice.sheets_to_read(found, edition, questions)
        readers = [
            reader
            for name in names
            for reader in self._readers(found[name], edition, choices, questions, len(names) > 1)
        ]
        mains = [r for r in readers if not r.aside]
        tables = [reader.table for reader in mains]
        if not (questions or any(t.at(*headings.scores(edition)) or not t.rows for t in tables)):
            raise layout.no_scores(self.sheets[names[0]])
        if all(map(is_log, tables)):
            source = log_of(tables).read(edition, choices)
        else:
            are_groups = len(names) > 1 and not sheet_choice.are_periods(names)
            source = _source(readers, are_groups, choices, questions)
        first = self.sheets[names[0]]
        shown = Layout(
            tuple(dict.fromkeys(column for table in tables for column in table.described())),
            {name: name in names for name in found} if len(found) > 1 else {},
            tables[0].block.header.number,
            {row.number: row.shown for row in first[:_TOP_ROWS]},
            any(reader.merged_rows for reader in readers) or choices.row_per_player,
        )
        named = {*source.editions, *map(titles.edition_named, found)}
        return replace(source, layout=shown, editions=frozenset(filter(None, named)))

    def _readers(
        self,
        blocks: Sequence[Block],
        edition: Edition,
        choices: Choices,
        questions: list[Question],
        is_one_of_several: bool,
    ) -> Iterator[Reader]:
        main = max(blocks, key=layout.likeness)
        if choices.header_row is None:
            layout.expect_rows_of_games(main)
        heads = self._heads(blocks, choices)
        for block in blocks:
            table = columns.make_grid(block, edition, choices.columns)
            title = block.title if _names_a_game(block.title) and len(blocks) > 1 else heads
            sheet = block.sheet if is_one_of_several else ""
            reader = Reader(table, rows.titles_of(table, title), choices, questions, sheet)
            if not layout.goes_with(block, main):
                reader.aside = Message("This table has other columns than the games.")
            else:
                self._expect_widths(block)
                reader.table = _explained(reader)
                is_own = not block.title or _names_a_game(block.title)
                if not (is_own or block is blocks[0] or dates.is_period(block.title)):
                    reason = Message("It stands under “{title}”.", title=quoted(block.title))
                    keeping = Message("It is a game of “{title}”", title=edition.title)
                    reader.doubt = Doubt(reason, keeping)
            yield reader

    def _heads(self, blocks: Sequence[Block], choices: Choices) -> str:
        """The edition that a sheet's name, title or headings show. The player's word stands."""
        first, rest = blocks[0], self.sheets[blocks[0].sheet][:SPARE_ROWS]
        if first.is_export and EDITION not in first.header.texts:
            return _by_lines(first.header).title
        lone = (row.texts[0] for row in first.rows if len(row.texts) == 1)
        if any(map(titles.is_a_board_game, lone)) and _names_a_game(first.title):
            return first.title
        above = (text for row in rest if row.number < first.header.number for text in row.texts)
        said = (first.sheet, *above, *first.header.texts, _by_lines(first.header).title)
        others = (one.title for one in map(titles.edition_named, said) if one and one != DEFAULT)
        strangers = filter(titles.is_no_edition, (first.title, first.sheet))
        return "" if choices.edition else next(chain(others, strangers), "")

    def _expect_widths(self, block: Block) -> None:
        width = max(block.header.width, len(block.header.cells))
        if wide := next((row for row in block.rows if len(row.cells) > width), None):
            reason = Message(
                "It has more cells than the header. A text that holds “{separator}” needs "
                "quotation marks around it.",
                separator=self.separator,
            )
            raise Refusal(placed(Message("Row {row}", row=wide.number), reason))


def _names_a_game(title: str) -> bool:
    return bool(titles.edition_named(title)) or titles.is_no_edition(title)


def _by_lines(header: Row) -> Edition:
    """The edition of which the header has the most lines."""

    def count(edition: Edition) -> int:
        return sum(headings.meaning(cell, edition) in edition.pad.lines for cell in header.cells)

    return max((DEFAULT, *EDITIONS.values()), key=count)


def _explained(reader: Reader) -> Grid:
    """Judges the columns from the rows that are surely games, and asks about the doubtful ones."""
    table, chosen = reader.table, reader.choices.columns
    ours = [row for row in table.rows if reader.edition_of(row) and layout.has_figures(row)]
    table = replace(table, rows=[row for row in ours if table.anchors(row)] or ours)
    table = columns.without_running_total(table, chosen)
    free = [position for position in table.at("") if table.heading(position) not in chosen]
    if reader.choices.row_per_player is not False:
        table = seats.with_names_found(table, table.rows, free)
    if table.rows and not is_log(table):
        reader.questions.extend(questions_about(table, chosen))
    return table


def _source(
    readers: Sequence[Reader], are_groups: bool, choices: Choices, questions: list[Question]
) -> Source:
    found = list(chain(*(_tidied(reader, are_groups) for reader in readers)))
    games = [one for one in found if not one.play.skipped]
    if len(games) > MAX_GAMES:
        raise too_many_games()
    written = [(one.play.place, one.written) for one in games if one.written]
    day_first = dates.day_comes_first(written, choices, questions)
    named = {title for reader in readers for title in reader.titles.values()}
    return Source(
        tuple(dates.dated(play, day, day_first) for play, day in found),
        tuple(questions),
        is_export=all(reader.table.block.is_export for reader in readers),
        editions=frozenset(filter(None, map(titles.edition_named, named))),
    )


def _tidied(reader: Reader, is_a_group: bool) -> list[Undated]:
    table, found = reader.table, list(reader.plays())
    games = [one for one in found if not one.play.skipped]
    if DATE in table.columns and games and not any(one.written for one in games):
        _refuse_dates(table)
    if table.block.is_export:
        return found
    if GROUP not in table.columns and [one.play.number for one in games].count(1) > 1:
        dated = {one.play.row: one for one in _with_evenings_dated(games)}
        found = [dated.get(one.play.row, one) for one in found]
    # Merged cells, and people, write each group's name just once, above its games.
    names = [one.play.group for one in games if one.play.group]
    is_written_once = len(set(names)) in (1, len(names))
    own = " ".join(reader.sheet.split())[: limits.MAX_NAME] if is_a_group else ""
    filled, name = [], own
    for play, written in found:
        filled.append(Undated(replace(play, group=play.group or name), written))
        if is_written_once and play.group and not play.skipped:
            name = play.group
    return filled


def _refuse_dates(table: Grid) -> None:
    """Where none can be read, the first says what to change."""
    for row in table.rows:
        if any(map(str.isdecimal, cell := table.cell(row, DATE))):
            try:
                dates.read_date(cell)
            except Refusal as refusal:
                place = Message("Row {row}", row=row.number)
                raise Refusal(placed(place, refusal.message)) from refusal


def _with_evenings_dated(found: list[Undated]) -> Iterator[Undated]:
    """Where the numbers start again each evening, one of its games may hold the date of all."""
    numbers = [one.play.number or 0 for one in found]
    steps = [after - before for before, after in pairwise(numbers)]
    onward = -1 if steps.count(-1) > steps.count(1) else 1
    evenings = accumulate((step != onward for step in steps), initial=0)
    for _, pairs in groupby(zip(evenings, found, strict=True), itemgetter(0)):
        evening = [one for _, one in pairs]
        day = next((one.written for one in evening if one.written), None)
        for one in evening:
            day = one.written or day
            yield one._replace(written=day)
