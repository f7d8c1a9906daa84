"""CSV and TSV, whatever their separator."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from companion.exchange import table
from companion.exchange.layout import find_tables
from companion.exchange.source import Source, placed, too_many_games, unknown_kind
from companion.exchange.spreadsheet import read_tables
from companion.exchange.table import Row, Table
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT

# The comma comes last, so that it loses a tie: in a single column it is a decimal mark.
_SEPARATORS = "\t;|,"
_MAX_LINE = 100_000
_LINE = re.compile(rf"[^\r\n]{{0,{_MAX_LINE + 1}}}(?:\r\n|\r|\n)?")
# A spreadsheet may save every one of its million blank rows.
_MAX_LINES = 1_100_000


def read_delimited(
    text: str, edition: Edition = DEFAULT, columns: Mapping[str, str] | None = None
) -> Source:
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_many_games()
    separator = max(_SEPARATORS, key=lambda separator: _fit(text, separator, edition))
    if not _fit(text, separator, edition)[0]:
        if "\0" in text:
            raise unknown_kind()
        # For the reason, which the first lines give.
        text = text[:_MAX_LINE].replace('"', "")
    try:
        rows = table.filled(_rows(text, separator, strict=True))
    except Refusal:
        # Text after a closing quotation mark is harmless unless it has swallowed rows.
        rows = table.filled(_rows(text, separator, strict=False))
        if any("\n" in cell or "\r" in cell for row in rows for cell in row.cells):
            raise
    tables, unread = find_tables({"": rows}, edition, columns)
    _check_widths(tables, text, separator)
    return read_tables(tables, columns or (), unread)


def _check_widths(tables: Sequence[Table], text: str, separator: str) -> None:
    last = max((one.header.number for one in tables), default=0)
    widths = {row.number: len(row.cells) for row in islice(_rows(text, separator), last)}
    for one in tables:
        width = max(widths[one.header.number], len(one.header.cells))
        if wide := next((row for row in one.rows if len(row.cells) > width), None):
            reason = Message(
                "It has more cells than the header. A text that holds “{separator}” needs "
                "quotation marks around it.",
                separator=separator,
            )
            raise _in_row(wide.number, reason)


def _fit(text: str, separator: str, edition: Edition) -> tuple[int, int]:
    best = (0, 0)
    rows = (row for row in islice(_rows(text, separator), 1000) if any(row.cells))
    with suppress(Refusal):
        for row in islice(rows, table.SPARE_ROWS):
            best = max(best, table.header_likeness(row, edition))
    return best


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, cells)
    except csv.Error as error:
        raise _in_row(number + 1, Message("A quotation mark is not closed.")) from error


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line.end() - line.start() > _MAX_LINE:
            raise _in_row(number, Message("A row can have {most} characters.", most=_MAX_LINE))
        if line[0]:
            yield line[0]


def _in_row(number: int, reason: Message) -> Refusal:
    return Refusal(placed(Message("Row {row}", row=number), reason))
