"""Passing links on: a campaign's to another phone, and the app's own to a friend."""

from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.logbook.safekeeping import sending
from companion.rules.records.campaign import Campaign
from companion.ui import text
from companion.ui.cards import files
from companion.ui.shell import current
from companion.ui.text import _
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


def copy_button(link: str, is_main: bool = False) -> ft.Control | None:
    """Safari copies only within the tap itself, so the client does the copying."""
    if not current().link.browser.has_clipboard:
        return None
    copied = partial(current().notices.tell, _("The link is copied."))
    kind = button if is_main else soft_button
    return kind(_("Copy the link"), copied, in_gesture=ft.CopyToClipboard(link))


def _link_buttons(link: str, is_main: bool = True) -> list[ft.Control]:
    """Empty where the page can neither share nor copy."""
    shell = current()
    if not (shell.link.browser.can_share or files.is_native_phone()):
        return [*filter(None, [copy_button(link, is_main)])]

    async def share() -> None:
        service = shell.services.get(ft.Share)
        try:
            # Firefox on Android drops a text. A native app's link has no address, and is one.
            if shell.link.browser.home:
                await service.share_uri(link)
            else:
                await service.share_text(link, mail_to_fallback_enabled=False)
        except RuntimeError:
            shell.notices.tell(_("The phone would not share the link. Copy it instead."))

    send = (button if is_main else soft_button)(_("Send the link"), share)
    return [*filter(None, [send, copy_button(link)])]


def campaign_panel(campaign: Campaign) -> ft.Control:
    shell = current()
    link = sending.link_to(campaign, shell.link.browser.home)
    is_short = len(link or "") <= sending.SAFE_LINK
    for_link = _link_buttons(link, is_short) if link else []
    as_file = partial(files.save_backup, campaign.id)
    # An address on this computer, or none, leads nowhere on another phone.
    must_paste = shell.app.device.is_shared or not shell.link.is_open
    about_link = [
        muted(_("Whoever has the link can read the campaign.")),
        muted(_("On the other phone, paste it under Settings, “Paste a link”."))
        if must_paste
        else None,
    ]
    if for_link and is_short:
        how = [*about_link, *for_link, soft_button(_("Send as a file"), as_file)]
    else:
        why = _("Some chat apps cut off a long link, so a file is safer.") if for_link else ""
        if sending.has_photos(campaign):
            why = _("With its photos, this campaign goes as a file.")
        elif not link:
            why = _("This campaign is too long for a link, so it goes as a file.")
        how = [
            body(why) if why else None,
            muted(_("On the other phone, choose “Restore a backup or import games”.")),
            button(_("Send as a file"), as_file),
            *for_link,
            *(about_link if for_link else ()),
        ]
    return panel(
        _("Send to another phone"),
        *how,
        muted(_("If that phone has the campaign already, it gets what is new.")),
        subtitle=text.dotted(campaign.name, text.games(len(campaign.games))),
    )


def own_address() -> str:
    """Returns the app's address, which is empty in a native app."""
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
