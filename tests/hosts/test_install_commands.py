"""The pip commands of the manual, the APK's workflow and .ci/pin, resolved without installing."""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml

from tests.hosts.checkout import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The workflows run on Linux."),
]

PINS = (ROOT / "constraints.txt").read_text("utf-8")
DRY_PIP = 'pip() { "$PYTHON" -m pip "$@" --dry-run --ignore-installed --quiet --report "$REPORT"; }'


def resolve(script, folder, **variables):
    """Returns what the script's last pip command would install, written as in constraints.txt."""
    report = folder / "report.json"
    given = {"PYTHON": sys.executable, "REPORT": str(report), "RUNNER_TEMP": str(folder)}
    done = subprocess.run(
        ["bash", "-ec", f"{DRY_PIP}\n{script}"],
        cwd=ROOT,
        env={**os.environ, "PIP_CONSTRAINT": "", **given, **variables},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, script + done.stdout + done.stderr
    packages = (each["metadata"] for each in json.loads(report.read_text("utf-8"))["install"])
    return {f"{each['name']}=={each['version']}" for each in packages}


def has_the_apps_flet(packages):
    [version] = re.findall(r"(?m)^flet==(.*)", PINS)
    return {f"flet=={version}", f"flet-cli=={version}"} <= packages


@pytest.mark.parametrize(
    "file", ["docs/phone.md", pytest.param(".ci/pin", marks=pytest.mark.exhaustive)]
)
def test_the_commands_that_install_flets_build_tool_resolve(file, tmp_path):
    commands = re.findall(r'(?m)^\S*pip"? (install .*)', (ROOT / file).read_text("utf-8"))
    # These commands take the newest versions, but another project's release must not fail this.
    known = tmp_path / "known.txt"
    known.write_text(re.sub(r"(?m)^chardet==.*", "", PINS))
    script = "\n".join(f"pip {command}" for command in commands)
    assert has_the_apps_flet(resolve(script, tmp_path, PIP_CONSTRAINT=known.as_uri()))


def test_the_apk_workflow_resolves_flets_build_tool_with_pinned_versions(tmp_path):
    text = (ROOT / ".github/workflows/apk.yml").read_text("utf-8")
    job = yaml.safe_load(text.replace("${{ github.workspace }}", ROOT.as_uri()))["jobs"]["apk"]
    [step] = (step for step in job["steps"] if "pip install" in step.get("run", ""))
    packages = resolve(step["run"], tmp_path, **job.get("env", {}) | step.get("env", {}))
    assert has_the_apps_flet(packages)
    assert {each.partition("==")[0] for each in packages - set(PINS.split())} == {"chardet"}
