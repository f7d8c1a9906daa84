"""Settings, backups, and what the app is."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion import NAME, __version__
from companion.languages import LANGUAGES
from companion.logbook.safekeeping import backups, recovery
from companion.logbook.safekeeping.earlier_versions import SetAside
from companion.ui import text, theme
from companion.ui.page.look import TEXT_SIZES
from companion.ui.screens.settings.exporting import export_tile
from companion.ui.sharing import backup, hand_over, opening, sending, two_phones
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import button, chip, chips, link_tile, tile
from companion.ui.widgets.frame import panel, screen
from companion.ui.widgets.texts import body, heading, muted


def settings(shell: Shell) -> ft.Control:
    chosen = shell.look.chosen

    def options(title: str, field: str, labels: Mapping[Any, str]) -> ft.Control:
        def one(value: Any, label: str) -> ft.Control:
            changed = replace(chosen, **{field: value})
            save = partial(shell.look.choose, changed)
            return chip(
                label, getattr(chosen, field) == value, save, "" if value else f"{title}: {label}"
            )

        return card(
            heading(title),
            chips([one(None, _("As the phone")), *(one(*item) for item in labels.items())]),
        )

    # This card comes first, so that its chips stay in view when the text changes its size.
    text_size = options(_("Text size"), "text_size", {n: f"{n}%" for n in TEXT_SIZES})
    return screen(
        _("Settings"),
        [text_size, _data(shell), _set_aside(shell)],
        [
            tile(
                _("Give the app to a friend"),
                address.partition("?")[0],
                partial(shell.panels.open, sending.invitation_panel),
                leading="share",
                fill=theme.CARD,
            )
            if (address := sending.address_for_friends())
            else None,
            options(_("Language"), "language", LANGUAGES),
            options(_("Theme"), "theme", {"light": _("Light"), "dark": _("Dark")}),
            link_tile(_("About"), "", "help", "/about"),
        ],
    )


def _data(shell: Shell) -> ft.Control:
    kept = backups.backup_state(shell.book)
    last = _("No backup file has been saved yet.")
    if kept.last_export:
        last = _(
            "Last backup: {date}.",
            date=text.short_date(kept.last_export.date(), shell.book.today()),
        )
    at_risk = shell.app.device.storage_is_persistent is False
    # The unpacked Python fills the 25 MB that Android backs up for an app.
    is_android_app = shell.page.platform is ft.PagePlatform.ANDROID and not shell.page.web
    return card(
        heading(_("Your games")),
        body(
            f"{last} {backup.only_here(kept.games_only_here)}" if kept.games_only_here else last,
            14,
        ),
        muted(_("This browser may clear its storage when space runs low.")) if at_risk else None,
        muted(_("Android’s own backup leaves these games out.")) if is_android_app else None,
        button(_("Save a backup"), backup.save_backup),
        opening.OpenFile(
            _("Restore a backup or import games"),
            _("Backup, spreadsheet, BG Stats or BoardGameGeek"),
        ),
        two_phones.code_tile() if shell.book.groups() else None,
        two_phones.scan_tile(),
        opening.paste_link(),
        export_tile(shell),
        tile(
            _("Earlier versions"),
            _("Automatic copies on this device"),
            partial(shell.navigation.go, "/snapshots"),
            leading="clock",
        ),
    )


def _set_aside(shell: Shell) -> ft.Control | None:
    def one(kept: SetAside) -> ft.Control:
        title = _("Damaged file of {date}", date=text.short_date(kept.day))

        def ways() -> ft.Control:
            return panel(
                title,
                tile(
                    _("Save a copy of the file"),
                    "",
                    lambda: hand_over.hand_over(recovery.set_aside_file(kept)),
                    leading="save",
                ),
                tile(
                    _("Look for games in it"),
                    "",
                    lambda: opening.preview(recovery.read_set_aside(kept)),
                    leading="history",
                ),
            )

        return tile(title, "", partial(shell.panels.open, ways), leading="box")

    rows = [*map(one, recovery.set_aside(shell.app.host))]
    return card(heading(_("Damaged files")), *rows, spacing=2) if rows else None


def about(shell: Shell) -> ft.Control:
    where = shell.app.device.data_location
    return screen(
        _("About"),
        [
            card(
                heading(NAME),
                muted(_("Version {version}", version=__version__)),
                body(
                    _(
                        "An unofficial companion for Dorfromantik: The Board Game. It is not made "
                        "or endorsed by Pegasus Spiele, and you need the game to use it."
                    )
                ),
                body(
                    _(
                        "Some rules come from players’ notes. If your card says something else, "
                        "the card is right."
                    )
                ),
            ),
            card(
                heading(_("Your games")),
                body(_("They stay with you. The app has no account and sends nothing anywhere.")),
                muted(where) if where else None,
            ),
            card(
                heading(_("Licences")),
                body(
                    _(
                        "The app is under the MIT licence. Its fonts Quicksand, DejaVu Sans and "
                        "Noto Emoji come with their own open licences."
                    )
                ),
                body(
                    _(
                        "A computer wrote the translations. Many names in them are not the "
                        "official ones."
                    )
                ),
            ),
        ],
    )
