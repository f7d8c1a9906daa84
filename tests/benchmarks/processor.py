"""The CPU time that Pyodide takes to open the screens, in Node.js and without a browser."""

import json
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from companion.hosts.browser.flet_patches import PATCHES
from companion.hosts.client.files import flet_file
from companion.hosts.web_build.archives import app_archive, packages_archive
from companion.hosts.web_build.python import find_node
from tests.benchmarks.bench import played_group
from tests.browser.offline.games import database_of
from tests.hosts.checkout import ROOT

_PYODIDE = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)


def processor_times(folder, runs):
    """Milliseconds for each tour: with all patches, and by name without each and without any."""
    if not (node := find_node()):
        raise SystemExit("Measuring the patches on Flet needs Node.js.")
    _lay_out(folder := folder / "processor")
    variants = {"nothing": [], **{name: [name] for name in PATCHES}, "them all": [*PATCHES]}
    command = [node, "processor.mjs", json.dumps(variants), str(runs)]
    times = json.loads(subprocess.check_output(command, cwd=folder))
    return times.pop("nothing"), times


def _lay_out(folder):
    (folder / "pyodide").mkdir(parents=True)
    for name in _PYODIDE:
        (folder / "pyodide" / name).write_bytes(flet_file(f"pyodide/{name}"))
    shutil.copy(Path(__file__).with_name("processor.mjs"), folder)
    app = folder / "app"
    for archive in (app_archive(), packages_archive()):
        ZipFile(BytesIO(archive)).extractall(app)
    for name in ("tests/ui/screen.py", "tests/benchmarks/tour.py"):
        (app / name).parent.mkdir(parents=True)
        shutil.copy(ROOT / name, app / name)
    groups = (played_group(number, 30) for number in reversed(range(5)))
    (app / "games.sqlite").write_bytes(database_of(*groups))
