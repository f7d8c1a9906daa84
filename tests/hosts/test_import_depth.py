"""Each nested import takes more of a worker's stack, of which Safari gives only 512 kB.

test_engines.py starts the app in WebKit with less than that. This covers what is imported later.
"""

import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from companion.hosts.browser.later_modules import module_of
from companion.hosts.web_build.archives import app_archive

START = "companion.hosts.browser.app"
# Prints the longest chain of imports that each module sets off once the first is loaded.
MEASURE = """
import importlib, json, sys, traceback

class Watcher:
    def find_spec(self, *_):
        frames = [frame for frame, _ in traceback.walk_stack(None)][:-1]
        seen.append([f.f_globals["__name__"] for f in frames if f.f_code.co_name == "<module>"])

sys.meta_path.insert(0, Watcher())
chains, started = {}, None
for name in sys.argv[1:]:
    seen = [[]]
    importlib.import_module(name)
    chains[name] = max(seen, key=len)[::-1]
    started = started or set(sys.modules)
    for later in set(sys.modules) - started:
        parent, _, child = later.rpartition(".")
        if parent in started:
            vars(sys.modules[parent]).pop(child, None)
        del sys.modules[later]
print(json.dumps(chains))
"""


@pytest.mark.slow
def test_no_screen_or_reader_nests_its_imports_as_deep_as_the_start():
    with ZipFile(BytesIO(app_archive())) as app:
        files = [n for n in app.namelist() if n.startswith("companion/") and n.endswith(".py")]
    modules = set(map(module_of, files))
    command = [sys.executable, "-c", MEASURE, START, *sorted(modules - {START})]
    chains = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    at_start = chains.pop(START)
    assert "openpyxl" in chains["companion.importing.readers.xlsx"]
    assert [chain for chain in chains.values() if len(chain) >= len(at_start)] == []
