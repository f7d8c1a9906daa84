"""Opening a file that a player has picked, or a link that was pasted."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.logbook import progress_bar
from companion.messages import Message, Refusal
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel

if TYPE_CHECKING:
    from companion.importing.files import GamesFile
    from companion.logbook.safekeeping.comparing import Contents

Receiver = Callable[[str, bytes], Awaitable[None]]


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
    await _read(file["name"], partial(_read_picked, file["key"], file["size"]), receive)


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


async def _read_picked(key: str, size: int, bar: progress_bar.Bar) -> bytes:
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
