"""Colours and type. Each colour is a slot of Flutter's scheme, so the client switches to dark."""

from collections.abc import Mapping

import flet as ft

HEADING_FONT = "Quicksand"
FONTS = {HEADING_FONT: "fonts/Quicksand-Bold.ttf"}
# The least width and height of what a finger taps, in pixels.
TARGET = 44

# Maps each slot to its light and dark shade.
SHADES: dict[str, tuple[str, str]] = {}
# Maps a colour to the light and dark shade that replace its own.
Accent = Mapping[str, tuple[str, str]]


def _colour(slot: str, light: str, dark: str) -> str:
    SHADES[slot] = (light, dark)
    return slot.replace("_", "")


PAPER = _colour("surface", "#f8f3e6", "#151a12")
CARD = _colour("surface_container_lowest", "#ffffff", "#232b1e")
INK = _colour("on_surface", "#26301f", "#f1ecdc")
MUTED = _colour("on_surface_variant", "#5b6151", "#b8bda9")
SAND = _colour("outline_variant", "#e8e1cb", "#39432f")
OUTLINE = _colour("outline", "#8c8a74", "#7f8a71")
GREEN = _colour("primary", "#33502a", "#a9cf93")
ON_GREEN = _colour("on_primary", "#ffffff", "#14200e")
SOFT = _colour("secondary_container", "#e7edd9", "#34442b")
HERO = _colour("primary_container", "#33502a", "#2d4725")
ON_HERO = _colour("on_primary_container", "#ffffff", "#f8f3e6")
GOLD = _colour("tertiary", "#e0a526", "#e6b344")
ON_GOLD = _colour("on_tertiary", "#26301f", "#1d1a0c")
GOLD_SOFT = _colour("tertiary_container", "#fcecc0", "#43381a")
GOLD_TEXT = _colour("on_tertiary_container", "#7d5400", "#f0c866")
RED = _colour("error", "#a63c30", "#f5a398")
RED_SOFT = _colour("error_container", "#fbe3de", "#4a2520")
SKY = _colour("tertiary_fixed_dim", "#d9eeea", "#1c2c2c")
SCRIM = "#9e070a05"
VEIL = "#33070a05"

MOSS = _colour("primary_fixed", "#4a7a38", "#82b96c")
BRICK = _colour("secondary_fixed", "#b94e42", "#e88a7e")
WOOD = _colour("tertiary_fixed", "#76523d", "#c49f86")
WATER = _colour("secondary_fixed_dim", "#2a7d8c", "#66bccb")
BLOSSOM = _colour("primary_fixed_dim", "#bb3f77", "#f2a3c3")
HEART = BRICK


def on(fill: str) -> str:
    """Returns the colour for text on a shape with this fill."""
    return {GOLD: ON_GOLD, SAND: MUTED, SOFT: GREEN, PAPER: INK, CARD: INK}.get(fill, ON_GREEN)


def shades(accent: Accent | None) -> dict[str, tuple[str, str]]:
    """Maps each slot to its light and dark shade, with the accent's replacements."""
    return {slot: (accent or {}).get(slot.replace("_", ""), own) for slot, own in SHADES.items()}


def build(dark: bool, accent: Accent | None = None) -> ft.Theme:
    scheme = ft.ColorScheme(**{slot: pair[dark] for slot, pair in shades(accent).items()})
    return ft.Theme(color_scheme=scheme, focus_color="#66e0a526")
