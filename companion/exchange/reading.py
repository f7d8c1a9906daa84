"""Tells a file's kind by its content, and loads only the reader that it needs."""

import codecs
import re

from companion.exchange.source import Source, unknown_kind
from companion.messages import Message, Refusal
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT

# UTF-32 first: its mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_games(data: bytes, edition: Edition = DEFAULT) -> Source:
    if data.startswith(b"PK\x03\x04"):
        from companion.exchange.xlsx import read_xlsx

        return read_xlsx(data, edition)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(
            Message("This is an old or protected Excel file. Please save it as xlsx or CSV.")
        )
    text = _decoded(data).rstrip("\0\x1a")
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

    return read_delimited(text, edition)


def _decoded(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise unknown_kind()


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows in the zero half of each Latin letter.
    for zeros, encoding in ((data[1:200:2], "utf-16-le"), (data[0:200:2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return (encoding,)
    return ("utf-8", "cp1252")
