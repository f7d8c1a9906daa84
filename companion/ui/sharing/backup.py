"""Saving a backup or a spreadsheet, and what the players are told of it."""

from functools import partial

import flet as ft

from companion.logbook import memories, progress_bar
from companion.logbook.safekeeping import backups
from companion.messages import Message
from companion.ui.page.notices import Action
from companion.ui.sharing.hand_over import hand_over, second_place
from companion.ui.shell import current
from companion.ui.text import _, decimal, dotted, game_numbers, ngettext
from companion.ui.widgets.buttons import button, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, muted


def _missing_photos_words(gap: backups.MissingPhotos) -> str:
    cards = ngettext("{n} card", "{n} cards", gap.cards) if gap.cards else ""
    return dotted(game_numbers(gap.numbers) if gap.numbers else "", cards)


def lacking_photos(backup: backups.WrittenBackup) -> ft.Control:
    count = sum(len(gap.numbers) + gap.cards for gap in backup.lacking)
    return panel(
        ngettext("Saved without {n} photo", "Saved without {n} photos", count),
        body(
            ngettext(
                "Every game is in the backup, but this photo is lost or damaged on this device.",
                "Every game is in the backup, but these photos are lost or damaged on this device.",
                count,
            )
        ),
        *(tile(gap.group, _missing_photos_words(gap), leading="camera") for gap in backup.lacking),
        muted(_("An older backup may still have what is missing, so keep it.")),
        muted(second_place()),
        button(_("Got it"), current().panels.close),
        subtitle=backup.name,
    )


def only_here(games: int) -> str:
    return ngettext(
        "{n} game exists only on this device.", "{n} games exist only on this device.", games
    )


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
