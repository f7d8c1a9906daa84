"""Handing a file to the player: as a download, or through the phone's share sheet."""

from functools import partial
from io import BytesIO

import flet as ft

from companion.logbook.safekeeping import backups
from companion.messages import Message, Refusal
from companion.ui.page.notices import Action
from companion.ui.page.transfer import NOT_TAKEN, Outgoing, Shared
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import spoken
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body

_KINDS = {"csv": "text/csv", "html": "text/html", "png": "image/png"}
_PIXELS_WIDE = 1080
_ANY_KIND = "application/octet-stream"


async def hand_over(file: Outgoing, then: Action | None = None, words: str = "") -> bool:
    """Saves or shares a file, and returns whether it has left the app yet.

    Only a backup has a `then`, which runs once it has left. `words` are the message that goes with
    a file for other people.
    """
    shell = current()
    browser = shell.link.browser
    if browser.is_inside_another_app:
        raise Refusal(
            Message("Open this in your browser: no file can be saved inside another app.")
        )
    if isinstance(file, backups.File):
        file = await shell.transfer.ready(file.name, BytesIO(file.data))
    if then and _is_android():
        # Android reports a share as done once an app is picked, which proves no backup.
        has_left = await _download(file, then)
        if has_left and (browser.can_share_files or is_native_phone()) and not shell.panels.current:
            shell.panels.open(partial(_offer_to_send, file))
        return has_left
    is_phone = browser.is_ios or browser.is_android
    # From an iPhone's Home Screen, a download would vanish without a word.
    if (
        browser.is_on_ios_home_screen
        or (browser.can_share_files and (words or is_phone))
        or is_native_phone()
    ):
        return await _share(file, then, words)
    return await _download(file, then)


def shareable(face: ft.Control, width: float, name: str, words: str) -> tuple[ft.Control, Action]:
    """Returns a picture's preview, and the action that shares it as a PNG named after `name`."""
    picture, file_name = ft.Screenshot(face), backups.file_name(current().book, name, "png")
    rounded = ft.Container(picture, border_radius=22, clip_behavior=ft.ClipBehavior.ANTI_ALIAS)
    share = partial(_share_picture, picture, width, file_name, words)
    return spoken(words, rounded, image=True), share


async def _share_picture(picture: ft.Screenshot, width: float, name: str, words: str) -> None:
    shell = current()
    route = shell.navigation.route
    try:
        file = await shell.transfer.capture(picture, _PIXELS_WIDE / width, name)
    except RuntimeError:
        if shell.navigation.route == route:
            raise
    # Whoever has gone back meanwhile no longer wants it.
    if shell.navigation.route == route:
        await hand_over(file, words=words)


def _offer_to_send(file: Outgoing) -> ft.Control:
    return panel(
        _("The backup is on this phone"),
        body(second_place()),
        button(_("Send it there"), partial(_share, file, None, "")),
        subtitle=file.name,
    )


def _is_android() -> bool:
    shell = current()
    is_native = is_native_phone() and shell.page.platform is ft.PagePlatform.ANDROID
    return shell.link.browser.is_android or is_native


def is_native_phone() -> bool:
    page = current().page
    return bool(not page.web and page.platform and page.platform.is_mobile())


def _kind_of(file: Outgoing) -> str:
    return _KINDS.get(file.name.rpartition(".")[2], _ANY_KIND)


async def _download(file: Outgoing, then: Action | None) -> bool:
    is_saved = await current().transfer.download(file, _kind_of(file))
    return is_saved and await _confirm_saved(_("Saved as {name}", name=file.name), then)


async def _share(
    file: Outgoing, then: Action | None, words: str, is_second_tap: bool = False
) -> bool:
    shell = current()
    browser = shell.link.browser
    if browser.is_on_ios_home_screen and not browser.can_share:
        raise Refusal(Message("No file can be saved from here. Open this address in Safari."))
    name, kind = file.name, _kind_of(file)
    if browser.is_android and kind == _ANY_KIND:
        # Chrome shares only certain endings. An import reads the content, whatever the ending.
        name, kind = f"{name}.txt", "text/plain"
    # On iOS, WhatsApp may keep the text and drop the file.
    outcome = await shell.transfer.share(
        file, name, kind, None if browser.is_ios else words or None
    )
    if outcome is Shared.REFUSED:
        if not browser.is_on_ios_home_screen:
            return await _download(file, then)
        if is_second_tap:
            raise Refusal(NOT_TAKEN)
        # The share sheet opens only within 5 seconds of a tap, which making the file can outlast.
        again = partial(_share, file, then, words, is_second_tap=True)
        shell.panels.open(
            lambda: panel(_("The file is ready"), body(file.name), button(_("Save it"), again))
        )
        return False
    if outcome is Shared.TAKEN:
        done = _("Shared.") if words else _("Saved as {name}", name=name)
        return await _confirm_saved(
            _("Sent to the app that you chose.") if _is_android() else done, then
        )
    if not (words or browser.is_ios):
        # Android's share sheet may offer no folder.
        keep = soft_button(_("Save it on this phone"), partial(_download, file, then))
        shell.panels.open(lambda: panel(_("The file was not sent"), body(file.name), keep))
    return False


async def _confirm_saved(notice: str, then: Action | None) -> bool:
    shell = current()
    shell.panels.close()
    shell.notices.tell(f"{notice}\n{second_place()}" if then else notice)
    if then:
        await shell.tasks.attempt(then)
    return True


def second_place() -> str:
    return _("It is safer in a second place, such as your cloud storage or a mail to yourself.")
