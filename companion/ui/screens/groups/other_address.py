"""Offers the games that this browser holds under another address of the same site."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import flet as ft

from companion.logbook import progress_bar
from companion.messages import Message
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.sharing import opening
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import tile


@component
def GamesAtOtherAddresses(shell: Shell) -> ft.Control:
    paths, set_paths = ft.use_state(list[str]())

    def look() -> None:
        shell.link.listeners["other_paths"] = set_paths
        shell.link.listeners["other_files"] = lambda found: shell.tasks.later(
            partial(_preview, shell, found)
        )
        shell.link.tell(other_paths=True)

    ft.use_effect(look, [], lambda: shell.link.listeners.pop("other_paths", None))
    offers = (
        tile(
            _("Bring your games over"),
            _("This browser has used the app at {path}", path=path),
            partial(shell.link.tell, other_files=path),
            leading="open",
            fill=theme.GOLD_SOFT,
        )
        for path in paths
    )
    return column(*offers, visible=bool(paths))


async def _preview(shell: Shell, held: Mapping[str, Mapping[str, Any]]) -> None:
    from companion.logbook.safekeeping.restoring import read_folder

    folder = {}
    with progress_bar.bar_for(Message("Bring your games over")) as bar:
        for number, (name, file) in enumerate(held.items()):
            bar.tell(number / len(held))
            folder[name] = await shell.transfer.read(file["key"], file["size"])
    opening.preview(read_folder(folder))
