"""Tells a file's kind by its content, and loads only the reader that it needs."""

import re

from companion.exchange.source import File, unknown_kind
from companion.messages import Message, Refusal

_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman"),
]
# Offered to everyone, this one would be taken for a third of Spanish files.
_ONLY_IN = {"pl": ["cp1250"]}


def open_games(data: bytes, language: str = "en") -> File:
    if data.startswith(b"PK\x03\x04"):
        from companion.exchange.sheets.xlsx import open_xlsx

        return open_xlsx(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(
            Message("This is an old or protected Excel file. Please save it as xlsx or CSV.")
        )
    text = _decoded(data, _ENCODINGS + _ONLY_IN.get(language, [])).lstrip("\ufeff").rstrip("\0\x1a")
    start = text.lstrip()[:1]
    if not start:
        raise Refusal(Message("The file is empty."))
    if start == "{" or re.match(r"\s*\[\s*[\[\]{]", text):
        from companion.exchange.play_logs.bgstats import open_bgstats

        return open_bgstats(text)
    if start == "<":
        from companion.exchange.play_logs.bgg import open_bgg

        return open_bgg(text)
    from companion.exchange.sheets.delimited import open_delimited

    return open_delimited(text)


def _decoded(data: bytes, encodings: list[str]) -> str:
    from chardet import detect

    try:
        found = detect(data, include_encodings=encodings, max_bytes=len(data) + 1)
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError) as error:
        raise unknown_kind() from error
