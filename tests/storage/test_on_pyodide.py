"""The offline app's own Python and SQLite read what a computer wrote, and the other way round."""

import asyncio
import csv
import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import sync_playwright

from companion.hosts.browser.later_modules import module_of
from companion.hosts.web_build.archives import app_archive
from companion.logbook.safekeeping import backups, restoring
from tests.browser.phone import launch_options
from tests.fixtures.campaigns import FIXTURES, stored, varied_campaign
from tests.fixtures.revisions import filled_database
from tests.fixtures.workbooks import typed, workbook

ON_THE_PHONE = """
import importlib, json
from pathlib import Path
import flet
for name in MODULES:
    importlib.import_module(name)
for name in CONTROLS:
    getattr(flet, name)
import openpyxl, segno
assert openpyxl.DEFUSEDXML and segno.make("Hello").svg_inline()
from companion.importing.choices import Choices
from companion.logbook.host import Host
from companion.logbook import importing
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, earlier_versions, restoring

book = await open_logbook(Host(Path("/data")))
backup = importing.read_file("backup", Path("/backup").read_bytes())
await restoring.apply(book, restoring.preview(book, backup))
found = {"backup": backups.make_backup(book).data.hex()}
found["csv"] = backups.make_spreadsheet(book).data.hex()
for name in ("family.csv", "family.xlsx", "bgstats.json", "plays.xml"):
    file = importing.read_file(name, Path(f"/{name}").read_bytes())
    plan = importing.preview(book, file, Choices())
    games = (play for play in plan.source.plays if not play.skipped and play.edition.key == "base")
    found[name] = sorted(play.game.total for play in games)
mac = importing.read_file("mac.csv", "Spieler;Punkte\\rJürgen;113".encode("mac-roman"))
found["from a Mac"] = importing.preview(book, mac, Choices()).source.plays[0].game.players
newest = earlier_versions.list_versions(book.host)[0]
found["in earlier version"] = len(earlier_versions.read_version(newest).campaigns)
Path("/old").mkdir()
Path("/released").rename("/old/companion.sqlite")
found["upgraded"] = len((await open_logbook(Host(Path("/old")))).groups())
json.dumps(found)
"""
RUN = """async ([names, code]) => {
    const { findLater, startPython } = await import("/runtime.js");
    const roles = ["stdlib", "packages", "app"];
    const packs = roles.map((role) => [role, { file: `${role}.pack` }]);
    const python = await startPython(Object.fromEntries(packs));
    await findLater(python)();
    python.registerJsModule("flet_js", {});
    for (const name of names) {
        const response = await fetch(name);
        python.FS.writeFile(`/${name}`, new Uint8Array(await response.arrayBuffer()));
    }
    return await python.runPythonAsync(code);
}"""


def everything_used():
    """All of the app's modules, and every name that they take from Flet."""
    with ZipFile(BytesIO(app_archive())) as app:
        files = [n for n in app.namelist() if n.startswith("companion/") and n.endswith(".py")]
        source = "".join(app.read(name).decode() for name in files)
    controls = sorted(set(re.findall(r"\bft\.(\w+)", source)))
    return f"MODULES = {[*map(module_of, files)]}\nCONTROLS = {controls}"


def run_on_pyodide(site, files):
    """The site is answered from its folder, so nothing goes over a network."""
    beside = {**files, "blank.html": b"<!doctype html>"}

    def answer(route):
        name = route.request.url.split("/", 3)[3]
        route.fulfill(**{"body": beside[name]} if name in beside else {"path": site / name})

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        page.route("**", answer)
        page.goto("http://localhost/blank.html")
        return json.loads(page.evaluate(RUN, [[*files], everything_used() + ON_THE_PHONE]))


@pytest.mark.browser
@pytest.mark.parametrize(
    "built", ["site", pytest.param("source_site", marks=pytest.mark.exhaustive)]
)
def test_the_built_files_run_all_imports_a_backup_and_an_upgrade(book, tmp_path, request, built):
    filled_database("0001", tmp_path / "released")
    asyncio.run(book.commit(*((None, varied_campaign(seed)) for seed in range(3))))
    files = {n: (FIXTURES / n).read_bytes() for n in ("family.csv", "bgstats.json", "plays.xml")}
    rows = csv.reader(files["family.csv"].decode().splitlines())
    files["family.csv"] = files["family.csv"].decode().encode("cp1252")
    files |= {"family.xlsx": workbook(Games=typed(rows)), "backup": backups.make_backup(book).data}
    files["released"] = (tmp_path / "released").read_bytes()
    found = run_on_pyodide(request.getfixturevalue(built), files)
    assert list(restoring.read_backup(bytes.fromhex(found.pop("backup"))).campaigns) == stored(book)
    assert bytes.fromhex(found.pop("csv")) == backups.make_spreadsheet(book).data
    assert found == {
        "family.csv": [88, 113, 146, 171],
        "family.xlsx": [88, 113, 146, 171],
        "bgstats.json": [77, 108, 142],
        "plays.xml": [61, 104, 118, 152],
        "from a Mac": ["Jürgen"],
        "in earlier version": 3,
        "upgraded": 3,
    }
