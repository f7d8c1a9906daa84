"""What the workflows run: the pinned versions, run.py, and the script for the signing key."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from companion.hosts.web_build.archives import PACKAGES
from tests.hosts.checkout import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The workflows run on Linux.")


def pins():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    found = [re.fullmatch(r"([\w.-]+)==([\w.]+)", line) for line in lines if line[:1] != "#"]
    assert all(found), "constraints.txt may hold only names and exact versions."
    return {canonicalize_name(match[1]): match[2] for match in found}


def needed(requirements, extras=()):
    """The installed packages that meet the requirements, and those that they need in turn."""
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": e}) for e in ("", *extras)):
            yield canonicalize_name(each.name)
            yield from needed(metadata.requires(each.name) or (), each.extras)


def test_every_package_that_reaches_a_phone_is_pinned():
    assert set(map(canonicalize_name, PACKAGES)) <= pins().keys()


@pytest.mark.skipif(
    not os.environ.get("DORFROMANTIK_TEST_STRICT"), reason="Only .ci/run insists on the versions."
)
def test_the_tests_run_with_the_pinned_versions():
    names = set(needed([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]))
    pinned = pins()
    assert {n: metadata.version(n) for n in names} == {n: pinned.get(n) for n in names}, (
        "Run .ci/pin after changing a dependency, or delete .venv if it holds other versions."
    )


def unpack_key(folder, **secrets):
    workflow = yaml.safe_load((ROOT / ".github/workflows/apk.yml").read_text("utf-8"))
    step = workflow["jobs"]["apk"]["steps"][0]
    given = {**os.environ, **dict.fromkeys(step["env"], ""), **secrets, "RUNNER_TEMP": str(folder)}
    done = subprocess.run(["bash", "-ec", step["run"]], env=given, capture_output=True, text=True)
    return done.returncode, done.stdout


@on_linux
def test_the_apk_workflow_names_the_secrets_that_it_lacks(tmp_path):
    status, said = unpack_key(tmp_path, ANDROID_KEY_ALIAS="release")
    assert status == 1
    assert "secrets: ANDROID_KEYSTORE_BASE64 ANDROID_KEYSTORE_PASSWORD." in said


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """run.py in a copy of the project. Holds pip's commands, of which those with `refused` fail."""

    class Installs(list):
        refused = None

    def call(command, **_):
        if "pip" in command:
            commands.append(command)
        return int(commands.refused in command)

    commands = Installs()
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(subprocess, "run", call)
    return commands


def test_run_installs_again_only_when_the_pinned_versions_change(installs, tmp_path):
    run.install(with_tools=True)
    run.install(with_tools=False)
    assert len(installs) == 1
    (tmp_path / "constraints.txt").write_text("six==1.16.0\n")
    run.install(with_tools=True)
    assert [command[-2:] for command in installs] == [["--constraint", "constraints.txt"]] * 2


def test_run_says_so_when_it_takes_other_versions(installs, capsys):
    installs.refused = "--constraint"
    run.install(with_tools=False)
    assert ["--constraint" in command for command in installs] == [True, False]
    assert "did not install" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "marks"), [(["--quick"], "not slow"), ([], "not exhaustive"), (["--all"], "")]
)
def test_each_suite_runs_its_marks_in_parallel_and_fails_with_pytest(monkeypatch, options, marks):
    commands = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or 3)
    assert run.test(options) == 3
    assert [command[5:9] for command in commands] == [["-m", marks, "-n", "auto"]]


def test_nothing_is_published_before_all_tests_have_passed():
    pages, tests = (
        yaml.safe_load((ROOT / f".github/workflows/{name}.yml").read_text("utf-8"))["jobs"]
        for name in ("pages", "tests")
    )
    assert (pages["publish"]["needs"], pages["test"]["with"]) == ("test", {"suite": "--all"})
    assert tests["test"]["steps"][-1]["run"] == "bash .ci/run ${{ inputs.suite }}"
