import compileall
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import tomllib

import grimp
import pytest
from packaging.requirements import Requirement
from PIL import Image

from companion.storage import schema
from tests.hosts.checkout import ROOT, copy_of_project
from tests.hosts.flet_client import greeting, read_until, session_in

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SERVER_ONLY = ("flet_web", "fastapi", "starlette", "uvicorn", "segno", "ifaddr")


def remove(path):
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def cleaned_up(folder):
    """Returns what Flet's clean-up deletes. In Dart's globs, only `**` reaches across folders."""
    globs = PROJECT["tool"]["flet"]["cleanup"]["app_files"]
    pattern = "|".join(re.escape(g).replace(r"\*\*", ".*").replace(r"\*", "[^/]*") for g in globs)
    return [p for p in folder.rglob("*") if re.fullmatch(pattern, p.relative_to(folder).as_posix())]


def test_keys_and_games_in_the_checkout_stay_out_of_the_package_and_all_else_stays_in(tmp_path):
    folder = copy_of_project(tmp_path / "app")
    own = {path for path in folder.rglob("*") if path.is_file()}
    keys = ("release.jks", "debug.keystore", "lan-secret")
    games = ("companion.sqlite", "companion.sqlite-journal", "backup.sqlite.txt", "photos/1.jpg")
    for name in (*keys, *games):
        for path in (folder / name, folder / "my" / "data" / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
    for path in cleaned_up(folder):
        remove(path)
    assert {path for path in folder.rglob("*") if path.is_file()} == own


def test_no_exclusion_is_a_glob_as_flet_compares_whole_paths():
    assert [name for name in PROJECT["tool"]["flet"]["app"]["exclude"] if "*" in name] == []


@pytest.fixture
def package(tmp_path):
    """The app as `flet build` leaves it: without the excluded files, and as bytecode only."""
    folder = copy_of_project(tmp_path / "app")
    for name in PROJECT["tool"]["flet"]["app"]["exclude"]:
        remove(folder / name)
    assert compileall.compile_dir(folder, legacy=True, quiet=1)
    for source in folder.rglob("*.py"):
        source.unlink()
    for name in SERVER_ONLY:
        (folder / f"{name}.py").write_text("raise ImportError('not on a phone')")
    return folder


def connect(port, process):
    while process.poll() is None:
        try:
            return socket.create_connection(("127.0.0.1", port), timeout=60)
        except ConnectionRefusedError:
            time.sleep(0.1)
    raise AssertionError("The app ended.")


def test_the_packaged_app_migrates_its_storage_folder_and_shows_the_groups(package, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    storage = tmp_path / "storage"
    embedded = {
        "FLET_PLATFORM": "android",
        "FLET_SERVER_PORT": str(port),
        "FLET_APP_STORAGE_DATA": str(storage),
        # Without a display, Flet on Linux would start its web server instead.
        "DISPLAY": "none",
    }
    process = subprocess.Popen([sys.executable, "main.pyc"], cwd=package, env=os.environ | embedded)
    try:
        with connect(port, process) as client, client.makefile("rb") as stream:

            def receive():
                packet = stream.read(int.from_bytes(stream.read(4), "little"))
                assert packet, "The app hung up."
                return packet

            def send(packet):
                client.sendall(len(packet).to_bytes(4, "little") + packet)

            send(greeting())
            assert session_in(receive())
            read_until("New group", receive, send)
    finally:
        process.kill()
        process.wait()
    assert schema.inspect(storage / "companion.sqlite") == schema.revisions()[-1]


def test_without_a_storage_folder_the_entry_point_says_what_to_run():
    environment = {k: v for k, v in os.environ.items() if k != "FLET_APP_STORAGE_DATA"}
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "This starts the phone app. On a computer, run: python -m companion"
    ]


@pytest.mark.parametrize("phone", ["Android", "iOS"])
def test_only_the_server_packages_are_kept_off_a_phone(phone):
    def installed_on(system):
        wanted = map(Requirement, PROJECT["project"]["dependencies"])
        there = {"platform_system": system}
        return {each.name for each in wanted if not each.marker or each.marker.evaluate(there)}

    assert installed_on("Linux") - installed_on(phone) == {
        "flet-web",
        "ifaddr",
        "starlette",
        "uvicorn",
    }


@pytest.mark.parametrize("name", ["icon.png", "icon_android.png"])
def test_the_icons_are_where_flet_build_looks_and_large_enough_for_the_stores(name):
    with Image.open(ROOT / "assets" / name) as icon:
        assert icon.size == (1024, 1024)


def test_every_package_that_the_app_imports_is_declared():
    graph = grimp.build_graph("companion", include_external_packages=True, cache_dir=None)
    imported = {name for name in graph.modules if "." not in name} - sys.stdlib_module_names
    declared = {Requirement(each).name for each in PROJECT["project"]["dependencies"]}
    assert imported - {name.replace("-", "_") for name in declared} == {"companion"}
