"""Learns which modules a first visit needs, and compiles them. The build runs it on Pyodide."""

import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from companion.hosts.browser import dataclass_methods
from companion.hosts.browser.bytecode import compiled
from companion.hosts.browser.later_modules import module_of

# The modules that a visit needs up to a new group's first sheet.
_FIRST_VISIT = (
    *("companion.hosts.browser.app", "flet.app", "flet.messaging.pyodide_connection"),
    *("companion.ui.screens.groups.groups", "companion.ui.screens.groups.group_form"),
    *("companion.ui.screens.campaign.campaign", "companion.ui.screens.score.score"),
    *("companion.ui.editions.base", "companion.ui.editions.sakura"),
    *("flet.components.component", "encodings.cp437"),
)
_LATER = "/out/later.pack"


async def rehearse(archives: dict[str, str]) -> None:
    """Imports what a first visit does, and writes each archive to its name under /out."""
    dataclass_methods.reuse_methods("/app")
    for name in _FIRST_VISIT:
        import_module(name)
    await _open_a_logbook()
    with ZipFile("/app.zip") as app:
        dataclass_methods.import_controls(app, set(sys.modules))
    first = set(sys.modules)
    Path("/out").mkdir()
    dataclass_methods.write_methods(f"/out/{archives['/app.zip']}")
    dataclass_methods.import_screens("/app.zip")
    with ZipFile(_LATER, "w") as later:
        for source, target in archives.items():
            with ZipFile(source) as old, ZipFile(f"/out/{target}", "a") as new:
                _add_files(old, new, later, first, set(sys.modules))


async def _open_a_logbook() -> None:
    from companion.logbook import groups
    from companion.logbook.host import Host
    from companion.logbook.opening import open_logbook

    book = await open_logbook(Host(Path("/data")))
    await groups.create_group(book, "Crew", ())
    await book.keep_daily_version()


def _add_files(old: ZipFile, new: ZipFile, later: ZipFile, first: set[str], used: set[str]) -> None:
    """Puts each file into the pack for the start or for later. Rarely used modules stay source."""
    for name in old.namelist():
        content, module = old.read(name), module_of(name)
        if name.endswith(".bin"):
            later.writestr(name, content)
        elif not name.endswith(".py") or name.startswith("migrations/"):
            new.writestr(name, content)
        elif module in used or name.startswith("companion/"):
            if not _is_built_in(module):
                (new if module in first else later).writestr(f"{name}c", compiled(name, content))
        else:
            later.writestr(name, content)


def _is_built_in(module: str) -> bool:
    spec = getattr(sys.modules.get(module), "__spec__", None)
    return bool(spec and spec.origin == "frozen")
