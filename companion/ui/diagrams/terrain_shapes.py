"""How each terrain looks from above, as pieces of SVG in the colours of assets/art."""

from typing import NamedTuple

MEADOW = "#c9e0a0"


class Area(NamedTuple):
    ground: str
    # The colour of its markers and flags.
    colour: str
    # What grows or stands on it, about 20 units high around the origin.
    figure: str


class Way(NamedTuple):
    colour: str
    # The strokes from the lowest: colour, width and dashes.
    strokes: tuple[tuple[str, float, str], ...]


def _stalks(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2.2"/>'


AREA_LOOKS = {
    "forest": Area(
        "#5c9a4a",
        "#35653a",
        '<path d="M-1.4 6h2.8v4h-2.8z" fill="#5d4030"/>'
        '<path d="M0 -12l6 10h-2.6l4.8 9h-16.4l4.8 -9H-6z" fill="#27522f"/>',
    ),
    "cherry": Area(
        "#f8c6d7",
        "#bb3f77",
        '<path d="M-1.3 2h2.6v8h-2.6z" fill="#86583f"/>'
        '<path d="M-5 4a4.4 4.4 0 0 1 -1.4 -8.3a6.5 6.5 0 0 1 12.8 0a4.4 4.4 0 0 1 -1.4 8.3z" '
        'fill="#d65a8b"/><circle cx="-2" cy="-4" r="1.6" fill="#fde7ee"/>'
        '<circle cx="3.5" cy="0" r="1.3" fill="#fde7ee"/>',
    ),
    "grain": Area(
        "#f2c94f",
        "#b07a12",
        _stalks("M0 9V-9M0 4l-4.5 -4M0 4l4.5 -4M0 -2l-4.5 -4M0 -2l4.5 -4", "#b9821a"),
    ),
    "rice": Area(
        "#7cc7ae",
        "#2b6a45",
        _stalks("M0 7V-8M0 7q-1 -7 -7 -10M0 7q1 -7 7 -10", "#2b6a45"),
    ),
    "village": Area(
        "#d9826a",
        "#b23f30",
        '<path d="M-6.5 8v-9l6.5 -6 6.5 6v9z" fill="#fdf4e0"/>'
        '<path d="M-9.5 -1L0 -11 9.5 -1 7.3 1 0 -6.3 -7.3 1z" fill="#8c2f24"/>'
        '<path d="M-1.8 8V2h3.6v6z" fill="#8a5f42"/>',
    ),
}
WAY_LOOKS = {
    "rail": Way(
        "#76523d",
        (
            ("#ded8c6", 21, ""),
            ("#8a5f42", 17, "3.5 5"),
            ("#4a4038", 10, ""),
            ("#ded8c6", 5, ""),
            ("#8a5f42", 5, "3.5 5"),
        ),
    ),
    "road": Way("#76523d", (("#a9713f", 18, ""), ("#f0dcae", 13, ""), ("#c9954f", 2, "6 6"))),
    "river": Way("#2a7d8c", (("#3f7f9c", 21, ""), ("#5fb0c0", 17, ""), ("#7fc6d2", 6, ""))),
}
