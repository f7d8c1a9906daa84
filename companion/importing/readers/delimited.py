"""CSV and TSV, whatever their separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from companion.importing.readers.contents import Row, filled
from companion.importing.refusals import MAX_COLUMNS, SPARE_ROWS, at_place, too_many_games
from companion.importing.words import meaning
from companion.messages import Counted, Message, Refusal
from companion.rules.editions import DEFAULT

_MAX_LINE = 100_000  # characters
_LINE = re.compile(rf"[^\r\n]{{0,{_MAX_LINE + 1}}}(?:\r\n|\r|\n)?")
# A spreadsheet may save every one of its million blank rows.
_MAX_LINES = 1_100_000


def open_delimited(text: str) -> list[Row]:
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_many_games()
    text = re.sub(r'\A"?sep=[^\r\n]*', "", text, flags=re.IGNORECASE)
    # The comma comes last, so that it loses a tie.
    separator = max("\t;|,", key=lambda separator: _fit(text[:_MAX_LINE], separator))
    try:
        return filled(_rows(text, separator, strict=True))
    except Refusal:
        # Text after a closing quotation mark is harmless unless it has swallowed rows.
        rows = filled(_rows(text, separator))
        if any("\n" in cell or "\r" in cell for row in rows for cell in row.cells):
            raise
        return rows


def _fit(text: str, separator: str) -> tuple[int, int]:
    """Rates a separator: by the known headings that it finds, then by rows of equal width."""
    top = list(islice((row.cells for row in _rows(text, separator) if row.texts), SPARE_ROWS))
    known = [len({meaning(cell, DEFAULT) for cell in row[:MAX_COLUMNS]} - {None}) for row in top]
    if separator == "," and top and len(top[0]) == 1:
        # Under a single heading, the comma of "113,0" is a decimal mark.
        top = [row for row in top if not re.fullmatch(r"\d+,\d+", ",".join(row))]
    widths = Counter(len(row) for row in top if len(row) > 1)
    # One known word may be a title, so a header takes two.
    return max((n for n in known if n > 1), default=0), max(widths.values(), default=0)


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, cells, len(cells))
    except csv.Error as error:
        reason = Message("A quotation mark is not closed.")
        raise Refusal(at_place(Message("Row {row}", row=number + 1), reason)) from error


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        if len(line[0]) > _MAX_LINE:
            limit = Counted("A row can have {n} character.", "A row can have {n} characters.")
            raise Refusal(at_place(Message("Row {row}", row=number), limit.given(n=_MAX_LINE)))
        if line[0]:
            yield line[0]
