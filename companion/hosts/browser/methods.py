"""The methods that `dataclasses` writes, compiled once instead of at every start.

Flet's controls have up to 90 fields each. Code is looked up by its source, so it is never stale.
"""

import dataclasses
import marshal
import re
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile

_FILE = "dataclass-methods.marshal"
_compiled: dict[str, CodeType] = {}


def reuse_methods(app_folder: str) -> None:
    """Call before the app is imported."""
    kept = Path(app_folder, _FILE)
    if kept.exists():
        _compiled.update(marshal.loads(kept.read_bytes()))
    _intercept()


def _intercept() -> None:
    # A module's own name comes before the builtin.
    vars(dataclasses)["exec"] = _execute


def _execute(source: str, *namespaces: dict[str, Any]) -> None:
    if source not in _compiled:
        _compiled[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(_compiled[source], *namespaces)


def add_methods(source: str, target: str) -> None:
    """Imports the screens in one archive, and their controls, and adds the methods to another."""
    _intercept()
    flet = import_module("flet")
    with ZipFile(source) as app:
        for name in app.namelist():
            if name.startswith("companion/ui/") and name.endswith(".py"):
                import_module(name[:-3].removesuffix("/__init__").replace("/", "."))
                for control in re.findall(r"\bft\.(\w+)", app.read(name).decode()):
                    getattr(flet, control, None)
    with ZipFile(target, "a") as compiled:
        compiled.writestr(_FILE, marshal.dumps(_compiled))
