"""The methods that `dataclasses` writes, compiled once instead of at every start.

Flet's controls have up to 90 fields each. Code is looked up by a digest of its source, so it
is never stale.
"""

import dataclasses
import marshal
import re
from collections.abc import Collection
from hashlib import md5
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile

from companion.hosts.browser.later_modules import module_of

_FILE = "dataclass-methods.marshal"
_compiled: dict[bytes, CodeType] = {}


def reuse_methods(app_folder: str) -> None:
    """Makes `dataclasses` use the compiled methods. Call it before the app is imported."""
    kept = Path(app_folder, _FILE)
    if kept.exists():
        _compiled.update(marshal.loads(kept.read_bytes()))
    _intercept()


def _intercept() -> None:
    # A global in `dataclasses` hides the builtin `exec` from that module alone.
    vars(dataclasses)["exec"] = _execute


def _execute(source: str, *namespaces: dict[str, Any]) -> None:
    key = md5(source.encode(), usedforsecurity=False).digest()
    if key not in _compiled:
        _compiled[key] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(_compiled[key], *namespaces)


def import_controls(app: ZipFile, modules: Collection[str]) -> None:
    """Imports these screens and the controls that they use, which Flet loads on first use."""
    flet = import_module("flet")
    for name in app.namelist():
        if name.startswith("companion/ui/") and module_of(name) in modules:
            import_module(module_of(name))
            for control in re.findall(r"\bft\.(\w+)", app.read(name).decode()):
                getattr(flet, control, None)


def import_screens(source: str) -> None:
    with ZipFile(source) as app:
        import_controls(app, {module_of(name) for name in app.namelist() if name.endswith(".py")})


def write_methods(target: str) -> None:
    with ZipFile(target, "a") as compiled:
        compiled.writestr(_FILE, marshal.dumps(_compiled))


def add_methods(source: str, target: str) -> None:
    """Imports the screens in one archive, and their controls, and adds the methods to another."""
    _intercept()
    import_screens(source)
    write_methods(target)
