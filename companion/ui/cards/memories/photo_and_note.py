"""What is kept of a saved game beside its score: its photo and its note."""

from contextlib import suppress
from functools import partial

import flet as ft

from companion.logbook import memories
from companion.messages import Refusal
from companion.rules.campaign.progress import Progress
from companion.rules.records import limits
from companion.rules.records.campaign import Game
from companion.ui import links, theme
from companion.ui.cards.memories.enlarged_photos import photo_of
from companion.ui.cards.memories.note_panel import note_panel
from companion.ui.cards.memories.photos import Picture, use_photo_picker
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import MIDDLE, card, column, icon, row
from companion.ui.widgets.buttons import soft_button, tappable
from companion.ui.widgets.fields import Typed
from companion.ui.widgets.frame import panel, panel_width
from companion.ui.widgets.texts import body, clipped, heading, strong


@component
def Memories(progress: Progress, game: Game, width: float, back_to: str = "") -> ft.Control:
    """Draws a game's photo, note and buttons. Share returns to `back_to`, or to the game."""
    shell = current()
    pick, in_gesture = use_photo_picker(
        partial(memories.set_photo, shell.book, progress.campaign, game.id)
    )
    change_photo = partial(shell.panels.open, partial(_PhotoPanel, progress, game))
    share = links.game(progress, game.id, "share") + (f"?after={back_to}" if back_to else "")
    write = partial(_open_note, progress, game)
    # The app may have closed while the note was being typed.
    ft.use_effect(lambda: shell.tasks.later(partial(_keep_if_valid, progress, game)), [])
    actions = row(
        _action("camera", _("Photo"), *((change_photo,) if game.photo else (pick, in_gesture))),
        _action("edit", _("Note"), write),
        _action("share", _("Share"), partial(shell.navigation.go, share))
        if game.total is not None
        else None,
    )
    return column(
        actions, photo_of(progress, game, width), _note_card(progress, game, write), spacing=10
    )


def _note_card(progress: Progress, game: Game, write: Action) -> ft.Control | None:
    typed = memories.typed_note(current().book, progress.campaign, game.id)
    try:
        note = game.note if typed is None else limits.clean_note(typed)
    except Refusal as refusal:
        return card(
            heading(_("Note")),
            body(_("Not saved. {reason}", reason=said(refusal.message)), 14, theme.GOLD_TEXT),
            body((typed or "")[: limits.MAX_NOTE], **clipped(4)),
            soft_button(_("Change the note"), write),
        )
    return card(heading(_("Note")), body(note)) if note else None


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
    pick, in_gesture = use_photo_picker(
        partial(memories.set_photo, shell.book, progress.campaign, game.id)
    )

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


async def _keep_if_valid(progress: Progress, game: Game) -> None:
    """Saves the typed note if it is valid. Otherwise the note's card says what is wrong."""
    with suppress(Refusal):
        await memories.keep_note(current().book, progress.campaign, game.id)


def _open_note(progress: Progress, game: Game) -> None:
    shell, campaign = current(), progress.campaign
    waiting = memories.typed_note(shell.book, campaign, game.id)
    typed = Typed(game.note if waiting is None else waiting)

    async def store() -> None:
        await memories.type_note(shell.book, campaign, game.id, typed.text)

    async def keep() -> None:
        try:
            await memories.keep_note(shell.book, campaign, game.id)
        finally:
            shell.drawing.refresh()

    async def done() -> None:
        await memories.keep_note(shell.book, campaign, game.id)
        shell.panels.close()

    shell.panels.open(partial(note_panel, typed, store, done), keep=lambda: shell.tasks.later(keep))
