"""Finding the controls that come and go with a redraw, sooner than Flet does."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any
from weakref import ref

from flet.controls.base_control import BaseControl
from flet.controls.object_patch import DiffBuilder

from companion.hosts.browser.flet_patches.constructors import COMMON

_SCALARS = frozenset({type(None), bool, int, float, str})
# The types that hold no control, as far as they have been met.
_leaves = set(_SCALARS)
_plain_configure = DiffBuilder._configure_dataclass
_plain_removed = DiffBuilder._removed_controls


def _held_by(item: Any) -> list[Any]:
    """Flet looks into each of a control's 80 or so fields, of which a few are set."""
    held = [value for value in item._values.values() if type(value) not in _leaves]
    for name in item._structural_fields:
        is_hint = name == "_internals" and type(item) in COMMON
        if not is_hint and type(value := getattr(item, name)) not in _leaves:
            held.append(value)
    return held


def configure(builder: DiffBuilder, item: Any, *rest: Any, **named: Any) -> Iterable[Any]:
    """The new controls in `item`, each made ready. `rest` is its parent, frozen, and known."""
    if named:
        return _plain_configure(builder, item, *rest, **named)
    found: list[Any] = []

    def prepare(item: Any, parent: Any, frozen: bool, is_known: bool = False) -> None:
        if type(item) is list:
            for each in item:
                prepare(each, parent, frozen)
        elif hasattr(item, "_values"):
            if parent is not None:
                item._parent = ref(parent)
            elif hasattr(item, "_parent"):
                parent = item._parent()
            if frozen := getattr(item, "_frozen", frozen):
                item._frozen = frozen
            if hasattr(item, "_i"):
                if not is_known:
                    item.build()
                    item._before_update_safe()
                    vars(item)["_initialized"] = True
                found.append(parent := item)
            for value in () if is_known else _held_by(item):
                prepare(value, parent, frozen)
            if not frozen:
                item._dirty.clear()
        elif is_dataclass(item) or isinstance(item, list | dict):
            found.extend(_plain_configure(builder, item, parent, frozen, is_known))
        else:
            _leaves.add(type(item))

    prepare(item, *rest)
    return found


def removed(builder: DiffBuilder, item: Any, recurse: bool) -> Iterable[Any]:
    """The controls that leave the page with `item`."""
    found: list[Any] = []

    def gather(item: Any) -> None:
        if type(item) is list:
            for each in item:
                gather(each)
        elif isinstance(item, BaseControl) and not hasattr(item, "__prev_lists"):
            for value in _held_by(item) if recurse else ():
                gather(value)
            found.append(item)
        elif isinstance(item, BaseControl | list | dict):
            found.extend(_plain_removed(builder, item, recurse))

    gather(item)
    return found
