"""Showing a photo, enlarging it, and picking one. The page reduces it, in assets/web/photos.js."""

from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

import flet as ft

from companion.logbook import memories
from companion.logbook.book import Change
from companion.messages import Message, Refusal
from companion.rules.records.campaign import Game
from companion.ui import theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import icon, soft_button, spoken, tappable
from companion.ui.widgets.frame import buttons, whole_screen

_FAILURES = {
    "too large": Message("A photo can have {most} MB; this one is larger.", most=30),
    "no picture": Message("This file is not a picture that the phone can read."),
}
_BUTTON_ZOOM = 2.5
_MOST_ZOOM = 6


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
    source = _use_source(name, small, brought)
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


def _use_source(name: str, small: bool = False, brought: bytes | None = None) -> str | bytes | None:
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


def card_photo(name: str, title: str, width: float, height: float) -> ft.Control:
    """Shows the photo of a card. A tap opens it full-screen, under `title`."""
    sign = ft.Container(
        icon("plus", theme.GREEN, 20), bgcolor=theme.CARD, border_radius=18, padding=8, margin=8
    )
    face = ft.Stack(
        [Picture(name, width, height, whole=True), sign], alignment=ft.Alignment.TOP_RIGHT
    )
    enlarge = partial(current().panels.fill_screen, partial(_Enlarged, name, title))
    return tappable(_("Photo of our card"), enlarge, face, border_radius=18)


@component
def _Enlarged(name: str, title: str) -> ft.Control:
    """A photo that two fingers or a button can zoom, and one finger can move."""
    source = _use_source(name)
    size = ft.use_memo(lambda: [current().layout.width, current().layout.height], [])

    def measure(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        size[:] = event.width, event.height

    async def zoom_in() -> None:
        # Flet zooms about the top left corner, so the middle is moved back into view.
        await viewer.reset()
        await viewer.zoom(_BUTTON_ZOOM)
        await viewer.pan(*(side / 2 * (1 / _BUTTON_ZOOM - 1) for side in size))

    shown = (
        ft.Image(source, fit=ft.BoxFit.CONTAIN, semantics_label=_("Photo of our card"))
        if source
        else ft.Container(icon("camera", theme.MUTED), alignment=ft.Alignment.CENTER)
    )
    viewer = ft.InteractiveViewer(shown, min_scale=1, max_scale=_MOST_ZOOM, on_size_change=measure)
    return whole_screen(
        title,
        ft.Stack([viewer], fit=ft.StackFit.EXPAND),
        buttons(
            soft_button(_("Zoom out"), viewer.reset, expand=1),
            soft_button(_("Zoom in"), zoom_in, expand=1),
        ),
    )


def photo_of(game: Game, width: float) -> ft.Control | None:
    if not game.photo:
        return None
    return spoken(_("Photo of the landscape"), Picture(game.photo, width, width * 0.75), image=True)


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
