"""The Python that the offline app runs: the app itself, and the installed packages it needs."""

import io
import tempfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import companion
from companion import bundled
from companion.messages import Message, Refusal
from companion.storage import schema

# Each runs without its binary parts. The name is that of both the module and the distribution.
PACKAGES = (
    *("flet", "msgpack", "repath", "six"),
    *("sqlalchemy", "typing_extensions", "alembic", "mako", "markupsafe"),
    *("openpyxl", "et_xmlfile", "defusedxml", "chardet", "segno"),
)
# chardet keeps its models in .bin files.
_USED_KINDS = (".py", ".json", ".bin")
_UNUSED_IN_PACKAGES = (
    *("alembic/templates/", "alembic/testing/", "flet/testing/", "mako/testing/"),
    *("sqlalchemy/orm/", "sqlalchemy/testing/"),
)
_UNUSED_IN_APP = (
    *("companion/_bundled/", "companion/cli/", "companion/__main__.py"),
    *("companion/hosts/client/", "companion/hosts/server/", "companion/hosts/web_build/"),
    *("assets/fonts/", "assets/translations/", "assets/web/"),
)


def app_archive() -> bytes:
    files = {
        **dict(_tree("companion", Path(companion.__file__).parent)),
        **dict(_tree("migrations", bundled.MIGRATIONS)),
        **dict(_tree("assets", bundled.ASSETS)),
    }
    used = {
        name: file.read_bytes()
        for name, file in files.items()
        if not name.startswith(_UNUSED_IN_APP) and file.suffix != ".png"
    }
    return zipped({**used, f"migrations/{schema.ready_made().name}": _empty_database()})


def _empty_database() -> bytes:
    """Creates an empty database, so that a first visit need not load Alembic."""
    with tempfile.TemporaryDirectory() as folder:
        schema.create(path := Path(folder, "empty.sqlite"))
        return path.read_bytes()


def packages_archive() -> bytes:
    return zipped(
        {
            name: file.read_bytes()
            for package in PACKAGES
            for name, file in package_files(package)
            if not name.startswith(_UNUSED_IN_PACKAGES)
        }
    )


def package_files(package: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Refusal(Message("The package {name} is not installed.", name=package))
    origin = Path(spec.origin)
    if spec.submodule_search_locations is None:
        yield origin.name, origin
    else:
        files = _tree(package, origin.parent)
        yield from ((name, file) for name, file in files if file.suffix in _USED_KINDS)


def package_licences() -> str:
    sections = []
    for package in PACKAGES:
        found = metadata.distribution(package)
        texts = [
            file.read_text("utf-8")
            for file in found.files or ()
            if file.name.upper().startswith(("LICEN", "COPYING"))
        ]
        named = found.metadata.get_all("License-Expression") or found.metadata.get_all("License")
        sections.append("\n\n".join([f"{package} {found.version}", *(texts or named or ())]))
    return f"\n\n{'-' * 80}\n".join(sections)


def zipped(files: Mapping[str, bytes], method: int = ZIP_DEFLATED) -> bytes:
    """Zips files, always to the same bytes, so that an update skips what is unchanged."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method, 9)
    return buffer.getvalue()


def _tree(name: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for file in folder.rglob("*"):
        inside = file.relative_to(folder)
        if file.is_file() and not any(p == "__pycache__" or p[0] == "." for p in inside.parts):
            yield f"{name}/{inside.as_posix()}", file
