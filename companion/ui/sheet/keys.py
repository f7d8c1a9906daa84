"""The keys of a step of the counting walk, which fit its line."""

from functools import partial

import flet as ft

from companion.rules.edition.lines import Input
from companion.rules.sheet.walk import Walk
from companion.ui import theme
from companion.ui.editions import words_of
from companion.ui.guard import keyed, memo
from companion.ui.page.notices import Action
from companion.ui.sheet.cell_rows import cell_rows
from companion.ui.sheet.walk import Walker
from companion.ui.shell import current
from companion.ui.text import _, listed, said
from companion.ui.widgets.basics import STRETCH, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.fields import grid, key, keypad
from companion.ui.widgets.texts import CENTRED, strong

# The largest number that has a key, unless the line names its own.
KEYS = 23
# On the lowest screens, the flags' cells leave room for three rows of keys.
_FEWER_KEYS = 17
_LOW_SCREEN = 640  # pixels
_FOR_LARGE_TEXT = 120  # pixels more


def is_cramped() -> bool:
    layout = current().layout
    return layout.height < _LOW_SCREEN + (_FOR_LARGE_TEXT if layout.has_large_text else 0)


def number_keys(walker: Walker) -> list[ft.Control | None]:
    walk = walker.walk
    rule, count = walk.rule, walk.count
    if rule.input is Input.YES_NO:
        answers = ((_("No"), 0), (_("Yes"), 1))
        keys = grid(
            [key(word, partial(walker.pick, n), None, n == count) for word, n in answers], 2
        )
    elif walk.typing:
        keys = keypad(walk.typing.digits, walker.press, walker.confirm)
    else:
        most = _FEWER_KEYS if is_cramped() and rule.input is Input.ZONES else KEYS
        keys = _Keys(walker, 0 if rule.keys else 1, rule.keys or most, count)
    shown = keyed(str(walk.at if walk.typing else rule.keys), keys)
    return [cell_rows(walker), shown, _shortcut_keys(walker)]


@memo
def _Keys(walker: Walker, least: int, most: int, count: int | None) -> ft.Control:
    keys = [key(str(n), partial(walker.pick, n), None, n == count) for n in range(least, most + 1)]
    type_number = partial(walker.from_cell, Walk.open_keypad)
    if count and count > most:
        face = strong(f"{count}…", 16, theme.ON_GREEN, no_wrap=True)
        keys.append(key(listed((_("A larger number"), str(count))), type_number, face, True))
    else:
        keys.append(key(_("A larger number"), type_number, strong("…", 20)))
    return grid(keys, 4 if len(keys) == 8 else min(6, len(keys)))


def _shortcut_keys(walker: Walker) -> ft.Control | None:
    walk = walker.walk
    rule, sheet = walk.rule, walk.sheet
    if rule.keys or rule.input is Input.YES_NO:
        return None
    can_be_open = rule.input is Input.ZONES or rule.capped_by
    nothing = _("Not closed") if can_be_open else _("None")
    same_as = words_of(sheet.edition).same_as.get(rule.key)
    longest = sheet.game.points(rule.capped_by or "") if same_as else 0
    return row(
        _wide_key(nothing, partial(walker.pick, 0), walk.count == 0),
        _wide_key(said(same_as.given(n=longest)), partial(walker.pick, longest))
        if same_as and longest
        else None,
        spacing=5,
        intrinsic_height=True,
        vertical_alignment=STRETCH,
    )


def _wide_key(label: str, action: Action, is_on: bool = False) -> ft.Control:
    fill = theme.GREEN if is_on else theme.SOFT
    return tappable(
        label,
        action,
        strong(label, 15, theme.on(fill), text_align=CENTRED),
        selected=is_on or None,
        expand=1,
        bgcolor=fill,
        alignment=ft.Alignment.CENTER,
        padding=ft.Padding.symmetric(vertical=14, horizontal=6),
    )
