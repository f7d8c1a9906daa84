"""A list of pieces to move, with a card for each box and a tick for each line."""

from functools import partial
from itertools import groupby

import flet as ft

from companion.logbook.shared_box import swapping
from companion.rules.edition import contents
from companion.rules.shared_box.checklists import Checklist, ChecklistItem, Chore
from companion.ui import text, theme
from companion.ui.cards.unlocks import piece_names
from companion.ui.cards.unlocks.pieces import card_in_short
from companion.ui.editions import words_of
from companion.ui.editions.words import Words, box_name
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, hexagon, meter, row, spoken
from companion.ui.widgets.buttons import switch, tile
from companion.ui.widgets.texts import heading, strong


def box_cards(shell: Shell, checklist: Checklist, take_out: bool) -> list[ft.Control]:
    words = words_of(checklist.progress.edition)

    def line(chore: Chore) -> ft.Control:
        tick = partial(swapping.tick, shell.book, checklist.progress, chore, checklist.packing)
        # Several boxes have a line of this name.
        whose = box_name(chore.box) if chore.box and chore.thing is ChecklistItem.CONTENTS else ""
        title, detail = _title_and_detail(chore, words)
        # Another group's cards go back by their public names alone.
        is_named = chore.key in checklist.progress.kit.things or not checklist.hides_pieces
        picture = _picture(chore, words) if is_named else None
        if _is_card(chore, words) and not is_named:
            detail = _("with its pieces")
        return switch(title, detail, chore in checklist.ticked, tick, says=whose, trailing=picture)

    def one(box: int | None, chores: list[Chore]) -> ft.Control:
        if box is None:
            title = _("Add-ons")
        elif take_out:
            title = _("From Box {n}", n=box)
        else:
            title = _("Into Box {n}", n=box)
        if checklist.ticked.issuperset(chores):
            badge = hexagon("check", theme.GREEN, 34)
        else:
            badge = hexagon(box or "plus", theme.GOLD, 34)
        picture = ft.Semantics(content=badge, exclude_semantics=True)
        return card(row(picture, heading(title, expand=True)), *map(line, chores), spacing=2)

    chores = (chore for chore in checklist.chores if chore.take_out == take_out)
    return [one(box, list(lines)) for box, lines in groupby(chores, lambda chore: chore.box)]


def their_list(checklist: Checklist) -> list[ft.Control]:
    """Lists the other group's pieces that go back, with names and pictures, box by box."""
    words = words_of(checklist.progress.edition)
    return [
        column(
            heading(_("Into Box {n}", n=box)),
            *(
                tile(*_title_and_detail(chore, words), trailing=_picture(chore, words))
                for chore in chores
            ),
            spacing=0,
        )
        for box, chores in groupby(checklist.spoiling, lambda chore: chore.box)
    ]


def _is_card(chore: Chore, words: Words) -> bool:
    return chore.thing is ChecklistItem.CARD and chore.key in words.edition.achievements


def _picture(chore: Chore, words: Words) -> ft.Control | None:
    return art.of(chore.key, words.edition, 44) if chore.thing is ChecklistItem.CARD else None


def _title_and_detail(chore: Chore, words: Words) -> tuple[str, str]:
    """Returns a chore's title and detail."""
    if chore.box is None:
        return words.add_on(chore.key), ""
    match chore.thing:
        case ChecklistItem.EVERYTHING:
            return _("Everything that came from Box {n}", n=chore.box), ""
        case ChecklistItem.CARD if chore.key in words.edition.pieces:
            return words.thing(chore.key), ""
        case ChecklistItem.CARD:
            return words.achievement(chore.key), card_in_short(chore.key, words.edition)
        case ChecklistItem.HEARTS:
            return text.red_hearts(chore.hearts), ""
    if pieces := contents.of_box(chore.box, words.edition):
        lines = (piece_names.in_full(one, words.edition) for one in pieces)
        return _("The box’s pieces and cards"), "\n".join(lines)
    return _("The box’s cards"), ""


def ticks_so_far(checklist: Checklist) -> ft.Control | None:
    every = len(checklist.chores)
    if not every:
        return None
    done = every - len(checklist.left)
    label = ngettext("{n} of {all} done", "{n} of {all} done", done, all=every)
    bar = ft.Container(meter(done / every, theme.GOLD if checklist.left else theme.GREEN), expand=1)
    face = ft.Container(row(bar, strong(label, 14), spacing=12), padding=ft.Padding(6, 8, 6, 8))
    return spoken(label, face, live_region=True)
