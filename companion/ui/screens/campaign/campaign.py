"""A group's home: the next game, its boxes and its goals."""

from functools import partial
from typing import Any

import flet as ft

from companion.logbook import evening, groups, paper
from companion.logbook.book import DraftKey
from companion.logbook.safekeeping import other_phone
from companion.rules.campaign.progress import Progress
from companion.rules.sheet.play_along import is_under_way
from companion.rules.stats import story
from companion.rules.stats.year import Played
from companion.ui import explanations, links, text, theme
from companion.ui.cards.changes.owed import owed_tile
from companion.ui.cards.games.game_list import game_row
from companion.ui.cards.group import standing
from companion.ui.cards.group.first_evening import first_evening_tile
from companion.ui.cards.group.recency import last_played
from companion.ui.cards.group.tabs import tabs
from companion.ui.cards.group.village import village
from companion.ui.cards.group.way_ahead import next_on_track
from companion.ui.cards.unlocks.boxes import open_box
from companion.ui.editions.words import box_name
from companion.ui.screens.campaign import after_last_box
from companion.ui.screens.campaign.swap import swap_notice
from companion.ui.screens.campaign.tonight import tonight_card
from companion.ui.sharing import backup
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import STRETCH, card, row
from companion.ui.widgets.buttons import button, icon_button, link_tile, soft_button, tappable
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import DrawnLater, menu, panel, screen, under_the_sky
from companion.ui.widgets.texts import body, clipped, heading, muted


def campaign(shell: Shell, progress: Progress) -> ft.Control:
    held = text.unlocked(len(progress.kit.achievements), len(progress.edition.achievements))
    to_achievements = partial(shell.navigation.go, links.group(progress, "achievements"))
    to_rules = partial(shell.navigation.go, links.group(progress, "rules"))
    room = (shell.layout.column_width, min(200, shell.layout.height / 4))
    head = tappable(
        text.listed((_("Your village"), held)),
        to_achievements,
        village(progress, *room),
        alignment=ft.Alignment.CENTER,
        ripple=False,
    )
    cards = [
        head,
        owed_tile(progress),
        swap_notice(shell, progress),
        _next_game(shell, progress),
        _waiting_sheet(shell, progress),
        first_evening_tile(progress),
        _paper_tile(progress) if paper.can_continue(progress.campaign) else None,
        _since_last_time(shell, progress),
        standing.keepsake_tile(progress) if progress.is_finished else None,
        tonight_card(progress),
        next_on_track(progress),
    ]

    def further() -> Cards:
        return [
            _unsent_games_tile(shell, progress),
            _boxes(progress) if len(progress.kit.boxes) < len(progress.edition.boxes) else None,
            after_last_box.feats_card(progress) if progress.is_finished else None,
            after_last_box.top_ten_card(progress) if progress.is_finished else None,
            after_last_box.race_tile(shell, progress),
            game_row(Played(progress, progress.outcomes[-1])) if progress.outcomes else None,
        ]

    last = last_played(progress.campaign) or text.listed(progress.campaign.players)
    return under_the_sky(
        screen(
            progress.campaign.name,
            cards,
            [DrawnLater(further)],
            subtitle=text.dotted(standing.summary(progress), last),
            actions=[icon_button("help", _("Rules"), to_rules), _menu(shell, progress)],
            bottom=tabs(progress, ""),
        )
    )


def _next_game(shell: Shell, progress: Progress) -> ft.Control:
    go, n = shell.navigation.go, len(progress.outcomes) + 1
    draft = shell.book.drafts.get(DraftKey(progress.campaign.id))
    if draft and is_under_way(draft):
        label, address = _("Continue game {n}", n=n), links.group(progress, "play")
    elif evening.steps_left(shell.book, progress):
        label, address = _("Start game {n}", n=n), links.evening(progress, then="table")
    else:
        label, address = _("Start game {n}", n=n), links.group(progress, "table")
    box: dict[str, Any] = {"padding": ft.Padding(6, 18, 6, 18), "alignment": ft.Alignment.CENTER}
    score = partial(go, links.group(progress, "score"))
    return row(
        button(_("Score game {n}", n=n), score, expand=4, **box),
        soft_button(label, partial(go, address), expand=3, **box),
        intrinsic_height=True,
        vertical_alignment=STRETCH,
    )


def _waiting_sheet(shell: Shell, progress: Progress) -> ft.Control | None:
    draft = shell.book.drafts.get(DraftKey(progress.campaign.id))
    if not (draft and draft.total):
        return None
    waiting = ngettext(
        "A sheet is waiting with {n} point.", "A sheet is waiting with {n} points.", draft.total
    )
    return muted(waiting, text_align=ft.TextAlign.CENTER)


def _paper_tile(progress: Progress) -> ft.Control:
    title, detail = _("Continue a paper campaign"), _("Copy your campaign sheet in two minutes")
    return link_tile(title, detail, "paper", links.group(progress, "paper"))


def _since_last_time(shell: Shell, progress: Progress) -> ft.Control | None:
    recap = story.recap(progress, shell.book.today())
    if recap is None:
        return None
    new = story.headlines(recap.new, progress.edition)
    names = text.listed(explanations.prize(unlock, progress.edition) for unlock in new)
    return card(
        heading(_("Since you last played"), 16),
        body(_("New on the table: {things}.", things=names), 14) if names else None,
        body(_("Your note: “{note}”", note=recap.note), 14, **clipped(4)) if recap.note else None,
        fill=theme.GOLD_SOFT,
        spacing=2,
    )


def _unsent_games_tile(shell: Shell, progress: Progress) -> ft.Control | None:
    if not (n := other_phone.games_not_there(shell.book, progress.campaign)):
        return None
    title = ngettext(
        "{n} game is not on the other phone yet", "{n} games are not on the other phone yet", n
    )
    return link_tile(title, _("Show a code"), "code", links.code([progress.campaign.id]))


def _boxes(progress: Progress) -> ft.Control:
    boxes = progress.edition.boxes
    width = min(72, (current().layout.column_width - 24) / len(boxes) - 4)

    def one(box: int) -> ft.Control:
        is_open = box in progress.kit.boxes
        return tappable(
            text.listed((box_name(box), _("open") if is_open else _("closed"))),
            partial(open_box, progress, box),
            art.box(box, progress.edition, width, is_open, pale=not is_open),
            expand=1,
            height=max(theme.TARGET, width * art.RATIO),
            alignment=ft.Alignment.CENTER,
        )

    return card(heading(_("Boxes")), row(*map(one, boxes), spacing=0), spacing=6, padding=12)


def _deletion_warning(shell: Shell, progress: Progress) -> str:
    """Says what deleting the group deletes, saved or not."""
    campaign, said = progress.campaign, []
    if campaign.games:
        said.append(
            ngettext(
                "The group and its {n} game will be deleted.",
                "The group and its {n} games will be deleted.",
                len(campaign.games),
            )
        )
    draft = shell.book.drafts.get(DraftKey(campaign.id))
    if draft and draft.total:
        said.append(
            ngettext(
                "The waiting sheet with {n} point will be deleted too.",
                "The waiting sheet with {n} points will be deleted too.",
                draft.total,
            )
        )
    elif draft:
        said.append(_("The sheet that you began will be deleted too."))
    if paper.is_begun(shell.book, campaign):
        said.append(_("What you copied from paper so far will be deleted too."))
    return " ".join(said) or _("The group has no games yet.")


def _menu(shell: Shell, progress: Progress) -> ft.Control:
    campaign = progress.campaign

    async def archive() -> None:
        change = await groups.set_archived(shell.book, campaign, not campaign.archived)
        shell.navigation.go("/")
        done = (
            _("{name} is back in the list.", name=campaign.name)
            if campaign.archived
            else _("{name} is archived.", name=campaign.name)
        )
        shell.offer_undo(done, change)

    async def delete() -> None:
        change = await groups.delete_group(shell.book, campaign)
        shell.navigation.go("/")
        shell.offer_undo(_("{name} is deleted.", name=campaign.name), change)

    def send() -> None:
        from companion.ui.sharing.sending import campaign_panel

        shell.panels.open(partial(campaign_panel, campaign))

    def confirm_deletion() -> ft.Control:
        return panel(
            _("Delete {name}?", name=campaign.name),
            body(_deletion_warning(shell, progress)),
            muted(
                _(
                    "To get it back later, open Settings, then Earlier versions, then “Before a "
                    "group was deleted”. That copy is not kept for ever, but a backup is."
                ),
                14,
            ),
            row(
                soft_button(_("Keep it"), shell.panels.close, expand=1),
                button(_("Delete"), delete, theme.RED, expand=1),
            ),
        )

    return menu(
        campaign.name,
        ("edit", _("Edit group"), partial(shell.navigation.go, links.group(progress, "edit"))),
        ("code", _("Show a code"), partial(shell.navigation.go, links.code([campaign.id]))),
        ("camera", _("Scan another phone"), partial(shell.navigation.visit, "/scan"))
        if shell.link.browser.can_scan
        else None,
        ("share", _("Send to another phone"), send),
        ("save", _("Save a backup of this group"), partial(backup.save_backup, campaign.id)),
        ("paper", _("Export a spreadsheet"), partial(backup.save_spreadsheet, campaign.id)),
        ("book", _("Our chronicle"), partial(shell.navigation.visit, links.chronicle(progress))),
        ("box", _("Pack up"), partial(shell.navigation.go, links.group(progress, "pack-up"))),
        ("clock", _("Take out of the archive") if campaign.archived else _("Archive"), archive),
        ("delete", _("Delete group"), partial(shell.panels.open, confirm_deletion)),
    )
