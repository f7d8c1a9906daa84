"""Commands that run at once on one data folder."""

import asyncio
import os
import subprocess
import sys

import pytest

from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import recovery
from companion.storage import schema
from companion.storage.safe_files import temporary_in_data_folder
from tests.fixtures.campaigns import campaign_of, totals

pytestmark = pytest.mark.migrates


def test_two_writers_of_one_file_leave_each_other_alone(tmp_path):
    with temporary_in_data_folder(tmp_path / "a.sqlite") as one:
        one.write_bytes(b"in hand")
        with temporary_in_data_folder(tmp_path / "a.sqlite") as other:
            assert other != one
        assert one.read_bytes() == b"in hand"


def test_a_part_that_a_kill_left_goes_once_it_is_old(tmp_path):
    (abandoned := tmp_path / "a.sqlite.part").write_bytes(b"half")
    os.utime(abandoned, (0, 0))
    with temporary_in_data_folder(tmp_path / "b.sqlite"):
        assert not abandoned.exists()


async def test_a_second_first_start_keeps_what_the_first_has_stored(book, host):
    await book.commit((None, campaign_of("Attic", 88)))
    schema.create(host.database_path)
    assert totals(book) == {"Attic": [88]}


def test_imports_that_start_together_on_a_new_folder_all_arrive(host, tmp_path):
    names, runs = "ABCD", []
    for total, name in enumerate(names, 113):
        (file := tmp_path / f"{name}.csv").write_text(f"total\n{total}\n")
        command = [sys.executable, "-m", "companion", "import", file, "--data-dir", host.data_dir]
        runs.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE))
    assert [run.communicate()[1] for run in runs] == [b""] * len(names)
    assert totals(asyncio.run(open_logbook(host))) == {n: [t] for t, n in enumerate(names, 113)}
    host.database_path.unlink()
    assert len(recovery.plan_rescue(host).groups) == len(names)
