from datetime import date

import pytest
from babel.dates import format_date

from companion import languages
from companion.importing import dates
from companion.messages import Day, Refusal

MARCH_7 = date(2026, 3, 7)
JULY_3 = date(2026, 7, 3)


def each(texts, *fields):
    """The distinct readings of the texts, or else the texts that are no dates."""
    read = {text: dates.written(text) for text in texts.split("; ")}
    return {tuple(getattr(one, f) for f in fields) if one else text for text, one in read.items()}


def test_dates_whose_order_is_fixed():
    texts = (
        "2026-03-07; 2026/3/7; 20260307; 46088; 7 Mar 26; 7-Mar-2026; 2026 Mar 7; 7. Mrz 2026; "
        "Sat, March 7th, 2026; the 7th of March 2026; 7 de marzo de 2026; 7 marca 2026 r.; "
        "Sonnabend, den 7. Maerz 2026; mar. 7 mars 2026; Mar 7/26"
    )
    fields = ("day_first", "month_first", "year_first", "has_year", "is_whole")
    assert each(texts, *fields) == {(MARCH_7, MARCH_7, None, True, True)}


@pytest.mark.parametrize("language", languages.LANGUAGES)
def test_every_month_and_weekday_in_words(language):
    days = [date(2026, month, day) for month in range(1, 13) for day in (1, 13, 24)]
    for form in ("full", "long", "EEE d MMM y"):
        texts = [format_date(day, form, language) for day in days]
        assert [dates.read_date(text).day_first for text in texts] == days


@pytest.mark.parametrize(
    ("texts", "days"),
    [
        ("07/03/2026; 7-3-26; mar 7/3/2026", (MARCH_7, JULY_3)),
        ("7.3.2026; Sa 07.03.26; 7. 3. 2026", (MARCH_7, None)),
        ("14/03/2026", (date(2026, 3, 14), None)),
        ("03/14/2026; 3.14.2026", (None, date(2026, 3, 14))),
    ],
)
def test_dates_in_numbers(texts, days):
    assert each(texts, "day_first", "month_first") == {days}


def test_a_short_year_may_come_first():
    both = (date(2023, 1, 26), date(2026, 1, 23))
    assert each("26-01-23; 26/01/23", "day_first", "year_first") == {both}
    assert dates.written("26-11-03") is None


def test_the_day_stays_whatever_its_time_and_zone():
    texts = (
        "07/03/2026 20.15.00; 2026/03/07 8:15:05 PM GMT+1; 7 mars 2026 à 20h15; 46088.84375; "
        "7.3.26, 20:15 Uhr; 2026-03-07T20:15:00.5-11:00; 2026-03-07T20:15Z; 7.3.2026 20:15 CET; "
        "7/3/2026 8:15 p. m.; 7 marca 2026 r., godz. 20:15; 7 maart 2026 om 20.15 uur"
    )
    assert each(texts, "day_first", "minute") == {(MARCH_7, 20 * 60 + 15)}
    assert each("7.3.2026 um 20 Uhr; 7 Mar 2026 8pm", "day_first", "minute") == {(MARCH_7, 1200)}


def test_dates_without_a_year():
    texts = "3.1.; 03.01; 3 Jan; January 3rd; 3/1; Sa 3.1. 20:15"
    assert each(texts, "day_first", "has_year") == {(date(2000, 1, 3), False)}
    assert dates.written("29 Feb").day_first == date(2000, 2, 29)


def test_several_days_give_the_first():
    texts = "6./7. Juni 2026; 6-7/06/2026; June 6-7, 2026; 6./7.6.2026; 6 et 7 juin 2026"
    assert each(texts, "day_first", "is_whole") == {(date(2026, 6, 6), False)}
    assert each("6-7 June", "day_first", "is_whole") == {(date(2000, 6, 6), False)}


@pytest.mark.parametrize(
    "text",
    [
        *("Stand: 25.01.2026", "Rekord (10.01.2026)", "3 Nvo 2026", "31/02/2026", "Nov 2026"),
        *("118/127", "127.5", "4.5", "4,5", "113", "1:10", "4+5+26", "May", "7/3/2026 25:00"),
        *("7-Mar-19", "7/3/2026 Nov"),
    ],
)
def test_what_is_no_date_is_refused(text):
    assert dates.written(text) is None
    with pytest.raises(Refusal, match="is not a date like"):
        dates.read_date(text)


def test_a_blank_is_no_date_and_no_mistake():
    assert dates.read_date(" - ") is None


def test_times_of_day():
    minutes = {"20:15": 1215, "um 20 Uhr": 1200, "12:05 AM": 5, "20u15": 1215, "21.10.00": 1270}
    minutes |= dict.fromkeys(("45:00", "24:00", "20", "late", "after 20:15"))
    assert {cell: dates.read_time(cell) for cell in minutes} == minutes


def test_periods():
    texts = ("2026", "März 2026", "Jan", "Total 2026", "3 Jan 2026")
    assert [text for text in texts if dates.is_period(text)] == ["2026", "März 2026"]


def test_a_timestamp_is_shown_as_a_day():
    day = dates.shown("2026-03-07 20:15:00")
    assert isinstance(day, Day) and day.day == MARCH_7
    assert dates.shown("7/3") == "7/3"
