"""Where a spreadsheet leaves something open, it is asked about, and every answer holds."""

from datetime import date

import pytest

from companion.importing.choices import Order
from tests.fixtures.imports import asked, games_of, previewed, reasons
from tests.fixtures.workbooks import workbook

DATED = "2026-01-03,113\n2026-01-10,141\n"
HEAD, TWO = ["Date", "Score"], [[date(2026, 1, 3), 113], [date(2026, 1, 10), 141]]


def totals(content, *answers, **choices):
    return [game.total for game in games_of(previewed(content, *answers, **choices))]


@pytest.mark.parametrize(
    "content",
    [
        f"Date,Score\n{DATED}\n,141\n,127\n",
        "Date,Who,Score\n2026-01-03,Ida,113\n2026-01-10,Noa,141\n\nAverages\n,Ida,113\n,Noa,141\n",
        "Datum;Punkte\n3.1.26;113\n10.1.26;141\nStand: 25.01.2026;254\n",
        f"Date,Score\n,254\n{DATED}",
        "Game,Score\n1,113\n2,141\n,127\n",
        "Date,Players,Score\n3.1.26,Ida,113\n10.1.26,Noa,141\n,,127\n",
        f"Date,Score\n{DATED}Weihnachten 2025,98\n",
        f"Date,Score\nWeihnachten 2025,98\n{DATED}",
        f"Date,Score\n{DATED},127\n",
        f"Date,Score\n,141\n{DATED}",
        "Date,Game,Score\n2026-01-03,1,113\n2026-01-03,2,141\n2026-01-03,That evening,254\n",
        "Players,Score\nIda,113\nNoa,141\nHighest,141\nMeilleur score,141\nGames played,2\n",
        f"Date,Score\n{DATED}\nPlayer,Games,Points\nIda,2,254\n",
        f"Games,Total,Best\n2,254,141\n\nDate,Score\n{DATED}",
        "Players,Score\nIda,113\nNoa,141\nBest so far,141\n",
        "Spieler;Punkte\nIda;113\nIda;141\nZiel;200\n",
        "Players,Score\nOur record,141\nIda & Noa,113\nIda,141\n",
        "Date,Score\n2026-01-03,113\n2026-01-04,DNF\nBox 2 is open!\n2026-01-10,141\n",
        "Date,Forest,Score\n2026-01-03,15,113\n2026-01-04,6,gave up\n2026-01-10,20,141\n",
        f"Date,Score\n{DATED}Checkmarks,7\n",
    ],
)
def test_a_row_that_may_be_no_game_is_asked_about(content):
    first = previewed(content)
    doubted = sum(bool(row.play.doubt) for row in first.rows.values())
    leaving = ["Leave out"] * len(first.questions)
    assert 1 <= len(leaving) <= 2
    assert totals(content, *leaving) == [113, 141]
    keeping = [str(question.answers[1].label) for question in first.questions]
    assert previewed(content, *keeping, row_per_player=False).games == 2 + doubted


@pytest.mark.parametrize(
    ("content", "others"),
    [
        (",Date,Score\n,2026-01-03,113\n,2026-01-10,141\nOur finest,2026-01-10,141\n", [141]),
        ("Players,Score\nIda & Noa,113\nIda & Noa,141\nWow,141\nSo far,254\n", [141, 254]),
        ("Game,Date,Score\n1,2026-01-03,113\n2,2026-01-10,141\n\n2,,127\n", [127]),
        ("Players,Score\nIda,113\nIda,141\nMax,141\nMin,113\n", [141, 113]),
        (f"Date,Score,Notes\n{DATED}2026-01-17,96,our first Sakura\n", [96]),
        (f"Date,Score\n{DATED}\nHanabi\nDate,Score\n2026-01-11,21\n", [21]),
        ("Score\n113\n141\n254\n127\n", [254, 127]),
        ("Score,Notes\n113,\n141,\n127.0,average\n", [127]),
        ("Game,Player,Score\n1,Ida,113\n2,Ida,141\n2,Noa,51\n", [51]),
        ("Group,Score\nTotal,113\nTotal,141\nTotal,254\n", [254]),
    ],
)
def test_a_row_that_is_filled_like_the_others_is_a_game_until_it_is_unticked(content, others):
    assert totals(content) == [113, 141, *others]
    rows = [row for row, listed in previewed(content).rows.items() if not listed.reason]
    assert totals(content, ticks=dict.fromkeys(rows[2:], False)) == [113, 141]


@pytest.mark.parametrize(
    ("content", "answer", "expected"),
    [
        ("Forest,Grain,Total\n100,13,113\n100,41,254\n", "A running sum", [113, 141]),
        (
            "Game,Forest,Grain,Total\n1,60,53,113\n2,70,71,254\n3,,,254\n4,0,0,254\n",
            "A running sum",
            [113, 141],
        ),
        ("Nr;Heute;Gesamt\n1;113;113\n2;141;254\n3;;254\n", "A running sum", [113, 141]),
        ("Date,This time,Total\n2026-01-03,113,113\n2026-01-10,141,254\n", "This time", [113, 141]),
        ("Date,Score,Total\n2026-01-10,141,254\n2026-01-03,113,113\n", "Score", [113, 141]),
        ("Nr;Datum;Punkte\n1;10.01.2026;141\n2;03.01.2026;113\n", "By date", [113, 141]),
        ("objectid,Score\n370591,113\n424774,150\n13,10\n370591,141\n", "Yes", [113, 141]),
        ("Date,Score\n,95\n,99\n,104\n3.1.26,113\n", "It is a game", [95, 99, 104, 113]),
        ("#,Date,Score\n1,10.1.26,166\n2,17.1.26,141\n3,3.1.26,113\n", "By date", [113, 166, 141]),
        ("#,Date,Score\n1,28.12.25,113\n2,3.1.25,166\n3,10.1.26,141\n", "As in", [113, 166, 141]),
        ("Date,Players,Score\n3.1.26,Ida,113\n3.1.26,Noa,113\n", "One game", [113]),
        ("Date,Players,Score\n3.1.26,Ida,113\n3.1.26,Noa,113\n", "Several", [113, 113]),
        ("Date,Players,Score\n3.1.26,Ida,113\n4.1.26,Ida,\n", "Import without", [113, None]),
        ("Total\n113\n254\n393\n", "A running sum", [113, 141, 139]),
        ("Total\n113\n254\n393\n", "The game’s total", [113, 254, 393]),
        ("Game,Total\n1,113\n2,254\n3,393\n4,393\n", "A running sum", [113, 141, 139]),
        ("Total\n1100\n750\n390\n", "A running sum", [350, 360, 390]),
        ("Group,Total\nA,113\nB,95\nA,254\nB,215\n", "A running sum", [113, 141, 95, 120]),
        ("Forest,Grain,Final tally\n15,16,113\n", "“Final tally” is the", [113]),
        ("Forest,Grain,Flags\n15,16,18\n", "Points to add", [49]),
        ("Forest,Grain,Heat\n15,16,18\n", "“Heat” is no", [31]),
        ("Forest,Flags,Extras\n15,16,18\n", "All are points", [49]),
        ("Forest,Flags,Mine\n15,16,118\n", "“Mine” is the total", [118]),
        ("Score,Total\n100,100\n120,230\n", "Total", [100, 230]),
        ("Points,With bonus\n100,104\n120,120\n", "With bonus", [104, 120]),
        ("When,How we did\n3.1.26,113\n", "How we did", [113]),
        (DATED, "#2", [113, 141]),
        ("113\n141\n", "#1", [113, 141]),
        ("Day;Tasks;Extras\n3.1.26;80;33\n", "All of them", [113]),
        ("Date,Ida,Noa\n3.1.26,113,113\n4.1.26,,141\n", "Each player", [113, 141]),
        ("Was;Punkte\nDorf;113\nAzul;64\nDorfromantique;141\n", "Yes", [113, 141]),
        ("Score\n118 + 127\n139\n", "Several games", [118, 127, 139]),
        ("Date;Score\n3.1.26;118/127\n", "Several games", [118, 127]),
        ("Score\n87+77\n", "One game", [164]),
        ("Date,Score\n3.1.26,1\n17.1.26,3\n10.1.26,2\n", "By date", [1, 2, 3]),
        ("Date,Score\n3.1.26,1\n17.1.26,3\n10.1.26,2\n", "As in the file", [1, 3, 2]),
        (workbook(Best=[HEAD, TWO[1]], All=[HEAD, *TWO]), "All", [113, 141]),
        (workbook(Ours=[HEAD, TWO[0]], Hanabi=[HEAD, TWO[1]]), "Ours", [113]),
    ],
)
def test_one_answer_settles_it(content, answer, expected):
    assert totals(content, answer) == expected


def test_each_of_several_sheets_can_be_a_group():
    plan = previewed(workbook(Jan=[HEAD, TWO[0]], Marc=[HEAD, TWO[1]]), "All, each")
    assert [(one.campaign.name, len(one.games)) for one in plan.additions] == [
        ("Jan", 1),
        ("Marc", 1),
    ]


@pytest.mark.parametrize(
    ("content", "cause", "if_kept"),
    [
        *(
            (f"total;notes\n{v};x", f"Row 2: “{v}” is not", None)
            for v in ("-5", "11,5", "1000", "1.000", "12O", "about 120")
        ),
        (
            "forest,grain,total\n20,20,35",
            "Row 2: The details add up to 40, but the total is 35.",
            35,
        ),
        ("forest,grain\n600,600", "Row 2: A game can have 999 points", None),
        ("Date,Wald,Score\n2026-01-03,lots,113\n", "It is in the column “Wald”.", 113),
        ("Date,Score\n3.1.26,1\nEaster,120\n9.1.26,141\n", "Row 3: “Easter” is not a date", 120),
        ("date,total\n31/02/2026,113", "Row 2: “31/02/2026” is not a date", 113),
        ("date,total\n3 Nvo 2026,113", "Row 2: “3 Nvo 2026” is not a date", 113),
        ("Who,Score\nMia,108\nTom,about ninety", "Row 3: “about ninety” is not", None),
        ("total,counts\n113,perhaps", "Row 2: “perhaps” is neither yes nor no.", 113),
        (f"total,notes\n113,{'x' * 2001}", "Row 2: A note can have 2000 characters", 113),
        (f"total,group\n113,{'x' * 81}", "Row 2: A name can have 80 characters", 113),
        (f"total,players\n113,{'/'.join('abcdefghijklm')}", "Row 2: There can be 12 players", 113),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_and_its_row_can_be_kept(content, cause, if_kept):
    (question,) = asked(previewed(content))
    assert cause in question
    kept, rest = totals(content, "Import what can be read"), totals(content, "Leave out")
    assert [total for total in kept if total not in rest] == [if_kept]


def test_many_rows_with_one_doubt_are_one_question():
    content = f"Date,Score\n{DATED},150\n,160\n,171\n"
    assert asked(previewed(content))[0].startswith("Row 4 and 2 more: “150” does not look like")
    assert totals(content, "It is a game") == [113, 141, 150, 160, 171]


def test_any_row_can_be_ticked_or_unticked():
    content = "Game name,Score\nDorfromantik,113\nAzul,64\nDorfromantik,DNF\nDorfromantik,141\n"
    assert reasons(previewed(content)) == {
        "3": "“Azul” is another game.",
        "4": "There is no score.",
    }
    assert totals(content, ticks={"2": False, "3": True, "4": True}) == [64, None, 141]
    assert totals(f"Date,Score\n{DATED}Best,141\n", ticks={"4": True}) == [113, 141, 141]


def test_any_column_can_be_the_score_a_line_or_other_points():
    content = "Date,A,B,Score\n3.1.26,15,20,113\n"
    assert totals(content, columns={"B": "total"}) == [20]
    assert totals(content, columns={"A": "other", "B": "", "Score": "other"}) == [128]
    (game,) = games_of(previewed(content, columns={"A": "forest"}))
    assert (game.points("forest"), game.points("other")) == (15, 98)


def test_the_header_the_order_and_the_rows_of_players_can_be_overruled():
    assert totals("Score\n113\n141\n", order=Order.REVERSED) == [141, 113]
    assert totals("Score,Date\nA,B\n7,113\n", "B", header_row=2) == [113]
    twins = "Date,Player,Score\n3.1.26,Ida,113\n3.1.26,Noa,113\n"
    assert (totals(twins), totals(twins, row_per_player=False)) == ([113], [113, 113])


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("sakura-as-base.csv", ""),
        (f"Date,Score\n{DATED}", "Sakura 2026.csv"),
        ("Date,Sakura score\n3.1.26,113\n", "games.csv"),
        ("Cherry,Rice,Total\n15,16,113\n", "games.csv"),
        ("Cherry,Rice\n15,16\n", "games.csv"),
        (workbook(Sakura=[HEAD, *TWO]), "games.xlsx"),
    ],
)
def test_a_file_that_names_sakura_never_becomes_a_base_campaign_unasked(content, name):
    assert "Which game did you play?" in asked(previewed(content, name=name))[0]
    plan = previewed(content, "Dorfromantik: Sakura", name=name)
    if plan.questions:
        plan = previewed(content, "Dorfromantik: Sakura", "Sakura score", name=name)
    assert [(one.campaign.edition_key, bool(one.games)) for one in plan.additions] == [
        ("sakura", True)
    ]


@pytest.mark.parametrize("score", ["", "n/a", "#DIV/0!"])
@pytest.mark.parametrize(
    ("heading", "cell"), [("Players", "Ida"), ("Notes", "Rainy"), ("Duration", "70 min")]
)
def test_a_row_that_tells_of_an_evening_but_has_no_score_is_asked_about(heading, cell, score):
    content = f"Date,Score,{heading}\n2026-01-03,{score},{cell}\n2026-01-10,141,{cell}\n"
    assert asked(previewed(content))
    assert totals(content, "Import without a score") == [None, 141]
    assert totals(content, "Leave out") == [141]
