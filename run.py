#!/usr/bin/env python3
"""Sets up a private environment in .venv, then runs the app or its tests.

python3 run.py [COMMAND ...]    the app; any of its commands may follow
python3 run.py test [...]       the tests; pytest's options may follow
python3 run.py test --quick     only those that are not marked slow
python3 run.py test --all       also those that are marked exhaustive
python3 run.py setup            only installs, with the development tools
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = "constraints.txt"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The marks of the tests that each option runs.
SUITES = {"--quick": "not slow", "": "not exhaustive", "--all": ""}
MEMORY = Path("/dev/shm")
SCRATCH_BYTES = 4 * 2**30


def install(with_tools: bool) -> None:
    """Does nothing while the requirements are unchanged, so the app starts without a network."""
    stamp = VENV / ("installed-dev" if with_tools else "installed")
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
    wanted = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv (only the first time)...", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    project = ".[dev]" if with_tools else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--editable", project]
    if subprocess.call([*pip, "--constraint", CONSTRAINTS], cwd=ROOT, stdout=sys.stderr):
        # A later Python, or another system, may have no builds of the tested versions.
        print(f"The versions in {CONSTRAINTS} did not install. Trying others...", file=sys.stderr)
        subprocess.run(pip, cwd=ROOT, check=True, stdout=sys.stderr)
    (VENV / "installed").write_text(wanted)
    stamp.write_text(wanted)


def install_browser() -> None:
    if any(shutil.which(name) for name in (os.environ.get("CHROMIUM", ""), *BROWSERS)):
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        if subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"]).returncode == 0:
            return
    subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def scratch_folder() -> "Path | None":
    """Returns a folder in memory if there is a roomy one, as each commit waits for the disk."""
    if not os.access(MEMORY, os.W_OK) or os.statvfs(MEMORY).f_flag & os.ST_NOEXEC:
        return None
    return MEMORY if shutil.disk_usage(MEMORY).free > SCRATCH_BYTES else None


def test(options: "list[str]") -> int:
    """Runs one of the SUITES on all cores, or else passes the options to pytest."""
    marks = SUITES.get(" ".join(options))
    if marks is not None:
        options = ["-m", marks, "-n", "auto", "--dist", "worksteal"]
    with tempfile.TemporaryDirectory(dir=scratch_folder()) as scratch:
        return subprocess.call([PYTHON, "-m", "pytest", "--basetemp", scratch, *options], cwd=ROOT)


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print("Dorfromantik Companion needs Python 3.11 or later.", file=sys.stderr)
        return 1
    develops = words[:1] in (["test"], ["setup"])
    try:
        install(with_tools=develops)
        if develops:
            install_browser()
        if words[:1] == ["setup"]:
            return 0
        if develops:
            return test(words[1:])
        command = [str(PYTHON), "-m", "companion", *words]
        if os.name == "posix":
            # The app takes this process's place, so that a signal reaches it.
            os.execv(PYTHON, command)
        return subprocess.call(command)
    except subprocess.CalledProcessError:
        print("The set-up failed; the lines above say why.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
