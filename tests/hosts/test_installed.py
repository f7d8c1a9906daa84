"""The package as pip installs it, far from any checkout."""

import gzip
import io
import json
import shutil
import subprocess
import sys
import urllib.request
import venv
import zipfile

import pytest

from companion.hosts.web_build.archives import app_archive
from companion.storage import schema
from tests.browser.phone import Server
from tests.hosts.checkout import copy_of_project

pytestmark = pytest.mark.slow


def run(*command, cwd=None):
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """A new environment, so that a dependency that is not declared is missed."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


def wheel(project):
    run(sys.executable, "-m", "build", "--outdir", project / "dist", project)
    [file] = project.glob("dist/*.whl")
    return file


def git_url(project):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Copy", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("packed_as", [wheel, pytest.param(git_url, marks=pytest.mark.exhaustive)])
def test_the_installed_app_runs_with_its_migrations_and_assets(scripts, tmp_path, packed_as):
    project = copy_of_project(tmp_path / "project")
    pip = (scripts / "python", "-m", "pip")
    run(*pip, "uninstall", "--yes", "dorfromantik-companion", cwd=tmp_path)
    run(*pip, "install", "--no-compile", packed_as(project), cwd=tmp_path)
    shutil.rmtree(project / "companion")
    program, data = scripts / "dorfromantik-companion", tmp_path / "data"

    server = Server(data, "--lan", command=(program,))
    try:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        font = server.address.replace("/?", "/fonts/Quicksand-Bold.ttf?")
        with direct.open(server.address) as page, direct.open(font) as file:
            assert b"<title>Dorfromantik Companion</title>" in page.read()
            assert file.read(4) == b"\0\1\0\0"
    finally:
        server.kill()
    assert schema.inspect(data / "companion.sqlite") == schema.revisions()[-1]
    status = run(program, "status", "--json", "--data-dir", data, cwd=tmp_path)
    assert json.loads(status)["campaigns"] == []

    run(program, "build-web", "site", "--base-url", "/dorf/", "--source", cwd=tmp_path)
    (tmp_path / "checkout.zip").write_bytes(app_archive())
    pack = tmp_path / "site" / "app.pack"
    with (
        zipfile.ZipFile(io.BytesIO(gzip.decompress(pack.read_bytes()))) as installed,
        zipfile.ZipFile(tmp_path / "checkout.zip") as from_checkout,
    ):
        assert set(installed.namelist()) == {*from_checkout.namelist(), "later-modules.txt"}
        assert "migrations/env.py" in installed.namelist()
