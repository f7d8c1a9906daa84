"""Which files the command line writes, replaces and creates."""

import asyncio

import pytest

from companion import __version__
from companion.cli import exporting, main
from companion.logbook.groups import create_group
from companion.logbook.memories import set_photo
from companion.logbook.opening import open_logbook
from tests.commands import campaigns, totals
from tests.examples import campaign
from tests.fixtures.campaigns import FIXTURES, folder_contents, run_sql
from tests.fixtures.pictures import photo
from tests.released.frozen import RELEASES

FAMILY = FIXTURES / "family.csv"
each_kind = pytest.mark.parametrize("name", ["out.csv", "out.sqlite"])


@pytest.fixture
def family(run):
    run("import", FAMILY)
    return totals(run)


def held(run, path):
    run("import", path, data_dir=(other := path.with_name("check")))
    return totals(run, data_dir=other)


def stays(run, path, *flags, **where):
    """Returns the refusal."""
    before = path.read_bytes()
    refusal = run("export", path, *flags, fails=True, **where)
    assert path.read_bytes() == before
    return refusal


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("thesis", b"Chapter 1"),
        ("family.csv", FAMILY.read_bytes()),
        ("own column.csv", b"group,game,date,players,forest,total,counts,notes,weather\r\n"),
        ("cut.sqlite", b"SQLite format 3\0"),
    ],
)
def test_another_file_is_replaced_only_by_force(run, family, tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    assert "--force" in stays(run, path)
    run("export", path, "--force")
    assert held(run, path) == family


def test_another_programs_database_stays(run, family, tmp_path):
    run_sql(path := tmp_path / "recipes.sqlite", "CREATE TABLE recipes (name)")
    assert "is not a backup" in stays(run, path)


def test_another_folders_data_file_and_its_copies_stay(run, family, tmp_path):
    run("import", FAMILY, data_dir=tmp_path / "other")
    for path in folder_contents(tmp_path / "other"):
        assert "is not a backup" in stays(run, path)
    run("export", tmp_path / "all.sqlite")
    run("import", tmp_path / "all.sqlite", data_dir=tmp_path / "restored")
    run_sql(path := tmp_path / "restored" / "companion.sqlite", "DELETE FROM settings")
    assert "is not a backup" in stays(run, path)


def test_a_spreadsheet_does_not_replace_a_backup(run, family, tmp_path):
    run("export", backup := tmp_path / "all.sqlite")
    assert "is not a spreadsheet" in stays(run, backup.rename(tmp_path / "all.csv"))


@each_kind
@pytest.mark.parametrize("flags", [(), ("--semicolons",)])
def test_its_own_file_or_an_empty_one_is_replaced(run, family, file, tmp_path, name, flags):
    (path := tmp_path / name).touch()
    run("export", path, *flags)
    run("import", file("total\n120"))
    run("export", path)
    assert held(run, path) == {**family, "Attic": [88, 120]}


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_files_of_every_release_are_its_own(run, family, release, tmp_path):
    for name in ("backup.sqlite", "games.csv"):
        assert "Wrote" in run("export", release.unpack("exports", tmp_path) / name)


@each_kind
def test_a_mistyped_folder_replaces_nothing_and_is_not_created(run, family, tmp_path, name):
    run("export", path := tmp_path / name)
    typo = tmp_path / "dtaa"
    assert f"{typo} has no games" in stays(run, path, data_dir=typo)
    assert f"but {typo} has no games" in run("export", path, "--force", data_dir=typo)
    assert not typo.exists()


@each_kind
def test_a_group_without_games_replaces_nothing(run, family, host, tmp_path, name):
    run("export", path := tmp_path / name)
    asyncio.run(create_group(asyncio.run(open_logbook(host)), "New"))
    assert "“New” has no games" in stays(run, path, "--group", "new")


def test_a_backup_without_games_is_renewed_but_keeps_its_groups(run, book, tmp_path):
    asyncio.run(create_group(book, "New"))
    for _ in range(2):
        run("export", path := tmp_path / "all.sqlite")
    assert "has no games" in stays(run, path, data_dir=tmp_path / "dtaa")


def test_a_backup_with_the_last_copy_of_a_photo_stays(run, book, host, tmp_path):
    asyncio.run(book.commit((None, crew := campaign(113))))
    asyncio.run(set_photo(book, crew, crew.games[0].id, photo()))
    run("export", path := tmp_path / "all.sqlite")
    next(host.data_dir.glob("photos/*")).unlink()
    assert "Import it first" in stays(run, path)
    for _ in range(2):
        assert "lacks the photo of game 1" in run("export", tmp_path / "other.sqlite")
    run("import", path)
    assert run("export", path) == f"Wrote {path}.\n"


@pytest.mark.parametrize("name", ["a.xlsx", "a.XLS", "a.ods", "a.tsv", "a.json", "a.txt", "a.zip"])
def test_an_ending_of_another_format_is_refused_even_by_force(run, family, tmp_path, name):
    refusal = run("export", tmp_path / name, "--force", fails=True)
    assert ".csv" in refusal and ".sqlite" in refusal
    assert not (tmp_path / name).exists()


def test_a_backup_may_be_named_as_android_names_it(run, family, tmp_path):
    run("export", path := tmp_path / "all.sqlite.txt")
    assert held(run, path) == family


def test_force_spares_the_data_file(run, family, host):
    assert "cannot be overwritten" in stays(run, host.database_path, "--force")


def test_a_file_that_the_disk_garbles_replaces_nothing(run, family, tmp_path, monkeypatch):
    run("export", path := tmp_path / "all.sqlite")
    monkeypatch.setattr(exporting, "write_synced", lambda to, data: to.write_bytes(data[:-1]))
    assert "was not saved" in stays(run, path)
    assert list(tmp_path.glob("*.part")) == []


@pytest.mark.parametrize("exists", [False, True])
def test_commands_that_only_read_create_nothing(run, host, tmp_path, exists):
    if exists:
        host.data_dir.mkdir()
    assert campaigns(run) == []
    assert "3 games added" in run("import", FAMILY, "--dry-run")
    run("export", backup := tmp_path / "empty.sqlite")
    run("import", backup, "--dry-run")
    assert set(tmp_path.rglob("*")) == {backup, *[host.data_dir] * exists}


def test_a_missing_data_file_is_not_taken_for_an_unused_folder(run, family, host):
    host.database_path.unlink()
    assert "is missing" in run("status", fails=True)


@pytest.mark.parametrize("words", [["--version"], ["status", "--version"]])
def test_version(words, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(words)
    assert capsys.readouterr().out == f"dorfromantik-companion {__version__}\n"
