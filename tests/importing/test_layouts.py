"""Spreadsheets as families lay them out. These need no answer, or are refused."""

import io
import re
from datetime import date

import pytest
from openpyxl import load_workbook

from companion.messages import Refusal
from tests.fixtures.imports import games_of, previewed
from tests.fixtures.workbooks import workbook

JAN_3, JAN_10, JAN_17 = (date(2026, 1, day) for day in (3, 10, 17))
TWO = [(JAN_3, 113), (JAN_10, 141)]
DATED = "2026-01-03,113\n2026-01-10,141\n"


def games(content, *answers, **choices):
    return games_of(previewed(content, *answers, **choices))


def totals(content, *answers, **choices):
    return [game.total for game in games(content, *answers, **choices)]


def merged(data, *ranges):
    book, file = load_workbook(io.BytesIO(data)), io.BytesIO()
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "Date,Game,Score\n2026-01-03,1,113\n,2,120\n2026-01-10,1,141\n",
            [TWO[0], (JAN_3, 120), TWO[1]],
        ),
        *(
            (f"Date,Game,Score\n{rows}", [TWO[0], (JAN_3, 120), TWO[1], (JAN_10, 150)])
            for rows in (
                "2026-01-10,2,150\n,1,141\n2026-01-03,2,120\n,1,113\n",
                ",2,150\n2026-01-10,1,141\n,2,120\n2026-01-03,1,113\n",
            )
        ),
    ],
)
def test_these_give_their_games_in_the_order_played(content, expected):
    assert [(game.played_on, game.total) for game in games(content)] == expected


@pytest.mark.parametrize(
    "content",
    [
        # Prepared rows.
        f"Date,Score\n{DATED}2026-01-17,0\n2026-01-24,\n,#DIV/0!\n",
        "Game,Players,Forest,Total\n1,Ida,15,113\n2,Ida,20,141\n3,Ida,0,0\n4,Ida,,=SUM(C5:C5)\n",
        "Game,Counts,Total\n1,yes,113\n2,yes,141\n3,yes,0\n",
        # Summaries.
        f'Date,Score\n{DATED}Unser Rekord,141\nØ,"127,0"\nTotal 2026,254\n',
        f"Date,Score\nOn average,127.5\n{DATED}",
        "Game,Forest,Grain\n1,100,13\n2,100,41\nTogether,200,54\n",
        "Date,Score,,Total,254\n2026-01-03,113,,Best,141\n2026-01-10,141,,,\n",
        "Date;Joueurs;Score\n03/01/2026;Léa;113\n13/01/2026;Léa;141\n;Record à battre;141\n",
        "Date,Place,Score\n2026-01-03,Home,113\n2026-01-10,Home,141\n\n,Target,250\n",
        "Datum;Punkte\n3.1.26;113\n10.1.26;141\nRekord (10.01.2026);141\n",
        f"Date,Score\nTo beat,141\n{DATED}",
        # Remarks.
        # Other board games.
        f"Date,Score\n{DATED}\nAzul,\n2026-01-11,64\n",
        f"Azul\nDate,Score\n2026-01-01,70\n\nDorfromantik\nDate,Score\n{DATED}",
        f"Date,Score\n{DATED}Azul\nDate,Score\n2026-01-11,64\n",
        f"Date,Score\n{DATED}Dorfromantik Sakura\n2026-01-11,164\n",
        "Edition,Score\n,113\nSakura,150\n,141\n",
        "Game,Version,Score\nDorfromantik,Base,113\nAzul,,70\nDorfromantik,Sakura,9\nDorf,,141\n",
        workbook(Basis=[["Date", "Score"], *TWO], Sakura=[["Date", "Score"], [JAN_17, 150]]),
        workbook(Azul=[["Date", "Score"], [JAN_3, 64]], Us=[["Date", "Score"], *TWO]),
        "Anlass;Punkte\nDorfromantik-Abend;113\nOstern;141\n",
        "Game name;Score\nDorfromantik;113\n〃;141\nAzul;64\n",
        "Spiel;Punkte\nDorfromantik;113\n;141\nAzul;64\n;70\nDorfromantik - Das Duell;90\n",
        "What,Score\nDorf Romantik,113\nCascadia,92\nDorfromantik: Sakura,150\ndorfromantik,141\n",
        "Titel,Ergebnis\nFischerin,113\nKünstlerin,141\n",
        workbook(Azul=[["Date", "Score"], [JAN_3, 64]], Dorfromantik=[["Score"], [113], [141]]),
        # Order.
        "Date,Time,Score\n3.1.26,21:30,141\n3.1.26,7:45 pm,113\n",
        "Date,Time,Score\n3.1.26,23:10,113\n3.1.26,00:20,141\n",
        "Date,Time,Score\n3.1.26,1:10,113\n3.1.26,0:45,141\n",
        "Date,Time,Year,Score\n3.1.26,145,2026,113\n4.1.26,150,2026,141\n",
        "Game,Score\n2,141\n1,113\n",
        "Date,Score\n2026-01-10,141\n2026-01-03,113\n",
        "Date,Game,Score\n2026-01-10,1,141\n2026-01-03,1,113\n",
        "Spieltag;Punkte\n10.01.2026;141\n03.01.2026;113\n",
        "Runde;erreichte Punkte\n2;141\n1;113\n",
        # Headers.
        "Date,Score\nDecember\n2025-12-03,113\n\nJanuary 2026\n2026-01-10,141\n",
        "Dorfromantik\nDate,Score\n2026-01-03,113\n\nScore,Date\n141,2026-01-10\n",
        ",Points,\nDate,Forest,Total\n2026-01-03,15,113\n2026-01-10,20,141\n",
        "Date,Total\n(dd.mm.yy),(pts)\n3.1.26,113\n10.1.26,141\n",
        # A sum that runs on.
        "Date,Score,So far\n2026-01-03,113,113\n2026-01-10,141,254\n",
        "Date,Score,Change\n2026-01-03,113,\n2026-01-10,141,28\n",
    ],
)
def test_these_hold_two_games_and_no_more(content):
    assert totals(content) == [113, 141]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Players,Score\nIda,113\nNoa,141\nMax,141\nIda,113\n", [113, 141, 141, 113]),
        ("Players,Score\nIda,113\nMin,141\nMax,128\nMin,150\n", [113, 141, 128, 150]),
        ("Date,Player,Score\n3.1.26,Ida,141\n4.1.26,Ida,113\n5.1.26,Min,113\n", [141, 113, 113]),
        ("Date,Score,Notes\n3.1.26,113,\n4.1.26,141,record\n", [113, 141]),
        ("Date,Score\n3.1.26,113\n4.1.26,141\n5.1.26,127\n", [113, 141, 127]),
        ("Players,Score\nIda,113\nIda,141\nTom & Eva,141\n", [113, 141, 141]),
        ("Date,Player,Score\n2026-01-03,Ida,113\n2026-01-03,Ida,113\n", [113, 113]),
        ("Date,Player,Score\n2026-01-03,Ida,113\n2026-01-10,Noa,113\n", [113, 113]),
        ("Date,Score\n2026-01-10,3\n2026-01-10,2\n2026-01-03,1\n", [1, 2, 3]),
        ("Game,Score\n1st,100\n2nd,110\n3b,110\n", [100, 110, 110]),
        ("Score\n100\n165\n230\n", [100, 165, 230]),
        (f"Date,Score\n{DATED}2026-01-10,141\n", [113, 141, 141]),
        ("Date,Score\n31/01/26,141\n24/01/26,113\n", [113, 141]),
    ],
)
def test_a_game_that_resembles_something_else_is_kept(content, expected):
    assert totals(content) == expected


@pytest.mark.parametrize(
    "content",
    [
        "row-per-player.csv",
        "Player,Score\nIda,113\nNoa,113\nIda,141\nNoa,141\n",
        "Ida;Noa;Gus;Punkte\nx;x;;113\nja;✓;nein;141\n",
        "Date,Player,Score\n3.1.26,Ida,113\n,Noa,113\n9.1.26,Ida,141\n,Noa,141\n",
        "Team,Score\nIda & Noa,113\nIda and Noa,141\n",
        "Date,Player,Score\n2026-01-03,Ida,113\n2026-01-10,Ida,141\n2026-01-03,Noa,113\n2026-01-10,Noa,141\n",
        "Game;Player;Score\n1;Ida;113\n1,0;Noa;113,0\n2;Ida;141\n2;Noa;141\n",
        "Quand;Name;Punkte\n3.1.26;Ida;113\n3.1.26;Noa;113\n10.1.26;Ida;141\n10.1.26;Noa;141\n",
        "#,Date,Player,Score\n1,3.1.26,Ida,113\n2,3.1.26,Noa,113\n3,9.1.26,Ida,141\n4,9.1.26,Noa,141\n",
        "When,Name,Score\n3.1.26 20:01,Ida,113\n3.1.26 20:02,Noa,113\n"
        "9.1.26,Ida,141\n9.1.26,Noa,141\n",
        "Game,Player,Score\n1,Ida,113\n,Noa,\n2,Ida,141\n2,Noa,\n",
        merged(
            workbook(
                Games=[
                    ["Date", "Player", "Score"],
                    [JAN_3, "Ida", 113],
                    [None, "Noa"],
                    [JAN_10, "Ida", 141],
                    [None, "Noa"],
                ]
            ),
            *("A2:A3", "C2:C3", "A4:A5", "C4:C5"),
        ),
        *(
            f"Players;Score\nIda{word}Noa;113\nIda{word}Noa;141\n"
            for word in (" and ", " et ", " UND ", "+", ", and ")
        ),
    ],
)
def test_both_players_are_in_each_game(content):
    both = ("Ida", "Noa")
    assert [(game.players, game.total) for game in games(content)] == [(both, 113), (both, 141)]


def test_a_name_is_not_parted_inside_a_word_or_in_an_export():
    assert games("Players;Score\nSandra und Edmund;113\n")[0].players == ("Sandra", "Edmund")
    export = "group,game,date,players,total,counts,notes\nHome,1,,Tom and Jerry & C+D,113,yes,\n"
    assert games(export)[0].players == ("Tom and Jerry", "C+D")


def test_the_upper_of_two_header_rows_fills_the_gaps_of_the_lower():
    (game,) = games("Date,Tasks,,Flags,Total\n,Forest,Grain,Forest,\n3.1.26,15,16,9,113\n")
    assert (game.played_on, game.total, game.points("forest")) == (JAN_3, 113, 15)
    assert game.note == "Forest: 9"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("games-as-columns.csv", "stand in columns, as “Score” shows"),
        (",Game 1,Game 2\nForest,15,20\nTotal,113,141\n", "stand in columns"),
        ("Points,First,Second\nForest,15,20\nTotal,113,141\n", "stand in columns"),
        ("Datum;Spiel 1;Spiel 2;Summe\n3.1.26;113;141;254\n", "columns, as “Spiel 1”"),
        ("Datum;1. Spiel;2. Spiel;Gesamt\n3.1.26;113;141;254\n", "columns, as “1. Spiel”"),
        ("Date;1ère partie;2e partie;Total\n3.1.26;113;141;254\n", "as “1ère partie”"),
        ("Date,Score,Score 2\n2026-01-03,113,141\n", "columns, as “Score 2”"),
        ("Date,Game 1,Game 2\n2026-01-03,113,141\n", "columns, as “Game 1”"),
        ("paper-pad.csv", "like the paper pad, with “Tasks” as a row"),
        (";Wald;Getreide;Summe\nAufträge;15;16;31\nFahnen;9;0;9\n", "like the paper pad"),
        ("notes-app.txt", "“3 Jan” has no year"),
        ("short-year-first.csv", "Row 2: “26-01-23” can be read with the year first"),
        ("Date,Score\n26/01/23,113\n26/01/24,141\n", "“26/01/23” can be read with the year first"),
        ("ods.ods", "ODS file"),
    ],
)
def test_what_does_not_fit_is_refused_with_what_was_found(content, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        previewed(content)


@pytest.mark.parametrize("names", [("2025", "2026"), ("Dezember 2025", "Januar 2026")])
def test_sheets_that_are_named_after_years_or_months_are_one_group(names):
    sheets = {name: [["Date", "Score"], game] for name, game in zip(names, TWO, strict=True)}
    assert [group.key for group in previewed(workbook(**sheets)).groups] == [""]
    assert totals(workbook(**sheets)) == [113, 141]


def test_short_years_are_read_once_a_date_shows_that_the_day_is_first():
    assert games("Date,Score\n26-01-26,1\n07-02-26,2\n")[1].played_on == date(2026, 2, 7)


def test_one_page_of_several_says_how_many_plays_it_lacks():
    assert "only 100 of 240 plays, and lacks 140" in str(previewed("bgg-one-page.xml").notes[0])
    assert previewed("bgg-joined-pages.xml").notes == []
