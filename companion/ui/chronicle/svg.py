"""Turns the app's drawings, which are Flet's shapes and placed pictures, into SVG."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

import flet as ft
import flet.canvas as cv

from companion.rules.edition.edition import Edition
from companion.ui import theme
from companion.ui.chronicle.markup import Html, data_address, tag
from companion.ui.editions import pictures_of

# Maps each of the theme's colours to a shade.
Palette = Mapping[Any, str]
_ANCHORS = {-1: "start", 0: "middle", 1: "end"}


def palette(edition: Edition) -> Palette:
    """Returns the light shades, with the edition's accent."""
    shades = theme.shades(pictures_of(edition).accent)
    return {slot.replace("_", ""): light for slot, (light, _dark) in shades.items()}


def svg(drawing: Any, edition: Edition, label: str = "") -> Html:
    """Converts a stack, canvas or image that has a size. Without a label it is only decoration."""
    return tag(
        "svg",
        *_elements(drawing, palette(edition)),
        viewBox=f"0 0 {drawing.width:g} {drawing.height:g}",
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def _elements(thing: Any, shades: Palette) -> Iterator[Html]:
    match thing:
        case ft.Stack(controls=layers):
            for layer in layers:
                left, top = getattr(layer, "left", 0) or 0, getattr(layer, "top", 0) or 0
                yield _moved(layer, left, top, shades)
        case cv.Canvas(shapes=shapes):
            yield from chain.from_iterable(_elements(shape, shades) for shape in shapes)
        case ft.Container():
            yield from _framed(thing, shades)
        case ft.Image():
            yield _picture(thing, shades)
        case cv.Points():
            yield _points(thing, shades)
        case cv.Rect():
            box = (thing.x, thing.y, thing.width, thing.height)
            yield _rectangle(box, thing.border_radius, shades[thing.paint.color])
        case cv.Text():
            yield _text(thing, shades)
        case _:
            raise TypeError(f"{type(thing).__name__} has no form in SVG.")


def _moved(thing: Any, left: float, top: float, shades: Palette) -> Html:
    name = f"g.{thing.data}" if thing.data else "g"
    return tag(name, *_elements(thing, shades), transform=f"translate({left:g} {top:g})")


def _framed(box: Any, shades: Palette) -> Iterator[Html]:
    inside, edge = box.content, box.padding or 0
    if box.bgcolor:
        size = (inside.width + 2 * edge, inside.height + 2 * edge)
        yield _rectangle((0, 0, *size), box.border_radius, shades[box.bgcolor])
    yield _moved(inside, edge, edge, shades)


def _picture(image: Any, shades: Palette) -> Html:
    source = image.src
    if image.color:
        # An icon is black, by default or by name.
        tint = shades[image.color]
        source = source.replace('"#000"', f'"{tint}"').replace("<svg ", f'<svg fill="{tint}" ')
    return tag(
        "image",
        width=f"{image.width:g}",
        height=f"{image.height:g}",
        opacity=None if image.opacity == 1 else image.opacity,
        href=data_address("image/svg+xml", source.encode()),
    )


def _rectangle(box: tuple[float, ...], radius: Any, fill: str) -> Html:
    x, y, width, height = (f"{number:g}" for number in box)
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def _points(shape: Any, shades: Palette) -> Html:
    shade, width = shades[shape.paint.color], shape.paint.stroke_width
    if shape.point_mode not in (cv.PointMode.LINES, cv.PointMode.POLYGON):
        dots = (tag("circle", cx=f"{x:g}", cy=f"{y:g}", r=width / 2) for x, y in shape.points)
        return tag("g", *dots, fill=shade)
    step = 2 if shape.point_mode is cv.PointMode.LINES else len(shape.points)
    # A line of one point is drawn as a dot only if it ends where it begins.
    moves = (f"{'L' if n % step else 'M'}{x:g} {y:g}h0" for n, (x, y) in enumerate(shape.points))
    return tag("path", d="".join(moves), stroke=shade, stroke_width=width)


def _text(shape: Any, shades: Palette) -> Html:
    style, at = shape.style, shape.alignment
    middle = shape.y - at.y * style.size * (style.height or 1) / 2
    return tag(
        "text.strong" if style.font_family else "text",
        shape.value,
        x=f"{shape.x:g}",
        y=f"{middle:g}",
        dy=".35em",
        font_size=style.size,
        text_anchor=_ANCHORS[at.x],
        fill=shades[style.color],
    )
