"""BoardGameGeek's plays as CSV, which have a score for each player."""

from collections.abc import Iterator, Sequence

from companion.exchange.play_logs.play_log import Log, Logged, apart
from companion.exchange.sheets import cells, headings
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import DATE, NOTES, PLAY_ID, PLAYERS, SEAT_SCORE, TITLE
from companion.exchange.source import quoted


def is_log(table: Grid) -> bool:
    seats = (table.block.header.cell(position) for position in table.at(SEAT_SCORE))
    return any(headings.meaning(heading, table.edition) == SEAT_SCORE for heading in seats)


def log_of(tables: Sequence[Grid]) -> Log:
    return Log([logged for table in tables for logged in _plays(table)])


def _plays(table: Grid) -> Iterator[Logged]:
    extra = {table.heading(position).lower(): position for position in table.at("")}

    def cell(row: Row, heading: str) -> str:
        return row.cell(extra[heading]) if heading in extra else ""

    for row in sorted(table.block.rows, key=lambda r: cells.terms(table.cell(r, PLAY_ID)) or ()):
        named, play_id = table.cells(row, TITLE), quoted(table.cell(row, PLAY_ID))
        names = enumerate(table.cells(row, PLAYERS), 1)
        yield Logged(
            source_id=f"bgg:{play_id}" if play_id else None,
            game_id=next(
                (c for c in named if c.isdecimal()), "" if named else table.edition.bgg_id
            ),
            title=next((c for c in named if not c.isdecimal()), ""),
            date=table.cell(row, DATE),
            players=apart(name or cell(row, f"player {n} username") for n, name in names),
            scores=tuple(table.cells(row, SEAT_SCORE)),
            comment=table.cell(row, NOTES),
            minutes=table.cell(row, headings.MINUTES),
            counts=cell(row, "incomplete") not in ("1", "true"),
        )
