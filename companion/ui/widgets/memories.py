"""What is kept of a saved game beside its score: its photo and its note."""

from functools import partial

import flet as ft

from companion.logbook import memories
from companion.rules.campaign import Game
from companion.rules.progress import Progress
from companion.ui import links, theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    MIDDLE,
    body,
    button,
    card,
    column,
    heading,
    icon,
    row,
    soft_button,
    strong,
    tappable,
)
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel, panel_width
from companion.ui.widgets.photos import Picture, photo_of, use_photo_picker


@component
def Memories(progress: Progress, game: Game, width: float, on_result: bool = False) -> ft.Control:
    shell = current()
    pick, in_gesture = use_photo_picker(progress.campaign, game)
    change_photo = partial(shell.panels.open, partial(_PhotoPanel, progress, game))
    share = links.game(progress, game.id, "share") + "?after=result" * on_result
    actions = row(
        _action("camera", _("Photo"), *((change_photo,) if game.photo else (pick, in_gesture))),
        _action("edit", _("Note"), partial(shell.panels.open, partial(_Note, progress, game))),
        _action("share", _("Share"), partial(shell.navigation.go, share))
        if game.total is not None
        else None,
    )
    note = card(heading(_("Note")), body(game.note)) if game.note else None
    return column(actions, photo_of(game, width), note, spacing=10)


def _action(
    picture: str, label: str, action: Action, in_gesture: ft.ClientAction | None = None
) -> ft.Control:
    face = column(
        icon(picture, theme.GREEN),
        strong(label, 14, theme.GREEN),
        spacing=2,
        horizontal_alignment=MIDDLE,
    )
    return tappable(
        label, action, face, in_gesture=in_gesture, expand=1, bgcolor=theme.SOFT, padding=8
    )


@component
def _PhotoPanel(progress: Progress, game: Game) -> ft.Control:
    shell = current()
    pick, in_gesture = use_photo_picker(progress.campaign, game)

    async def remove() -> None:
        change = await memories.set_photo(shell.book, progress.campaign, game.id, None)
        shell.panels.close()
        shell.offer_undo(_("The photo is removed."), change)

    return panel(
        _("Photo"),
        Picture(game.photo or "", panel_width(), panel_width(), whole=True),
        soft_button(_("Choose another photo"), pick, in_gesture=in_gesture),
        soft_button(_("Remove the photo"), remove),
    )


@component
def _Note(progress: Progress, game: Game) -> ft.Control:
    shell = current()
    typed = use_typed(game.note)
    saved = use_typed(game.note)

    async def keep() -> None:
        if (text := typed.text) != saved.text:
            await memories.set_note(shell.book, progress.campaign, game.id, text)
            saved.text = text

    async def done() -> None:
        await keep()
        shell.panels.close()

    # Back, or a tap beside the panel, keeps the note as well.
    ft.use_effect(lambda: None, [], cleanup=lambda: shell.tasks.later(keep))
    field = text_field(_("Note"), typed, multiline=True, min_lines=3, max_lines=6, autofocus=True)
    return panel(_("Note"), field, button(_("Done"), done))
