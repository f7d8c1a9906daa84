"""Reads the date and the time of day in one cell, as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from companion.importing.refusals import quoted
from companion.importing.words import calendar, is_blank, pattern
from companion.languages import plain
from companion.messages import Day, Message, Refusal

# An earlier time of day may be a duration, or belong to the evening before.
MORNING = 5 * 60  # minutes since midnight
_CLOCK = pattern("clock")
_FILLER = pattern("in_dates")
_TIME = re.compile(
    rf"(?:^|(?<=\d)t|[ ,]+)(?P<hour>[01]?\d|2[0-4])(?=[:.]\d\d| ?{_CLOCK}| ?[ap]\.? ?m)"
    rf"(?:(?:[:.]| ?{_CLOCK} ?)(?P<minute>[0-5]\d))?(?:[:.]\d\d(?:[.,]\d+)?)? ?{_CLOCK}?"
    r" ?(?:(?P<half>[ap])(?:\.? ?m\.?)?)?"
    r" ?(?:z|utc|gmt|[cew]es?t|mes?z|bst|[cemp][sd]t)?(?: ?[+-]\d\d?(?::?\d\d)?)?$"
)
# The second day of "6./7. Juni", "June 6-7" or "6-7/06/2026".
_SECOND_DAY = re.compile(
    rf"(?<![\d./-])(\d\d?)(?:\.|{_FILLER})? ?(?:[-–/&+]|{pattern('and', 'in_dates')}) ?(\d\d?)"
    r"(?=([./])\d\d?\3\d\d|\.?(?![\d./-]))"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
# A lower two-digit year is before the game existed, so it is more likely a day, as in 26-11-03.
_FIRST_SHORT_YEAR = 20


class WrittenDate(NamedTuple):
    """The days that a text can mean. Without a year, they have the year 2000."""

    text: str
    day_first: date | None
    month_first: date | None
    year_first: date | None = None
    minute: int | None = None
    has_year: bool = True
    # It is False where the text names several days, of which these are the first.
    is_whole: bool = True


def read_date(cell: str) -> WrittenDate | None:
    if is_blank(cell) or written(cell):
        return written(cell)
    raise Refusal(Message("“{value}” is not a date like 2026-11-03.", value=quoted(cell)))


def read_time(cell: str) -> int | None:
    """Reads a time of day, as minutes since midnight."""
    time = _TIME.match(re.sub(rf"^(?:{_FILLER}\.? )+", "", " ".join(plain(cell[:40]).split())))
    return _minute(time) if time and time["hour"] != "24" else None


def is_period(text: str) -> bool:
    """Whether it is a year, or a month with its year. Jan, Marc and Juli are people too."""
    words = re.findall(r"[^\W_]+", plain(text[:80]))
    years = [word for word in words if re.fullmatch(r"20\d\d", word)]
    return bool(years) and all(word in years or _month(word) for word in words)


def shown(text: str) -> Message | str:
    """Quotes a value. A program's timestamp becomes a date in the reader's language."""
    with suppress(ValueError):
        if text[4:5] == "-":
            return Day(datetime.fromisoformat(text).date(), as_given=quoted(text))
    return quoted(text)


@lru_cache(maxsize=4096)
def written(cell: str) -> WrittenDate | None:
    """Reads a date. Returns None if no reading is a real day, or if a word would be lost."""
    text = " ".join(plain(cell).split()).lstrip("'") if len(cell) <= 80 else ""
    if serial := re.fullmatch(r"([3-7]\d{4})(?:[.,](\d+))?", text):
        day = date(1899, 12, 30) + timedelta(int(serial[1]))
        return WrittenDate(cell, day, day, minute=int(float(f"0.{serial[2] or 0}") * 24 * 60))
    # What looks like a time may be the date itself, as in "Sa 07.03.26".
    if (time := _TIME.search(text)) and (found := _first_day(text[: time.start()])):
        return found._replace(text=cell, minute=_minute(time))
    return found._replace(text=cell) if (found := _first_day(text)) else None


def _first_day(text: str) -> WrittenDate | None:
    """Reads a date without a time. Of a span such as "6-7 June", it takes the first day."""
    # Poles write the month in Roman numerals.
    if (roman := re.fullmatch(r"(\d\d?)[ .]+([ivx]+)[ .]+(\d.*)", text)) and roman[2] in _ROMAN:
        text = f"{roman[1]}.{_ROMAN.index(roman[2]) + 1}.{roman[3]}"
    days = _SECOND_DAY.search(text)
    if days and 0 < int(days[2]) - int(days[1]) <= 3:
        first = _one_day(text[: days.end(1)] + text[days.end() :])
        if first and first.day_first and first.day_first.day == int(days[1]):
            return first._replace(month_first=first.day_first, year_first=None, is_whole=False)
    return _one_day(re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", text))


def _one_day(text: str) -> WrittenDate | None:
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[^\W\d_]+", text)
    # Of "mar. 3 nov." the last is the month, and in "mar. 3/11" it is a Tuesday too.
    name = next(filter(_month, reversed(words)), "")
    has_other_words = not all(word == name or _is_weekday_or_filler(word) for word in words)
    if has_other_words or re.search(r"\d ?[:+] ?\d", text):
        return None
    named = _named(numbers, _month(name))
    is_weekday = not named.day_first and _is_weekday_or_filler(name) and text.startswith(name)
    found = _numbered(numbers, text) if is_weekday or not name else named
    return found if found and (found.day_first or found.month_first) else None


def _named(numbers: list[str], month: int) -> WrittenDate:
    number, year, *_ = (*sorted(numbers, key=lambda one: len(one) == 4), "2000", "")
    day = _day(year, str(month), number) if len(numbers) <= 2 else None
    return WrittenDate("", day, day, has_year=len(numbers) == 2)


def _numbered(numbers: list[str], text: str) -> WrittenDate | None:
    # Without a year, "4.5" and "4,5" are figures.
    if len(numbers) != 3 and not (len(numbers) == 2 and re.search(r"\d([-/]|\. ?\d[\d.])", text)):
        return None
    first, second, year, *_ = (*numbers, "2000")
    turned = _day(first, second, year)
    if len(first) == 4:
        return WrittenDate("", turned, turned)
    by_day = _day(year, second, first)
    # Wherever dates are written with dots, the day comes first.
    by_month = None if by_day and re.search(r"\d\. ?\d", text) else _day(year, first, second)
    return WrittenDate("", by_day, by_month, turned, has_year=len(numbers) == 3)


def _minute(time: re.Match[str]) -> int:
    hour = int(time["hour"]) % 12 + 12 * (time["half"] == "p") if time["half"] else time["hour"]
    return int(hour) * 60 + int(time["minute"] or 0)


@lru_cache(maxsize=1024)
def _month(word: str) -> int:
    """Returns the one month whose name begins with this word, or else 0."""
    months = {month for name, month in calendar().items() if month and name.startswith(word)}
    return months.pop() if len(months) == 1 and len(word) >= 3 else 0


@lru_cache(maxsize=1024)
def _is_weekday_or_filler(word: str) -> bool:
    """Whether it is a weekday or a filler, which says nothing more than the date."""
    is_weekday = any(not month and name.startswith(word) for name, month in calendar().items())
    return (is_weekday and len(word) >= 2) or bool(re.fullmatch(_FILLER, word))


def _day(year: str, month: str, day: str) -> date | None:
    year = f"20{year}" if len(year) == 2 and int(year) >= _FIRST_SHORT_YEAR else year
    with suppress(ValueError, OverflowError):
        return date(int(year), int(month), int(day)) if len(year) == 4 else None
    return None
