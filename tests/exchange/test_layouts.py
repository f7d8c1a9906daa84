"""Spreadsheets as families lay them out. Each is read rightly, asked about, or refused."""

import io
import re
from datetime import date

import pytest
from openpyxl import load_workbook

from companion.exchange.matching import in_order
from companion.exchange.reading import read_games
from companion.exchange.source import by_reason
from companion.messages import Refusal
from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.workbooks import workbook

JAN_3, JAN_10, JAN_17 = (date(2026, 1, day) for day in (3, 10, 17))
TWO = [(JAN_3, 113), (JAN_10, 141)]
DATED = "2026-01-03,113\n2026-01-10,141\n"


def read(content, **columns):
    if isinstance(content, str):
        file = FIXTURES / "layouts" / content[:40]
        content = file.read_bytes() if "\n" not in content else content.encode()
    return read_games(content, columns=columns)


def games(content, **columns):
    source = read(content, **columns)
    assert source.column_question is None
    return [play.game for play in in_order(source.plays)]


def totals(content, **columns):
    return [game.total for game in games(content, **columns)]


def merged(data, *ranges):
    book, file = load_workbook(io.BytesIO(data)), io.BytesIO()
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("bgg-csv.csv", [(JAN_17, 139)]),
        ("bgg-joined-pages.xml", TWO),
        ("bgstats-minus.json", [(JAN_3, 113)]),
        ("bgstats-no-id.json", [(JAN_3, 113)]),
        ("merged-date.xlsx", [(JAN_3, 113), (JAN_3, 120), (JAN_10, 141)]),
        ("newest-first.csv", [(JAN_3, 113), (None, 130), (JAN_10, 141), (JAN_17, 201)]),
        ("other-games.csv", [(JAN_3, 113)]),
        ("prepared-rows.xlsx", [(None, 31), (None, 44)]),
        ("repeated-numbers.csv", [(JAN_3, 113), (JAN_3, 120), (JAN_10, 141), (JAN_10, 150)]),
        ("row-per-player.csv", TWO),
        ("second-header.csv", TWO),
        ("summary-row.csv", [(None, 113), (None, 141)]),
        ("two-header-rows.xlsx", TWO),
        ("wrong-sheet.xlsx", TWO),
        ("wrong-total-column.csv", [*TWO, (JAN_17, 139)]),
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
        f'Date,Score\n{DATED}Unser Rekord,141\nCheckmarks,7\nØ,"127,0"\nTotal 2026,254\n',
        f"Date,Score\nOn average,127.5\n{DATED}",
        f"Date,Score\n{DATED}\n,141\n,127\n",
        ",Date,Score\n,2026-01-03,113\n,2026-01-10,141\nOur finest,2026-01-10,141\n",
        "Date,Game,Score\n2026-01-03,1,113\n2026-01-03,2,141\n2026-01-03,That evening,254\n",
        "Players,Score\nIda & Noa,113\nIda & Noa,141\nWow,141\nSo far,254\n",
        "Players,Score\nIda,113\nNoa,141\nHighest,141\nMeilleur score,141\nGames played,2\n",
        "Game,Forest,Grain\n1,100,13\n2,100,41\nTogether,200,54\n",
        f"Date,Score\n{DATED}\nPlayer,Games,Points\nIda,2,254\n",
        f"Games,Total,Best\n2,254,141\n\nDate,Score\n{DATED}",
        "Date,Score,,Total,254\n2026-01-03,113,,Best,141\n2026-01-10,141,,,\n",
        "Date;Joueurs;Score\n03/01/2026;Léa;113\n10/01/2026;Léa;141\n;Record à battre;141\n",
        "Players,Score\nIda,113\nNoa,141\nBest so far,141\n",
        "Date,Place,Score\n2026-01-03,Home,113\n2026-01-10,Home,141\n\n,Target,250\n",
        "Spieler;Punkte\nIda;113\nIda;141\nZiel;200\n",
        "Score,Notes\n113,\n141,\n127.0,average\n",
        "Date,Who,Score\n2026-01-03,Ida,113\n2026-01-10,Noa,141\n\nAverages\n,Ida,113\n,Noa,141\n",
        "Datum;Punkte\n3.1.26;113\n10.1.26;141\nStand: 25.01.2026;254\n",
        "Datum;Punkte\n3.1.26;113\n10.1.26;141\nRekord (10.01.2026);141\n",
        "Game,Date,Score\n1,2026-01-03,113\n2,2026-01-10,141\n\n2,,127\n",
        "Players,Score\nIda,113\nIda,141\nMax,141\nMin,113\n",
        f"Date,Score\nTo beat,141\n{DATED}",
        f"Date,Score\n,254\n{DATED}",
        "Game,Score\n1,113\n2,141\n,127\n",
        "Date,Players,Score\n3.1.26,Ida,113\n10.1.26,Noa,141\n,,127\n",
        "Players,Score\nOur record,141\nIda & Noa,113\nIda,141\n",
        # Repeats.
        f"Date,Score\n{DATED}\nTop 2\n2026-01-10,141\n2026-01-03,113\n",
        workbook(
            All=[["Date", "Score"], [JAN_3, 113], [JAN_10, 141]],
            Best=[["Date", "Score"], [JAN_10, 141], [JAN_3, 113]],
        ),
        # Other board games.
        workbook(Basis=[["Date", "Score"], *TWO], Sakura=[["Date", "Score"], [JAN_17, 150]]),
        workbook(Azul=[["Date", "Score"], [JAN_3, 64]], Us=[["Date", "Score"], *TWO]),
        "Anlass;Punkte\nDorfromantik-Abend;113\nOstern;141\n",
        "Game name;Score\nDorfromantik;113\n〃;141\nAzul;64\n",
        "Spiel;Punkte\nDorfromantik;113\n;141\nAzul;64\n;70\nDorfromantik - Das Duell;90\n",
        "What,Score\nDorf Romantik,113\nCascadia,92\nDorfromantik: Sakura,150\ndorfromantik,141\n",
        "objectid,Score\n370591,113\n424774,150\n13,10\n370591,141\n",
        "Titel,Ergebnis\nFischerin,113\nKünstlerin,141\n",
        workbook(Azul=[["Date", "Score"], [JAN_3, 64]], Dorfromantik=[["Score"], [113], [141]]),
        # Order.
        "Game,Score\n2,141\n1,113\n",
        "Date,Score\n2026-01-10,141\n2026-01-03,113\n",
        "Date,Game,Score\n2026-01-10,1,141\n2026-01-03,1,113\n",
        "Spieltag;Punkte\n10.01.2026;141\n03.01.2026;113\n",
        "Runde;erreichte Punkte\n2;141\n1;113\n",
        "Nr;Datum;Punkte\n1;10.01.2026;141\n2;03.01.2026;113\n",
        # Headers.
        "Date,Score\nDecember\n2025-12-03,113\n\nJanuary 2026\n2026-01-10,141\n",
        "Dorfromantik\nDate,Score\n2026-01-03,113\n\nScore,Date\n141,2026-01-10\n",
        ",Points,\nDate,Forest,Total\n2026-01-03,15,113\n2026-01-10,20,141\n",
        "Date,Total\n(dd.mm.yy),(pts)\n3.1.26,113\n10.1.26,141\n",
        # A sum that runs on.
        "Date,This time,Total\n2026-01-03,113,113\n2026-01-10,141,254\n",
        "Date,Score,Total\n2026-01-10,141,254\n2026-01-03,113,113\n",
        "Forest,Grain,Total\n100,13,113\n100,41,254\n",
        "Date,Score,So far\n2026-01-03,113,113\n2026-01-10,141,254\n",
        "Game,Forest,Grain,Total\n1,60,53,113\n2,70,71,254\n3,,,254\n4,0,0,254\n",
        "Nr;Heute;Gesamt\n1;113;113\n2;141;254\n3;;254\n",
        "Date,Score,Change\n2026-01-03,113,\n2026-01-10,141,28\n",
    ],
)
def test_these_hold_two_games_and_no_more(content):
    assert totals(content) == [113, 141]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Players,Score\nIda,113\nNoa,141\nMax,141\nIda,113\n", [113, 141, 113]),
        ("Date,Score\n3.1.26,113\n,120\n10.1.26,141\n,141\n", [113, 120, 141, 141]),
        ("Date,Score\n3.1.26,95\n4.1.26,101\n5.1.26,110\n6.1.26,306\n", [95, 101, 110, 306]),
        ("Players,Score\nIda,113\nIda,141\nTom & Eva,141\n", [113, 141, 141]),
        ("Score\n113\n\n141\n\n127\n", [113, 141, 127]),
        ("Date,Player,Score\n2026-01-03,Ida,113\n2026-01-03,Ida,113\n", [113, 113]),
        ("Date,Player,Score\n2026-01-03,Ida,113\n2026-01-10,Noa,113\n", [113, 113]),
        ("Date,Score\n2026-01-10,3\n2026-01-10,2\n2026-01-03,1\n", [1, 2, 3]),
        ("Game,Score\n1st,100\n2nd,110\n3b,110\n", [100, 110, 110]),
        ("Score\n100\n165\n230\n", [100, 165, 230]),
        ("Score\n113\n141\n128\n382\n", [113, 141, 128]),
        ("Date,Score\n3.1.26,113\n10.1.26,141\nEaster 5.4.26,141\n", [113, 141, 141]),
        ("#,Date,Score\n1,10.1.26,166\n2,17.1.26,141\n3,3.1.26,113\n", [113, 166, 141]),
        (f"Date,Score\n{DATED}\n2026-01-10,141\n", [113, 141, 141]),
        (",Date,Score\n,3.1.26,113\n,10.1.26,141\nAgain!,17.1.26,141\n", [113, 141, 141]),
        ("Date,Score\n31/01/26,141\n24/01/26,113\n", [113, 141]),
        # A mistyped year.
        ("#,Date,Score\n1,28.12.25,113\n2,3.1.25,166\n3,10.1.26,141\n", [113, 166, 141]),
    ],
)
def test_a_game_that_resembles_something_else_is_kept(content, expected):
    assert totals(content) == expected


@pytest.mark.parametrize(
    "content",
    [
        "row-per-player.csv",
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


def test_the_upper_of_two_header_rows_names_the_lines_below_it():
    (game,) = games("Date,Tasks,,Flags,,Total\n,Forest,Grain,Forest,Grain,\n3.1.26,15,16,9,7,113\n")
    assert [game.points(line) for line in ("forest", "forest_flags", "grain_flags")] == [15, 9, 7]


@pytest.mark.parametrize(
    ("content", "heading", "meaning", "expected"),
    [
        ("Total\n113\n254\n393\n", "Total", "running_total", [113, 141, 139]),
        ("Total\n113\n254\n393\n", "Total", "total", [113, 254, 393]),
        ("Game,Total\n1,113\n2,254\n3,393\n4,393\n", "Total", "running_total", [113, 141, 139]),
        ("Total\n1100\n750\n390\n", "Total", "running_total", [350, 360, 390]),
        ("Forest,Grain,Final tally\n15,16,113\n", "Final tally", "total", [113]),
        ("Forest,Grain,Minutes\n15,16,45\n", "Minutes", "", [31]),
        ("Was;Punkte\nDorf;113\nAzul;64\nDorfromantique;141\n", "Was", "board_game", [113, 141]),
        ("Group,Total\nA,113\nB,95\nA,254\nB,215\n", "Total", "running_total", [113, 95, 141, 120]),
        ("Game,Score\nAzul,64\n", "Game", "board_game", []),
        ("Game,Score\nAt Easter,113\n", "Game", "", [113]),
    ],
)
def test_a_doubtful_column_is_asked_about(content, heading, meaning, expected):
    asked = read(content).column_question
    assert (asked.heading, meaning in asked.answers) == (heading, True)
    assert totals(content, **{heading: meaning}) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("games-as-columns.csv", "stand in columns, as “Score” begins a row"),
        (",Game 1,Game 2\nForest,15,20\nTotal,113,141\n", "stand in columns"),
        ("Points,First,Second\nForest,15,20\nTotal,113,141\n", "stand in columns"),
        ("Datum;Spiel 1;Spiel 2;Summe\n3.1.26;113;141;254\n", "columns, such as “Spiel 1”"),
        (f"Date,Score\n{DATED}\nAzul,\n2026-01-11,64\n", "second table, under “Azul”"),
        ("Datum;1. Spiel;2. Spiel;Gesamt\n3.1.26;113;141;254\n", "columns, such as “1. Spiel”"),
        ("Date;1ère partie;2e partie;Total\n3.1.26;113;141;254\n", "such as “1ère partie”"),
        ("Date,Score,Score 2\n2026-01-03,113,141\n", "columns, such as “Score 2”"),
        ("Date,Game 1,Game 2\n2026-01-03,113,141\n", "columns, such as “Game 1”"),
        (f"Azul\nDate,Score\n2026-01-01,70\n\nDorfromantik\nDate,Score\n{DATED}", "second table"),
        ("paper-pad.csv", "like the paper pad, with “Tasks” as a row"),
        (";Wald;Getreide;Summe\nAufträge;15;16;31\nFahnen;9;0;9\n", "like the paper pad"),
        ("notes-app.txt", "“3 Jan” has no year"),
        ("Date,Score\n3.1.,113\n", "Row 2: The date “3.1.” has no year"),
        ("short-year-first.csv", "Row 2: “26-01-23” can be read with the year first"),
        ("Date,Score\n26/01/23,113\n26/01/24,141\n", "“26/01/23” can be read with the year first"),
        (f"Date,Score\n{DATED}Weihnachten 2025,98\n", "Row 4: This may be a game"),
        (f"Date,Score\nWeihnachten 2025,98\n{DATED}", "Row 2: This may be a game"),
        ("Players,Score\nIda,113\nIda,141\nMax,141\n", "Row 4: This may be a game"),
        ("Score\n113\n141\n\n141\n", "Row 5: This may be a game"),
        (f"Date,Score\n{DATED},127\n", "Row 4: This may be a game"),
        (f"Date,Score\n,141\n{DATED}", "Row 2: This may be a game"),
        ("ods.ods", "ODS file"),
        (f"Date,Score\n{DATED}Azul\nDate,Score\n2026-01-11,64\n", "second table, under “Azul”"),
        ("Game,Player,Score\n1,Ida,64\n1,Noa,51\n", "Row 3: The players of game 1 have different"),
        (
            "Date,Score\n2026-01-03,113\nEaster,120\n2026-01-10,141\n",
            "Row 3: “Easter” is not a date",
        ),
        ("Date,Wald,Score\n2026-01-03,lots,113\n", "0 to 999. It is in the column “Wald”."),
        (
            workbook(
                Ours=[["Date", "Score"], [JAN_3, 113]],
                Hanabi=[["Date", "Player", "Score"], [JAN_3, "Ida", 64]],
            ),
            "“Hanabi” and “Ours” may be of different board games",
        ),
    ],
)
def test_what_does_not_fit_is_refused_with_what_was_found(content, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read(content)


def test_a_shorter_sheet_that_repeats_a_later_one_is_skipped():
    head = ["Date", "Score"]
    assert totals(workbook(Old=[head, *TWO], New=[head, *TWO, [JAN_17, 96]])) == [113, 141, 96]


@pytest.mark.parametrize("names", [("2025", "2026"), ("Dezember 2025", "Januar 2026")])
def test_sheets_that_are_named_after_years_or_months_are_one_group(names):
    sheets = {name: [["Date", "Score"], game] for name, game in zip(names, TWO, strict=True)}
    source = read(workbook(**sheets))
    assert ([play.group for play in source.plays], source.notes) == (["", ""], ())


def test_sheets_that_may_be_named_after_people_are_their_groups():
    source = read(workbook(Jan=[["Date", "Score"], TWO[0]], Marc=[["Date", "Score"], TWO[1]]))
    assert [play.group for play in source.plays] == ["Jan", "Marc"]


def test_short_years_are_read_once_a_date_shows_that_the_day_is_first():
    assert games("Date,Score\n26-01-26,1\n07-02-26,2\n")[1].played_on == date(2026, 2, 7)


def test_one_page_of_several_says_how_many_plays_it_lacks():
    assert "only 100 of 240 plays, and lacks 140" in str(read("bgg-one-page.xml").notes[0])
    assert read("bgg-joined-pages.xml").notes == ()


def test_what_is_skipped_is_summed_up_by_reason():
    assert list(map(str, by_reason(read("prepared-rows.xlsx").skipped))) == [
        "Row 4 and 17 more: There is no score."
    ]
    others = "Game name,Score\n" + "".join(f"Game {n},10\n" for n in range(50))
    assert str(list(by_reason(read(others).skipped))[3:]) == "[Message('47 more of that kind.')]"
