"""From a spreadsheet's rows to games."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain, groupby, pairwise
from operator import itemgetter

from companion.exchange import cells, dates, doubts, scoring, seats
from companion.exchange.dates import Undated
from companion.exchange.headings import (
    DATE,
    EDITION,
    GROUP,
    NOTES,
    PLAY_ID,
    PLAYERS,
    RUNNING,
    SEAT_SCORE,
    TITLE,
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
from companion.messages import Message
from companion.rules import limits


def read_tables(
    tables: Sequence[Table], chosen: Collection[str] = (), unread: Sequence[Message] = ()
) -> Source:
    """`chosen` are the headings whose meaning the player has given."""
    if tables and all(SEAT_SCORE in table.columns for table in tables):
        log = read_log(chain(*map(_logged, tables)), tables[0].edition)
        return replace(log, columns=_columns(tables), skipped=(*log.skipped, *unread))
    by_sheet: dict[str, list[Undated]] = defaultdict(list)
    skipped: list[Message] = []
    read, questions = [], []
    are_groups = not all(not t.sheet or dates.is_only_a_period(t.sheet) for t in tables)
    for whole in tables:
        sifted, guests = seats.games_of(whole, skipped)
        table = doubts.without_running_total(sifted, chosen)
        if table is not sifted or RUNNING in table.columns:
            table = _without_prepared_rows(table, skipped)
        read.append(table)
        if question := doubts.question_about(table, chosen):
            questions.append(question)
        # A running sum may pass the limit, and must be asked about before it is refused.
        if not question or RUNNING not in question.answers:
            by_sheet[table.sheet] += _with_groups_filled_down(_plays(table, guests, are_groups))
    for sheet in _repeating(by_sheet):
        skipped.append(Message("The sheet “{sheet}” repeats another.", sheet=sheet))
        del by_sheet[sheet]
    found = list(chain(*by_sheet.values()))
    if len(found) > MAX_GAMES:
        raise too_many_games()
    plays, about_dates = dates.dated(found)
    columns = _columns(read)
    about_sheets = Message("Each sheet was taken for one group’s games of Dorfromantik.")
    return Source(
        plays=plays if any(table.is_export for table in tables) else doubts.without_ranks(plays),
        skipped=(*skipped, *unread),
        notes=(about_sheets,) if are_groups else (),
        unknown_columns=tuple(column.heading for column in columns if not column.meaning),
        date_question=about_dates,
        columns=columns,
        column_question=next(iter(questions), None),
        names_editions=any(t.is_export and Column(EDITION, TITLE) in t.described() for t in tables),
    )


def _repeating(sheets: Mapping[str, Sequence[Undated]]) -> list[str]:
    """As a sheet of the best games does, an older copy, or one for each player."""
    known: set[tuple[object, int | None]] = set()
    repeating = []
    for sheet in sorted(sheets, key=lambda sheet: -len(sheets[sheet])):
        games = [(one.written, one.play.game.total) for one in sheets[sheet]]
        if len(games) > 1 and known.issuperset(games):
            repeating.append(sheet)
        known.update(game for game in games if game[0])
    return repeating


def _columns(tables: Sequence[Table]) -> tuple[Column, ...]:
    return tuple(dict.fromkeys(column for table in tables for column in table.described()))


def _logged(table: Table) -> Iterator[Logged]:
    """BoardGameGeek's plays as CSV, which have a score for each player."""
    extra = {table.heading(position).lower(): position for position in table.unknown}

    def cell(row: Row, heading: str) -> str:
        return row.cell(extra[heading]).strip() if heading in extra else ""

    for row in sorted(table.rows, key=lambda row: cells.terms(table.cell(row, PLAY_ID)) or ()):
        named, play_id = table.cells(row, TITLE), quoted(table.cell(row, PLAY_ID))
        names = enumerate(table.cells(row, PLAYERS), 1)
        yield Logged(
            source_id=f"bgg:{play_id}" if play_id else None,
            game_id=next(
                (c for c in named if c.isdecimal()), "" if named else table.edition.bgg_id
            ),
            title=next((c for c in named if not c.isdecimal()), ""),
            date=table.cell(row, DATE),
            players=tuple(name.strip() or cell(row, f"player {n} username") for n, name in names),
            scores=tuple(table.cells(row, SEAT_SCORE)),
            comment=table.cell(row, NOTES),
            counts=cell(row, "incomplete") not in ("1", "true"),
        )


def _without_prepared_rows(table: Table, skipped: list[Message]) -> Table:
    """A running sum stands in those too, and does not rise."""
    games, lines = [], table.columns.keys() & table.edition.pad.lines
    for row, total in zip(table.rows, scoring.totals(table), strict=True):
        if any(map(is_score, (total, *(table.cell(row, line) for line in lines)))):
            games.append(row)
        else:
            skipped.append(placed(table.place(row), no_score()))
    return replace(table, rows=games)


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


def _plays(table: Table, players: Mapping[int, list[str]], is_a_group: bool) -> list[Undated]:
    has_unknown_points = any(holds_numbers(table, position) for position in table.unknown)
    numbers = [number_of(table, row) for row in table.rows]
    found: list[Undated] = []
    for row, number, total in zip(table.rows, numbers, scoring.totals(table), strict=True):
        with at(table.place(row)):
            game = scoring.game_of(table, row, total, has_unknown_points)
            game = replace(game, players=limits.clean_players(players[row.number]))
            group = cells.read_text(table.cell(row, GROUP)) or (table.sheet if is_a_group else "")
            with scoring.in_column(table, DATE):
                written = dates.read_date(table.cell(row, DATE))
            place = f"{table.sheet}:{row.number}".lstrip(":")
            play_id = quoted(table.cell(row, PLAY_ID))
            # A short id is a family's own numbering.
            source_id = f"bgg:{play_id}" if len(play_id) > 5 and play_id.isdecimal() else None
            play = Play(game, group and limits.clean_name(group), source_id, number, row=place)
        found.append(Undated(table.place(row), play, written))
    are_by_evening = not table.is_export and GROUP not in table.columns and numbers.count(1) > 1
    return _with_evenings_dated(found) if are_by_evening else found


def _with_evenings_dated(found: list[Undated]) -> list[Undated]:
    """Where the numbers start again each evening, one of its games may hold the date of all."""
    numbers = [one.play.number or 0 for one in found]
    steps = [after - before for before, after in pairwise(numbers)]
    onward = -1 if steps.count(-1) > steps.count(1) else 1
    evenings = accumulate((step != onward for step in steps), initial=0)
    dated: list[Undated] = []
    for _, pairs in groupby(zip(evenings, found, strict=True), itemgetter(0)):
        evening = [one for _, one in pairs]
        day = next((one.written for one in evening if one.written), None)
        for one in evening:
            day = one.written or day
            dated.append(one._replace(written=day))
    return dated
