import io
from datetime import date, datetime, time, timedelta
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from companion.importing.readers.contents import Row
from companion.importing.readers.opening import open_contents
from companion.messages import Refusal
from tests.fixtures.workbooks import SHEET, with_part, workbook

XLSX = workbook(Games=[["total"], [113]])


def cells_of(data, sheet=""):
    return [row.cells for row in open_contents(data, "utf-8")[sheet]]


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("separator", "\t;|,")
@pytest.mark.parametrize("title", ["", "Scores\n", "Ours, so far\n"])
@pytest.mark.parametrize("header", [("Date", "Players", "Total"), ("Foo", "Bar", "Baz")])
def test_the_separator_is_found_whatever_the_headings(header, title, separator):
    names = "Mia; Zoe" if separator == "," else "Mia, Zoe, Tom, Ann"
    rows = [list(header), ["7.3.", names, "108"], ["8.3.", names, "127"]]
    text = title + "\n".join(map(separator.join, rows))
    assert cells_of(text.encode())[-3:] == rows


@pytest.mark.parametrize("heading", ["Total", "Foo"])
def test_a_comma_in_a_single_column_is_a_decimal_mark(heading):
    assert cells_of(f"{heading}\n113,0\n141,0".encode()) == [[heading], ["113,0"], ["141,0"]]


def test_rows_keep_their_numbers_and_widths_without_hint_blanks_and_padding():
    data = b"\xef\xbb\xbfsep=;\r\ntotal ; notes\r\n;\r\n113; ;\r\n\x1a"
    assert open_contents(data, "utf-8") == {"": [Row(2, ["total", "notes"], 2), Row(4, ["113"], 3)]}


def test_text_after_a_closing_quotation_mark_is_kept():
    assert cells_of(b'total,notes\n113,"Best" game')[1] == ["113", "Best game"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (date(2026, 3, 7), "dd/mm/yyyy", "2026-03-07"),
        (datetime(2026, 3, 7, 20, 15), "dd/mm/yyyy h:mm", "2026-03-07 20:15"),
        (time(1, 10), "h:mm", "1:10"),
        (time(1, 0), "h:mm", "1:00"),
        (time(1, 10, 30), "h:mm:ss", "1:10:30"),
        (timedelta(minutes=70), "[h]:mm", "1:10"),
        (timedelta(hours=25), "[h]:mm", "25:00"),
        (1, '0" h"', "1 h"),
        (1.5, '0.0 "Std."', "1.5 Std."),
        (2, 'General" uur"', "2 uur"),
        (50, r"0\ \m\i\n", "50 min"),
        (113, '0" hexes"', "113"),
        (113, '#,##0 "€";[Red]-0', "113"),
        (0.1 + 0.2, "General", "0.3"),
        (1234567890123456, "0", "1234567890123456"),
        (True, "General", "True"),
        ("=100+13", "General", "=100+13"),
    ],
)
def test_a_workbooks_cell_becomes_text(value, number_format, text):
    book = Workbook()
    book.active.append([value])
    book.active["A1"].number_format = number_format
    assert cells_of(saved(book), "Sheet") == [[text]]


def test_a_formulas_value_wins_where_it_has_one():
    data = workbook(Games=[["=1+1", "=2+2"]])
    data = with_part(data, SHEET, lambda xml: xml.replace(b"1+1</f><v />", b"1+1</f><v>2</v>"))
    assert cells_of(data, "Games") == [["2", "=2+2"]]


def test_hidden_and_empty_sheets_are_not_read():
    book = Workbook()
    book.create_sheet("Games")["B3"] = 113
    book.create_sheet("Hidden").append([1])
    book["Hidden"].sheet_state = "hidden"
    assert open_contents(saved(book), "utf-8") == {"Games": [Row(3, ["", "113"])]}


def strict(data):
    def renamed(xml):
        old, new = b"schemas.openxmlformats.org/", b"purl.oclc.org/ooxml/"
        for space in (b"spreadsheetml", b"officeDocument"):
            xml = xml.replace(old + space + b"/2006", new + space)
        return xml

    for name in ZipFile(io.BytesIO(data)).namelist():
        data = with_part(data, name, renamed)
    return data


def with_empty_fill(xml):
    return xml.replace(b"</fills>", b"<fill/></fills>")


def archive_of(name):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "")
    return file.getvalue()


AGAIN = "Save it again as xlsx or CSV"
UNREADABLE = {
    "strict": (strict(XLSX), AGAIN),
    "empty fill": (with_part(XLSX, "xl/styles.xml", with_empty_fill), AGAIN),
    "cut short": (XLSX[:900], AGAIN),
    "ods": (archive_of("META-INF/manifest.xml"), "This is an ODS file"),
    "other archive": (archive_of("photo.jpg"), "This is not a backup"),
    "xls": (b"\xd0\xcf\x11\xe0", "old or protected Excel file"),
    "nothing": (b"", "The file is empty"),
    "blank rows": (b" \r\n\r\n", "The file is empty"),
    "blank workbook": (workbook(Games=[]), "The file is empty"),
    "open quote": (b'total,notes\n113,"open\n141,x', "Row 2: A quotation mark is not closed"),
}


@pytest.mark.parametrize(("data", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        open_contents(data, "utf-8")
