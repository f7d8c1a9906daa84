"""Finds the controls that a redraw adds and removes, faster than Flet does."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any
from weakref import ref

from flet.controls.base_control import BaseControl
from flet.controls.object_patch import DiffBuilder

from companion.hosts.browser.flet_patches.constructors import COMMON

# The types that hold no control, as far as they have been met.
_leaves = {type(None), bool, int, float, str}
_plain_configure = DiffBuilder._configure_dataclass
_plain_removed = DiffBuilder._removed_controls


def _held_by(item: Any) -> list[Any]:
    """Lists the values that may hold controls. Flet would look into all 80 or so fields."""
    held = [value for value in item._values.values() if type(value) not in _leaves]
    for name in item._structural_fields:
        if name == "_internals" and type(item) in COMMON:
            continue
        if type(value := getattr(item, name)) not in _leaves:
            held.append(value)
    return held


def configure(builder: DiffBuilder, item: Any, *rest: Any, **named: Any) -> Iterable[Any]:
    """Prepares and returns the new controls in `item`. `rest` is as `_prepare` takes it."""
    if named:
        return _plain_configure(builder, item, *rest, **named)
    found: list[Any] = []
    _prepare(builder, found, item, *rest)
    return found


def _prepare(
    builder: DiffBuilder,
    found: list[Any],
    item: Any,
    parent: Any,
    frozen: bool,
    is_known: bool = False,
) -> None:
    """Gives each control in `item` its parent, builds it if it is new, and adds it to `found`."""
    if type(item) is list:
        for each in item:
            _prepare(builder, found, each, parent, frozen)
    elif hasattr(item, "_values"):
        if parent is None:
            parent = item._parent() if hasattr(item, "_parent") else None
        else:
            item._parent = ref(parent)
        if frozen := getattr(item, "_frozen", frozen):
            item._frozen = frozen
        if hasattr(item, "_i"):
            if not is_known:
                item.build()
                item._before_update_safe()
                item.__dict__["_initialized"] = True
            found.append(parent := item)
        for value in () if is_known else _held_by(item):
            _prepare(builder, found, value, parent, frozen)
        if not frozen:
            item._dirty.clear()
    else:
        found.extend(_prepare_other(builder, item, parent, frozen, is_known))


def _prepare_other(builder: DiffBuilder, item: Any, *rest: Any) -> Iterable[Any]:
    """Leaves a rare kind of container to Flet, and notes any other type as holding no control."""
    if is_dataclass(item) or isinstance(item, list | dict):
        return _plain_configure(builder, item, *rest)
    _leaves.add(type(item))
    return ()


def removed(builder: DiffBuilder, item: Any, recurse: bool) -> Iterable[Any]:
    """Returns the controls that leave the page with `item`."""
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
