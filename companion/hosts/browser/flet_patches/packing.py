"""The bytes that msgpack makes of Flet's messages, made sooner."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from struct import Struct
from typing import Any

import msgpack

from companion.hosts.browser.flet_patches.constructors import COMMON

_plain_pack: Callable[..., bytes] = msgpack.packb
_packer = msgpack.Packer()
_RECURRING = frozenset({type(None), bool, int, str})
_scalar = lru_cache(maxsize=2048, typed=True)(_packer.pack)
_map = lru_cache(maxsize=64)(_packer.pack_map_header)
_array = lru_cache(maxsize=256)(_packer.pack_array_header)
_float, _point, _FLOAT_64 = Struct(">Bd").pack, Struct(">cBdBd").pack, 0xCB


def pack(message: object, default: Callable[[Any], Any] | None = None) -> bytes:
    """Pyodide has only the pure Python msgpack, and a screen repeats the same few words."""
    parts: list[bytes] = []
    write = parts.append

    def add(value: Any) -> None:
        kind: Any = type(value)
        if default and hasattr(kind, "__dataclass_fields__"):
            is_simple = kind in COMMON or not getattr(kind, "_structural_fields", True)
            value = _sent(value) if is_simple and hasattr(value, "_frozen") else default(value)
            kind = type(value)
        if kind is dict:
            write(_map(len(value)))
            for key, each in value.items():
                write(_scalar(key))
                if type(each) in _RECURRING:
                    write(_scalar(each))
                else:
                    add(each)
        elif kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is float:
            write(_point(_array(2), _FLOAT_64, value[0], _FLOAT_64, value[1]))
        elif kind is list or kind is tuple:
            write(_array(len(value)))
            for each in value:
                add(each)
        elif kind is float:
            write(_float(_FLOAT_64, value))
        elif kind in _RECURRING:
            write(_scalar(value))
        elif default and isinstance(value, Enum):
            add(value._value_)
        else:
            write(_plain_pack(value, default=default))

    add(message)
    return b"".join(parts)


def _sent(item: Any) -> dict[str, Any]:
    """A frozen control's fields. It never changes, so Flet's copies of them are not needed."""
    roots, events, sent = item._root_defaults, item._event_fields, {}
    for name, value in item._values.items():
        if value is not None and (roots[name] is None or value != roots[name]):
            sent[name] = name in events or value
    for name, value in item._override_props.items():
        if value is not None:
            sent.setdefault(name, value)
    for name in item._structural_fields:
        if value := getattr(item, name):
            sent[name] = value
    return sent
