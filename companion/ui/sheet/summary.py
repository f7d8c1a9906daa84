"""The summary of a counted sheet, to check before it is saved."""

from collections.abc import Sequence

import flet as ft

from companion.rules.edition.lines import Section
from companion.rules.sheet.sheet import Sheet
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.text import _, said
from companion.ui.widgets import art
from companion.ui.widgets.basics import apart, column, row, spoken
from companion.ui.widgets.fields import grid
from companion.ui.widgets.texts import muted, strong

_ACROSS = 5


def lines(sheet: Sheet, shown: Sequence[str]) -> ft.Control | None:
    """Draws each line's picture and points, grouped as the sheet's cards are.

    Returns None where a typed total stands in for the lines.
    """
    if sheet.just_total is not None:
        return None
    edition, words = sheet.edition, words_of(sheet.edition)

    def one(line: str) -> ft.Control:
        points = sheet.game.points(line) if sheet.game.entry(line) else "–"
        picture = art.of_line(line, edition, 30)
        face = row(
            ft.Container(picture, width=30), strong(points, 16), spacing=3, wrap=True, run_spacing=0
        )
        return spoken(_("{line}: {points}", line=words.line(line), points=points), face, expand=1)

    def part(title: str, *sections: Section) -> ft.Control | None:
        held = [one(line) for line in shown if edition.pad.lines[line].section in sections]
        return column(apart(muted(title)), grid(held, _ACROSS, 3), spacing=3) if held else None

    parts = column(
        part(_("Objectives"), Section.OBJECTIVES),
        part(said(words.lengths_title), Section.FLAGS, Section.LENGTHS),
        part(_("Bonuses"), Section.BONUSES),
        part(_("Add-ons and other points"), Section.ADD_ONS, Section.OTHER),
    )
    return ft.Container(parts, bgcolor=theme.PAPER, border_radius=14, padding=8)


def total(sheet: Sheet) -> ft.Control:
    face = row(strong(_("Total"), 17, expand=True), strong(sheet.total, 32))
    padded = ft.Container(face, padding=ft.Padding(8, 0, 8, 0))
    return spoken(_("Total {n}", n=sheet.total), padded, live_region=True)
