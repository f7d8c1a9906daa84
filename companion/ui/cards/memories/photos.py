"""Showing a photo, and picking one. The page reduces it, in assets/web/photos.js."""

from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import flet as ft

from companion.logbook import memories
from companion.logbook.book import Change
from companion.messages import Message, Refusal
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import icon

_FAILURES = {
    "too large": Message("A photo can have {most} MB; this one is larger.", most=30),
    "no picture": Message("This file is not a picture that the phone can read."),
}


@component
def Picture(
    name: str,
    width: float,
    height: float,
    small: bool = False,
    whole: bool = False,
    fill: str = theme.SAND,
    brought: bytes | None = None,
) -> ft.Control:
    """Shows a photo, with a placeholder while the file is being read or if it is lost.

    `brought` is the picture of one that came in a file, and is not stored here yet.
    """
    source = use_source(name, small, brought)
    fit = ft.BoxFit.CONTAIN if whole else ft.BoxFit.COVER
    return ft.Container(
        ft.Image(source, width=width, height=height, fit=fit, exclude_from_semantics=True)
        if source
        else icon("camera", theme.MUTED),
        width=width,
        height=height,
        bgcolor=fill,
        alignment=ft.Alignment.CENTER,
        border_radius=10 if small else 18,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
    )


def use_source(name: str, small: bool = False, brought: bytes | None = None) -> str | bytes | None:
    """Returns what an image needs to show a photo, once the file has been read."""
    book, transfer = current().app.book, current().transfer
    (loaded, source), set_file = ft.use_state(tuple[str, str | bytes | None](("", None)))

    async def load() -> None:
        key = f"{name} {small}"
        with suppress(Refusal):
            if not (found := await transfer.known_source(key)):
                data = brought or (await memories.read_photo(book, name, small) if book else b"")
                found = await transfer.source(key, data)
            set_file((name, found))

    ft.use_effect(lambda: current().tasks.later(load), [name])
    return source if loaded == name else None


def use_photo_picker(
    store: Callable[[memories.Photo], Awaitable[Change]],
) -> tuple[Action, ft.ClientAction | None]:
    """Returns a photo button's action, and the client action that must run within the tap."""
    shell = current()

    async def keep(answer: Mapping[str, str]) -> None:
        if "failure" in answer:
            raise Refusal(_FAILURES[answer["failure"]])
        photo = memories.Photo(b64decode(answer["picture"]), b64decode(answer["thumbnail"]))
        change = await store(photo)
        shell.panels.close()
        shell.offer_undo(_("The photo is kept."), change)

    def await_photo() -> None:
        if not shell.link.is_open:
            raise Refusal(Message("Photos can be added only in the app’s web version."))
        shell.within_tap.listen("photo", keep)

    return await_photo, shell.within_tap.action("photo") if shell.link.is_open else None
