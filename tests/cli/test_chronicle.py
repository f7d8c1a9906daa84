"""`export FILE.html`."""

import asyncio
import subprocess
import sys
from datetime import date

import pytest

from companion.logbook import preferences
from companion.logbook.safekeeping import backups
from companion.storage import photos
from tests.chronicles import parsed
from tests.examples import campaign, game
from tests.fixtures.pictures import photo


@pytest.fixture
def path(book, tmp_path):
    """Where to write the chronicle of three groups, of which one has no games."""
    old = campaign(game(100, played_on=date(2025, 5, 1), photo=photo().name), name="Old")
    new = campaign(game(120, played_on=date(2026, 5, 1)), name="New")
    for one in (old, new, campaign(name="Idle")):
        asyncio.run(book.commit((None, one), new_photos=[photo()]))
    return tmp_path / "book.html"


def groups_in(path):
    return sorted(title.text for title in parsed(path.read_bytes()).iter("h1"))


@pytest.mark.parametrize(
    ("flags", "groups"),
    [((), ["New", "Old"]), (("--year", 2025), ["Old"]), (("--group", "new"), ["New"])],
)
def test_it_holds_and_names_the_groups_with_games(run, book, path, flags, groups):
    said = run("export", path := path.with_suffix(".HTM"), *flags)
    assert groups_in(path) == groups == [n for n in ("Idle", "New", "Old") if f"“{n}”" in said]
    assert backups.backup_state(book) == backups.BackupState(None, 2)


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.html", ("--group", "Nobody"), "no group called “Nobody”"),
        ("a.html", ("--year", 0), "No group has games in 0."),
        ("a.html", ("--year", 2026, "--group", "Old"), "“Old” has no games in 2026."),
        ("a.html", ("--language", "xx"), "invalid choice"),
        ("a.csv", ("--year", 2026), "are for a chronicle"),
        ("a.sqlite", ("--language", "de"), "are for a chronicle"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, path, name, flags, cause):
    assert cause in run("export", path.with_name(name), *flags, fails=True)
    assert not path.with_name(name).exists()


def test_only_its_own_file_is_replaced_and_not_by_one_without_games(run, path):
    path.write_text("<!DOCTYPE html><p>Our holiday")
    assert "is not a chronicle" in run("export", path, fails=True)
    run("export", path, "--force")
    run("export", path, "--group", "Old")
    assert "left as it is" in run("export", path, "--group", "Idle", fails=True)
    assert groups_in(path) == ["Old"]
    assert "but “Idle” has no games" in run("export", path, "--group", "Idle", "--force")


def test_a_lost_photo_is_named_and_the_chronicle_that_has_it_stays(run, host, path):
    run("export", path)
    photos.path_of(host.database_path, photo().name).unlink()
    assert "holds photos that the data folder has lost" in run("export", path, fails=True)
    assert "lost or damaged" in run("export", path, "--force")
    assert "lost or damaged" in run("export", path)


def test_the_language_is_the_flags_then_the_apps_then_the_systems(run, book, path, monkeypatch):
    def language(*flags):
        run("export", path, *flags)
        return parsed(path.read_bytes()).get("lang")

    monkeypatch.setenv("LANGUAGE", "ja_JP")
    assert language() == "en"
    monkeypatch.setenv("LANGUAGE", "ja:nl_BE")
    assert language() == "nl"
    asyncio.run(preferences.save(book, preferences.Preferences("fr")))
    assert (language(), language("--language", "pl")) == ("fr", "pl")


def test_import_says_that_a_chronicle_is_no_backup(run, path):
    run("export", path)
    assert "This is a chronicle" in run("import", path, fails=True)


def test_the_other_commands_do_not_wait_for_flet():
    check = "import sys, companion.cli; sys.exit('flet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
