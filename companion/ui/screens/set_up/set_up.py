"""Setting up the table for a group, and packing its pieces away."""

import flet as ft

from companion.logbook.shared_box import swapping
from companion.rules.campaign.progress import Progress
from companion.rules.edition.lines import Section
from companion.rules.shared_box.checklists import Checklist
from companion.ui import explanations, links, text
from companion.ui.cards.boxes import loose_tiles
from companion.ui.cards.card_help import brings
from companion.ui.editions import words_of
from companion.ui.screens.rules.rules_page import set_up_card
from companion.ui.screens.set_up.checklist import box_cards, ticks_so_far
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import apart, body, button, card, column, heading, muted, tile
from companion.ui.widgets.frame import buttons, screen


def set_up(shell: Shell, progress: Progress) -> ft.Control:
    edition, words = progress.edition, words_of(progress.edition)
    checklist = swapping.checklist(shell.book, progress)
    back, out = box_cards(shell, checklist, False), box_cards(shell, checklist, True)

    async def ready() -> None:
        await swapping.set_up(shell.book, progress)
        shell.navigation.go(links.group(progress))

    goals = [
        tile(
            words.achievement(g),
            explanations.condition(g, edition),
            leading=art.of(g, edition, 44, pale=True),
        )
        for g in progress.kit.open_goals
    ]
    doubt = _("Some of these may be in the game already.") if checklist.start.in_doubt else ""
    return screen(
        _("Set up the table"),
        [
            _section(_("Put back"), _whose(checklist)) if back else None,
            *back,
            _section(_("Take out"), doubt) if out else None,
            *out,
            _extras(progress),
        ],
        [
            set_up_card(progress.kit),
            card(heading(_("Open goals")), *goals, spacing=2) if goals else None,
        ],
        subtitle=progress.campaign.name,
        pinned=ticks_so_far(checklist),
        bottom=buttons(button(_("The table is ready"), ready, expand=1)),
    )


def _section(title: str, hint: str) -> ft.Control:
    words = column(heading(title, 19), apart(muted(hint, 14) if hint else None), spacing=2)
    return ft.Container(words, padding=ft.Padding(6, 4, 6, 0))


def _whose(checklist: Checklist) -> str:
    start = checklist.start
    if start.is_set_for(checklist.progress.campaign):
        return _("These are still in the game, but no longer part of your campaign.")
    if start.group_deleted:
        return _(
            "Left by {group}, a group that was deleted. Its players will know the pieces.",
            group=start.name,
        )
    if start.campaign_id is None:
        return _("Another group’s pieces may be in the game. Its players will know them.")
    return _("Last used by {group}. Their “Pack up” lists the pieces.", group=start.name)


def _extras(progress: Progress) -> ft.Control:
    kit, edition, words = progress.kit, progress.edition, words_of(progress.edition)
    markers = (
        f"{words.line(t)} {'+'.join(map(str, kit.extra_markers(t)))}"
        for t in edition.pad.sections[Section.OBJECTIVES]
        if kit.extra_markers(t)
    )
    tiles = (loose_tiles(box, edition) for box in sorted(kit.boxes))
    rows = (
        (_("Tiles"), text.listed(tiles), "track"),
        (_("Markers"), text.listed(markers), "plus"),
        (_("Hearts"), text.red_hearts(kit.hearts) if kit.hearts else "", "heart"),
        (_("Add-ons"), text.listed(map(words.add_on, sorted(progress.campaign.add_ons))), "box"),
    )
    extras = [tile(title, detail, leading=picture) for title, detail, picture in rows if detail]
    extras += (
        tile(words.thing(key), brings(key, progress), leading=art.of(key, edition, 44))
        for key in edition.taken_singly
        if key in kit.things
    )
    nothing = body(_("None yet: play with the base game, and leave the boxes closed."))
    return card(heading(_("Your extras")), *(extras or [nothing]), spacing=2)


def pack_up(shell: Shell, progress: Progress) -> ft.Control:
    checklist = swapping.checklist(shell.book, progress, packing=True)
    start, boxes = checklist.start, box_cards(shell, checklist, False)

    async def done() -> None:
        await swapping.pack_up_for(shell.book, progress)
        shell.navigation.go("/")

    if boxes:
        cards = [muted(_("So that the next group finds the boxes unspoiled"), 14), *boxes]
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
