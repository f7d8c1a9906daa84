"""Setting up the table for the next game, and packing a group's pieces away."""

from functools import partial
from typing import Any

import flet as ft

from companion.logbook import evening
from companion.logbook.shared_box import swapping
from companion.rules.campaign.progress import Progress
from companion.rules.evening.news import since_last_game, unshown
from companion.ui import links, text
from companion.ui.cards.changes.owed import owed_tile
from companion.ui.screens.set_up.checklist import box_cards, ticks_so_far
from companion.ui.screens.set_up.news import news_card
from companion.ui.screens.set_up.piles import piles_card
from companion.ui.screens.set_up.swap import swap_step
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import STRETCH, card, row
from companion.ui.widgets.buttons import button, icon_button, soft_button
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import body, muted

# On a low screen, a group with this many cards gets the piles in fewer words.
_MANY_CARDS = 8
_MOST_NEWS_ROWS = 3


def set_up(shell: Shell, progress: Progress) -> ft.Control:
    owed, checklist = owed_tile(progress), swapping.checklist(shell.book, progress)
    # The list stays after its last tick, so that nothing moves under the finger.
    if checklist.chores:
        return swap_step(shell, checklist, owed)
    notes = evening.notes_of(shell.book, progress)
    # Unlocks that the path has not shown yet stay a surprise.
    waiting = unshown(progress, notes)
    new = [unlock for unlock in since_last_game(progress, notes) if unlock not in waiting]
    is_low, is_late = shell.layout.is_low, len(progress.kit.things) >= _MANY_CARDS
    # The news lose one row to a long list of piles, two to a low screen, and two to `owed`.
    news_rows = _MOST_NEWS_ROWS - is_late - 2 * (is_low + bool(owed))
    to_rules = partial(shell.navigation.visit, links.group(progress, "rules"))
    return screen(
        text.game_number(len(progress.outcomes) + 1),
        [owed, news_card(progress, new, news_rows), piles_card(progress, is_low and is_late)],
        subtitle=_("Set up the table"),
        actions=[icon_button("help", _("Rules"), to_rules)],
        bottom=_bar(shell, progress),
    )


def _bar(shell: Shell, progress: Progress) -> ft.Control:
    async def begin(screen_name: str) -> None:
        await swapping.set_up(shell.book, progress)
        shell.navigation.go(links.group(progress, screen_name))

    box: dict[str, Any] = {
        "padding": ft.Padding(6, 14, 6, 14),
        "alignment": ft.Alignment.CENTER,
        "expand": 1,
    }
    both = row(
        soft_button(_("Score at the end"), partial(begin, "score"), **box),
        button(_("Play along"), partial(begin, "play"), **box),
        intrinsic_height=True,
        vertical_alignment=STRETCH,
    )
    return ft.Container(both, padding=ft.Padding.symmetric(vertical=6))


def pack_up(shell: Shell, progress: Progress) -> ft.Control:
    checklist = swapping.checklist(shell.book, progress, packing=True)
    start, boxes = checklist.start, box_cards(shell, checklist, False)

    async def done() -> None:
        await swapping.pack_up_for(shell.book, progress)
        shell.navigation.go("/")

    if boxes:
        cards = [muted(_("So that the boxes are a surprise for the next group"), 14), *boxes]
    elif start.is_bare:
        cards = [card(body(_("Nothing is out of the boxes, so nothing goes back.")))]
    else:
        theirs = _("Last used by {group}. Their “Pack up” lists the pieces.", group=start.name)
        cards = [card(body(theirs))]
    return screen(
        _("Pack up"),
        cards,
        subtitle=progress.campaign.name,
        pinned=ticks_so_far(checklist),
        bottom=buttons(button(_("All packed") if boxes else _("Done"), done, expand=1)),
    )
