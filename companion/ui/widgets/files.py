"""Files on their way into and out of the app."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import flet as ft

from companion.logbook import backups
from companion.ui.guard import component
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import tile

Receiver = Callable[[str, bytes], Awaitable[None]]


def only_here(games: int) -> str:
    return ngettext(
        "{n} game exists only on this device.", "{n} games exist only on this device.", games
    )


async def hand_over(file: backups.File) -> bool:
    """False if the player cancelled. A browser does not tell, and downloads at once."""
    shell = current()
    where = await shell.service(ft.FilePicker).save_file(file_name=file.name, src_bytes=file.data)
    if where or shell.page.web:
        shell.close_panel()
        shell.tell(_("Saved as {name}", name=file.name))
        return True
    return False


async def save_backup(campaign_id: str | None = None) -> None:
    book = current().book
    backup = backups.make_backup(book, campaign_id)
    if await hand_over(backup):
        await backups.record_export(book, backup)


async def save_spreadsheet(campaign_id: str | None = None) -> None:
    await hand_over(backups.make_spreadsheet(current().book, campaign_id))


async def _preview(name: str, data: bytes) -> None:
    from companion.logbook import importing

    shell = current()
    shell.tell(_("Reading {name}…", name=name))
    # Lets the notice be drawn before the work begins.
    await asyncio.sleep(0.05)
    shell.opened = importing.read_file(name, data)
    shell.go("/import")


@component
def OpenFile(title: str, detail: str = "", receive: Receiver = _preview, **more: Any) -> ft.Control:
    shell = current()

    async def on_result(event: ft.FilePickerResultEvent) -> None:
        for file in event.files[:1]:
            await shell.attempt(partial(receive, file.name, bytes(file.bytes or b"")))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=on_result), [])
    # Safari opens a file dialog only inside the tap itself, so the client must open it.
    pick = ft.PickFiles(picker, with_data=True, cancel_upload_on_window_blur=False)
    return tile(title, detail, lambda: None, leading="open", in_gesture=pick, **more)
