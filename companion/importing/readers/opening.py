"""Tells a file's kind by its content, and loads only the reader that it needs."""

import re

from companion.importing.readers.contents import Log, Sheets
from companion.importing.refusals import quoted
from companion.messages import Message, Refusal

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def open_contents(data: bytes, encoding: str) -> Sheets | Log:
    """Reads a spreadsheet or a play log. A workbook needs no `encoding`, and ignores it."""
    if data.startswith(OLD_EXCEL):
        raise Refusal(
            Message("This is an old or protected Excel file. Please save it as xlsx or CSV.")
        )
    if data.startswith(ZIP):
        from companion.importing.readers.xlsx import open_xlsx

        return _not_empty(open_xlsx(data))
    text = _decoded(data, encoding).lstrip("\ufeff").rstrip("\0\x1a")
    if re.match(r"\s*+(\{|\[\s*+[\[\]{])", text):
        from companion.importing.readers.bgstats import open_bgstats

        return open_bgstats(text)
    if re.match(r"\s*+<", text):
        from companion.importing.readers.bgg import open_bgg

        return open_bgg(text)
    from companion.importing.readers.delimited import open_delimited

    return _not_empty({"": open_delimited(text)})


def _not_empty(sheets: Sheets) -> Sheets:
    if not any(sheets.values()):
        raise Refusal(Message("The file is empty."))
    return {name: rows for name, rows in sheets.items() if rows}


def _decoded(data: bytes, encoding: str) -> str:
    name = quoted(encoding)
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise Refusal(Message("The file is not in the encoding “{name}”.", name=name)) from error
    except (LookupError, ValueError) as error:
        raise Refusal(Message("“{name}” is not a known text encoding.", name=name)) from error
