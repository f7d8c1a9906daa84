"""Families' spreadsheets, and the same kinds of file in each of the app's languages."""

import json
from datetime import date, time, timedelta

import pytest
from babel.dates import format_date

from companion.importing.choices import Order
from companion.languages import LANGUAGES
from companion.messages import Refusal
from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.imports import asked, games_of, previewed
from tests.fixtures.workbooks import workbook

FAMILIES = FIXTURES / "families"
EXPECTED = json.loads((FAMILIES / "expected.json").read_text("utf-8"))
ANSWERS = {"group-heading.csv": "Yes", "windows-1250.csv": "Łukasz", "windows-1252.csv": "Léa"}
DAYS = [date(2026, 5, 2), date(2026, 5, 9), date(2026, 6, 6), date(2026, 6, 7), date(2026, 7, 4)]
TOTALS = [108, 127, 149, 138, 172]
# The date, the players, the score, the duration; "and"; an hour and a quarter; a summary's label.
WORDS = {
    "en": ("Played on", "Who played", "Final score", "How long", "and", "1 hr 15", "Average"),
    "de": ("Spieltag", "Wer war dabei?", "Endstand", "Spielzeit", "und", "1,25 Std.", "Schnitt"),
    "es": ("Día", "Quién jugó", "Puntuación final", "Tiempo de juego", "y", "1 h 15 min", "Media"),
    "fr": ("Jour", "Qui a joué ?", "Nombre de points", "Temps de jeu", "et", "1h15", "Moyenne"),
    "it": ("Giorno", "Chi ha giocato", "Punteggio finale", "Durata", "e", "75'", "Totale"),
    "nl": ("Speeldatum", "Wie speelde", "Eindscore", "Speelduur", "en", "1 uur 15", "Gemiddelde"),
    "pl": ("Dzień", "Kto grał", "Liczba punktów", "Czas gry", "i", "1 godz. 15 min", "Średnia"),
}


def table(*rows):
    return "\n".join(";".join(map(str, row)) for row in rows)


def days_of(content, *answers, **choices):
    return [game.played_on for game in games_of(previewed(content, *answers, **choices))]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_familys_file_gives_its_games(name):
    answers = [ANSWERS[name]] if name in ANSWERS else []
    plan = previewed((FAMILIES / name).read_bytes(), *answers, name="*.csv")
    assert asked(plan) == []
    fields = next(iter(EXPECTED[name].values()))[0]

    def described(game):
        day = game.played_on and str(game.played_on)
        own = {
            "date": day,
            "total": game.total,
            "players": [*game.players],
            "minutes": game.minutes,
        }
        return {field: own[field] for field in fields}

    found = {one.campaign.name: [*map(described, one.games)] for one in plan.additions}
    assert found == EXPECTED[name]


@pytest.mark.parametrize("style", ["long", "full", "medium"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_languages_own_words_need_no_question(language, style):
    *headings, joint, duration, label = WORDS[language]
    days = (format_date(day, style, locale=language) for day in DAYS)
    rows = [(d, f"Nell {joint} Arun", n, duration) for d, n in zip(days, TOTALS, strict=True)]
    games = games_of(previewed(table(headings, *rows, (label, "", "138,8", ""))))
    assert [(game.played_on, game.total) for game in games] == [*zip(DAYS, TOTALS, strict=True)]
    assert {(game.players, game.minutes, game.note) for game in games} == {
        (("Nell", "Arun"), 75, "")
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_day_comes_first_unasked_where_the_headings_are_not_english(language):
    def content(days):
        return table(WORDS[language][:3:2], *((f"{day:%d/%m/%Y}", 113) for day in days))

    assert bool(asked(previewed(content(DAYS)))) == (language == "en")
    assert days_of(content(DAYS), *["2026-05-02"] * (language == "en")) == DAYS
    # These are in order either way.
    assert asked(previewed(content(DAYS[:2]))) == ["Row 2: which date is “02/05/2026”?"]


@pytest.mark.parametrize("cell", ["1:10", "01:10:00", time(1, 10), timedelta(minutes=70), "70'"])
@pytest.mark.parametrize("heading", ["Duration", "Time"])
def test_these_are_seventy_minutes(heading, cell):
    (game,) = games_of(previewed(workbook(Games=[["Score", heading], [113, cell]])))
    assert (game.minutes, game.note) == (70, "")


def test_small_durations_may_be_hours():
    content = "Score;Duration\n113;1\n141;1,5"
    assert [game.minutes for game in games_of(previewed(content, "Hours"))] == [60, 90]
    assert [game.minutes for game in games_of(previewed("Score;Duration\n113;9", "Min"))] == [9]


@pytest.mark.parametrize(
    ("cells", "year", "expected"),
    [
        (("3 Jan", "10 Sep"), "2026", ["2026-01-03", "2026-09-10"]),
        (("20.12.", "3.1.", "28.2."), "2025", ["2025-12-20", "2026-01-03", "2026-02-28"]),
        (("28.2.", "3.1.", "20.12."), "2026", ["2025-12-20", "2026-01-03", "2026-02-28"]),
        (("20.12.2024", "3.1."), "2025", ["2024-12-20", "2025-01-03"]),
    ],
)
def test_dates_without_a_year_ask_for_it(cells, year, expected):
    content = table(("Date", "Score"), *((cell, 113) for cell in cells))
    assert "In which year was" in asked(previewed(content))[0]
    assert [*map(str, days_of(content, year))] == expected


def test_no_year_is_offered_in_which_the_date_is_still_to_come():
    (question,) = previewed("Date,Score\n20 Dec,113").questions
    assert [answer.label for answer in question.answers][:2] == ["2025", "2024"]


def test_a_date_may_stand_once_for_its_evening_unless_that_is_switched_off():
    content = "Date,Who,Score\n2026-05-02,Ida,108\n,,127\n2026-05-09,Noa,149\n,,138\nTotal,,522"
    assert days_of(content) == [DAYS[0], DAYS[0], DAYS[1], DAYS[1]]
    assert [game.players for game in games_of(previewed(content))][1::2] == [("Ida",), ("Noa",)]
    assert days_of(content, date_per_evening=False) == [DAYS[0], None, DAYS[1], None]


def test_what_no_field_takes_goes_into_the_note_with_its_heading():
    content = "Date,Time,Score,Dice,Notes,\n6./7. June 2026,20:15,113,red,Close,so good\n"
    (game,) = games_of(previewed(content))
    assert game.note == "Date: 6./7. June 2026\nTime: 20:15\nDice: red\nClose\nso good"
    (game,) = games_of(previewed("Date,Score,Minutes\n31.2.26,113,5 ages", "Import what"))
    assert game.note == "Date: 31.2.26\nMinutes: 5 ages"
    (game,) = games_of(previewed(content, columns={"Dice": "", "Time": "", "#6": ""}))
    assert game.note == "Date: 6./7. June 2026\nClose"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("A,7 Jan,1\nA,20 Jun,2\nB,9 Jan,3", ["2026-01-07", "2026-06-20", "2026-01-09"]),
        (
            "A,7 Mar,1\nA,14 Jun,2\nA,1 Apr,3\nA,20 Jun,4",
            ["2026-03-07", "2026-06-14", "2026-04-01", "2026-06-20"],
        ),
    ],
)
def test_neither_another_group_nor_a_late_entry_begins_a_new_year(rows, expected):
    days = days_of(f"Group,Date,Score\n{rows}", year=2026, order=Order.FILE)
    assert [*map(str, days)] == expected


def test_a_morning_is_a_time_of_day_and_no_duration():
    games = games_of(previewed("date,time,total\n2026-03-07,9:30,127\n2026-03-07,8:00,108"))
    assert [(game.total, game.minutes) for game in games] == [(108, None), (127, None)]


def test_a_roman_month_and_a_duration_with_dots():
    (game,) = games_of(previewed("Data;Wynik;Durata\n2 V 2026;113;1.10.00"))
    assert (game.played_on, game.minutes) == (DAYS[0], 70)


def test_a_group_may_stand_once_above_each_of_its_evenings():
    content = "group,game,date,players,total,counts\n" + "".join(
        f"{name},,,Mia and Tom,{n},yes\n" for n, name in enumerate(("A", "", "B", "", "A", ""), 101)
    )
    found = {one.campaign.name: one.campaign for one in previewed(content).additions}
    assert {name: len(one.games) for name, one in found.items()} == {"A": 4, "B": 2}
    assert found["A"].players == ("Mia", "Tom")


def test_a_players_own_row_loses_no_cell():
    head = "Date,Player,Score,Forest,Counts,Notes\n"
    rows = "2.5.26,Mia,108,,,Hot\n2.5.26,Tom,108,15,no,Close\n9.5.26,Mia,120,,,"
    game, solo = games_of(previewed(head + rows))
    assert (game.players, game.counts, solo.players) == (("Mia", "Tom"), False, ("Mia",))
    assert game.note == "Hot\nClose\nForest: 15\nCounts: no"


def test_further_headers_cannot_pass_the_limit_of_columns():
    blocks = (f"Date,Score,h{n}x\n2026-03-07,108,a\n" for n in range(300))
    with pytest.raises(Refusal, match="200 columns"):
        previewed("".join(blocks))
