"""The map as a list of its places, or of its paths."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

import flet as ft

from companion.rules.campaign import by_distance
from companion.rules.edition.edition import Edition
from companion.rules.edition.track import Path
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.map.map_picture import how_full, path_name, state_of
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import chip, chips, option, tile
from companion.ui.widgets.texts import heading

# The values of `list` in the address.
PLACES = "places"
PATHS = "paths"
_PICTURE = 44


def checkmarks_away(n: int) -> str:
    return ngettext("{n} checkmark away", "{n} checkmarks away", n)


def blossoms_away(n: int) -> str:
    return ngettext("{n} blossom away", "{n} blossoms away", n)


def list_chips(shown: str) -> ft.Control:
    def one(name: str, label: str) -> ft.Control:
        return chip(label, name == shown, partial(current().navigation.set_query, list=name))

    return chips([one(PLACES, _("Places")), one(PATHS, _("Paths"))])


def nearest_places(
    edition: Edition,
    checked: Collection[str],
    choose: Callable[[str], object],
    target: str,
    blossoms_first: bool,
) -> list[ft.Control]:
    """Lists each track's places with the nearest first, and then those that are reached."""
    ahead, reached = by_distance.places_ahead(edition, checked), edition.map.reached(checked)
    tracks = [
        (_("With checkmarks"), {key: checkmarks_away(n) for key, n in ahead.checkmarks.items()}),
        (_("With blossoms"), {key: blossoms_away(n) for key, n in ahead.blossoms.items()}),
    ]
    behind = {key: state_of(True) for key in _in_order(edition) if key in reached}

    def section(title: str, details: dict[str, str]) -> ft.Control:
        rows = (
            _place(edition, key, detail, key in reached, key == target, choose)
            for key, detail in details.items()
        )
        return column(heading(title), *rows, spacing=6)

    sections = (*(tracks[::-1] if blossoms_first else tracks), (_("Already reached"), behind))
    return [section(title, details) for title, details in sections if details]


def places_to_tick(
    edition: Edition, checked: Collection[str], toggle: Callable[[str], object]
) -> ft.Control:
    """Lists the places by their distance from the start, so that a tap moves none of them."""
    reached = edition.map.reached(checked)
    rows = (
        _place(edition, key, state_of(key in reached), key in reached, key in reached, toggle)
        for key in _in_order(edition)
    )
    return column(*rows, spacing=6)


def path_list(
    edition: Edition,
    paths: Iterable[Path],
    checked: Collection[str],
    open_path: Callable[[Path], object],
) -> ft.Control:
    def one(path: Path) -> ft.Control:
        name, detail = path_name(path, edition), how_full(path, edition, checked)
        return tile(name, detail, partial(open_path, path), fill=theme.CARD)

    return column(*map(one, paths), spacing=6)


def _in_order(edition: Edition) -> list[str]:
    from_start = by_distance.places_ahead(edition, ())
    return [*from_start.checkmarks, *from_start.blossoms]


def _place(
    edition: Edition,
    key: str,
    detail: str,
    is_reached: bool,
    is_marked: bool,
    tap: Callable[[str], object],
) -> ft.Control:
    name, picture = words_of(edition).place(key), art.place(key, edition, _PICTURE, is_reached)
    return option(name, detail, is_marked, partial(tap, key), leading=picture)
