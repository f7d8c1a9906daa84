"""Passing links on: a campaign's to another phone, and the app's own to a friend."""

from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.logbook.safekeeping import other_phone, sending
from companion.rules.records.campaign import Campaign
from companion.ui import links, text, theme
from companion.ui.page.notices import Action
from companion.ui.sharing import backup, hand_over
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, column, spoken
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import CENTRED, body, muted

_QR_SIDE = 220
_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


def copy_button(link: str, is_main: bool = False, then: Action | None = None) -> ft.Control | None:
    """Returns a button that copies a link, or None without a clipboard.

    Safari copies only within the tap itself, so Flet's client does the copying.
    """
    if not current().link.browser.has_clipboard:
        return None

    async def copied() -> None:
        current().notices.tell(_("The link is copied."))
        if then:
            await current().tasks.attempt(then)

    kind = button if is_main else soft_button
    return kind(_("Copy the link"), copied, in_gesture=ft.CopyToClipboard(link))


def _link_buttons(link: str, is_main: bool = True, then: Action | None = None) -> list[ft.Control]:
    """Returns the buttons that share or copy a link, where the page can. `then` follows either."""
    shell = current()
    if not (shell.link.browser.can_share or hand_over.is_native_phone()):
        return [*filter(None, [copy_button(link, is_main, then)])]

    async def share() -> None:
        service = shell.services.get(ft.Share)
        try:
            # Firefox on Android drops a shared text, so the link goes as an address. A native
            # app's link is no web address, and goes as text.
            if shell.link.browser.home:
                await service.share_uri(link)
            else:
                await service.share_text(link, mail_to_fallback_enabled=False)
        except RuntimeError:
            shell.notices.tell(_("The phone would not share the link. Copy it instead."))
        else:
            if then:
                await shell.tasks.attempt(then)

    send = (button if is_main else soft_button)(_("Send the link"), share)
    return [*filter(None, [send, copy_button(link, then=then)])]


def campaign_panel(campaign: Campaign) -> ft.Control:
    shell = current()
    link = sending.link_to(campaign, shell.link.browser.home)
    sent = partial(other_phone.note_sent, shell.book, [campaign])
    is_short = len(link or "") <= sending.SAFE_LINK
    for_link = _link_buttons(link, is_short, sent) if link else []
    as_file = partial(backup.save_backup, campaign.id, sent)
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
        if campaign.photos:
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
    code = links.code([campaign.id])
    return panel(
        _("Send to another phone"),
        None
        if shell.navigation.path.endswith("/code")
        else tile(
            _("Show a code"),
            _("If that phone is here with you"),
            partial(shell.navigation.visit, code),
            leading="code",
            fill=theme.SOFT,
        ),
        *how,
        muted(_("If that phone has the campaign already, it gets what is new.")),
        subtitle=text.dotted(campaign.name, text.games(len(campaign.games))),
    )


def address_for_friends() -> str:
    """Returns an address of the app that a friend's phone can open, or an empty text."""
    device, home = current().app.device, current().link.browser.home
    is_local = device.is_shared or urlsplit(home).hostname in _THIS_COMPUTER
    return device.lan_address or ("" if is_local else home)


def invitation_panel() -> ft.Control:
    import segno

    address = address_for_friends()
    if current().app.device.lan_address:
        what = _("Anyone in the home network who has this address can change your games.")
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
        # The secret gets a line of its own, or the address would not fit in large text.
        body(address.replace("?", "\n?"), 14, text_align=CENTRED),
        muted(what, text_align=CENTRED),
        *_link_buttons(address),
    )
