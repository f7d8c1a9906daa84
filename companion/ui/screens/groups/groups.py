"""The first screen: a card for each group."""

from functools import partial

import flet as ft

from companion.logbook.safekeeping import backups
from companion.rules.editions import DEFAULT
from companion.ui import theme
from companion.ui.cards.games.year_tile import year_tile
from companion.ui.cards.group.first_evening import first_evening_tile
from companion.ui.device import Offline
from companion.ui.editions import pictures_of
from companion.ui.editions.pictures import Picture
from companion.ui.screens.groups.group_card import group_cards
from companion.ui.screens.groups.other_address import GamesAtOtherAddresses
from companion.ui.screens.groups.quick_tiles import quick_game_tiles
from companion.ui.sharing import backup, two_phones
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, card, column, hexagon
from companion.ui.widgets.buttons import button, icon_button, link_tile, soft_button, tile
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.pages import page_number, pager
from companion.ui.widgets.texts import CENTRED, body, heading, muted

PER_PAGE = 6


def groups(shell: Shell) -> ft.Control:
    everyone = shell.book.groups()
    archived = [group for group in everyone if group.archived]
    in_archive = bool(shell.navigation.query.get("archived") and archived)
    listed = archived if in_archive else [group for group in everyone if not group.archived]
    page = page_number(len(listed), PER_PAGE)
    shown = listed[page * PER_PAGE :][:PER_PAGE]
    cards = [
        *group_cards(shell, [*map(shell.book.progress_of, shown)]),
        pager(page, len(listed), PER_PAGE, _("Previous"), _("Next")),
    ]
    if in_archive:
        return screen(_("Archived groups"), cards, page_key=f"archive {page}")
    sources = _("From a backup, a spreadsheet or a link")
    return screen(
        "Dorfromantik",
        [
            *_device_cards(shell),
            _backup_reminder(shell),
            None if everyone else GamesAtOtherAddresses(shell),
            *quick_game_tiles(shell),
            _first_evening(shell),
            *(cards if listed else [_welcome()]),
            None if everyone else link_tile(_("Bring in your games"), sources, "open", "/import"),
        ],
        [
            year_tile(shell),
            two_phones.code_tile(fill=theme.CARD) if everyone else None,
            two_phones.scan_tile(fill=theme.CARD),
            link_tile(_("All games"), _("Every group’s history in one list"), "history", "/history")
            if len(everyone) > 1
            else None,
            link_tile(_("Archived groups"), str(len(archived)), "box", "/?archived=1")
            if archived
            else None,
            _offline_state(shell),
        ],
        subtitle=_("Companion for the board game"),
        actions=[
            icon_button("help", _("Rules"), partial(shell.navigation.visit, "/rules")),
            icon_button("settings", _("Settings"), partial(shell.navigation.go, "/settings")),
        ],
        bottom=buttons(
            soft_button(_("Quick game"), partial(shell.navigation.go, "/quick"), expand=1),
            button(_("New group"), partial(shell.navigation.go, "/new"), expand=1),
        ),
        page_key=str(page),
    )


def _first_evening(shell: Shell) -> ft.Control | None:
    """Leads to the first evening until a game is saved: that of the newest group, if any."""
    groups = shell.book.groups()
    if any(shell.book.progress_of(group).outcomes for group in groups):
        return None
    playing = (shell.book.progress_of(group) for group in groups if not group.archived)
    return first_evening_tile(next(playing, None))


def _welcome() -> ft.Control:
    def tile_at(place: int, picture: Picture) -> ft.Control:
        return ft.Container(hexagon(*picture, 64), left=52 * place, top=0 if place % 2 else 30)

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


def _install_first(shell: Shell) -> ft.Control:
    if shell.link.browser.is_ios:
        title = _("First, add this app to your Home Screen")
        why = _(
            "Safari erases a site’s data after 7 days without a visit, and games "
            "entered here do not move to the Home Screen app. Tap Share, then Add to "
            "Home Screen, and open it from there."
        )
    else:
        title = _("First, add this app to your Dock")
        why = _(
            "Safari erases a site’s data after 7 days without a visit, and games entered "
            "here do not move to the app in the Dock. Choose File, then Add to Dock."
        )
    return card(heading(title), body(why), fill=theme.GOLD_SOFT)


def _device_cards(shell: Shell) -> list[ft.Control | None]:
    device = shell.app.device
    update = tile(
        _("An update is ready"),
        _("Restart to update"),
        device.apply_update,
        leading="save",
        fill=theme.GOLD_SOFT,
    )
    if shell.link.browser.is_inside_another_app:
        why = _(
            "This page is inside another app, which may forget your games and cannot "
            "save a backup. Choose “Open in browser” in its menu."
        )
        return [card(heading(_("Open this in your browser")), body(why), fill=theme.GOLD_SOFT)]
    return [
        _install_first(shell) if device.should_install_first else None,
        update if device.apply_update else None,
    ]


def _backup_reminder(shell: Shell) -> ft.Control | None:
    kept = backups.backup_state(shell.book)
    if not kept.remind:
        return None
    detail = backup.only_here(kept.games_only_here)
    return tile(_("Save a backup"), detail, backup.save_backup, leading="save", fill=theme.SOFT)


def _offline_state(shell: Shell) -> ft.Control | None:
    words = {
        Offline.PREPARING: _("Getting ready to work offline…"),
        Offline.READY: _("Ready to work offline"),
    }.get(shell.app.device.offline)
    return muted(words, text_align=CENTRED) if words else None
