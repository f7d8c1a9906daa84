import csv
import io
import re
from dataclasses import replace
from datetime import date

import pytest

from companion.importing.words import meaning
from companion.messages import Refusal
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Entry
from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.imports import asked, games_of, opened, previewed, reasons
from tests.fixtures.workbooks import typed, workbook

CLEAN = (FIXTURES / "family.csv").read_text("utf-8")
HEADER, *BODY = ROWS = list(csv.reader(CLEAN.splitlines()))
FRENCH = "Groupe,Date,Joueurs,Forêt,Champs,Village,Voie ferrée,Rivière,Drapeaux forêt,Drapeau champ,Drapeau village,Plus longue voie ferrée,Plus longue rivière,Cœurs rouges,Résultat,Remarques"  # noqa: E501
GERMAN = "Gruppe,Datum,Spieler,Wald,Getreide,Dorf,Gleis,Fluss,Fahne Wald,Getreide-Fahnen,Dorffahne,Längstes Gleis,Längster Fluss,Rote Herzen,Ergebnis,Notizen"  # noqa: E501
PRINTED = "Group,DATE,Players,Forest tasks,Grain,Village,Track,Stream,Forest Flag,Grain Flag,Village Flag,Longest Track,Longest Stream,Red Hearts,Score (pts),Notes"  # noqa: E501
BASE_HEADER = ",".join(base.TERRAINS + base.FLAGS + base.LENGTHS)


def games(content, *answers):
    plan = previewed(content, *answers)
    assert asked(plan) == []
    plays = (play for addition in plan.additions for play in addition.plays)
    return [(play.group, replace(play.game, id="")) for play in plays]


def totals(content):
    return [game.total for _, game in games(content)]


def unused(content):
    return [one.heading for one in previewed(content).source.columns if one.is_unknown]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def with_numbers(form):
    return written([[form.format(int(c)) if c.isdigit() else c for c in row] for row in ROWS])


def with_dates(form):
    return written([HEADER, *([r[0], form(date.fromisoformat(r[1])), *r[2:]] for r in BODY)])


SAVED = {
    "semicolons": written(ROWS, delimiter=";"),
    "tabs": written(ROWS, delimiter="\t"),
    "all quoted": written(ROWS, quoting=csv.QUOTE_ALL),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "separator hint": "sep=;\n" + written(ROWS, delimiter=";"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")},
    "spaces": CLEAN.replace(",", " , "),
    "title": f"Score\nOur games; all of them, so far\n\n{CLEAN}",
    "blank rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "blank first column": written(["", *row] for row in ROWS),
    "repeated header": written([*ROWS[:3], HEADER, *ROWS[3:]]),
    "totals row": CLEAN + "Total" + "," * 14 + "518,\nMoyenne" + "," * 14 + "129.5,\n",
    "prepared row": CLEAN + "Attic" + "," * 14 + "0,\n",
    "footer": CLEAN + "Kept by Mia\n",
    "group written once": CLEAN.replace("Lake House,2026-03-14", ",2026-03-14").replace(
        "Lake House,2026-04", ",2026-04"
    ),
    "dashes for blanks": written([[cell or "-" for cell in row[:-1]] + row[-1:] for row in ROWS]),
    **{f"numbers as {f}": with_numbers(f) for f in ("{}.0", "{},0", "{} pts", "{:.2E}", "={}")},
    **{
        f"dates as {form}": with_dates(lambda day, form=form: day.strftime(form))
        for form in ("%d/%m/%Y", "%m/%d/%y", "%d.%m.%y", "%Y%m%d", "%a, %B %d, %Y", "%FT20:15:00Z")
    },
    "date serials": with_dates(lambda day: (day - date(1899, 12, 30)).days),
    **{
        f"players with {mark}": written([[c.replace(" &", mark) for c in row] for row in ROWS])
        for mark in ";,/"
    },
    **{h[:6]: written([h.split(","), *BODY]) for h in (FRENCH, GERMAN, PRINTED)},
    "xlsx of text": workbook(Games=ROWS),
    "xlsx": workbook(About=[["Read me"]], Games=[["Our games"], [], *typed(ROWS)]),
    "xlsx with bare formulas": workbook(
        Games=[
            HEADER,
            [*BODY[0][:3], "=4+5+6", *BODY[0][4:14], "=SUM(D2:N2)", "Rainy day"],
            *BODY[1:],
        ]
    ),
}


def test_a_clean_file_gives_its_games_with_their_parts():
    (_, first), (_, second), _, (group, third) = games(CLEAN)
    assert (first.total, first.played_on, first.players) == (113, date(2026, 3, 7), ("Mia", "Zoé"))
    assert first.entry("river") == Entry("river", 20, (4, 5, 5, 6))
    assert (first.entry("red_hearts"), first.note) == (None, "Rainy day")
    assert (second.entry("forest"), second.parts("grain_flags")) == (Entry("forest", 21), (3, 4))
    assert (group, third.total_only, third.total) == ("Attic", True, 88)


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_same_games(content):
    assert games(content) == games(CLEAN)
    assert unused(content) == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("game,date,total\n#2,2026-01-01,102\nGame 1,2026-02-01,101", [101, 102]),
        ("date,total\n2026-02-01,102\n2026-01-01,101", [101, 102]),
        ("date,total\n2026-01-01 9:00 PM,102\n2026-01-01 10:00 AM,101", [101, 102]),
        ("date,total\n2026-02-01,102\n,103\n2026-01-01,101", [101, 103, 102]),
        ("Score\n113,0\n0\n50\n150", [113, 50, 150]),
        ("forest,circus\n15,yes", [25]),
        ("players,total\nMax,113", [113]),
        ("Players,total\n2,113", [113]),
        ("group,total\nBest Friends,50\nBest Friends,60\nBest Friends,120", [50, 60, 120]),
        ("date,total\n2026-01-01,50\nBest of the year,50", [50]),
        ("group,game,total\nAttic,1,50\nAttic,2,60\nAll games,,110", [50, 60]),
        ("Game,Score\nAzul,70\nDorfromantik,113\nDorfromantik Sakura,150", [113]),
        ("Day,Date,Result,Score\nMonday,2026-01-05,Newsboy,101", [101]),
        ('total\tnotes\n113\t"Wow" she said', [113]),
    ],
)
def test_rows_give_these_totals_in_this_order(content, expected):
    assert totals(content) == expected


@pytest.mark.parametrize(
    "text", ["3.11.26", "3 novembre 2026", "mar. 3 nov. 2026", "3. November 2026", "Nov 3rd, 2026"]
)
def test_these_dates_need_no_question(text):
    assert games_of(previewed(f"date;total\n{text};113"))[0].played_on == date(2026, 11, 3)


def test_a_shortfall_is_other_points_while_something_may_explain_it():
    assert games("forest,total\n15,113")[0][1].entry("other").points == 98
    content = f"{BASE_HEADER},Dragon,Weather,total\n{'5,' * 10}8,sunny,58"
    assert games(content)[0][1].entry("other").points == 8
    assert unused(content) == ["Dragon"]
    (question,) = asked(previewed(f"{BASE_HEADER},total\n{'5,' * 10}58"))
    assert question == "Row 2: The details add up to 50, but the total is 58."


def test_a_head_count_is_not_a_name_and_player_columns_are_joined():
    assert games("Players,Player 1,Player 2,total\n2,Mia,Zoé,113")[0][1].players == ("Mia", "Zoé")


def test_parts_that_no_longer_add_up_give_way_to_the_edited_points():
    ((_, game),) = games("hill,circus,parts\n8,10,hill=3 circus=1")
    assert game.entries == (Entry("circus", 10, (1,)), Entry("hill", 8))


def test_skipped_rows_are_listed_with_their_reason():
    assert reasons(previewed("date,total\n2026-01-01,\n2026-01-02,99\nSum,99")) == {
        "2": "There is no score.",
        "4": "This row is a summary, not a game.",
    }


def test_a_sheet_of_statistics_is_listed_and_not_read():
    data = workbook(Stats=[["Score"], [4.5]], Lake=[["date", "total"], ["", 113]])
    assert (totals(data), previewed(data).source.layout.sheets) == (
        [113],
        {"Stats": False, "Lake": True},
    )


def test_every_line_is_known_by_its_key():
    assert [meaning(line, BASE) for line in base.LINES] == list(base.LINES)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "date,total\n13/01/2026,1\n01/13/2026,2",
            "Row 2 has the day first (“13/01/2026”), but Row 3",
        ),
        ("players,total\nMia,Zoé,113", "Row 2: It has more cells than there are headings."),
        ('total,notes\n113,"open\n141,x', "Row 2: A quotation mark is not closed."),
        ("name,town\nMia,Lyon", "No column of scores"),
        (" \n", "The file is empty."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not a backup, a spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as xlsx or CSV"),
        (workbook(Games=ROWS)[:900], "workbook is damaged"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(content, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        previewed(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["€", "Œuvre", "É", "Zoé", "Großmann", "O’Brien", "charset=utf-8"])
def test_a_name_in_the_shortest_unicode_file_is_read_as_it_was_written(name, encoding):
    [game] = games_of(previewed(f"Spieler\tErgebnis\r\n{name}\t222".encode(encoding)))
    assert game.players == (name,)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    ("header", "names"),
    [
        *(("Datum;Spieler;Punkte", names) for names in ("Jürgen", "Käthe & Großmann & Björn")),
        ("Date;Joueurs;Résultat", "Zoé & André"),
    ],
)
def test_excels_own_encodings_on_windows_and_the_mac_give_the_names(header, names, encoding):
    content = f"{header}\r03.01.2026;{names};113\r10.01.2026;{names};141\r"
    file, read = opened(content.encode(encoding)), set()
    for reading in file.readings:
        plan = previewed(content.encode(encoding), encoding=reading.encoding)
        read |= {" & ".join(game.players) for addition in plan.additions for game in addition.games}
    assert names in read
    assert ("Which one is spelled right?" in asked(previewed(content.encode(encoding)))) == bool(
        file.readings[1:]
    )
