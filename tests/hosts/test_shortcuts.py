from datetime import date

import flet as ft
import flet.canvas as cv
import msgpack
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


def test_flet_finds_the_same_controls_with_the_shortcut(monkeypatch):
    def found():
        _patch, added, _removed = ObjectPatch.from_diff(None, screen(), control_cls=BaseControl)
        return [(type(control), type(control.parent)) for control in added]

    plainly, seen = found(), []

    def configure(builder, item, *rest, **named):
        seen.append(item)
        return shortcuts.configure(builder, item, *rest, **named)

    monkeypatch.setattr(DiffBuilder, "_configure_dataclass", configure)
    assert found() == plainly
    assert len(plainly) > 80
    # The shortcut is pointless once Flet stops coming by with empty fields.
    assert seen.count(None) > len(seen) / 2
