"""The map of a paper campaign sheet, where players tap what they have reached."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.rules.campaign.paper import PaperSheet
from companion.rules.edition.track import Path
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.map import map_list
from companion.ui.map.map_frame import map_screen
from companion.ui.map.map_note import map_note
from companion.ui.map.map_picture import path_circles, path_name, track_map
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.buttons import button, chip, chips, icon_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, muted


class _Tap(NamedTuple):
    place: str
    before: PaperSheet


@dataclass
class _Taps:
    """The taps so far. They outlive redraws, so that each builds on the newest sheet."""

    sheet: PaperSheet
    on_change: Callable[[PaperSheet], object]
    made: list[_Tap] = field(default_factory=list)

    def toggle(self, place: str, end: str | None = None) -> None:
        toggled = self.sheet.toggle_place(place, end)
        self.made.append(_Tap(place, self.sheet))
        self._put(toggled)

    def undo(self) -> None:
        # A second tap may arrive before the button is drawn as disabled.
        if self.made:
            old = self.made.pop().before
            self._put(replace(self.sheet, circles=old.circles, blossom_spaces=old.blossom_spaces))

    def _put(self, sheet: PaperSheet) -> None:
        self.sheet = sheet
        self.on_change(sheet)
        current().drawing.refresh()


def map_step(
    sheet: PaperSheet,
    on_change: Callable[[PaperSheet], object],
    title: str,
    subtitle: str,
    bottom: ft.Control,
) -> ft.Control:
    """Draws the map step. Pass the sheet that `on_change` last got.

    This function uses a hook, so call it after any other hooks.
    """
    taps = ft.use_memo(lambda: _Taps(sheet, on_change), [])
    taps.sheet, taps.on_change = sheet, on_change

    def open_path(path: Path) -> None:
        current().panels.open(partial(_path_panel, taps, path))

    hint = _(
        "Tap the last hexagon you reached on each branch. Tap a path to check single circles. If "
        "two ways lead to a hexagon, tap your way first."
    )
    edition, checked = sheet.edition, _spaces(sheet)
    # Large text leaves no room for a long title or the hint above the map, nor for Undo below it.
    is_tight = current().layout.has_large_text
    above, undo = None if is_tight else muted(hint), taps.undo if taps.made else None
    return map_screen(
        _("Map") if is_tight else title,
        subtitle,
        edition,
        picture=lambda shape: track_map(shape, edition, checked, taps.toggle, open_path),
        places=lambda: [above, map_list.places_to_tick(edition, checked, taps.toggle)],
        paths=partial(map_list.path_list, edition, edition.map.paths, checked, open_path),
        note=map_note(*_tally(taps, hint))
        if is_tight
        else map_note(*_tally(taps, _("Compare with your paper.")), (_("Undo"), undo, theme.SOFT)),
        bottom=bottom,
        hint=above,
        action=icon_button("undo", _("Undo"), undo) if is_tight else None,
        opens_at=edition.map.paths[0].to if is_tight else None,
    )


def _spaces(sheet: PaperSheet) -> tuple[str, ...]:
    return (*sheet.circles, *sheet.blossom_spaces)


def _tally(taps: _Taps, at_first: str) -> tuple[str, str]:
    """Says what the last tap did, as it may change a part of the map that is out of sight."""
    sheet = taps.sheet
    title = text.dotted(
        ngettext("{n} circle", "{n} circles", len(sheet.circles)),
        text.blossoms(len(sheet.blossom_spaces)) if sheet.blossom_spaces else "",
    )
    return title, _what_it_did(taps.made[-1], sheet) if taps.made else at_first


def _what_it_did(tap: _Tap, sheet: PaperSheet) -> str:
    edition, more = sheet.edition, len(_spaces(sheet)) - len(_spaces(tap.before))
    if tap.place in (*edition.map.hexagons, *edition.map.hearts):
        name = words_of(edition).place(tap.place)
    else:
        name = path_name(edition.map.path_of[tap.place], edition)
    if more < 0:
        return _("{name}: {n} fewer", name=name, n=-more)
    return _("{name}: {n} more", name=name, n=more)


def _path_panel(taps: _Taps, path: Path) -> ft.Control:
    sheet, words = taps.sheet, words_of(taps.sheet.edition)
    ends = sheet.ends_of(path)
    end, set_end = ft.use_state(ends[0] if ends else path.origin)
    # The panel covers the map, so it takes back only its own taps.
    earlier = ft.use_memo(lambda: len(taps.made), [])
    choices = [
        chip(words.place(one), one == end, partial(set_end, one))
        for one in (path.origin, path.to)
        if len(ends) > 1
    ]
    tap = partial(taps.toggle, end=end)
    return panel(
        path_name(path, sheet.edition),
        body(_("You have reached both ends. Which one did you start from?")) if choices else None,
        chips(choices) if choices else None,
        path_circles(path, _spaces(sheet), tap, lambda _circle: True, sheet.edition),
        button(_("Done"), current().panels.close),
        subtitle=_("Tap the furthest circle that is checked on your paper."),
        trailing=icon_button("undo", _("Undo"), taps.undo if taps.made[earlier:] else None),
    )
