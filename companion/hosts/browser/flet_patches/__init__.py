"""Faster replacements for Flet's hottest loops, which are slow under Pyodide."""

from collections.abc import Callable
from typing import Any

import msgpack
from flet.controls.object_patch import DiffBuilder

from companion.hosts.browser.flet_patches.constructors import COMMON, quick_init
from companion.hosts.browser.flet_patches.packing import pack
from companion.hosts.browser.flet_patches.walking import configure, removed

# Each patch's replacements: the owner, the name, and what takes its place.
PATCHES: dict[str, list[tuple[Any, str, Any]]] = {
    "packing": [(msgpack, "packb", pack)],
    "adding": [(DiffBuilder, "_configure_dataclass", configure)],
    "removing": [(DiffBuilder, "_removed_controls", removed)],
    "constructors": [(kind, "__init__", quick_init(kind)) for kind in COMMON],
}


def patch_flet(replace: Callable[[Any, str, Any], None] = setattr) -> None:
    for replacements in PATCHES.values():
        for replacement in replacements:
            replace(*replacement)
