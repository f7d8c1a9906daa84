"""The keys of a step of the counting walk, which fit its line."""

from functools import partial

import flet as ft

from companion.rules.vocabulary import Input
from companion.ui import theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.guard import keyed, memo
from companion.ui.page.notices import Action
from companion.ui.sheet.walk import Walk, slot_value
from companion.ui.text import _, listed, said
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    chip,
    chips,
    column,
    icon,
    muted,
    row,
    strong,
    tappable,
)
from companion.ui.widgets.fields import Keypad, grid, key

# The largest number that has a key, unless the line names its own.
KEYS = 23


def number_keys(walk: Walk) -> list[ft.Control | None]:
    rule, sheet = walk.rule, walk.editor.sheet
    value = slot_value(sheet, walk.line, walk.slot)
    if rule.input is Input.YES_NO:
        answers = ((_("No"), 0), (_("Yes"), 1))
        keys = grid([key(word, partial(walk.pick, n), None, n == value) for word, n in answers], 2)
    elif walk.typing:
        keys = Keypad(value, walk.pick, walk.confirm if value else walk.skip, walk.typed)
    else:
        keys = _Keys(walk, 0 if rule.keys else 1, rule.keys or KEYS, value)
    shown = keyed(f"{walk.line} {walk.slot}" if walk.typing else str(rule.keys), keys)
    return [_slots(walk), shown, _ways_out(walk), _more_flags(walk)]


@memo
def _Keys(walk: Walk, least: int, most: int, value: int | None) -> ft.Control:
    keys = [key(str(n), partial(walk.pick, n), None, n == value) for n in range(least, most + 1)]
    keys.append(key(_("A larger number"), walk.type_number, strong("…", 20)))
    return grid(keys, 4 if len(keys) == 8 else min(6, len(keys)))


def _slots(walk: Walk) -> ft.Control | None:
    """A colour's flags, to choose one of them."""
    zones = walk.editor.sheet.slots(walk.line) if walk.rule.input is Input.ZONES else ()
    if len(zones) < (1 if walk.slot else 2):
        return None

    def one(n: int, tiles: int) -> ft.Control:
        says = _("Flag {n}, {tiles}", n=n + 1, tiles=tiles)
        return chip(str(tiles), n == walk.slot, partial(walk.go, walk.line, n), says)

    return chips([one(*zone) for zone in enumerate(zones)])


def _ways_out(walk: Walk) -> ft.Control | None:
    rule, sheet = walk.rule, walk.editor.sheet
    if rule.keys or rule.input is Input.YES_NO:
        return None
    can_be_open = rule.input is Input.ZONES or rule.capped_by
    same_as = words_of(sheet.edition).same_as.get(walk.line)
    longest = sheet.game.points(rule.capped_by or "") if same_as else 0
    return _row(
        _wide_key(_("Not closed") if can_be_open else _("None"), partial(walk.pick, 0)),
        _wide_key(said(same_as.given(n=longest)), partial(walk.pick, longest))
        if same_as and longest
        else None,
        *(another_flag(walk, line) for line in _colours(walk)[:1]),
    )


def _colours(walk: Walk) -> list[str]:
    """Whom another flag may join. After a flag's number, that colour comes first."""
    own = [walk.line] if walk.rule.input is Input.ZONES else []
    if walk.just_flagged is None:
        return own
    has_points = walk.editor.sheet.game.points(walk.just_flagged)
    return [walk.just_flagged, *own] if has_points else [*own, walk.just_flagged]


def _more_flags(walk: Walk) -> ft.Control | None:
    if walk.rule.input is not Input.ZONES or walk.editor.kit.flags < 2:
        return None
    shared = _("Two flags in this zone")
    return _row(
        _flag_key(walk, walk.line, shared, walk.share_zone, walk.is_zone_shared),
        *(another_flag(walk, line) for line in _colours(walk)[1:]),
    )


def another_flag(walk: Walk, line: str) -> ft.Control:
    is_on = walk.another_flag and line == walk.line
    return _flag_key(walk, line, _("+ Another flag"), partial(walk.add_flag, line), is_on)


def _flag_key(walk: Walk, line: str, label: str, action: Action, is_on: bool) -> ft.Control:
    """It names its colour, as the step may have moved on to the next."""
    edition = walk.editor.kit.edition
    rule = edition.pad.lines[line]
    name = words_of(edition).line(rule.terrain or line)
    colour = row(icon(*pictures_of(edition).of_line(rule), 14), muted(name), spacing=4, tight=True)
    return _wide_key(label, action, is_on, colour, name)


def _row(*keys: ft.Control | None) -> ft.Control:
    stretch = ft.CrossAxisAlignment.STRETCH
    return row(*keys, spacing=5, intrinsic_height=True, vertical_alignment=stretch)


def _wide_key(
    label: str, action: Action, is_on: bool = False, below: ft.Control | None = None, says: str = ""
) -> ft.Control:
    words = strong(label, 15, theme.GREEN, text_align=CENTRED)
    return tappable(
        listed((label, says)),
        action,
        column(words, below, spacing=0, horizontal_alignment=MIDDLE),
        selected=is_on or None,
        expand=1,
        bgcolor=theme.SOFT,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(2, theme.GREEN if is_on else theme.SOFT),
        padding=ft.Padding.symmetric(vertical=3 if below else 12, horizontal=6),
    )
