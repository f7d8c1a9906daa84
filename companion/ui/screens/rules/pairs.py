"""Landscapes in pairs, each with a verdict and a caption."""

from collections.abc import Iterator, Sequence

import flet as ft

from companion.ui import theme
from companion.ui.diagrams import landscape
from companion.ui.diagrams.landscape_svg import DrawnLandscape
from companion.ui.diagrams.on_screen import picture_of, scaled
from companion.ui.editions.words import AtTheTable, Words
from companion.ui.screens.rules.examples import Example
from companion.ui.shell import current
from companion.ui.text import _, ngettext, said
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.texts import body, muted, strong

_BETWEEN = 8
_INSET = 7
# The most that the pictures of a row take together.
_WIDEST = 400


def pairs(examples: Sequence[Example], words: Words, table: AtTheTable, width: float) -> ft.Control:
    """Lays examples out at one scale: two by two, or in large text one above the other."""
    across = 1 if current().layout.has_large_text else 2
    each = (width - _BETWEEN * (across - 1)) / across
    arts = [picture_of(example.description, table) for example in examples]
    scale = min(_WIDEST / across, each - 2 * _INSET) / max(art.width for art in arts)
    height = scale * max(art.height for art in arts)

    def one(example: Example, art: DrawnLandscape) -> ft.Control:
        word, is_good = said(example.verdict.word), example.verdict.is_good
        colour, caption = theme.MOSS if is_good else theme.RED, said(example.caption)
        own = height if across > 1 else None
        face = column(
            ft.Container(scaled(art, scale), height=own, alignment=ft.Alignment.CENTER),
            row(
                icon("check" if is_good else "close", colour, 16),
                strong(word, 15, colour, expand=True),
                spacing=4,
            ),
            body(caption, 13),
            spacing=4,
        )
        padding = ft.Padding(_INSET, 10, _INSET, 10)
        box = ft.Container(face, bgcolor=theme.PAPER, border_radius=14, padding=padding, width=each)
        seen = _in_words(example.description, words, table)
        return spoken(" ".join((*seen, f"{word}.", caption)), box)

    cells = [*map(one, examples, arts)]
    even = {"intrinsic_height": True, "vertical_alignment": ft.CrossAxisAlignment.STRETCH}
    starts = range(0, len(cells), across)
    rows = (row(*cells[at : at + across], spacing=_BETWEEN, **even) for at in starts)
    tiles = (tile for one in examples for tile in landscape.read(one.description).tiles.values())
    legend = _("The tile with the thick outline is being placed.")
    return column(*rows, muted(legend, 12) if any(tile.is_new for tile in tiles) else None)


def _in_words(description: str, words: Words, table: AtTheTable) -> Iterator[str]:
    """Describes a diagram for a screen reader, beyond what its caption says."""
    shown = landscape.read(description)
    yield ngettext("Diagram of {n} tile.", "Diagram of {n} tiles.", len(shown.tiles))
    if zone := shown.subject:
        terrain = table.terrains[(landscape.AREAS + landscape.LINES).index(zone.terrain)]
        yield _("Terrain: {terrain}.", terrain=words.line(terrain))
        if zone.terrain in landscape.AREAS:
            yield _("The zone is closed.") if zone.is_closed else _("The zone is open.")
    yield from (_("A marker shows {n}.", n=marker) for marker in shown.markers)
