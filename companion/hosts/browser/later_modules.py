"""Imports the modules that no start needs, from a pack that arrives after the first screen."""

import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

LISTING = "later-modules.txt"
_UNPACKED = "/later.zip"
_GZIP = 31


def module_of(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


class _Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Returns a module's path. Python's own method would load the module a second time."""
        file = fullname.rpartition(".")[2] + (
            "/__init__.py" if self.is_package(fullname) else ".py"
        )
        return f"{self.archive}/{self.prefix}{file}"


class LaterFinder:
    """Finds a module in the later pack. It is asked last, as a package may span several packs."""

    def __init__(self, names: frozenset[str], fetch: Callable[[], str]) -> None:
        self._names, self._fetch = names, fetch

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not (archive := Path(_UNPACKED)).exists():
            pack = Path(self._fetch())
            archive.write_bytes(zlib.decompress(pack.read_bytes(), _GZIP))
            pack.unlink()
        return _Importer("/".join((_UNPACKED, *name.split(".")[:-1]))).find_spec(name)


def find_later(app_folder: str, fetch: Callable[[], str]) -> None:
    """Installs the finder. `fetch` returns the pack's path, and waits for it if need be."""
    names = frozenset(Path(app_folder, LISTING).read_text("utf-8").split())
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    sys.meta_path.append(LaterFinder(names, fetch))
