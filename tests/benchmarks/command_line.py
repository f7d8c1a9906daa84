"""How the command line's imports grow with their files."""

import io
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from datetime import date, timedelta

from companion import cli
from tests.benchmarks.figures import compared
from tests.browser.offline.games import database_of
from tests.examples import campaign


def _import_times(runs, files):
    """By the files' keys. Each run has an empty data folder."""
    times = defaultdict(list)
    for run in range(runs + 1):
        for key, (file, expected) in files.items():
            words = ["import", str(file), "--data-dir", f"{file}-{run}"]
            # Playwright has this thread's event loop.
            with redirect_stdout(io.StringIO()) as said, ThreadPoolExecutor() as thread:
                began = time.perf_counter()
                thread.submit(cli.main, words).result()
                times[key].append(1000 * (time.perf_counter() - began))
            assert expected in said.getvalue().replace(",", ""), said.getvalue()[:500]
    # The first run pays for Python's imports.
    return {key: taken[1:] for key, taken in times.items()}


def importing(bench, runs):
    files = {}
    for games in (500, 5000):
        (file := bench.folder / f"{games}.csv").write_text(_spreadsheet(games), "utf-8")
        files[games] = file, f"{games} games added"
    times = _import_times(runs, files)
    yield compared("Importing 5,000 games, against 500", times[5000], times[500], "ms")


def groups(bench, runs):
    files = {}
    for size in (1000, 4000):
        crews = [campaign(113, name=f"Group {number}") for number in range(size)]
        (file := bench.folder / f"groups-{size}.sqlite").write_bytes(database_of(*crews))
        files["backup", size] = file, f"Group {size - 1} (1 game): added"
    for size, many in ((5000, 5000), (20_000, 20_000), (20_000, 1)):
        rows = (
            f"Group {n % many},{date(2012, 1, 1) + timedelta(n)},{100 + n % 90}"
            for n in range(size)
        )
        (file := bench.folder / f"groups-{size}-{many}.csv").write_text(
            "\n".join(("group,date,total", *rows))
        )
        files["sheet", many] = file, f"Group {many - 1} (new group)"
    times = _import_times(runs, files)
    for measure, ours, theirs in (
        ("Restoring 4,000 groups, against 1,000", ("backup", 4000), ("backup", 1000)),
        (
            "Importing 20,000 one-game groups, against 5,000",
            ("sheet", 20_000),
            ("sheet", 5000),
        ),
        ("… against 20,000 games in one group", ("sheet", 20_000), ("sheet", 1)),
    ):
        yield compared(measure, times[ours], times[theirs], "ms")


def _spreadsheet(games):
    rows = ["date,players,forest,grain,village,rail,river,longest_rail,longest_river"]
    for number in range(games):
        day = date(2012, 1, 1) + timedelta(days=number)
        rows.append(f"{day},Ana;Ben,4+5+6,5+6,4+6,5,4+5,{number % 17},{number % 13}")
    return "\n".join(rows)
