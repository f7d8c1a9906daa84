"""The page for a group that has unlocked everything."""

from functools import partial

import flet as ft

from companion.logbook import groups, rivals
from companion.rules.campaign.progress import Progress
from companion.rules.stats.story import last_photographed
from companion.ui import links, text, theme
from companion.ui.cards.changes.owed import SCREENS_AFTER
from companion.ui.cards.games.score_chart import score_chart
from companion.ui.cards.group import standing
from companion.ui.cards.group.village import village
from companion.ui.cards.memories.enlarged_photos import photo_of
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import MIDDLE, card, column, figure
from companion.ui.widgets.buttons import button, icon_button, tile
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.texts import CENTRED, body, heading


def keepsake(shell: Shell, progress: Progress) -> ft.Control:
    campaign, needed, home = progress.campaign, progress.finished_in, links.group(progress)
    if needed is None:
        waiting = body(_("Your keepsake will be here once everything is unlocked."))
        return screen(_("Keepsake"), [card(waiting)])

    async def start_again() -> None:
        shell.navigation.go(links.group_by_id(await groups.start_again(shell.book, campaign)))

    days = [game.played_on for game in campaign.games[:needed]] or [None]
    light, best, photographed = theme.ON_HERO, progress.best, last_photographed(progress)
    hero = card(
        column(village(progress, shell.layout.column_width - 24, 230), horizontal_alignment=MIDDLE),
        heading(campaign.name, 28, color=light, text_align=CENTRED),
        body(text.listed(campaign.players), 15, light, text_align=CENTRED)
        if campaign.players
        else None,
        body(_("Every box opened, every achievement unlocked"), 15, light, text_align=CENTRED),
        fill=theme.HERO,
        padding=ft.Padding.symmetric(vertical=26, horizontal=12),
    )
    on_paper = progress.finished_on_paper
    facts = card(
        figure(_("Games needed"), _("at most {n}", n=needed) if on_paper else needed)
        if needed
        else None,
        figure(_("First game"), text.short_date(days[0])) if days[0] else None,
        figure(_("Finished"), text.short_date(days[-1])) if days[-1] and not on_paper else None,
        figure(_("Best score"), text.dotted(str(best.total), standing.rank_or_blank(best)))
        if best
        else None,
        standing.untold_note(progress) if best else None,
    )
    dare = (
        ngettext(
            "Can you do it in {n} game again?", "Can you do it in fewer than {n} games?", needed
        )
        if needed
        else ""
    )
    again = tile(_("Start again"), dare, start_again, leading="undo", fill=theme.CARD)
    share = partial(shell.navigation.go, links.group(progress, "share"))
    then = shell.navigation.query.get("then", "")
    onwards = links.group(progress, then) if then in ("evening", *SCREENS_AFTER) else home
    return screen(
        _("Keepsake"),
        [
            hero,
            photo_of(progress, photographed, shell.layout.column_width) if photographed else None,
            facts,
        ],
        [
            None if rivals.was_started_again(shell.book, campaign) else again,
            card(heading(_("Score by game")), score_chart(progress, progress.counted))
            if best
            else None,
        ],
        actions=[icon_button("share", _("Share"), share)],
        bottom=buttons(button(_("Play on"), partial(shell.navigation.go, onwards), expand=1)),
    )
