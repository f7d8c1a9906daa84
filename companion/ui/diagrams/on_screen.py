"""Turns a landscape's description into a control."""

import flet as ft
import flet.canvas as cv

from companion.ui import theme
from companion.ui.diagrams import landscape
from companion.ui.diagrams.landscape_svg import DrawnLandscape, picture
from companion.ui.editions.words import AtTheTable

_SMALLEST_TEXT = 11


def drawn(description: str, table: AtTheTable, width: float) -> ft.Control:
    """Draws a landscape without a label, for a caller that gives it one."""
    art = picture_of(description, table)
    return scaled(art, width / art.width)


def picture_of(description: str, table: AtTheTable) -> DrawnLandscape:
    return picture(landscape.read(description), table.terrains)


def scaled(art: DrawnLandscape, scale: float) -> ft.Control:
    width, height = art.width * scale, art.height * scale
    # On a canvas, a number does not grow out of its marker with large text.
    numbers: list[cv.Shape] = [
        cv.Text(
            number.at.real * scale,
            number.at.imag * scale,
            str(number.value),
            ft.TextStyle(
                size=max(_SMALLEST_TEXT, number.size * scale),
                color=number.colour,
                font_family=theme.HEADING_FONT,
            ),
            alignment=ft.Alignment.CENTER,
        )
        for number in art.numbers
    ]
    image = ft.Image(art.svg, width=width, height=height, exclude_from_semantics=True)
    layers: list[ft.Control] = [image, cv.Canvas(numbers, width=width, height=height)]
    return ft.Stack(layers, width=width, height=height)
