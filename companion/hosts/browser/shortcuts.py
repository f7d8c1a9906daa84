"""Quicker ways to the same results for Flet's hottest loops, which are slow under Pyodide."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.object_patch import DiffBuilder

_SCALARS = frozenset({type(None), bool, int, float, str})
_plain_pack: Callable[..., bytes] = msgpack.packb
_plain_configure = DiffBuilder._configure_dataclass
_plain_removed = DiffBuilder._removed_controls


def take_shortcuts() -> None:
    msgpack.packb = pack
    DiffBuilder._configure_dataclass = configure  # type: ignore[assignment]
    DiffBuilder._removed_controls = removed  # type: ignore[assignment]


def _held_by(item: Any) -> list[Any]:
    """Flet looks into each of a control's 80 or so fields, of which a few are set."""
    values = (*item._values.values(), *(getattr(item, name) for name in item._structural_fields))
    return [value for value in values if type(value) not in _SCALARS]


def configure(builder: DiffBuilder, item: Any, *rest: Any, **named: Any) -> Iterable[Any]:
    """The new controls in `item`, each made ready. `rest` is its parent, frozen, and known."""
    if type(item) in _SCALARS:
        return ()
    if named or any(rest[2:]) or not hasattr(item, "_values"):
        return _plain_configure(builder, item, *rest, **named)
    return _configured(builder, item, *rest[:2])


def _configured(builder: DiffBuilder, item: Any, parent: Any, frozen: bool) -> Iterator[Any]:
    # This form of Flet's own sets the parent and freezes, and does not go into the fields.
    for control in list(_plain_configure(builder, item, parent, frozen, True)):
        control.build()
        control._before_update_safe()
        object.__setattr__(control, "_initialized", True)
        yield (parent := control)
    frozen = getattr(item, "_frozen", False)
    if parent is None and hasattr(item, "_parent"):
        parent = item._parent()
    for value in _held_by(item):
        yield from configure(builder, value, parent, frozen)
    if not frozen:
        item._dirty.clear()


def removed(builder: DiffBuilder, item: Any, recurse: bool) -> Iterator[Any]:
    """The controls that leave the page with `item`."""
    if recurse and isinstance(item, BaseControl) and not hasattr(item, "__prev_lists"):
        for value in _held_by(item):
            yield from removed(builder, value, recurse)
        yield item
    elif isinstance(item, BaseControl | list | dict):
        yield from _plain_removed(builder, item, recurse)


def pack(message: object, default: Callable[[Any], Any] | None = None) -> bytes:
    """Pyodide has only the pure Python msgpack, and a screen repeats the same few words."""
    parts: list[bytes] = []

    def add(value: Any) -> None:
        kind: Any = type(value)
        if kind in _SCALARS:
            parts.append(_scalar(value))
        elif kind is dict:
            parts.append(_header(dict, len(value)))
            for key, each in value.items():
                add(key)
                add(each)
        elif kind is list:
            parts.append(_header(list, len(value)))
            for each in value:
                add(each)
        elif default and hasattr(kind, "__dataclass_fields__"):
            add(default(value))
        elif isinstance(value, str):
            parts.append(_scalar(value))
        else:
            parts.append(_plain_pack(value, default=default))

    add(message)
    return b"".join(parts)


_scalar = lru_cache(maxsize=2048, typed=True)(_plain_pack)


@lru_cache(maxsize=256)
def _header(kind: type, length: int) -> bytes:
    packer = msgpack.Packer()
    return bytes((packer.pack_map_header if kind is dict else packer.pack_array_header)(length))
