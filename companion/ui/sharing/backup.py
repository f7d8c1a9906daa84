"""What the players are told once a backup has been saved."""

import flet as ft

from companion.logbook.safekeeping import backups
from companion.ui.shell import current
from companion.ui.text import _, dotted, game_numbers, ngettext
from companion.ui.widgets.basics import body, button, muted, tile
from companion.ui.widgets.frame import panel


def second_place() -> str:
    return _("It is safer in a second place, such as your cloud storage or a mail to yourself.")


def _lacked(gap: backups.MissingPhotos) -> str:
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
        *(tile(gap.group, _lacked(gap), leading="camera") for gap in backup.lacking),
        muted(_("An older backup may still have what is missing, so keep it.")),
        muted(second_place()),
        button(_("Got it"), current().panels.close),
        subtitle=backup.name,
    )
