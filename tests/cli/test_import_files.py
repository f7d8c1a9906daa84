"""The families' files of the fixtures, on the command line. The answers are its own flags."""

import json
import re
import shlex

import pytest

from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.imports import ANSWERS, EXPECTED, LAYOUTS, REFUSED, first_of


def flags_for(answer, refusal):
    options = re.findall(
        r"(--.*?) \((.*?)\)(?:; or |\.$)", refusal.strip().partition("Please give ")[2]
    )
    return shlex.split(next(flags for flags, label in options if label.startswith(answer)))


def games(run):
    (campaign,) = json.loads(run("status", "--json"))["campaigns"]
    return [[game["date"], game["total"]] for game in campaign["games"]]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_its_games_and_asks_nothing_the_second_time(name, run):
    if first := first_of(name):
        run("import", first)
    # A log names its group by the players, and only the player can say that this is another one.
    flags = ["--group", first.stem] if first and first.suffix != (LAYOUTS / name).suffix else []
    for answer in ANSWERS.get(name, ()):
        flags += flags_for(answer, run("import", LAYOUTS / name, *flags, fails=True))
    run("import", LAYOUTS / name, *flags)
    assert games(run) == EXPECTED[name]
    assert "no new games" in run("import", LAYOUTS / name)
    assert "no new games" in run("import", LAYOUTS / name, *flags)


@pytest.mark.parametrize("name", REFUSED)
def test_a_layout_that_no_answer_could_settle_says_what_to_change(name, run):
    assert REFUSED[name] in run("import", LAYOUTS / name, fails=True)


def test_a_column_can_be_any_line_of_the_chosen_edition(run, file):
    path = file("A,Total\n15,113")
    assert "no column of Dorfromantik." in run("import", path, "--column", "A=cherry", fails=True)
    sakura = ("import", path, "--edition", "sakura", "--dry-run")
    assert "Columns: A = cherry" in run(*sakura, "--column", "A=cherry")
    assert "“forest” is no column of" in run(*sakura, "--column", "A=forest", fails=True)


def test_rows_can_be_kept_and_left_out_singly_or_as_a_range(run, file):
    path = file("Game,Total\n1,101\n2,102\n3,103\n4,DNF\n5,150")
    run("import", path, "--leave-out", "2-4", "--keep-row", "3", "--keep-row", "5")
    assert games(run) == [[None, 102], [None, None], [None, 150]]


def test_each_of_a_files_groups_can_be_sent_to_another(run, file):
    path = file("Group,Total\nA,101\nB,102")
    assert "no group “C”" in run("import", path, "--into", "C=D", fails=True)
    run("import", path, "--into", "A=B")
    assert games(run) == [[None, 101], [None, 102]]


def test_a_doubtful_encoding_names_its_flag(run):
    path = FIXTURES / "families" / "windows-1250.csv"
    flags = flags_for("Łukasz", run("import", path, fails=True))
    assert flags == ["--encoding", "cp1250"]
    assert "Łukasz & Bożena" in run("import", path, *flags, "--dry-run")
    assert "not a known text encoding" in run("import", path, "--encoding", "runes", fails=True)
    assert "not in the encoding" in run("import", path, "--encoding", "utf-8", fails=True)
    run("import", path, *flags)
    assert "no new games" in run("import", path)


def test_a_missing_year_names_its_flag_and_a_blank_date_can_stay_blank(run, file):
    path = file("Date,Total\n28 Dec,101\n,102\n3 Jan,103")
    assert "--year 20" in run("import", path, fails=True)
    run("import", path, "--year", "2025", "--date-per-row")
    assert games(run) == [["2025-12-28", 101], [None, 102], ["2026-01-03", 103]]
