"""A file past the limits is refused in bounded memory, and one within them opens."""

import re

import pytest

from companion.importing.readers.decoding import readings
from companion.importing.readers.opening import open_contents
from tests.fixtures.children import in_child_within, needs_linux
from tests.fixtures.workbooks import SHEET, with_part, workbook

XLSX = workbook(Games=[["total"], [113]])


def sheet_with(rows):
    return with_part(XLSX, SHEET, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE plays [<!ENTITY e0 "ha">{entities}]><plays>&e9;</plays>'.encode()


MANY = "20000 games"
COMPLEX = "too large or too complicated"
TOO_MUCH = {
    "rows": (lambda: b"total\n" + b"1\n" * 9_000_000, MANY),
    "filled rows": (lambda: b"total\n" + b"1\n" * 21_000, MANY),
    "columns": (lambda: b"total\n" + b"1," * 9_000_000, "Row 2: .* 100000 characters"),
    "wide rows": (lambda: b"total,notes\n" + (b"10," * 9000 + b"\n") * 700, "200 columns"),
    "JSON nesting": (lambda: b'{"plays":' + b"[" * 9_000_000, COMPLEX),
    "short JSON nesting": (lambda: b'{"plays":' + b"[" * 100_000, COMPLEX),
    "JSON values": (lambda: b'{"plays":[' + b"{}," * 6_000_000 + b"{}]}", COMPLEX),
    "XML nesting": (lambda: b"<plays>" + b"<a>" * 6_000_000, COMPLEX),
    "XML elements": (lambda: b"<plays>" + b"<a/>" * 5_000_000 + b"</plays>", COMPLEX),
    "XML entities": (laughs, COMPLEX),
    "xlsx unpacking": (lambda: sheet_with(b" " * 60 * 2**20), COMPLEX),
    "xlsx cells": (lambda: sheet_with(b"<row>" + b"<c/>" * 5_000_000 + b"</row>"), COMPLEX),
    "xlsx long row": (lambda: sheet_with(b"<row>" + b"<c/>" * 300_000 + b"</row>"), COMPLEX),
    "xlsx rows": (lambda: sheet_with(b"<row/>" * 3_000_000), COMPLEX),
    "xlsx far row": (lambda: sheet_with(b'<row r="999999999999"><c><v>1</v></c></row>'), COMPLEX),
    "xlsx far columns": (lambda: sheet_with(b'<row><c r="XFD9"/></row>' * 90_000), COMPLEX),
    "xlsx entities": (lambda: with_part(XLSX, SHEET, lambda _: laughs()), COMPLEX),
}


def opened(data):
    return open_contents(data, readings(data, "en")[0].encoding)


@pytest.mark.slow
@needs_linux
@pytest.mark.parametrize(("make", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_file_past_the_limits_is_refused_within_150_mb(make, cause):
    data = make()
    assert re.search(cause, in_child_within(150, lambda: opened(data)))


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_workbook_of_20000_rows_and_20_columns_opens():
    rows = opened(sheet_with((b"<row>" + b"<c><v>7</v></c>" * 20 + b"</row>") * 19_999))["Games"]
    assert (rows[-1].number, rows[-1].cells) == (20_001, ["7"] * 20)
