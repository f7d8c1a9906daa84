"""Excel workbooks."""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from companion.exchange.markup import check_markup
from companion.exchange.sheets import grid
from companion.exchange.sheets.cells import terms
from companion.exchange.sheets.grid import Row
from companion.exchange.sheets.spreadsheet import Spreadsheet
from companion.exchange.source import too_complex, unknown_kind
from companion.messages import Message, Refusal

_MAX_UNPACKED = 50 * 2**20
_LAST_ROW = 2**20
_MAX_PARTS = 1000
_MAX_ELEMENTS = 200_000
# Programs other than spreadsheets save formulas without working them out.
_FORMULA_WITHOUT_VALUE = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>'
)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

_Sheets = dict[str, list[Row]]


def open_xlsx(data: bytes) -> Spreadsheet:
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
    return Spreadsheet({name: rows for name, rows in sheets.items() if rows})


def _check_archive(data: bytes) -> bool:
    """Refuses what would unpack hugely. Tells whether a formula lacks its value."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if "META-INF/manifest.xml" in archive.namelist():
            raise Refusal(
                Message("This is an ODS file, as from LibreOffice. Please save it as xlsx or CSV.")
            )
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
                rows = grid.filled(_rows(sheet.iter_rows(values_only=True)))
                # Read-only sheets do not offer their merged cells.
                with sheet._get_source() as xml:  # type: ignore[attr-defined]
                    sheets[sheet.title] = _unmerged(rows, _MERGED.findall(xml.read()))
    return sheets


def _unmerged(rows: list[Row], ranges: list[tuple[bytes, bytes, bytes]]) -> list[Row]:
    """A date or name that is merged over several rows holds for each. Points would double."""
    numbers, reached = [row.number for row in rows], dict[int, int]()
    for letters, top, bottom in ranges:
        position = column_index_from_string(letters.decode()) - 1
        first, end = bisect_left(numbers, int(top)), bisect_right(numbers, int(bottom))
        if numbers[first : first + 1] == [int(top)] and (text := rows[first].cell(position)):
            reached[position] = reached.get(position, 0) + end - first
            if reached[position] > len(rows):
                raise ValueError("merged cells overlap")
            for row in rows[first + 1 : end] if not terms(text) else ():
                row.cells.extend([""] * (position + 1 - len(row.cells)))
                row.cells[position] = text
    return rows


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
            for n, cells, _width in rows
        ]
    return merged
