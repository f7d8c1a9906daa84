"""A group on the first screen, under its village."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.campaign import spoilers
from companion.rules.campaign.progress import Progress
from companion.rules.sheet.kit import Kit
from companion.rules.stats.feats import crowned_in
from companion.ui import links, text, theme
from companion.ui.cards.group import standing
from companion.ui.cards.group.recency import last_played
from companion.ui.cards.group.village import skyline
from companion.ui.cards.group.way_ahead import to_place
from companion.ui.explanations import sentence
from companion.ui.guard import component
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, icon, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.frame import use_later
from companion.ui.widgets.texts import body, clipped, muted, strong

# In pixels.
_TILE_WIDTH = 66
_SKY_HEIGHT = 86


def group_cards(shell: Shell, shown: Sequence[Progress]) -> list[ft.Control]:
    """Draws a card for each group.

    Everyone sees this screen, so a village leaves out what would spoil a group beside it.
    """

    def one(progress: Progress) -> ft.Control:
        kits = (other.kit for other in shown if other.edition == progress.edition)
        public = progress.kit.achievements.difference(*map(spoilers.hidden_achievements, kits))
        return _card(shell, progress, replace(progress.kit, achievements=public))

    return [*map(one, shown)]


@component
def _Village(progress: Progress, kit: Kit, width: float) -> ft.Control:
    """Draws a group's village after the first frame, so that the start does not wait for it."""
    return ft.Container(
        skyline(progress, kit, width, _TILE_WIDTH, repeats=False) if use_later() else None,
        height=_SKY_HEIGHT,
        bgcolor=theme.SKY,
        alignment=ft.Alignment.BOTTOM_CENTER,
    )


def _card(shell: Shell, progress: Progress, public: Kit) -> ft.Control:
    campaign, crowned = progress.campaign, crowned_in(progress)
    summary = text.dotted(progress.edition.subtitle, standing.summary(progress))
    played = last_played(campaign)
    boxes = ngettext(
        "{n} of {all} boxes open",
        "{n} of {all} boxes open",
        len(progress.kit.boxes),
        all=len(progress.edition.boxes),
    )
    waiting = to_place(progress.to_place) if progress.to_place and progress.ways_ahead else ""
    news = _("Everything is unlocked") if progress.is_finished else waiting
    rank = standing.rank_or_blank(crowned) if crowned else ""
    words = column(
        row(
            strong(campaign.name, 19, expand=True, **clipped(2)),
            icon("crown", theme.GOLD, 20) if crowned else None,
            body(rank, 13, theme.GOLD_TEXT) if crowned else None,
            spacing=4,
        ),
        muted(text.dotted(summary, text.listed(campaign.players)), 14, **clipped()),
        muted(sentence(played), 14) if played else None,
        body(text.dotted("" if progress.is_finished else boxes, news), 13, theme.GOLD_TEXT),
        spacing=1,
        margin=ft.Margin(14, 10, 14, 12),
    )
    return tappable(
        text.listed((campaign.name, summary, boxes, news, played, rank)),
        partial(shell.navigation.go, links.group(progress)),
        column(_Village(progress, public, shell.layout.column_width), words, spacing=0),
        bgcolor=theme.CARD,
        border_radius=18,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
        # A ripple would paint every village again, and hold up the campaign.
        ripple=False,
    )
