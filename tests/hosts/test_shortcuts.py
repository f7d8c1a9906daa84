from collections import Counter
from datetime import date

import flet as ft
import flet.canvas as cv
import msgpack
import pytest
from flet.controls.base_control import BaseControl
from flet.controls.object_patch import DiffBuilder, ObjectPatch
from flet.messaging.protocol import configure_encode_object_for_msgpack

from companion.hosts.browser import shortcuts

ENCODE = configure_encode_object_for_msgpack(BaseControl)


def screen():
    span = ft.TextSpan("村" * 300, ft.TextStyle(size=1.0, weight=ft.FontWeight.BOLD))
    rows = [ft.Container(ft.Text(str(n)), width=n, padding=ft.Padding.all(1)) for n in range(40)]
    drawing = cv.Canvas([cv.Circle(1, -200, 70000, ft.Paint(color="#ffffff"))])
    return ft.Column([ft.Text(spans=[span]), *rows, drawing, ft.Image(src=b"\0\1")])


def test_the_quick_packer_gives_the_same_bytes_as_msgpack():
    message = [screen(), {1: True, "1": 1, None: 1.0}, (0, False), date(2026, 11, 3), {}, []]
    assert shortcuts.pack(message, default=ENCODE) == msgpack.packb(message, default=ENCODE)


@pytest.mark.parametrize("frozen", [False, True])
def test_flet_finds_and_prepares_the_same_controls_with_the_shortcuts(monkeypatch, frozen):
    def found():
        old, new = ft.Column([screen()]), ft.Column([ft.Row([screen()])])
        ObjectPatch.from_diff(None, old, control_cls=BaseControl, frozen=frozen)
        _patch, *changed = ObjectPatch.from_diff(old, new, control_cls=BaseControl, frozen=True)
        return [
            Counter((type(c), type(c.parent), hasattr(c, "_frozen"), c._initialized) for c in some)
            for some in changed
        ]

    plainly = found()
    monkeypatch.setattr(DiffBuilder, "_configure_dataclass", shortcuts.configure)
    monkeypatch.setattr(DiffBuilder, "_removed_controls", shortcuts.removed)
    assert found() == plainly
    assert [some.total() > 80 for some in plainly] == [True, True]
