import gzip
import json
import re
import subprocess
import sys
import zipfile

import pytest

from companion.hosts.browser.bytecode import compile_archive
from companion.hosts.client.files import RENDERERS
from companion.hosts.web_build import RECORD, build_web
from companion.hosts.web_build.site import integrity, site_files
from companion.messages import Refusal
from tests.hosts.checkout import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_web(folder, "games/dorf")
    return folder


def kept_offline(site, renderer):
    first_line = (site / "service-worker.js").read_text("utf-8").partition("\n")[0]
    build = json.loads(re.fullmatch(r"const build = (.*);", first_line)[1])
    return build["files"] | build["renderers"][renderer]


def test_the_app_has_its_own_name_and_icons_under_its_base_path(site):
    manifest = json.loads((site / "manifest.json").read_text("utf-8"))
    assert manifest["name"] == "Dorfromantik Companion"
    assert manifest["start_url"] == manifest["scope"] == "/games/dorf/"
    assert [(site / icon["src"]).is_file() for icon in manifest["icons"]] == [True] * 3
    assert '<base href="/games/dorf/">' in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize("renderer", RENDERERS)
def test_a_first_download_is_complete_and_at_most_16_mb(site, renderer):
    hashes = kept_offline(site, renderer)
    contents = {name: (site / name).read_bytes() for name in hashes}
    assert {name: integrity(content) for name, content in contents.items()} == hashes
    assert sum(len(gzip.compress(content, 6)) for content in contents.values()) <= 16_000_000


def test_the_same_source_gives_the_same_build(site):
    worker = site_files("/games/dorf/")["service-worker.js"]
    assert worker == (site / "service-worker.js").read_bytes()


def test_the_archives_hold_all_that_the_app_imports_as_source_and_as_bytecode(site, tmp_path):
    compile_archive(str(site / "app.zip"), str(tmp_path / "app.zip"))
    with zipfile.ZipFile(tmp_path / "app.zip") as archive:
        archive.extractall(tmp_path / "app")
    assert not list(tmp_path.rglob("*.py"))
    script = """
import asyncio, importlib, pathlib, sys
sys.path += ["app", sys.argv[1]]
for file in pathlib.Path("app/companion").rglob("*.pyc"):
    importlib.import_module(".".join(file.with_suffix("").parts[1:]).removesuffix(".__init__"))
import openpyxl
assert openpyxl.DEFUSEDXML
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
print(asyncio.run(open_logbook(Host(pathlib.Path("data")))).groups())
"""
    alone = [sys.executable, "-I", "-S", "-c", script, str(site / "packages.zip")]
    done = subprocess.run(alone, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")


def test_a_start_with_the_kept_dataclass_methods_compiles_none_for_the_controls(site, tmp_path):
    def run(script):
        start = "from companion.hosts.browser import methods as m; import sys; "
        command = [sys.executable, "-c", start + script, site / "app.zip", tmp_path / "kept.zip"]
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout

    run("m.add_methods(*sys.argv[1:])")
    with zipfile.ZipFile(tmp_path / "kept.zip") as archive:
        archive.extractall(tmp_path)
    count = "import flet; n = len(m._compiled); flet.Text('a'); print(len(m._compiled) - n)"
    assert int(run(f"m.reuse_methods({str(site)!r}); {count}")) > 10
    assert int(run(f"m.reuse_methods({str(tmp_path)!r}); {count}")) == 0


def test_a_new_build_removes_only_what_the_last_one_wrote(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    for file in (out / "old.js", out / "CNAME", tmp_path / "beside"):
        file.write_text("mine")
    (out / RECORD).write_text(json.dumps(["old.js", "../beside"]))
    build_web(out)
    assert not (out / "old.js").exists()
    assert (out / "CNAME").read_text() == (tmp_path / "beside").read_text() == "mine"


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Refusal, match="holds other files"):
        build_web(tmp_path)
    with pytest.raises(Refusal, match="cannot be used"):
        build_web(tmp_path / "index.html")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("base", ["https://me.example/app/", "/a b/", "/../", '/"><b>/'])
def test_a_base_url_that_is_no_plain_path_is_refused(tmp_path, base):
    with pytest.raises(Refusal, match="must be a path"):
        build_web(tmp_path / "out", base)
    assert not (tmp_path / "out").exists()
