"""The offline app's Python: three archives that a start needs, one for later, and languages."""

import gzip
import io
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from companion import languages
from companion.hosts.browser import later_modules
from companion.hosts.client.files import WEB, flet_file
from companion.hosts.web_build.archives import app_archive, packages_archive, zipped
from companion.hosts.web_build.slimming import notices, slimmed
from companion.messages import Message, Refusal

_PYODIDES_LIBRARY = "pyodide/python_stdlib.zip"
# A pack is a gzipped zip of stored files, which is a fifth smaller than a zip. It is not named
# .gz, since some hosts would then have the browser unpack it.
STDLIB = "stdlib.pack"
PACKAGES = "packages.pack"
APP = "app.pack"
LATER = "later.pack"
AT_START = {"stdlib": STDLIB, "packages": PACKAGES, "app": APP}

_OLDEST_NODE = 18
# Without a rehearsal, only whole packages are known to be of no use to a start.
_LATER_PACKAGES = (
    *("alembic/", "mako/", "markupsafe/", "sqlalchemy/dialects/postgresql/"),
    *("openpyxl/", "et_xmlfile/", "defusedxml/", "chardet/", "segno/"),
)

Files = dict[str, bytes]


def find_node() -> str | None:
    """Returns the path of a Node.js that can run Pyodide, and so compile for it, or None."""
    if not (node := shutil.which("node")):
        return None
    said = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    major = said.removeprefix("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= _OLDEST_NODE else None


def python_archives(pyodide: Mapping[str, bytes], node: str | None) -> Files:
    """Builds the packs: as bytecode with a `node`, or else as source for each phone to compile."""
    parts = {
        # Pyodide's bindings and `importlib.resources` read the types in their own signatures.
        STDLIB: slimmed(_unzipped(flet_file(_PYODIDES_LIBRARY)), keep_types=True),
        PACKAGES: slimmed(_unzipped(packages_archive())),
        APP: slimmed(_unzipped(app_archive())),
    }
    if node:
        parts = _precompiled(parts, pyodide, node)
    else:
        packages = parts[PACKAGES]
        names = [name for name in packages if name.startswith(_LATER_PACKAGES)]
        parts[LATER] = {name: packages.pop(name) for name in names}
    modules = sorted(
        later_modules.module_of(name) for name in parts[LATER] if not name.endswith(".bin")
    )
    parts[APP][later_modules.LISTING] = "\n".join(modules).encode()
    return {name: _packed(files) for name, files in parts.items()}


def language_packs() -> Files:
    """Packs each language's catalog on its own, so that a start loads only one."""
    catalogs = {code: languages.catalog_file(code) for code in languages.LANGUAGES if code != "en"}
    return {
        f"languages/{code}.pack": gzip.compress(file.read_bytes(), mtime=0)
        for code, file in catalogs.items()
    }


def _packed(files: Files) -> bytes:
    return gzip.compress(zipped(files, ZIP_STORED), mtime=0)


def library_notices() -> str:
    return "\n".join(
        ("Python's standard library\n", *notices(_unzipped(flet_file(_PYODIDES_LIBRARY))))
    )


def _precompiled(
    parts: dict[str, Files], pyodide: Mapping[str, bytes], node: str
) -> dict[str, Files]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pyodide").mkdir()
        archives = {file: zipped(files, ZIP_STORED) for file, files in parts.items()}
        for file, content in {**pyodide, **archives}.items():
            (folder / file).write_bytes(content)
        command = [node, shutil.copy(WEB / "precompile.mjs", folder)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            cause = (done.stderr.strip().splitlines() or ["no message"])[-1]
            raise Refusal(
                Message(
                    "Node.js could not compile the app ({detail}). --source builds without it.",
                    detail=cause,
                )
            )
        return {file: _unzipped((folder / file).read_bytes()) for file in (*parts, LATER)}


def _unzipped(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}
