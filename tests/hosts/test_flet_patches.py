"""With the patches, Flet sends what it would have sent without them."""

from datetime import date
from itertools import count
from random import Random

import flet as ft
import flet.canvas as cv
import msgpack
import pytest
from flet.controls.base_control import BaseControl
from flet.controls.id_counter import ControlId
from flet.controls.object_patch import ObjectPatch
from flet.messaging.protocol import configure_encode_object_for_msgpack

from companion.hosts.browser.flet_patches import PATCHES, patch_flet
from companion.hosts.browser.flet_patches.packing import pack

ENCODE = configure_encode_object_for_msgpack(BaseControl)


@pytest.fixture(autouse=True)
def flet_starts_unpatched():
    """A patch left over from another test would be compared with itself."""
    for replacements in PATCHES.values():
        assert all(getattr(owner, name) is not ours for owner, name, ours in replacements)


def screen():
    span = ft.TextSpan("村" * 300, ft.TextStyle(size=1.0, weight=ft.FontWeight.BOLD))
    rows = [ft.Container(ft.Text(str(n)), width=n, padding=ft.Padding.all(1)) for n in range(40)]
    drawing = cv.Canvas([cv.Circle(1, -200, 70000, ft.Paint(color="#ffffff"))])
    return ft.Column([ft.Text(spans=[span]), *rows, drawing, ft.Image(src=b"\0\1")])


def test_the_quick_packer_gives_the_same_bytes_as_msgpack():
    message = [
        screen(),
        {1: True, "1": 1, None: 1.0},
        (0, False),
        (1.5, -2.0),
        date(2026, 11, 3),
        {},
        [],
    ]
    assert pack(message, default=ENCODE) == msgpack.packb(message, default=ENCODE)


def drawn(shape, detail, depth=0):
    """`shape` decides most of a screen, and `detail` what differs from one redraw to the next."""

    def any_of(*choices):
        usual = shape.choice(choices)
        return detail.choice(choices) if detail.random() < 0.1 else usual

    def inner():
        return drawn(Random(shape.random()), detail, depth + 1)

    def several():
        return [inner() for _ in range(any_of(0, 2, 3, 4))]

    def shapes():
        style, paint = ft.TextStyle(size=any_of(9, 11.5)), ft.Paint(any_of("#fff", "#000"))
        dots = cv.Points([(1.5, any_of(2, 3))] * any_of(0, 1, 3), paint=paint)
        return [cv.Text(1, 2, "a", style), cv.Rect(0, 0, any_of(0, 4), 5, 1, paint), dots]

    leaves = (
        lambda: ft.Text(any_of("", "a", "b"), text_align=any_of(*ft.TextAlign), size=any_of(0, 9)),
        lambda: ft.Text(spans=[ft.TextSpan(any_of("a", "b"))]),
        lambda: ft.Image(any_of("a", b"b"), visible=any_of(True, False)),
        lambda: cv.Canvas(shapes()),
        lambda: ft.ProgressBar(any_of(0.5, 1)),
    )
    holders = (
        lambda: ft.Container(
            inner() if any_of(1, 1, 1, 0) else None,
            key=any_of(None, None, shape.random(), shape.random()),
            on_click=any_of(None, lambda: 1, lambda: 2),
            padding=any_of(None, 3, ft.Padding.all(2), ft.Padding.all(4)),
            border=any_of(None, ft.Border.all(1, "#fff"), ft.Border.all(2, "#fff")),
        ),
        lambda: ft.Row(several(), spacing=any_of(0, 10), expand=any_of(None, 1, True)),
        lambda: ft.Column(several(), tight=any_of(True, False)),
        lambda: ft.Stack(several()),
        lambda: ft.MergeSemantics(content=ft.Semantics(content=ft.Row(several()), label="a")),
        lambda: ft.GestureDetector(content=ft.Column(several()), on_tap=lambda: None),
    )
    return any_of(*(leaves if depth > 3 else holders))()


def redraws(seed, frozen):
    """For each: the patch as Flutter reads it, and the controls that come and go."""
    page, old, seen = ft.Column(), None, []
    for turn in range(6):
        new = ft.Column([drawn(Random(seed + n), Random(seed * turn + n)) for n in range(3)])
        patch, *changed = ObjectPatch.from_diff(
            {"_b": old}, {"_b": new}, control_cls=BaseControl, parent=page, frozen=frozen
        )
        edits = [msgpack.packb(edit, default=ENCODE) for edit in patch.patch]
        edits = [msgpack.unpackb(edit, strict_map_key=False) for edit in edits]
        controls = (
            sorted((c._i, c.parent._i, hasattr(c, "_frozen"), c._initialized) for c in some)
            for some in changed
        )
        seen.append((sorted(edits, key=lambda edit: str((edit["path"], edit["op"]))), *controls))
        old = new
    return seen


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("seed", range(1, 21))
def test_redraws_give_the_same_patches_and_controls(monkeypatch, seed, frozen):
    monkeypatch.setattr(ControlId, "_counter", count(3))
    plainly = redraws(seed, frozen)
    monkeypatch.setattr(ControlId, "_counter", count(3))
    patch_flet(monkeypatch.setattr)
    assert redraws(seed, frozen) == plainly
    assert all(added for _edits, added, _removed in plainly)


def test_an_unknown_field_is_still_an_error(monkeypatch):
    patch_flet(monkeypatch.setattr)
    ft.Text("a")
    with pytest.raises(TypeError, match="colour"):
        ft.Text("a", colour="red")


@pytest.mark.parametrize("is_redraw", [False, True])
def test_flet_still_checks_the_values_of_a_control(monkeypatch, is_redraw):
    patch_flet(monkeypatch.setattr)
    page, old = ft.Column(), ft.Column([ft.Text("a")]) if is_redraw else None
    new = ft.Column([ft.Text("a", opacity=2)])
    with pytest.raises(ValueError, match="opacity"):
        ObjectPatch.from_diff(
            {"_b": old}, {"_b": new}, control_cls=BaseControl, parent=page, frozen=True
        )
