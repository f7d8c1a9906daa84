"""Setting up the table for a group, and packing its pieces away."""

import flet as ft

from companion.logbook import table
from companion.rules.kit import Kit
from companion.rules.progress import Progress
from companion.rules.table import Move, to_put_back, to_take_out
from companion.rules.vocabulary import Section
from companion.ui import explanations, links, text, theme
from companion.ui.editions import words_of
from companion.ui.editions.words import Words, box_name
from companion.ui.screens.rules_page import set_up_card
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import body, bullets, button, card, heading, muted, tile
from companion.ui.widgets.boxes import box_pieces, loose_tiles
from companion.ui.widgets.frame import buttons, screen


def set_up(shell: Shell, progress: Progress) -> ft.Control:
    kit, edition, words = progress.kit, progress.edition, words_of(progress.edition)
    last = table.last_set_up(shell.book, edition)
    is_ours = last.is_set_for(progress.campaign)
    back = [_put_back(move, words) for move in to_put_back(last.kit, kit)]
    out = [_take_out(move, words) for move in to_take_out(last.kit, kit)]

    async def ready() -> None:
        await table.set_up(shell.book, progress)
        shell.navigation.go(links.group(progress))

    goals = [
        tile(words.achievement(g), explanations.condition(g, edition), leading="flag")
        for g in kit.open_goals
    ]
    return screen(
        _("Set up the table"),
        [
            card(
                heading(_("Put back")),
                None
                if is_ours
                else muted(
                    _("Last used by {group}. Their “Pack up” lists the pieces.", group=last.name)
                ),
                bullets(back),
                fill=theme.GOLD_SOFT,
            )
            if back
            else None,
            card(heading(_("Take out")), bullets(out), fill=theme.SOFT) if out else None,
            _extras(progress),
        ],
        [
            set_up_card(edition),
            card(heading(_("Open goals")), *goals, spacing=2) if goals else None,
        ],
        subtitle=progress.campaign.name,
        bottom=buttons(button(_("The table is ready"), ready, expand=1)),
    )


def _things(move: Move, words: Words) -> list[str]:
    return [
        *map(words.achievement, move.cards),
        *([text.red_hearts(move.hearts)] if move.hearts else []),
    ]


def _put_back(move: Move, words: Words) -> str:
    if move.whole:
        return _("Everything that came from {box}", box=box_name(move.box))
    return _(
        "Into {box}: {things}", box=box_name(move.box), things=text.listed(_things(move, words))
    )


def _take_out(move: Move, words: Words) -> str:
    things = (
        [*box_pieces(move.box, words.edition), *_things(move, words), _("its cards")]
        if move.whole
        else _things(move, words)
    )
    return _("From {box}: {things}", box=box_name(move.box), things=text.listed(things))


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
        (
            _("Cards, with their pieces"),
            text.listed(
                words.achievement(key) for key in edition.with_pieces if key in kit.achievements
            ),
            "star",
        ),
        (_("Add-ons"), text.listed(map(words.add_on, sorted(progress.campaign.add_ons))), "box"),
    )
    extras = [tile(title, detail, leading=picture) for title, detail, picture in rows if detail]
    nothing = body(_("None yet: play with the base game, and leave the boxes closed."))
    return card(heading(_("Your extras")), *(extras or [nothing]), spacing=2)


def pack_up(shell: Shell, progress: Progress) -> ft.Control:
    words = words_of(progress.edition)

    async def done() -> None:
        await table.pack_up_for(shell.book, progress)
        shell.navigation.go("/")

    def into(move: Move) -> ft.Control:
        cards = [_("{name}, with its pieces", name=words.achievement(key)) for key in move.cards]
        hearts = [text.red_hearts(move.hearts)] if move.hearts else []
        things = [
            *box_pieces(move.box, words.edition),
            *cards,
            *hearts,
            *([_("The box’s cards")] if move.whole else []),
        ]
        return card(heading(_("Into {box}", box=box_name(move.box))), bullets(things))

    boxes = [into(move) for move in to_take_out(Kit(edition=progress.edition), progress.kit)]
    return screen(
        _("Pack up"),
        [muted(_("So that the next group finds the boxes unspoiled")), *boxes]
        if boxes
        else [card(body(_("You have taken nothing from the boxes, so nothing goes back.")))],
        subtitle=progress.campaign.name,
        bottom=buttons(button(_("All packed"), done, expand=1)),
    )
