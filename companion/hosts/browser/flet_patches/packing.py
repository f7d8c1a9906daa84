"""Packs Flet's messages into the same bytes as msgpack does, but faster."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache, partial
from struct import Struct
from typing import Any

import msgpack

from companion.hosts.browser.flet_patches.constructors import COMMON

_plain_pack: Callable[..., bytes] = msgpack.packb
_packer = msgpack.Packer()
_scalar = lru_cache(maxsize=2048, typed=True)(_packer.pack)
_map = lru_cache(maxsize=64)(_packer.pack_map_header)
_array = lru_cache(maxsize=256)(_packer.pack_array_header)
_FLOAT_64 = 0xCB
_point = Struct(">cBdBd").pack
# How to pack each type that holds no other value. Floats seldom recur, so they are not cached.
_SCALARS: dict[type, Callable[[Any], bytes]] = {
    **dict.fromkeys((type(None), bool, int, str), _scalar),
    float: partial(Struct(">Bd").pack, _FLOAT_64),
}


def pack(message: object, default: Callable[[Any], Any] | None = None) -> bytes:
    """Packs a message. Pyodide's msgpack is pure Python, so recurring values are cached."""
    parts: list[bytes] = []
    _add(message, parts, default)
    return b"".join(parts)


def _add(value: Any, parts: list[bytes], default: Callable[[Any], Any] | None) -> None:
    kind: Any = type(value)
    if default and hasattr(kind, "__dataclass_fields__"):
        is_simple = kind in COMMON or not getattr(kind, "_structural_fields", True)
        value = _frozen_fields(value) if is_simple and hasattr(value, "_frozen") else default(value)
        kind = type(value)
    if kind is dict:
        parts.append(_map(len(value)))
        for key, each in value.items():
            parts.append(_scalar(key))
            if (kind := type(each)) in _SCALARS:
                parts.append(_SCALARS[kind](each))
            else:
                _add(each, parts, default)
    elif kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is float:
        parts.append(_point(_array(2), _FLOAT_64, value[0], _FLOAT_64, value[1]))
    elif kind is list or kind is tuple:
        parts.append(_array(len(value)))
        for each in value:
            _add(each, parts, default)
    elif kind in _SCALARS:
        parts.append(_SCALARS[kind](value))
    elif default and isinstance(value, Enum):
        _add(value._value_, parts, default)
    else:
        parts.append(_plain_pack(value, default=default))


def _frozen_fields(item: Any) -> dict[str, Any]:
    """Returns the fields to send for a frozen control, without the copies that Flet would keep."""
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
