"""The first screen: a card for each group."""

from functools import partial

import flet as ft

from companion.logbook import backups
from companion.rules.editions import DEFAULT
from companion.rules.progress import Progress
from companion.ui import links, text, theme
from companion.ui.device import Offline
from companion.ui.editions import pictures_of
from companion.ui.editions.pictures import Picture
from companion.ui.explanations import sentence
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import files, standing
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    button,
    card,
    clipped,
    column,
    heading,
    hexagon,
    icon,
    icon_button,
    muted,
    row,
    soft_button,
    strong,
    tappable,
    tile,
)
from companion.ui.widgets.frame import buttons, page_number, pager, screen
from companion.ui.widgets.recency import last_played

PER_PAGE = 6


def groups(shell: Shell) -> ft.Control:
    everyone = shell.book.groups()
    archived = [group for group in everyone if group.archived]
    in_archive = bool(shell.navigation.query.get("archived") and archived)
    listed = archived if in_archive else [group for group in everyone if not group.archived]
    page = page_number(len(listed), PER_PAGE)
    shown = listed[page * PER_PAGE :][:PER_PAGE]
    cards = [
        *(_group_card(shell, shell.book.progress_of(group)) for group in shown),
        pager(page, len(listed), PER_PAGE, _("Previous"), _("Next")),
    ]
    if in_archive:
        return screen(_("Archived groups"), cards, page_key=f"archive {page}")

    def link(title: str, detail: str, picture: str, route: str) -> ft.Control:
        return tile(
            title, detail, partial(shell.navigation.go, route), leading=picture, fill=theme.CARD
        )

    return screen(
        "Dorfromantik",
        [
            *_device_cards(shell),
            _backup_reminder(shell),
            *(cards if listed else [_welcome()]),
            None
            if everyone
            else files.OpenFile(_("Restore a backup or import games"), fill=theme.CARD),
            None if everyone else files.paste_link(fill=theme.CARD),
        ],
        [
            link(_("All games"), _("Every group’s history in one list"), "history", "/history")
            if len(everyone) > 1
            else None,
            link(_("Archived groups"), str(len(archived)), "box", "/?archived=1")
            if archived
            else None,
            _offline_state(shell),
        ],
        subtitle=_("Companion for the board game"),
        actions=[icon_button("settings", _("Settings"), partial(shell.navigation.go, "/settings"))],
        bottom=buttons(
            soft_button(_("Quick game"), partial(shell.navigation.go, "/quick"), expand=1),
            button(_("New group"), partial(shell.navigation.go, "/new"), expand=1),
        ),
        page_key=str(page),
    )


def _group_card(shell: Shell, progress: Progress) -> ft.Control:
    campaign, opened, every_box = progress.campaign, progress.kit.boxes, progress.edition.boxes
    edition = progress.edition.subtitle
    summary, played = text.dotted(edition, standing.summary(progress)), last_played(campaign)
    boxes = (hexagon(box, theme.GREEN if box in opened else theme.SAND, 30) for box in every_box)
    waiting = (
        standing.to_place(progress.to_place) if progress.to_place and progress.ways_ahead else ""
    )
    news = _("Everything is unlocked") if progress.is_finished else waiting
    face = column(
        row(strong(campaign.name, 19, expand=True, **clipped(2)), icon("next", theme.MUTED, 16)),
        muted(text.dotted(summary, text.listed(campaign.players)), 14, **clipped()),
        muted(sentence(played), 14) if played else None,
        row(
            *boxes,
            body(news, 12, theme.GOLD_TEXT, expand=True, text_align=ft.TextAlign.END),
            spacing=3,
        ),
        spacing=4,
    )
    boxes_open = _("{n} of {all} boxes open", n=len(opened), all=len(every_box))
    return tappable(
        text.listed((campaign.name, summary, boxes_open, news, played)),
        partial(shell.navigation.go, links.group(progress)),
        face,
        bgcolor=theme.CARD,
        border_radius=18,
        padding=14,
    )


def _welcome() -> ft.Control:
    def tile_at(place: int, picture: Picture) -> ft.Control:
        return ft.Container(
            hexagon(*picture, 64),
            left=52 * place,
            top=0 if place % 2 else 30,
        )

    terrains = pictures_of(DEFAULT).terrains.values()
    picture = ft.Stack([tile_at(*item) for item in enumerate(terrains)], width=272, height=94)
    return card(
        column(picture, horizontal_alignment=MIDDLE),
        heading(_("Score a game in seconds"), 21, text_align=CENTRED),
        body(
            _(
                "Make a group for the people you play with. After each game, "
                "tap in what you completed, and the app tells you what to open."
            ),
            text_align=CENTRED,
        ),
        spacing=14,
        padding=ft.Padding.symmetric(vertical=32, horizontal=14),
    )


def _device_cards(shell: Shell) -> list[ft.Control | None]:
    device = shell.app.device
    install = card(
        heading(_("First, add this app to your Home Screen")),
        body(
            _(
                "Safari erases a site’s data after 7 days without a visit, and games "
                "entered here do not move to the Home Screen app. Tap Share, then Add to "
                "Home Screen, and open it from there."
            )
        ),
        fill=theme.GOLD_SOFT,
    )
    update = tile(
        _("An update is ready"),
        _("Restart to update"),
        device.apply_update,
        leading="save",
        fill=theme.GOLD_SOFT,
    )
    if shell.link.browser.is_inside_another_app:
        warning = card(
            heading(_("Open this in your browser")),
            body(
                _(
                    "This page is inside another app, which may forget your games and cannot "
                    "save a backup. Choose “Open in browser” in its menu."
                )
            ),
            fill=theme.GOLD_SOFT,
        )
        return [warning]
    return [
        install if device.should_install_first else None,
        update if device.apply_update else None,
    ]


def _backup_reminder(shell: Shell) -> ft.Control | None:
    kept = backups.standing(shell.book)
    if not kept.remind:
        return None
    detail = files.only_here(kept.games_only_here)
    return tile(_("Save a backup"), detail, files.save_backup, leading="save", fill=theme.SOFT)


def _offline_state(shell: Shell) -> ft.Control | None:
    words = {
        Offline.PREPARING: _("Getting ready to work offline…"),
        Offline.READY: _("Ready to work offline"),
    }.get(shell.app.device.offline)
    return muted(words, text_align=CENTRED) if words else None
