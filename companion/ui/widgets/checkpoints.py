"""A checkpoint in the history, where it can be corrected or removed."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.rules.campaign import Checkpoint
from companion.rules.kept import left_to_circles
from companion.rules.progress import Progress
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import body, column, muted, soft_button, switch, tile
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.losses import settle


def checkpoint_tile(shell: Shell, progress: Progress, checkpoint: Checkpoint) -> ft.Control:
    words = words_of(progress.edition)
    title = _("Copied from paper") if checkpoint.from_paper else _("Progress kept")
    floor = _("At least {checkmarks} by here", checkmarks=text.checkmarks(checkpoint.checkmarks))
    checkpoint = left_to_circles(progress, checkpoint)

    async def put(changed: Checkpoint | None) -> None:
        proposal = correcting.propose_checkpoint(progress, checkpoint.after, changed)
        done = (
            _("“{entry}” is changed.", entry=title)
            if changed
            else _("“{entry}” is removed.", entry=title)
        )
        await settle(shell, proposal, done, shell.navigation.path, can_keep=False)

    async def add_game() -> None:
        number = checkpoint.after + 1
        proposal = correcting.propose_scoreless(progress, number, from_paper=True)
        await settle(shell, proposal, _("Game {n} is inserted.", n=number), shell.navigation.path)

    def held(key: str) -> ft.Control:
        without = replace(checkpoint, achievements=checkpoint.achievements - {key})
        return switch(words.achievement(key), "", True, partial(put, without))

    def used(key: str) -> ft.Control:
        without = replace(checkpoint, used_cards=checkpoint.used_cards - {key})
        return switch(words.achievement(key), _("Single use: used"), True, partial(put, without))

    def keypad() -> ft.Control:
        keys = Keypad(checkpoint.checkmarks, lambda n: put(replace(checkpoint, checkmarks=n)))
        return panel(_("Change the checkmarks"), keys)

    def draw() -> ft.Control:
        return panel(
            title,
            body(floor),
            muted(
                _("This much stays yours, whatever the games before it say. Nothing counts twice.")
            ),
            column(*map(held, sorted(checkpoint.achievements, key=words.achievement)), spacing=0),
            *map(used, sorted(checkpoint.used_cards)),
            soft_button(_("Change the checkmarks"), partial(shell.panels.open, keypad)),
            soft_button(_("Add a game without a score"), add_game)
            if checkpoint.from_paper
            else None,
            soft_button(_("Remove from History"), partial(put, None)),
        )

    return tile(
        title, floor, partial(shell.panels.open, draw), leading="flag", fill=theme.GOLD_SOFT
    )
