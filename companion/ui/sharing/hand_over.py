"""Files on their way into and out of the app."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.logbook import memories, progress_bar
from companion.logbook.safekeeping import backups
from companion.messages import Message, Refusal
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.page.transfer import NOT_TAKEN, Outgoing, Shared
from companion.ui.sharing.backup import lacking_photos, second_place
from companion.ui.shell import current
from companion.ui.text import _, decimal, ngettext
from companion.ui.widgets.basics import body, button, soft_button, tile
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel

if TYPE_CHECKING:
    from companion.importing.files import GamesFile
    from companion.logbook.safekeeping.comparing import Contents

Receiver = Callable[[str, bytes], Awaitable[None]]
_KINDS = {"csv": "text/csv", "html": "text/html", "png": "image/png"}
_PIXELS_WIDE = 1080
_ANY_KIND = "application/octet-stream"


def only_here(games: int) -> str:
    return ngettext(
        "{n} game exists only on this device.", "{n} games exist only on this device.", games
    )


async def hand_over(file: Outgoing, then: Action | None = None, words: str = "") -> bool:
    """Saves or shares a file, and returns whether it has left the app yet.

    Only a backup has a `then`, which runs once it has left. A file that comes with `words` is meant
    for other people.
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


async def share_picture(picture: ft.Screenshot, width: float, name: str, words: str) -> None:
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
    return is_saved and await _has_left(_("Saved as {name}", name=file.name), then)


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
        return await _has_left(
            _("Sent to the app that you chose.") if _is_android() else done, then
        )
    if not (words or browser.is_ios):
        # Android's share sheet may offer no folder.
        keep = soft_button(_("Save it on this phone"), partial(_download, file, then))
        shell.panels.open(lambda: panel(_("The file was not sent"), body(file.name), keep))
    return False


async def _has_left(notice: str, then: Action | None) -> bool:
    shell = current()
    shell.panels.close()
    shell.notices.tell(f"{notice}\n{second_place()}" if then else notice)
    if then:
        await shell.tasks.attempt(then)
    return True


async def save_backup(campaign_id: str | None = None, then: Action | None = None) -> None:
    """Saves one group or all. `then` runs once the file has left the app."""
    shell = current()
    with progress_bar.bar_for(Message("Saving the backup…")) as bar, backups.scratch_file() as path:
        await memories.fetch_photos(shell.book, campaign_id, bar.part(0, 0.15))
        writing = backups.write_backup(shell.book, campaign_id, path)
        backup = await bar.part(0.15, 0.65).follow(writing)
        with path.open("rb") as content:
            file = await shell.transfer.ready(backup.name, content, bar.part(0.65, 1))
    await hand_over(file, partial(_backup_has_left, backup, then))


async def _backup_has_left(backup: backups.WrittenBackup, then: Action | None) -> None:
    shell = current()
    if backup.lacking:
        shell.panels.open(partial(lacking_photos, backup))
    await backups.record_export(shell.book, backup)
    if then:
        await shell.tasks.attempt(then)


async def save_spreadsheet(campaign_id: str | None) -> None:
    """Exports one group's games, or with None those of all groups."""
    # Where the comma is the decimal mark, Excel splits columns at semicolons.
    separator = ";" if "," in decimal(1.5) else ","
    await hand_over(backups.make_spreadsheet(current().book, campaign_id, separator))


def preview(opened: "GamesFile | Contents") -> None:
    navigation = current().navigation
    if navigation.path == "/import":
        navigation.go(navigation.route, carrying=opened)
    else:
        navigation.visit("/import", carrying=opened)


async def _preview(name: str, data: bytes) -> None:
    from companion.logbook import importing

    preview(importing.read_file(name, data, current().look.language))


async def _read(
    name: str, load: Callable[[progress_bar.Bar], Awaitable[bytes]], receive: Receiver
) -> None:
    with progress_bar.bar_for(Message("Reading {name}…", name=name)) as bar:
        await bar.reach(0)
        data = await load(bar.part(0, 0.8))
        await bar.reach(0.8)
        await receive(name, data)


async def open_held(file: Mapping[str, Any], receive: Receiver = _preview) -> None:
    """Opens a file that the page holds, as one that was picked or shared to the app."""
    await _read(file["name"], partial(_picked, file["key"], file["size"]), receive)


@component
def OpenFile(title: str, detail: str = "", receive: Receiver = _preview, **more: Any) -> ft.Control:
    shell = current()

    async def from_native(event: ft.FilePickerResultEvent) -> None:
        async def load(_bar: progress_bar.Bar) -> bytes:
            return bytes(event.files[0].bytes or b"")

        if event.files:
            await shell.tasks.attempt(partial(_read, event.files[0].name, load, receive))

    def new_action() -> ft.ClientAction:
        if shell.link.is_open:
            return shell.within_tap.action("file")
        return ft.PickFiles(ft.FilePicker(on_result=from_native), with_data=True)

    listen = partial(shell.within_tap.listen, "file", partial(open_held, receive=receive))
    pick = ft.use_memo(new_action, [])
    return tile(title, detail, listen, leading="open", in_gesture=pick, **more)


async def _picked(key: str, size: int, bar: progress_bar.Bar) -> bytes:
    """Reads a file that the player has picked. One that is too large is never loaded."""
    from companion.logbook import importing

    transfer = current().transfer
    importing.check_before_loading(size, await transfer.read(key, min(size, 100)))
    return await transfer.read(key, size, bar)


def paste_link(**more: Any) -> ft.Control:
    ask = partial(current().panels.open, _PastedLink)
    return tile(_("Paste a link"), _("A campaign from another phone"), ask, leading="link", **more)


@component
def _PastedLink() -> ft.Control:
    from companion.logbook.safekeeping.restoring import read_link

    shell, typed = current(), use_typed()

    def read() -> None:
        preview(read_link(typed.text))

    async def pasted(text: str | None) -> None:
        if text is None:
            raise Refusal(Message("The app could not paste the link. Please paste it in yourself."))
        preview(read_link(text))

    async def paste_natively() -> None:
        text = None
        with suppress(RuntimeError):
            text = await shell.services.get(ft.Clipboard).get() or ""
        await pasted(text)

    paste = button(_("Paste"), paste_natively)
    if shell.link.is_open:
        # The page may answer before Python hears of the tap.
        shell.within_tap.listen("paste", pasted)
        paste = button(_("Paste"), lambda: None, in_gesture=shell.within_tap.action("paste"))
    return panel(
        _("Paste a link"),
        # A field's own paste menu is hard to reach on an iPhone.
        paste if shell.link.browser.has_clipboard else None,
        text_field(_("Link"), typed, read, autocorrect=False),
        soft_button(_("Open"), read),
    )
