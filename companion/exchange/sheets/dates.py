"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache

from companion.exchange.choices import Choices, Question, ask
from companion.exchange.sheets.cells import is_blank
from companion.exchange.source import Play, placed, quoted
from companion.exchange.words import plain
from companion.messages import Day, Message, Refusal

_MONTHS = (
    "january janvier januar janner enero gennaio januari stycznia",
    "february fevrier februar febrero febbraio februari lutego",
    "march mars marz maerz mrz marzo maart mrt marca",
    "april avril abril aprile kwietnia",
    "may mai mayo maggio mei maja",
    "june juin juni junio giugno czerwca",
    "july juillet juli julio luglio lipca",
    "august aout agosto augustus sierpnia",
    "september septembre septiembre settembre wrzesnia",
    "october octobre oktober octubre ottobre pazdziernika",
    "november novembre noviembre listopada",
    "december decembre dezember diciembre dicembre grudnia",
)
_TIME = re.compile(
    r"(?:t|,? (?:at |a |um )?)(\d{1,2})[:h](\d\d)(?::\d\d(?:[.,]\d+)?)? ?([ap])?(?:\.?m\.?)?"
    r" ?(?:z|utc|gmt|uhr)?(?: ?[+-]\d\d:?(?:\d\d)?)?$"
)
_SERIAL = re.compile(r"([3-7]\d{4})(?:[.,](\d+))?")
_SERIAL_ZERO = date(1899, 12, 30)
# A two-digit year before the game existed is more likely a day: 26-11-03.
_FIRST_SHORT_YEAR = 20


@dataclass(frozen=True)
class Written:
    """The one or two days that a text can mean."""

    text: str
    day_first: date | None
    month_first: date | None
    minute: int | None = None

    def day(self, day_first: bool) -> date | None:
        return (self.day_first if day_first else self.month_first) or self.day_first


def read_date(cell: str) -> Written | None:
    if is_blank(cell):
        return None
    if is_date(cell):
        return _written(cell)
    if lacks_year(cell):
        raise no_year(cell)
    raise Refusal(Message("“{value}” is not a date like 2026-11-03.", value=quoted(cell)))


def read_time(cell: str) -> int | None:
    """Minutes since midnight."""
    found = _TIME.fullmatch(f" {' '.join(plain(cell[:40]).split())}")
    return _minute(found) if found and int(found[1]) < 24 else None


def _minute(time: re.Match[str]) -> int:
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return hour * 60 + int(time[2])


def lacks_year(cell: str) -> bool:
    text = _TIME.sub("", plain(cell[:80]).strip())
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[a-z]{3,}", text)
    if any(len(number) > 2 for number in numbers):
        return False
    return len(numbers) == (1 if any(map(_month, words)) else 2) and not is_date(cell)


def is_period(text: str) -> bool:
    """Whether it is a year, or a month with its year. Jan, Marc and Juli are people too."""
    words = re.findall(r"[^\W_]+", plain(text[:80]))
    years = [word for word in words if re.fullmatch(r"20\d\d", word)]
    return bool(years) and all(word in years or _month(word) for word in words)


def no_year(cell: str) -> Refusal:
    return Refusal(
        Message(
            "The date “{value}” has no year. Please write it like 2026-11-03.", value=quoted(cell)
        )
    )


def is_date(cell: str) -> bool:
    written = _written(cell)
    return bool(written and (written.day_first or written.month_first))


@lru_cache(maxsize=4096)
def _written(cell: str) -> Written | None:
    if len(cell) > 80:
        return None
    text, minute = " ".join(plain(cell).split()).lstrip("'"), None
    if serial := _SERIAL.fullmatch(text):
        day = _SERIAL_ZERO + timedelta(int(serial[1]))
        return Written(cell, day, day, int(float(f"0.{serial[2] or 0}") * 24 * 60))
    if time := _TIME.search(text):
        text, minute = text[: time.start()], _minute(time)
    if re.fullmatch(r"20\d{6}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    numbers = re.findall(r"[0-9]+", text)
    # The last word that names a month: the French "mar." before it is a Tuesday.
    months = [month for word in re.findall(r"[a-z]{3,}", text) if (month := _month(word))]
    if len(numbers) == 2 and months:
        day_number, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        named = _day(year, str(months[-1]), day_number)
        return Written(cell, named, named, minute)
    if len(numbers) != 3:
        return None
    first, second, third = numbers
    if len(first) == 4:
        return Written(cell, _day(first, second, third), _day(first, second, third), minute)
    return Written(cell, _day(third, second, first), _day(third, first, second), minute)


def _month(word: str) -> int | None:
    found = [n for n, names in enumerate(_MONTHS, 1) if f" {word}" in f" {names}"]
    return found[0] if len(found) == 1 else None


def _day(year: str, month: str, day: str) -> date | None:
    if len(year) == 2 and int(year) >= _FIRST_SHORT_YEAR:
        year = f"20{year}"
    try:
        return date(int(year), int(month), int(day)) if len(year) == 4 else None
    except (ValueError, OverflowError):
        return None


def dated(play: Play, written: Written | None, day_first: bool) -> Play:
    if not written:
        return play
    game = replace(play.game, played_on=written.day(day_first))
    return replace(play, game=game, minute=written.minute if play.minute is None else play.minute)


def day_comes_first(
    column: Sequence[tuple[Message, Written]], choices: Choices, questions: list[Question]
) -> bool:
    """Judges from every date, each with its place. Asks where none of them settles it."""
    _expect_year_last(column)
    by_day = next(((p, w) for p, w in column if not w.month_first), None)
    by_month = next(((p, w) for p, w in column if not w.day_first), None)
    if by_day and by_month:
        raise Refusal(
            Message(
                "{place} has the day first (“{value}”), but {other_place} has the month first "
                "(“{other_value}”).",
                place=by_day[0],
                value=quoted(by_day[1].text),
                other_place=by_month[0],
                other_value=quoted(by_month[1].text),
            )
        )
    if by_day or by_month:
        return by_day is not None
    for place, written in column:
        # Wherever dates are written with dots, the day comes first.
        dotted = re.search(r"\d\. ?\d+\. ?\d", written.text)
        one, other = written.day_first, written.month_first
        if one and other and one != other and not dotted:
            if choices.day_first is None:
                text = Message(
                    "{place}: which date is “{text}”?", place=place, text=quoted(written.text)
                )
                first, second = (Day(day, as_given=str(day)) for day in (one, other))
                questions.append(
                    ask(text, (first, Choices(day_first=True)), (second, Choices(day_first=False)))
                )
            return choices.day_first is not False
    return True


def _expect_year_last(column: Sequence[tuple[Message, Written]]) -> None:
    """26-01-23 may begin with its year. So may 26/01/23, if that brings the dates closer."""
    found = [re.match(r"\s*(\d\d)[-/.](\d\d?)[-/.](\d\d?)\b", one.text) for _, one in column]
    turned = [day for numbers in found if numbers and (day := _day(*numbers.groups()))]
    usual = [one.day_first for _, one in column if one.day_first]
    if not len(turned) == len(usual) == len(column) or turned == usual:
        return
    place, written = next(
        one for one, day in zip(column, turned, strict=True) if day != one[1].day_first
    )
    if "-" in written.text or max(turned) - min(turned) < max(usual) - min(usual):
        either = Message(
            "“{value}” can be read with the year first or with the day first. Please write "
            "years with four digits.",
            value=quoted(written.text),
        )
        raise Refusal(placed(place, either))
