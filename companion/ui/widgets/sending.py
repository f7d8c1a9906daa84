"""Passing links on: a campaign's to another phone, and the app's own to a friend."""

from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.logbook import sending
from companion.rules.campaign import Campaign
from companion.ui import text
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets import files
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    button,
    column,
    muted,
    soft_button,
    spoken,
)
from companion.ui.widgets.frame import panel

_QR_SIDE = 220


def copy_button(link: str, is_main: bool = False) -> ft.Control:
    """Safari copies only inside the tap itself, so the client must do it."""
    copied = partial(current().notices.tell, _("The link is copied."))
    kind = button if is_main else soft_button
    return kind(_("Copy the link"), copied, in_gesture=ft.CopyToClipboard(link))


def _link_buttons(link: str) -> list[ft.Control]:
    shell = current()
    if not (shell.link.browser.can_share or files.is_native_phone()):
        return [copy_button(link, is_main=True)]

    async def share() -> None:
        try:
            await shell.services.get(ft.Share).share_text(link, mail_to_fallback_enabled=False)
        except RuntimeError:
            shell.notices.tell(_("The phone would not share the link. Copy it instead."))

    return [button(_("Send the link"), share), copy_button(link)]


def campaign_panel(campaign: Campaign) -> ft.Control:
    shell = current()
    link = sending.link_to(campaign, shell.link.browser.home)
    as_file = partial(files.save_backup, campaign.id)
    if link:
        how = [
            body(_("The link holds the whole campaign, and no server sees it.")),
            # An address on this computer, or none, leads nowhere on another phone.
            muted(_("On the other phone, paste it under Settings, “Paste a link”."))
            if shell.app.device.is_shared or not shell.link.is_open
            else None,
            *_link_buttons(link),
            soft_button(_("Send as a file"), as_file),
        ]
    else:
        how = [
            body(
                _("With its photos, this campaign goes as a file.")
                if sending.has_photos(campaign)
                else _("This campaign is too long for a link, so it goes as a file.")
            ),
            muted(_("On the other phone, choose “Restore a backup or import games”.")),
            button(_("Send as a file"), as_file),
        ]
    return panel(
        _("Send to another phone"),
        *how,
        muted(_("If that phone has the campaign already, the two copies join up.")),
        subtitle=text.dotted(campaign.name, text.games(len(campaign.games))),
    )


def own_address() -> str:
    """Empty in a native app."""
    return current().app.device.lan_address or current().link.browser.home


def invitation_panel() -> ft.Control:
    import segno

    address = own_address()
    if current().app.device.lan_address:
        what = _("Anyone in the home network who has this address can change your games.")
    elif urlsplit(address).hostname in ("127.0.0.1", "localhost"):
        what = _("This address works only on this computer.")
    else:
        what = _("Your friend gets the app, and none of your games.")
    drawing = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", dark="#000")
    code = ft.Image(
        drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1),
        width=_QR_SIDE,
        height=_QR_SIDE,
        border_radius=12,
    )
    return panel(
        _("Give the app to a friend"),
        column(spoken(_("QR code of the address"), code, image=True), horizontal_alignment=MIDDLE),
        body(address, 14, text_align=CENTRED),
        muted(what, text_align=CENTRED),
        *_link_buttons(address),
    )
