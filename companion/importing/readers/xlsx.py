"""Excel workbooks."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from io import BytesIO
from itertools import chain, pairwise
from typing import Any
from zipfile import ZipFile

from defusedxml import DefusedXmlException
from openpyxl import load_workbook

from companion.importing.readers.contents import Row, Sheets, filled
from companion.importing.refusals import too_complex, unknown_kind
from companion.importing.words import pattern
from companion.messages import Message, Refusal

_MAX_UNPACKED = 50 * 2**20  # bytes
_LAST_ROW = 2**20
_MAX_PARTS = 1000
_MAX_ROWS = 100_000
_MAX_TAGS = 4_000_000
# openpyxl holds all tags in memory until a row or a shared text ends.
_MAX_HELD_TAGS = 200_000
_RELEASE = re.compile(rb"(?:row|si)>")
# Programs other than spreadsheets save formulas without working them out.
_BARE_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>')
_TIME_UNIT = re.compile(rf"(?:[0#]|General) *({pattern('hour', 'minute')}\.?) *(?:;|$)", re.I)


def open_xlsx(data: bytes) -> Sheets:
    try:
        # Every part must be checked, so this does not stop at the first formula.
        formulas = sum(bool(_BARE_FORMULA.search(xml)) for xml in _checked_parts(data)) > 0
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data, formulas)
    except Refusal:
        raise
    # What openpyxl and zipfile raise on a broken file is of no common kind.
    except Exception as error:
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise too_complex() from error
        advice = Message("This workbook is damaged or unusual. Save it again as xlsx or CSV.")
        raise Refusal(advice) from error


def _checked_parts(data: bytes) -> Iterator[bytes]:
    """Unpacks each part. Refuses what is no workbook, or would take too much time or memory."""
    archive = ZipFile(BytesIO(data))
    if "META-INF/manifest.xml" in archive.namelist():
        ods = Message("This is an ODS file, as from LibreOffice. Please save it as xlsx or CSV.")
        raise Refusal(ods)
    if "[Content_Types].xml" not in archive.namelist():
        raise unknown_kind()
    parts, tags = archive.infolist(), 0
    if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
        raise too_complex()
    for part in parts:
        xml = archive.open(part).read(part.file_size)
        tags += xml.count(b"<")
        if tags > _MAX_TAGS or xml.count(b"<row") > _MAX_ROWS:
            raise too_complex()
        ends = chain([0], (end.start() for end in _RELEASE.finditer(xml)), [len(xml)])
        if any(xml.count(b"<", *span) > _MAX_HELD_TAGS for span in pairwise(ends)):
            raise too_complex()
        yield xml


def _sheets(data: bytes, formulas: bool) -> Sheets:
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    typed = load_workbook(BytesIO(data), read_only=True, keep_links=False) if formulas else book
    if not book.worksheets:
        raise ValueError("openpyxl finds no sheet in strict OOXML")
    sheets = {}
    for sheet, typed_sheet in zip(book.worksheets, typed.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            rows = map(_or_formulas, _rows(sheet), _rows(typed_sheet)) if formulas else _rows(sheet)
            sheets[sheet.title] = filled(rows)
    return sheets


def _or_formulas(values: Row, typed: Row) -> Row:
    return Row(values.number, [values.cell(p) or cell for p, cell in enumerate(typed.cells)])


def _rows(sheet: Any) -> Iterator[Row]:
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    size = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = ["" if cell.value is None else _text(cell) for cell in row]
        # A few bytes can name a far row or column, or repeat a long text.
        size += 16 * len(cells) + len("".join(cells))
        if number > _LAST_ROW or size > _MAX_UNPACKED:
            raise too_complex()
        yield Row(number, cells)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, time):
        value = datetime.combine(datetime.min, value) - datetime.min
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if type(value) in (int, float):
        unit = _TIME_UNIT.search(cell.number_format.replace('"', "").replace("\\", ""))
        number = f"{value:.12g}" if isinstance(value, float) else str(value)
        return f"{number} {unit[1]}" if unit else number
    return str(value).replace("_x000D_", "")
