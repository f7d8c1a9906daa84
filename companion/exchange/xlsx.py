"""Excel workbooks."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from companion.exchange import table
from companion.exchange.markup import check_markup
from companion.exchange.source import Source, quoted, too_complex, unknown_kind
from companion.exchange.spreadsheet import read_tables
from companion.exchange.table import Row
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT

_MAX_UNPACKED = 50 * 2**20
_LAST_ROW = 2**20
_MAX_PARTS = 1000
_MAX_ELEMENTS = 200_000
# Programs other than spreadsheets save formulas without working them out.
_FORMULA_WITHOUT_VALUE = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>'
)

_Sheets = dict[str, list[Row]]


def read_xlsx(data: bytes, edition: Edition = DEFAULT) -> Source:
    try:
        with warnings.catch_warnings(action="ignore"):
            has_bare_formulas = _check_archive(data)
            sheets = _sheets(data, formulas=False)
            if has_bare_formulas:
                sheets = _with_formulas(sheets, _sheets(data, formulas=True))
    except Refusal:
        raise
    # What openpyxl and zipfile raise on a broken file is of no common kind.
    except Exception as error:
        raise Refusal(Message("This workbook is damaged and cannot be read.")) from error
    return _games(sheets, edition)


def _check_archive(data: bytes) -> bool:
    """Refuses what would unpack hugely. Tells whether a formula lacks its value."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if "[Content_Types].xml" not in archive.namelist():
            raise unknown_kind()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise too_complex()
        has_bare_formulas = False
        for part in parts:
            if part.filename.endswith((".xml", ".rels")):
                with archive.open(part) as file:
                    xml = file.read(part.file_size)
                check_markup(xml, _MAX_ELEMENTS)
                has_bare_formulas |= _FORMULA_WITHOUT_VALUE.search(xml) is not None
        return has_bare_formulas


def _sheets(data: bytes, formulas: bool) -> _Sheets:
    book = load_workbook(BytesIO(data), read_only=True, data_only=not formulas, keep_links=False)
    sheets = {}
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # The size that a sheet declares is often wrong.
                sheet.reset_dimensions()
                sheets[sheet.title] = table.filled(_rows(sheet.iter_rows(values_only=True)))
    return sheets


def _rows(values: Iterator[tuple[object, ...]]) -> Iterator[Row]:
    # A few bytes can name a far row or column, or repeat a long text.
    size = 0
    for number, row in enumerate(values, 1):
        cells = [_text(value) for value in row] if row.count(None) < len(row) else []
        size += 8 * len(row) + sum(map(len, cells))
        if number > _LAST_ROW or size > _MAX_UNPACKED:
            raise too_complex()
        if cells:
            yield Row(number, cells)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value).replace("_x000D_", "")


def _with_formulas(values: _Sheets, formulas: _Sheets) -> _Sheets:
    merged = {}
    for title, rows in formulas.items():
        known = {row.number: row for row in values[title]}
        merged[title] = [
            Row(n, [known.get(n, Row(n, [])).cell(p) or cell for p, cell in enumerate(cells)])
            for n, cells in rows
        ]
    return merged


def _games(sheets: _Sheets, edition: Edition) -> Source:
    """Reads the sheet with the best header, and every sheet with the same columns."""
    headers = {t: h for t, rows in sheets.items() if (h := table.find_header(rows, edition))}
    if not headers:
        raise table.no_header()
    best = max(headers.values(), key=lambda header: table.header_likeness(header, edition))
    columns = table.meanings(best, edition)
    titles = [t for t, header in headers.items() if table.meanings(header, edition) == columns]
    source = read_tables(
        [
            table.make_table(headers[t], sheets[t], t if len(titles) > 1 else "", edition)
            for t in titles
        ]
    )
    unread = (
        Message("The sheet “{sheet}” has other columns and was not read.", sheet=quoted(title))
        for title, rows in sheets.items()
        if rows and title not in titles
    )
    return replace(source, skipped=(*source.skipped, *unread))
