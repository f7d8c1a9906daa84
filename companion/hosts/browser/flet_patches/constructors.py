"""Faster constructors for the most common controls."""

from dataclasses import MISSING, fields
from typing import Any

import flet as ft
import flet.canvas as cv
from flet.components.component import Component
from flet.controls.id_counter import ControlId

COMMON: frozenset[Any] = frozenset(
    (
        *(ft.Container, ft.Row, ft.Column, ft.Stack, ft.Text, ft.Image),
        *(ft.Semantics, ft.MergeSemantics, cv.Canvas, cv.Text, cv.Rect, cv.Points, Component),
    )
)


def quick_init(kind: Any) -> Any:
    """Returns an `__init__` that sets only the given fields. Flet's own sets up to 90."""
    plain, defaults, own_fields = kind.__init__, kind._prop_defaults, fields(kind)
    positional = [field.name for field in own_fields if field.init and not field.kw_only]
    known = {field.name for field in own_fields if field.init}
    makers = [(f.name, f.default_factory) for f in own_fields if f.default_factory is not MISSING]
    name = ""

    def init(self: Any, *args: Any, **given: Any) -> None:
        nonlocal name
        # The first call goes to Flet's own `__init__`, to learn the control's name in Flutter.
        if not (name and known.issuperset(given)):
            plain(self, *args, **given)
            name = self._c
            return
        given.update(zip(positional, args, strict=False))
        own = self.__dict__
        for field, make in makers:
            own[field] = make()
        values = own["_values"]
        for field, value in given.items():
            if field not in defaults:
                own[field] = value
            elif value is not (usual := defaults[field]) and (usual is None or value != usual):
                values[field] = value
        own["_i"], own["_c"] = ControlId.next(), name
        self.init()

    return init
