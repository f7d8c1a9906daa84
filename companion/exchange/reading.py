"""Tells a file's kind by its content, and loads only the reader that it needs."""

import re
from collections.abc import Mapping
from math import inf

from companion.exchange.source import Source, unknown_kind
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_games(
    data: bytes, edition: Edition = DEFAULT, columns: Mapping[str, str] | None = None
) -> Source:
    """`columns` overrules what a spreadsheet's headings are taken for."""
    if data.startswith(b"PK\x03\x04"):
        from companion.exchange.xlsx import read_xlsx

        return read_xlsx(data, edition, columns)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(
            Message("This is an old or protected Excel file. Please save it as xlsx or CSV.")
        )
    text = _decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    start = text.lstrip()[:1]
    if not start:
        raise Refusal(Message("The file is empty."))
    if start == "{" or re.match(r"\s*\[\s*[\[\]{]", text):
        from companion.exchange.bgstats import read_bgstats

        return read_bgstats(text, edition)
    if start == "<":
        from companion.exchange.bgg import read_bgg

        return read_bgg(text, edition)
    from companion.exchange.delimited import read_delimited

    return read_delimited(text, edition, columns)


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # No text is too odd to be a family's names, and a spreadsheet's "charset=" is only a cell.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    if not readings:
        raise unknown_kind()
    # `best` takes a short UTF-8 text with "€" or "Œ" for Windows-1252.
    return str(max(readings, key=lambda reading: reading.encoding == "utf_8" and 0 not in data))
