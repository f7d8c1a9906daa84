"""Quicker ways to the same results for Flet's two hottest loops, which are slow under Pyodide."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import msgpack
from flet.controls.object_patch import DiffBuilder

_SCALARS = frozenset({type(None), bool, int, float, str})
_plain_pack: Callable[..., bytes] = msgpack.packb
_plain_configure = DiffBuilder._configure_dataclass


def take_shortcuts() -> None:
    msgpack.packb = pack
    DiffBuilder._configure_dataclass = configure  # type: ignore[assignment]


def configure(builder: DiffBuilder, item: Any, *rest: Any, **named: Any) -> Iterable[Any]:
    """Flet starts a generator for each of a new control's 80 or so fields. Most hold nothing."""
    return () if type(item) in _SCALARS else _plain_configure(builder, item, *rest, **named)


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
