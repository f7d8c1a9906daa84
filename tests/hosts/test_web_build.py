import gzip
import json
import re
import subprocess
import sys
import zipfile

import pytest

from companion.cli import main
from companion.hosts import web_build
from companion.hosts.web_build import RECORD, build_web, decoder
from companion.hosts.web_build.archives import app_archive
from companion.hosts.web_build.python import AT_START, LATER, find_node, language_packs
from companion.hosts.web_build.site import integrity, site_files
from companion.messages import Refusal
from tests.hosts.checkout import ROOT

pytestmark = pytest.mark.slow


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


def gzipped_megabytes(site, names):
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names) / 1e6


@pytest.mark.parametrize(
    ("renderer", "most"), [("skwasm", 14.4), ("chromium", 14.9), ("canvaskit", 15.6)]
)
def test_what_is_kept_offline_is_complete_and_small(site, renderer, most):
    hashes = kept_offline(site, renderer)
    assert {name: integrity((site / name).read_bytes()) for name in hashes} == hashes
    assert gzipped_megabytes(site, hashes) <= most


def test_what_the_first_screen_needs_is_smaller_still(site):
    # These fonts are asked for only when a text has a sign that the others lack.
    later = {LATER, *decoder.FILES, "fonts/NotoEmoji.woff2", "fonts/DejaVuSans.woff2"}
    # A start needs one language at most.
    later |= {*sorted(language_packs(), key=lambda name: (site / name).stat().st_size)[:-1]}
    assert gzipped_megabytes(site, kept_offline(site, "skwasm").keys() - later) <= 11.3


@pytest.mark.exhaustive
def test_the_same_source_gives_the_same_build(site):
    worker = site_files("/games/dorf/", find_node())["service-worker.js"]
    assert worker == (site / "service-worker.js").read_bytes()


def test_the_licences_of_what_is_stripped_are_kept(site):
    licences = (site / "python-licences.txt").read_text("utf-8")
    assert "SQLAlchemy authors" in licences
    assert "Vinay Sajip" in licences


def test_the_decoder_is_kept_offline_but_is_not_in_the_project(site):
    assert decoder.FILES.keys() <= kept_offline(site, "skwasm").keys()
    assert '"hasDecoder": true' in (site / "index.html").read_text("utf-8")
    assert not [*(ROOT / "assets").rglob("*.wasm")]


def npm_that_does(script, folder, monkeypatch):
    (npm := folder / "npm").write_text(f"#!/bin/sh\n{script}")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_a_decoder_with_another_checksum_stops_the_build(tmp_path, monkeypatch):
    npm_that_does("echo other > package.tgz", tmp_path, monkeypatch)
    with pytest.raises(Refusal, match="another checksum"):
        build_web(tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("has_npm", [False, True])
def test_a_build_without_npm_or_a_network_says_that_it_has_no_decoder(
    tmp_path, monkeypatch, capsys, has_npm
):
    npm_that_does("exit 1", tmp_path, monkeypatch)
    if not has_npm:
        (tmp_path / "npm").unlink()
    monkeypatch.setattr(
        "companion.hosts.web_build.site.python_archives",
        lambda *_: dict.fromkeys(AT_START.values(), b""),
    )
    assert main(["build-web", str(out := tmp_path / "out")]) == 0
    said = capsys.readouterr().out
    assert "Built without the QR decoder" in said and f"The app is in {out}." in said
    assert '"hasDecoder": false' in (out / "index.html").read_text("utf-8")


def test_a_node_that_fails_is_named_with_the_way_round_it(tmp_path, monkeypatch):
    (node := tmp_path / "node").write_text(
        '#!/bin/sh\n[ "$1" = --version ] && echo v20.0.0 || { echo No memory >&2; exit 1; }'
    )
    node.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match=r"\(No memory\). --source"):
        build_web(tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_start_with_the_kept_dataclass_methods_compiles_none_for_the_controls(site, tmp_path):
    (app := tmp_path / "app.zip").write_bytes(app_archive())

    def run(script):
        start = "from companion.hosts.browser import dataclass_methods as m; import sys; "
        command = [sys.executable, "-c", start + script, app, tmp_path / "kept.zip"]
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout

    run("m.add_methods(*sys.argv[1:])")
    with zipfile.ZipFile(tmp_path / "kept.zip") as archive:
        archive.extractall(tmp_path)
    count = "import flet; n = len(m._compiled); flet.Text('a'); print(len(m._compiled) - n)"
    assert int(run(f"m.reuse_methods({str(site)!r}); {count}")) > 10
    assert int(run(f"m.reuse_methods({str(tmp_path)!r}); {count}")) == 0


def test_a_new_build_removes_only_what_the_last_one_wrote(tmp_path, monkeypatch):
    monkeypatch.setattr(web_build, "site_files", lambda base, _node: {"new/base": base.encode()})
    out = tmp_path / "out"
    out.mkdir()
    for file in (out / "old.js", out / "CNAME", tmp_path / "beside"):
        file.write_text("mine")
    (out / RECORD).write_text(json.dumps(["old.js", "../beside"]))
    build_web(out, as_source=True)
    assert (out / "new/base").read_text() == "/"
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
