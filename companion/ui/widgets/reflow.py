"""Enlarges a screen's text, and rearranges its rows so that no word has to break.

Screens are written for the usual text size. At any other, each component's controls pass through
`fitted`, which hands the available width down and applies three rules:

1. Text grows, as `layout.grown` says.
2. A row whose parts no longer fit side by side becomes several lines.
3. Text that has a word too wide for its place, or stands in a low box, grows less.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import ceil, inf
from typing import Any, NamedTuple

import flet as ft

from companion.ui import theme
from companion.ui.page.layout import grown
from companion.ui.widgets.lettering import lines_of, text_width, widest_word

# Large text needs less air between its lines than Material's 1.43.
LINE_HEIGHT = 1.2
_FIELD_TEXT = 16
_FIELD_EDGES = 34
# A word gives up this share of its size before its row is broken up for it.
_GIVE = 0.15
# A sentence wants at least this many pixels at the usual size, which hold about two words.
_SENTENCE = 95
# Icons up to this width stay beside a text, as moving them would gain it little.
_ICONS = 64
# A box of a fixed height up to this is a key or a label, and its text stays on one line.
LOW_BOX = 100


class Fitting(Enum):
    """Set as a control's `data`, where the rules would do it harm."""

    # A row that stays one line, such as the tabs. Its parts share the width by their words.
    ONE_LINE = auto()
    # Text that is part of a picture, and so keeps its size.
    PICTURE = auto()
    # Fitted already. A component's argument would otherwise be fitted again at each draw.
    DONE = auto()


@dataclass(frozen=True)
class Room:
    width: float
    # How much text shall be enlarged, and how much Flutter does by itself.
    scale: float
    phone_scale: float
    # Only a low box limits this.
    height: float = inf


class _Span(NamedTuple):
    """A control's width with each word on a line of its own, and with no text wrapped."""

    least: float
    most: float


def fitted(control: ft.Control, room: Room | None) -> ft.Control:
    """Fits a control and all within it to the room, in place. At the usual size there is none."""
    if room:
        _fit(control, room)
    return control


def _fit(control: Any, room: Room) -> None:
    if isinstance(control, ft.Component):
        # It is drawn later. As an argument, the room also makes a remembered one draw again.
        control.kwargs["room"] = room
        return
    if control.data is Fitting.DONE:
        return
    if _is_picture(control):
        room = replace(room, scale=1)
    room = _within(control, room)
    if isinstance(control, ft.Text):
        _fit_text(control, room)
    elif isinstance(control, ft.TextField):
        _fit_field(control, room)
    elif isinstance(control, ft.Row) and not control.wrap:
        _fit_row(control, room)
    else:
        parts = _parts(control)
        if isinstance(control, ft.Column) and parts:
            room = replace(room, height=room.height / len(parts))
        for part in parts:
            _fit(part, room)
    control.data = Fitting.DONE


def _is_picture(control: Any) -> bool:
    return isinstance(control, ft.Screenshot) or control.data is Fitting.PICTURE


def _parts(control: Any) -> list[Any]:
    parts = getattr(control, "controls", None) or [getattr(control, "content", None)]
    return [part for part in parts if part and part.visible]


def _sides(control: Any, name: str) -> float:
    """Adds up the left and right of a control's padding, margin or border."""
    match getattr(control, name, None):
        case ft.Padding(left=left, right=right) | ft.Margin(left=left, right=right):
            return left + right
        case ft.Border(left=ft.BorderSide(width=width)):
            return 2 * width
        case int(each) | float(each):
            return 2 * each
    return 0


def _within(control: Any, room: Room) -> Room:
    outer = room.width - _sides(control, "margin")
    width = getattr(control, "width", None) or outer
    width = min(width, outer) - _sides(control, "padding") - _sides(control, "border")
    if isinstance(control, ft.Row) and control.scroll:
        width = inf
    height = getattr(control, "height", None) or room.height
    return replace(room, width=width, height=height if height <= LOW_BOX else inf)


def _wording(text: ft.Text) -> str:
    return text.value + "".join(span.text or "" for span in text.spans or ())


def _fit_text(text: ft.Text, room: Room) -> None:
    usual, is_strong = text.size or 14, bool(text.font_family)
    size = grown(usual, room.scale)
    if size > usual:
        measure = widest_word if room.height == inf else text_width
        needed = measure(_wording(text), size, is_strong)
        fitting = size * (room.width - 1) / needed if needed else size
        size = max(usual, min(size, fitting, room.height / LINE_HEIGHT))
        style = text.style or ft.TextStyle()
        text.style = style.copy(height=style.height or LINE_HEIGHT)
        if text.max_lines and room.height == inf:
            text.max_lines *= ceil(1.5 * room.scale)
    text.size = size / room.phone_scale


def _fit_field(field: ft.TextField, room: Room) -> None:
    size = grown(_FIELD_TEXT, room.scale)
    # A field's label never wraps.
    label = size * (room.width - _FIELD_EDGES) / text_width(f"{field.label} ", size + 1)
    # Its label rises above its frame.
    field.margin = ft.Margin.only(top=(size - _FIELD_TEXT) / 2) if size > _FIELD_TEXT else None
    field.text_size = size / room.phone_scale
    field.label_style = ft.TextStyle(size=min(size, label) / room.phone_scale)


def _span(control: Any, scale: float) -> _Span:
    if isinstance(control, ft.Component):
        # What it will draw is not known yet. In a row, it is a key.
        return _Span(theme.TARGET, theme.TARGET)
    margin = _sides(control, "margin")
    if width := getattr(control, "width", None):
        return _Span(width + margin, width + margin)
    scale = 1 if _is_picture(control) else scale
    if isinstance(control, ft.TextField):
        return _Span(_SENTENCE * scale, inf)
    if isinstance(control, ft.Text):
        font = (_wording(control), grown(control.size or 14, scale), bool(control.font_family))
        return _Span(widest_word(*font) + margin + 1, text_width(*font) + margin + 1)
    spans = [_span(part, scale) for part in _parts(control)] or [_Span(0, 0)]
    least, most = map(max, zip(*spans, strict=True))
    if isinstance(control, ft.Row):
        gaps = control.spacing * (len(spans) - 1)
        most = sum(span.most for span in spans) + gaps
        least = least if control.wrap else sum(span.least for span in spans) + gaps
    edges = margin + _sides(control, "padding") + _sides(control, "border")
    return _Span(least + edges, most + edges)


def _share_of(control: Any) -> int:
    """Returns a control's weight in sharing a row's free width, or 0 if it takes its own."""
    return int(getattr(control, "expand", None) or 0)


def _need(control: Any, scale: float) -> float:
    """Returns the width that a control must get in a row."""
    least, most = _span(control, scale)
    if not _share_of(control):
        return most
    return max(least * (1 - _GIVE), min(most, _SENTENCE * scale))


def _fit_row(row: ft.Row, room: Room) -> None:
    parts = _parts(row)
    needs = [_need(part, room.scale) for part in parts]
    is_full = sum(needs) + row.spacing * (len(parts) - 1) > room.width + 1
    may_break = room.scale > 1 and room.height == inf and row.data is not Fitting.ONE_LINE
    lines = _lines(parts, needs, row.spacing, room.width) if is_full and may_break else [parts]
    if len(lines) == 1:
        row.controls = _fit_line(row.controls, row.spacing, room)
        return
    stacked: list[ft.Control] = []
    for line in lines:
        parts = _fit_line([_stretched(line[0])] if len(line) == 1 else line, row.spacing, room)
        stacked.append(ft.Row(parts, spacing=row.spacing, alignment=row.alignment))
    row.controls = [ft.Column(stacked, spacing=min(row.spacing, 6), tight=True, expand=True)]


def _lines(parts: list[Any], needs: list[float], gap: float, width: float) -> list[list[Any]]:
    """Splits the parts of a row that is too full into lines."""
    widest = parts[needs.index(max(needs))]
    if sum(needs) - max(needs) + gap * (len(parts) - 1) <= _ICONS:
        return [parts]
    if not _has_free_text(parts[0]) and [part for part in parts if _share_of(part)] == [widest]:
        # What stands on both sides of a text, such as a picture and a number, goes above it.
        return [[ft.Container(expand=True) if p is widest else p for p in parts], [widest]]
    return [[parts[n] for n in run] for run in lines_of([n + gap for n in needs], width + gap)]


def _stretched(control: Any) -> Any:
    """Lets a control take its line's whole width, unless it has a width of its own."""
    if _share_of(control) or not _has_free_text(control):
        return control
    return ft.Container(control, expand=True)


def _fit_line(controls: list[Any], gap: float, room: Room) -> list[Any]:
    """Shares the width among controls that stand side by side, and returns them."""
    parts = [part for part in controls if part.visible]
    width = room.width - gap * (len(parts) - 1)
    spans = {id(part): _span(part, room.scale) for part in parts}
    rigid = [part for part in parts if not _share_of(part)]
    free = width - sum(spans[id(part)].most for part in rigid)
    if free < -1 and (wrapping := [*filter(_has_free_text, rigid)]):
        widest = max(wrapping, key=lambda part: spans[id(part)].most)
        yielding = ft.Container(widest, expand=True, expand_loose=True)
        return _fit_line([yielding if part is widest else part for part in controls], gap, room)
    sharing = [part for part in parts if _share_of(part)]
    shares = sum(map(_share_of, sharing))
    if len(sharing) > 1 and any(spans[id(p)].least > free * _share_of(p) / shares for p in sharing):
        for part in sharing:
            part.expand = ceil(max(spans[id(part)].least, theme.TARGET))
        shares = sum(map(_share_of, sharing))
    for part in parts:
        own = spans[id(part)].most + max(0, free)
        _fit(part, replace(room, width=free * _share_of(part) / shares if _share_of(part) else own))
    return controls


def _has_free_text(control: Any) -> bool:
    """Returns whether a control's width comes from a text, and so can be made less."""
    if getattr(control, "width", None):
        return False
    return isinstance(control, ft.Text) or any(map(_has_free_text, _parts(control)))
