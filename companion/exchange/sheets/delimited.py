"""CSV and TSV, whatever their separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from companion.exchange.sheets import grid
from companion.exchange.sheets.grid import Row
from companion.exchange.sheets.layout import header_likeness
from companion.exchange.sheets.spreadsheet import Spreadsheet
from companion.exchange.source import placed, too_many_games
from companion.messages import Counted, Message, Refusal

# The comma comes last, so that it loses a tie: in a single column it is a decimal mark.
_SEPARATORS = "\t;|,"
_MAX_LINE = 100_000
_LINE = re.compile(rf"[^\r\n]{{0,{_MAX_LINE + 1}}}(?:\r\n|\r|\n)?")
# A spreadsheet may save every one of its million blank rows.
_MAX_LINES = 1_100_000


def open_delimited(text: str) -> Spreadsheet:
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_many_games()
    separator = max(_SEPARATORS, key=lambda separator: _fit(text, separator))
    try:
        rows = grid.filled(_rows(text, separator, strict=True))
    except Refusal:
        # Text after a closing quotation mark is harmless unless it has swallowed rows.
        rows = grid.filled(_rows(text, separator, strict=False))
        if any("\n" in cell or "\r" in cell for row in rows for cell in row.cells):
            raise
    return Spreadsheet({"": rows}, separator)


def _fit(text: str, separator: str) -> tuple[tuple[int, int], int]:
    """The best header that it gives, or else how many rows it parts alike."""
    best, widths = (0, 0), Counter[int]()
    rows = (row for row in islice(_rows(text, separator), 1000) if any(row.cells))
    with suppress(Refusal):
        for row in islice(rows, grid.SPARE_ROWS):
            best = max(best, header_likeness(row))
            widths[len(row.cells)] += len(row.cells) > 1
    return best, 0 if best[0] else max(widths.values(), default=0)


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, cells, len(cells))
    except csv.Error as error:
        raise _in_row(number + 1, Message("A quotation mark is not closed.")) from error


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line.end() - line.start() > _MAX_LINE:
            raise _in_row(
                number,
                Counted(
                    "A row can have {n} character.", "A row can have {n} characters.", _MAX_LINE
                ),
            )
        if line[0]:
            yield line[0]


def _in_row(number: int, reason: Message) -> Refusal:
    return Refusal(placed(Message("Row {row}", row=number), reason))
