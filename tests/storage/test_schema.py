import compileall
import json
import subprocess
import sys
from dataclasses import replace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from companion import bundled
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.earlier_versions import Occasion, list_versions
from companion.logbook.status import status
from companion.messages import Refusal
from companion.storage import schema, tables
from tests.fixtures.campaigns import FIXTURES, query, stored, unfilled_columns
from tests.fixtures.revisions import REBUILD, add_revision, filled_database

pytestmark = pytest.mark.migrates


def row_counts(path):
    names = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: query(path, f'SELECT count(*) FROM "{name}"')[0][0] for (name,) in names}


def columns_of(path):
    return {
        table: ", ".join(f'"{row[1]}"' for row in query(path, f'PRAGMA table_info("{table}")'))
        # Photos move to their folder, which test_photos.py checks.
        # What checkpoints become, test_checkpoints.py checks.
        for table in row_counts(path).keys() - {"alembic_version", "photos", "checkpoints"}
    }


def rows(path, columns):
    return {t: set(query(path, f'SELECT {names} FROM "{t}"')) for t, names in columns.items()}


def test_the_tables_equal_what_the_migrations_build(book):
    with book.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_every_constraint_is_named_by_the_convention(book):
    with book.database.reading() as connection:
        built = sa.inspect(connection)
        for table in tables.metadata.sorted_tables:
            found = [built.get_pk_constraint(table.name), *built.get_foreign_keys(table.name)]
            assert {one["name"] for one in found} == {one.name for one in table.constraints}


@pytest.mark.parametrize("revision", schema.revisions())
def test_every_revision_has_a_fixture_with_every_table_filled(revision, host):
    filled_database(revision, host.database_path)
    assert schema.inspect(host.database_path) == revision
    assert all(row_counts(host.database_path).values())


def test_the_newest_fixture_has_every_column_filled(host):
    filled_database(schema.revisions()[-1], host.database_path)
    assert unfilled_columns(host.database_path) == []


@pytest.mark.parametrize("one_more", [False, True], ids=["to head", "past a table rebuild"])
@pytest.mark.parametrize("revision", schema.revisions())
async def test_a_filled_database_upgrades_with_equal_rows_and_totals(
    revision, one_more, host, monkeypatch, tmp_path
):
    path = host.database_path
    filled_database(revision, path)
    columns = columns_of(path)
    before = rows(path, columns)
    if one_more:
        add_revision(monkeypatch, tmp_path)
    book = await open_logbook(host)
    assert schema.inspect(path) == schema.revisions()[-1]
    assert rows(path, columns) == before
    expected = json.loads((FIXTURES / "schema" / f"{revision}.json").read_text("utf-8"))
    found = {campaign["name"]: campaign for campaign in status(book)["campaigns"]}
    assert found.keys() == expected.keys()
    for name, campaign in found.items():
        campaign["totals"] = [game["total"] for game in campaign["games"]]
        assert {key: campaign[key] for key in expected[name]} == expected[name]


async def test_an_upgrade_is_preceded_by_a_snapshot_of_the_old_revision(
    host, monkeypatch, tmp_path
):
    old = schema.revisions()[-1]
    filled_database(old, host.database_path)
    add_revision(monkeypatch, tmp_path)
    await open_logbook(host)
    (version,) = list_versions(host)
    assert (version.occasion, schema.inspect(version.path)) == (Occasion.UPGRADE, old)


async def test_no_upgrade_goes_ahead_without_its_snapshot(host, monkeypatch, tmp_path):
    filled_database("0001", host.database_path)
    before = host.database_path.read_bytes()
    (host.data_dir / "snapshots").write_text("in the way")
    add_revision(monkeypatch, tmp_path)
    with pytest.raises(Refusal, match="safety copy"):
        await open_logbook(host)
    assert host.database_path.read_bytes() == before


async def test_an_older_backup_is_upgraded_as_it_is_restored(host, monkeypatch, tmp_path):
    filled_database("0001", host.database_path)
    backup = host.database_path.read_bytes()
    add_revision(monkeypatch, tmp_path)
    other = await open_logbook(replace(host, data_dir=tmp_path / "other"))
    await restoring.apply(other, restoring.preview(other, restoring.read_backup(backup)))
    assert len(stored(other)) == 3
    assert stored(other) == stored(await open_logbook(host))


@pytest.mark.parametrize(
    "fault",
    ["op.execute('SELECT * FROM nowhere')", "op.execute('DELETE FROM campaigns')", "1 / 0"],
    ids=["fails after changing a table", "orphans rows", "has a bug"],
)
async def test_a_faulty_upgrade_changes_nothing(fault, host, monkeypatch, tmp_path):
    filled_database("0001", host.database_path)
    before = host.database_path.read_bytes()
    add_revision(monkeypatch, tmp_path, f"{REBUILD}    {fault}\n")
    with pytest.raises(Refusal, match="could not be upgraded"):
        await open_logbook(host)
    assert host.database_path.read_bytes() == before


async def test_migrations_shipped_as_bytecode_build_the_database(host, monkeypatch, tmp_path):
    head = add_revision(monkeypatch, tmp_path)
    compileall.compile_dir(bundled.MIGRATIONS, legacy=True, quiet=1)
    for source in bundled.MIGRATIONS.rglob("*.py"):
        source.unlink()
    await open_logbook(host)
    assert schema.inspect(host.database_path) == head


async def test_finding_no_migrations_is_not_a_success(host, monkeypatch, tmp_path):
    add_revision(monkeypatch, tmp_path)
    for revision in (bundled.MIGRATIONS / "versions").glob("*.py"):
        revision.unlink()
    with pytest.raises(Refusal):
        await open_logbook(host)
    assert list(host.data_dir.iterdir()) == []


def test_every_connection_has_the_safe_settings(book):
    with book.database.reading() as connection:
        pragmas = ("foreign_keys", "journal_mode", "synchronous", "fullfsync")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == [1, "delete", 3, 1]


def test_a_start_loads_neither_alembic_nor_a_reader_and_a_csv_loads_only_its_own(book):
    script = f"""
import sys
from companion.cli import main
for command in (["status"], ["import", {str(FIXTURES / "family.csv")!r}]):
    main([*command, "--data-dir", {str(book.host.data_dir)!r}])
    print(*sys.modules, file=sys.stderr)
"""
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, cwd=FIXTURES.parents[1]
    )
    started, imported = (set(line.split()) for line in run.stderr.decode().splitlines())
    kinds = ("delimited", "xlsx", "bgg", "bgstats")
    readers = {f"companion.importing.readers.{kind}" for kind in kinds}
    heavy = readers | {"alembic", "sqlalchemy.orm", "openpyxl", "defusedxml", "flet"}
    assert started & heavy == set()
    assert imported & heavy == {"companion.importing.readers.delimited"}
