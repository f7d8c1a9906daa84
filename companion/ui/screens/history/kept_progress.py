"""Kept progress in the history, where it can be given up in part or in whole."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import KeptProgress
from companion.ui import explanations, text, theme
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import soft_button, switch, tile
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, muted


async def correct_entry(title: str, proposal: correcting.Proposal, removes: bool) -> None:
    """Changes or removes an entry of History that is no game."""
    shell, done = current(), _("“{entry}” is changed.", entry=title)
    if removes:
        done = _("“{entry}” is removed.", entry=title)
    await apply_or_ask(shell, proposal, done, shell.navigation.path, can_keep=False)


def kept_tile(progress: Progress, entry: KeptProgress) -> ft.Control:
    shell, words, title = current(), words_of(progress.edition), _("Unlocks you kept")
    achievements = sorted(entry.achievements, key=words.achievement)
    spaces, nothing = len(entry.blossom_spaces), KeptProgress(entry.after)
    amounts = text.dotted(
        ngettext("{n} checked circle", "{n} checked circles", entry.circles)
        if entry.circles
        else "",
        f"+{text.checkmarks(entry.checkmarks)}" if entry.checkmarks else "",
        ngettext("{n} blossom space", "{n} blossom spaces", spaces) if spaces else "",
    )

    async def put(changed: KeptProgress) -> None:
        await correct_entry(title, correcting.propose_kept(progress, changed), changed == nothing)

    def held(key: str, detail: str, without: KeptProgress) -> ft.Control:
        return switch(words.achievement(key), detail, True, partial(put, without))

    def keypad() -> ft.Control:
        keys = Keypad(entry.checkmarks, lambda n: put(replace(entry, checkmarks=n)))
        return panel(_("Change the checkmarks"), keys)

    def draw() -> ft.Control:
        listed = (
            *(
                held(k, "", replace(entry, achievements=entry.achievements - {k}))
                for k in achievements
            ),
            *(
                held(k, _("Already used"), replace(entry, used_cards=entry.used_cards - {k}))
                for k in sorted(entry.used_cards)
            ),
            *(
                held(k, _("Ready to use once"), replace(entry, ready_cards=entry.ready_cards - {k}))
                for k in sorted(entry.ready_cards)
            ),
        )
        return panel(
            title,
            body(amounts) if amounts else None,
            muted(_("You keep these, even if earlier games change.")),
            body(explanations.ahead(progress.ahead), 14, theme.GOLD_TEXT)
            if progress.ahead
            else None,
            column(*listed, spacing=0) if listed else None,
            soft_button(_("Change the checkmarks"), partial(shell.panels.open, keypad))
            if entry.checkmarks
            else None,
            soft_button(_("Remove from History"), partial(put, nothing)),
        )

    cards = (*achievements, *sorted(entry.used_cards | entry.ready_cards))
    detail = text.dotted(amounts, text.listed(map(words.achievement, cards)))
    return tile(
        title, detail, partial(shell.panels.open, draw), leading="flag", fill=theme.GOLD_SOFT
    )
