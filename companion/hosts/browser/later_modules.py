"""Modules that no start needs. Their archive arrives once the first screen is shown."""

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
        """Python's own loads the whole module to tell this, and so loads each one twice."""
        file = fullname.rpartition(".")[2] + (
            "/__init__.py" if self.is_package(fullname) else ".py"
        )
        return f"{self.archive}/{self.prefix}{file}"


class LaterFinder:
    """Last among the finders. A package may have some of its modules here and some elsewhere."""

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
    """`fetch` gives the pack's path, and waits for its download if need be."""
    names = frozenset(Path(app_folder, LISTING).read_text("utf-8").split())
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    sys.meta_path.append(LaterFinder(names, fetch))
