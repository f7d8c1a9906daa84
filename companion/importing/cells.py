"""Reads numbers, durations, names and texts, as people type them and as the export writes them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from companion.importing import dates
from companion.importing.meanings import NUMBER
from companion.importing.words import is_blank, listed, pattern
from companion.languages import plain
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input
from companion.rules.records.campaign import Entry
from companion.rules.records.limits import MAX_NUMBER

_UNIT = re.compile(rf"(?<=[\d ]){pattern('point')}\.?$")
# "1.000" may be a thousand.
_WHOLE = re.compile(r"(?![1-9][.,]000$)(\d{1,9})(?:[.,]0*)?", re.ASCII)
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?e\+?0?[0-9]")
# A spreadsheet that splits on another separator begins a cell wherever that one stands.
FORMULA = re.compile(r"""^(?=['"]*[=+\-@\t\r])|(?<=[;,\t\n])(?=['"]*[=+\-@])""")
# This is case-sensitive, to tell a word such as "e" from an initial.
_JOINED = re.compile(rf"\+|\s(?:{'|'.join(map(re.escape, listed('and')))})\s(?=\s*[^\s+])")
SEPARATORS = ";,&/\n"
_PLAYER = re.compile(rf'[ \t]*+"((?:[^"]|"")++)"[ \t]*(?=[{SEPARATORS}]|$)|([^{SEPARATORS}]+)')
_GAME = pattern("a_game", NUMBER)
_NUMBER = re.compile(rf"(?:{_GAME}|[ .#])*+([0-9]{{1,6}})(?:[.,]0*|[a-z°]{{1,3}})?(?: {_GAME})?")
_MINUTE = rf"(?:{pattern('minute')}\.?|['’′])"
_HOUR = rf"{pattern('hour')}\.?"
_CLOCK = re.compile(rf"(\d{{1,3}}) ?: ?(\d{{1,3}})(?::\d\d)? ?(?:{_HOUR}|{_MINUTE})?")
_HOURS = rf"(\d{{0,3}}\.?\d{{1,20}}) ?{_HOUR} ?(?:{pattern('and')} )?"
_SPAN = re.compile(rf"(?:{_HOURS})?(?:(\d{{1,4}})(?:\.0*)? ?{_MINUTE}?)?")


@lru_cache(maxsize=4096)
def terms(cell: str) -> tuple[int, ...] | None:
    """Returns the numbers of "113", "113,0", "=4+5+6" or "87+77+". None for anything else."""
    if len(cell) > 400:
        return None
    text = plain(cell).strip().lstrip("'=").strip('"')
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):f}"
    found = [_WHOLE.fullmatch(t.strip()) for t in _UNIT.sub("", text).strip("+ ").split("+")]
    return tuple(int(term[1]) for term in found if term) if all(found) else None


def is_figure(cell: str) -> bool:
    """Whether it is a number of any kind, a date or a time."""
    return bool(re.fullmatch(r"\W*\d[\d\W]*", cell) or terms(cell))


def read_points(cell: str) -> int:
    numbers = terms(cell)
    if numbers is None or sum(numbers) > MAX_NUMBER:
        value, most = dates.shown(cell), MAX_NUMBER
        raise Refusal(
            Message("“{value}” is not a whole number from 0 to {most}.", value=value, most=most)
        )
    return sum(numbers)


def team_score(scores: Iterable[str]) -> int:
    """Returns the score that the players share. A blank or a 0 counts as no score."""
    given = {read_points(score) for score in scores if not is_blank(score)} - {0}
    if not given:
        raise Refusal(Message("There is no score."))
    if len(given) > 1:
        each = ", ".join(map(str, sorted(given)))
        raise Refusal(Message("The players’ scores differ ({scores}).", scores=each))
    return given.pop()


def read_number(cell: str) -> int | None:
    """Reads a game's number from "3", "#3", "Game 3" or "3rd"."""
    if len(cell) <= 40 and (number := _NUMBER.fullmatch(plain(cell).strip())):
        return int(number[1])
    typed = terms(cell) or ()
    return typed[0] if len(typed) == 1 else None


def _minutes(cell: str, in_hours: bool = False) -> int | None:
    text = " ".join(plain(re.sub(" ?½", ".5", cell)).split()).replace(", ", " ").replace(",", ".")
    text = re.sub(rf"^(?:~|{pattern('about')}\.?) ?", "", text)
    # Italian spreadsheets write 1:10:00 with dots.
    text = re.sub(r"^(\d\d?)\.(\d\d)\.(\d\d)$", r"\1:\2:\3", text)
    if clock := _CLOCK.fullmatch(text):
        # No game takes ten hours, so "45:00" is minutes and seconds.
        return int(clock[1]) if int(clock[1]) >= 10 else 60 * int(clock[1]) + int(clock[2])
    span = _SPAN.fullmatch(f"{text}h" if in_hours and re.fullmatch(r"[\d.]+", text) else text)
    return round(60 * float(span[1] or 0)) + int(span[2] or 0) if span and text else None


def read_minutes(cell: str, in_hours: bool = False) -> int | None:
    """Reads "45", "1:10" or "1 hr 15". With `in_hours`, a bare number is hours. 0 is none."""
    minutes = 0 if is_blank(cell) else _minutes(cell, in_hours)
    if minutes is None or minutes > MAX_NUMBER:
        raise Refusal(Message("“{value}” is not a number of minutes.", value=dates.shown(cell)))
    return minutes or None


def is_duration(cell: str) -> bool:
    """Whether it reads as a duration, and is not rather a time of day such as "20:15"."""
    return _minutes(cell) is not None and (dates.read_time(cell) or 0) < dates.MORNING


def is_tick(cell: str) -> bool:
    return bool(re.fullmatch(pattern("yes", "no"), plain(cell).strip()))


def read_yes_no(cell: str) -> bool:
    if not is_tick(cell) and terms(cell) not in ((0,), (1,)):
        raise Refusal(Message("“{value}” is neither yes nor no.", value=dates.shown(cell)))
    return terms(cell) == (1,) or bool(re.fullmatch(pattern("yes"), plain(cell).strip()))


@lru_cache(maxsize=4096)
def read_entry(key: str, cell: str, edition: Edition) -> Entry:
    """Reads a line's cell. A lone number does not tell how many markers, zones or hearts."""
    line = edition.pad.lines[key]
    if line.input is Input.YES_NO and is_tick(cell):
        count = int(read_yes_no(cell))
        return Entry(key, count * line.each, (count,))
    points, parts = read_points(cell), terms(cell) or ()
    if len(parts) < 2 or line.input in (Input.COUNT, Input.YES_NO, Input.POINTS):
        return Entry(key, points)
    if line.input is Input.HEARTS:
        return Entry(key, points, parts)
    parts = tuple(part for part in parts if part)
    values = {value for markers in edition.pad.markers for value in markers.values}
    are_real = line.input is Input.ZONES or values.issuperset(parts)
    return Entry(key, points, parts if are_real else None)


def read_text(cell: str) -> str:
    """Reads a text, without the apostrophes by which the export keeps it from being a formula."""
    return "".join(
        piece.removeprefix("'") if n else piece
        for n, piece in enumerate(FORMULA.split(cell.strip()))
    )


def read_players(cell: str, by_words: bool = False) -> list[str]:
    """Splits a cell into names. `by_words` also splits at "and" or "+", which no export uses."""
    if is_blank(cell):
        return []
    names: list[str] = []
    for marked, bare in _PLAYER.findall(read_text(cell)):
        # After a comma, "and" follows a name too.
        parts = _JOINED.split(f" {bare}" if names else bare) if by_words else [bare]
        names += [marked.replace('""', '"')] if marked else filter(None, map(str.strip, parts))
    return names
