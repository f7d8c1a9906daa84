import os
import subprocess
import sys

import pytest

from companion.exchange import campaign_link
from companion.logbook.safekeeping import backups
from tests.commands import campaigns, totals
from tests.examples import campaign
from tests.fixtures.campaigns import FIXTURES, folder_contents

FAMILY = FIXTURES / "family.csv"


def test_status_has_the_documented_fields(run, file):
    assert (campaigns(run), run("status")) == ([], "No campaigns yet.\n")
    run("import", file("group,date,players,total\nZoo,2026-11-03,Ana & Ben,113\nattic,,,96"))
    attic, zoo = campaigns(run)
    assert attic["games"][0]["date"] is None
    game = {"number": 1, "date": "2026-11-03", "players": ["Ana", "Ben"], "total": 113}
    assert zoo == {
        "name": "Zoo",
        "edition": "base",
        "archived": False,
        "add_ons": [],
        "games": [{**game, "checkmarks": 3, "counts": True}],
        "checkmarks_earned": 3,
        "checkmarks_to_place": 0,
        "circles_ahead": 0,
        "boxes_open": [1],
        "hearts": 1,
        "unlocked": ["red_hearts"],
        "goals": ["hearts_desire"],
    }
    assert "Zoo\n  games: 1\n  checkmarks: 3 earned, 0 to place\n  open boxes: 1" in run("status")


def test_a_dry_run_tells_what_an_import_then_does(run):
    dry = run("import", FAMILY, "--dry-run")
    assert "Lake House (new group): 3 games added" in dry
    assert totals(run) == {}
    assert dry.startswith(run("import", FAMILY))
    assert "3 games are already in “Lake House”" in run("import", FAMILY)
    assert totals(run) == {"Attic": [88], "Lake House": [113, 146, 171]}


def test_the_group_comes_from_the_column_the_option_or_the_files_name(run, file):
    assert "Columns not understood, and kept in the notes: dice" in run(
        "import", file("total,dice\n101,good")
    )
    run("import", file("total\n102"), "--group", "Loft")
    assert "--group was not used" in run("import", file("group,total\nShed,103"), "--group", "Loft")
    run("import", FIXTURES / "bgstats.json", "--group", "loft")
    assert totals(run) == {"Attic": [101], "Loft": [102, 108, 142, 77], "Shed": [103]}


def test_an_ambiguous_date_names_the_options_that_settle_it(run, file):
    path = file("date,total\n03/11/2026,113")
    refusal = run("import", path, fails=True)
    assert all(part in refusal for part in ("Row 2", "03/11/2026", "--day-first", "--month-first"))
    run("import", path, "--month-first")
    assert campaigns(run)[0]["games"][0]["date"] == "2026-03-11"


def test_a_fault_in_the_last_row_imports_nothing(run, file):
    assert "Row 3: “1o2”" in run("import", file("total\n113\n1o2"), fails=True)
    assert totals(run) == {}


@pytest.mark.parametrize("name", ["all.CSV", "all.sqlite", "no-ending"])
def test_an_export_imports_to_the_same_status_whatever_it_is_renamed(name, run, tmp_path, book):
    run("import", FAMILY)
    run("export", tmp_path / name)
    is_backup = (tmp_path / name).read_bytes().startswith(b"SQLite")
    assert is_backup == (name != "all.CSV") == (backups.backup_state(book).games_only_here == 0)
    run("import", (tmp_path / name).rename(tmp_path / "file.txt"), data_dir=tmp_path / "other")
    assert campaigns(run, data_dir=tmp_path / "other") == campaigns(run)


def test_a_backup_that_differs_is_kept_beside_unless_told_to_replace(run, file, tmp_path):
    run("import", FAMILY)
    run("export", backup := tmp_path / "attic.sqlite", "--group", "attic")
    run("import", file("total\n120"))
    assert "replaces “Attic” (2 games)" in run("import", backup, "--replace")
    assert totals(run)["Attic"] == [88]
    run("import", file("total\n130"))
    assert "both are kept" in run("import", backup)
    assert totals(run) == {"Attic": [88, 130], "Attic (2)": [88], "Lake House": [113, 146, 171]}


def test_each_failure_is_one_line_and_changes_nothing(run, host, file, tmp_path):
    run("import", FAMILY)
    before = folder_contents(host.data_dir)
    with (huge := tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(2**30)
    for words, cause in [
        (("import", tmp_path / "absent.csv"), "absent.csv: No such file"),
        (("import", tmp_path), str(tmp_path)),
        (("import", huge), "20 MB"),
        (("import", file("total\n1"), "--group", " "), "enter a name"),
        (("import", host.database_path, "--group", "Nobody"), "no group called “Nobody”"),
        (("export", tmp_path / "absent" / "all.csv"), "all.csv: No such file"),
        (("export", tmp_path / "all.csv", "--group", "Nobody"), "no group called “Nobody”"),
        (("export", host.database_path, "--group", "Attic"), "cannot be overwritten"),
        (("serve", "--port", "65536"), "not a port"),
        (("--port", "http"), "not a port"),
        (("build-web",), "OUT"),
        (("dance",), "invalid choice"),
    ]:
        assert cause in run(*words, fails=True)
    assert folder_contents(host.data_dir) == before
    assert "could not be used" in run("status", fails=True, data_dir=huge)


def test_a_damaged_database_is_named_and_untouched(run, book, host, tmp_path):
    host.database_path.write_bytes(b"rubble")
    for words in (["status"], ["import", FAMILY], ["export", tmp_path / "all.csv"]):
        assert "damaged" in run(*words, fails=True)
    assert folder_contents(tmp_path) == {host.database_path: b"rubble"}


def test_the_module_runs_in_a_terminal_without_accents(host):
    words = ["-m", "companion", "import", FIXTURES / "plays.xml", "--data-dir", host.data_dir]
    done = subprocess.run(
        [sys.executable, *words],
        capture_output=True,
        cwd=FIXTURES.parents[1],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Mia & Zo? (new group): 3 games added" in done.stdout


def test_a_dry_run_lists_the_games_and_the_columns(run, file):
    dry = run("import", file("Datum,Spieler,Punkte\n3.1.26,Ida und Noa,113"), "--dry-run")
    assert "Columns: Datum = date, Spieler = players, Punkte = total" in dry
    assert "game 1 (row 2): 2026-01-03, Ida & Noa, 113 points, 3 checkmarks, opens Box 1" in dry


def test_columns_rows_and_corrections_are_settled_by_options(run, file):
    path = file("Game,Total\n1,113\n2,254\n3,393")
    assert '--column "Total=running_total"' in run("import", path, fails=True)
    assert "no column “Sum”" in run("import", path, "--column", "Sum=total", fails=True)
    running = ("--column", "Total=running_total")
    assert "no game in row 9" in run("import", path, *running, "--leave-out", "9", fails=True)
    run("import", path, *running, "--leave-out", "4")
    path = file("Game,Total\n1,113\n2,144")
    assert "Row 3 has 144 where game 2 of “Attic” has 141" in run("import", path)
    assert totals(run) == {"Attic": [113, 141]}
    run("import", path, "--correct")
    assert totals(run) == {"Attic": [113, 144]}


def test_a_tie_that_may_be_a_copy_is_named_and_added_on_request(run, file):
    path = file("Total\n113")
    run("import", path)
    assert "1 game is already in “Attic”" in run("import", path)
    assert totals(run) == {"Attic": [113]}
    run("import", path, "--tie-as-new")
    assert totals(run) == {"Attic": [113, 113]}


def test_a_tie_that_may_be_new_is_named_and_skipped_on_request(run, file):
    run("import", file("Total\n113\n141"))
    path = file("Total\n141")
    assert "--tie-as-same (The same game)" in run("import", path, "--dry-run", fails=True)
    run("import", path, "--tie-as-same")
    assert totals(run) == {"Attic": [113, 141]}


def test_an_export_has_commas_unless_semicolons_are_asked_for(run, tmp_path):
    for flags, start in (((), "group,game,"), (("--semicolons",), "group;game;")):
        run("export", tmp_path / "out.csv", *flags)
        assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith(start)


def test_update_joins_two_copies_and_the_default_still_keeps_both(run, file, tmp_path):
    other, backup = {"data_dir": tmp_path / "other"}, tmp_path / "Attic.sqlite"
    run("import", file("date,total\n2026-03-01,113"))
    run("export", backup)
    run("import", backup, **other)
    run("import", file("date,total\n2026-03-08,150"))
    assert "is older, so nothing changes" in run("import", backup, "--update")
    run("import", file("date,total\n2026-03-05,96"), **other)
    run("export", backup, **other)
    assert "Attic: updated, 1 new game" in run("import", backup, "--update", "--dry-run")
    assert totals(run) == {"Attic": [113, 150]}
    run("import", backup, "--update")
    assert totals(run) == {"Attic": [113, 96, 150]}
    run("import", backup)
    assert totals(run) == {"Attic": [113, 96, 150], "Attic (2)": [113, 96]}


def test_update_refuses_a_conflict_by_name(run, file, tmp_path):
    other, backup = {"data_dir": tmp_path / "other"}, tmp_path / "Attic.sqlite"
    run("import", file("game,total\n1,113"))
    run("export", backup)
    run("import", backup, **other)
    run("import", file("game,total\n1,115"), "--correct")
    run("import", file("game,total\n1,118"), "--correct", **other)
    run("export", backup, **other)
    assert "game 1 was edited in both copies" in run("import", backup, "--update", fails=True)
    assert totals(run) == {"Attic": [115]}


def test_a_link_is_imported_from_a_file(run, file):
    run("import", file(f"https://example.org/{campaign_link.write(campaign(113))}\n", "link.txt"))
    assert totals(run) == {"Crew": [113]}
