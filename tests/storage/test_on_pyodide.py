"""The offline app's own Python and SQLite read what a computer wrote, and the other way round."""

import asyncio
import csv
import json

import pytest
from playwright.sync_api import sync_playwright

from companion.cli import main
from companion.logbook import backups, restoring
from tests.browser.phone import launch_options
from tests.fixtures.campaigns import FIXTURES, stored, varied_campaign
from tests.fixtures.workbooks import typed, workbook

ON_THE_PHONE = """
import json, sys, zipfile
from pathlib import Path
zipfile.ZipFile("/app.zip").extractall("/app")
sys.path += ["/app", "/packages.zip"]
from companion.logbook import backups, importing, restoring, snapshots
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook

book = await open_logbook(Host(Path("/data")))
backup = importing.read_file("backup", Path("/backup").read_bytes())
await restoring.apply(book, restoring.preview(book, backup))
found = {"backup": backups.make_backup(book).data.hex()}
found["csv"] = backups.make_spreadsheet(book).data.hex()
for name in ("family.csv", "family.xlsx", "bgstats.json", "plays.xml"):
    file = importing.read_file(name, Path(f"/{name}").read_bytes())
    found[name] = [play.game.total for play in file.source.plays]
newest = snapshots.list_snapshots(book.host)[0]
found["in snapshot"] = len(snapshots.read_snapshot(newest).campaigns)
json.dumps(found)
"""
RUN = """async ([names, code]) => {
    const python = await (await import("/pyodide/pyodide.mjs")).loadPyodide();
    for (const name of names) {
        const response = await fetch(name);
        python.FS.writeFile(`/${name}`, new Uint8Array(await response.arrayBuffer()));
    }
    return await python.runPythonAsync(code);
}"""


def run_on_pyodide(site, files):
    """The site is answered from its folder, so nothing goes over a network."""
    for name, data in {**files, "blank.html": b""}.items():
        (site / name).write_bytes(data)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        page.route("**", lambda r: r.fulfill(path=site / r.request.url.split("/", 3)[3]))
        page.goto("http://localhost/blank.html")
        return json.loads(page.evaluate(RUN, [[*files, "app.zip", "packages.zip"], ON_THE_PHONE]))


@pytest.mark.slow
def test_a_backup_comes_back_identical_and_every_reader_runs(book, tmp_path):
    asyncio.run(book.commit(*((None, varied_campaign(seed)) for seed in range(3))))
    files = {n: (FIXTURES / n).read_bytes() for n in ("family.csv", "bgstats.json", "plays.xml")}
    rows = csv.reader(files["family.csv"].decode().splitlines())
    files["family.csv"] = files["family.csv"].decode().encode("cp1252")
    files |= {"family.xlsx": workbook(Games=typed(rows)), "backup": backups.make_backup(book).data}
    assert main(["build-web", str(tmp_path / "site")]) == 0
    found = run_on_pyodide(tmp_path / "site", files)
    assert list(restoring.read_backup(bytes.fromhex(found.pop("backup"))).campaigns) == stored(book)
    assert bytes.fromhex(found.pop("csv")) == backups.make_spreadsheet(book).data
    assert found == {
        "family.csv": [113, 146, 171, 88],
        "family.xlsx": [113, 146, 171, 88],
        "bgstats.json": [108, 77, 142],
        "plays.xml": [104, 118, 152, 61],
        "in snapshot": 3,
    }
