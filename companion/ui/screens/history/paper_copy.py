"""What was copied from paper, in the history. This is the one place that corrects it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.rules.campaign import paper as rules
from companion.rules.campaign.progress import Progress
from companion.rules.edition.track import Path
from companion.rules.records.campaign import PaperCopy
from companion.ui import text, theme
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.editions import words_of
from companion.ui.map.map_picture import path_circles, path_name
from companion.ui.screens.history.kept_progress import correct_entry
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import chevron, column
from companion.ui.widgets.buttons import soft_button, switch, tile
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body, muted

_Draw = Callable[[Progress, PaperCopy], ft.Control]


def paper_tile(progress: Progress, paper: PaperCopy) -> ft.Control:
    return tile(
        _("Copied from paper"),
        _amounts(paper),
        partial(_open, progress, _overview),
        leading="flag",
        fill=theme.GOLD_SOFT,
    )


def _amounts(paper: PaperCopy) -> str:
    spaces = len(paper.blossom_spaces)
    return text.dotted(
        text.checkmarks(paper.checkmarks),
        ngettext("{n} blossom space", "{n} blossom spaces", spaces) if spaces else "",
    )


def _open(seen: Progress, draw: _Draw) -> None:
    """Opens a panel that follows what is stored, so several corrections can be made in a row."""

    def drawn() -> ft.Control:
        now = current().latest(seen)
        return draw(now, now.campaign.paper or PaperCopy(0))

    current().panels.open(drawn)


async def _save_copy(progress: Progress, paper: PaperCopy | None) -> None:
    proposal = correcting.propose_paper(progress, paper)
    await correct_entry(_("Copied from paper"), proposal, removes=not paper)


async def _tick(progress: Progress, paper: PaperCopy) -> None:
    """Applies a tick and keeps the panel open, unless more than the tapped thing would be lost."""
    proposal = correcting.propose_paper(progress, paper)
    if proposal.correction.goes_beyond_one_tick:
        await _save_copy(progress, paper)
    else:
        await correcting.apply(current().book, proposal)


def _overview(progress: Progress, paper: PaperCopy) -> ft.Control:
    shell = current()

    async def add_game() -> None:
        number = progress.campaign.paper_games + 1
        proposal = correcting.propose_scoreless(progress, number, from_paper=True)
        await apply_or_ask(
            shell, proposal, _("Game {n} is inserted.", n=number), shell.navigation.path
        )

    def used(key: str) -> ft.Control:
        changed = replace(paper, used_cards=paper.used_cards ^ {key})
        name = words_of(progress.edition).achievement(key)
        return switch(
            name, _("Already used"), key in paper.used_cards, partial(_tick, progress, changed)
        )

    def step(label: str, draw: _Draw) -> ft.Control:
        return soft_button(label, partial(_open, progress, draw))

    cards = rules.single_use_cards(progress)
    return panel(
        _("Copied from paper"),
        body(_amounts(paper)),
        muted(_("Checkmarks from games in the app are added to these.")),
        column(*map(used, cards), spacing=0) if cards else None,
        step(_("Change the checkmarks"), _checkmarks),
        step(_("Change the achievements"), _achievements),
        step(_("Change the blossom spaces"), _blossom_paths)
        if rules.can_list_spaces(progress, paper)
        else None,
        soft_button(_("Add a game without a score"), add_game),
        soft_button(_("Remove from History"), partial(_save_copy, progress, None)),
    )


def _checkmarks(progress: Progress, paper: PaperCopy) -> ft.Control:
    keys = Keypad(paper.checkmarks, lambda n: _save_copy(progress, replace(paper, checkmarks=n)))
    return panel(
        _("Change the checkmarks"), keys, subtitle=_("All on your paper sheet, placed or not")
    )


def _achievements(progress: Progress, paper: PaperCopy) -> ft.Control:
    words = words_of(progress.edition)

    def one(key: str) -> ft.Control:
        changed = replace(paper, achievements=paper.achievements ^ {key})
        return switch(
            words.achievement(key),
            "",
            key in paper.achievements,
            partial(_save_copy, progress, changed),
        )

    keys = sorted(rules.tickable(progress, paper), key=words.achievement)
    return panel(
        _("Change the achievements"),
        column(*map(one, keys), spacing=0),
        subtitle=_("To get a card from the map, check its circles there."),
    )


def _blossom_paths(progress: Progress, paper: PaperCopy) -> ft.Control:
    edition = progress.edition

    def one(path: Path) -> ft.Control:
        spaces = edition.map.spaces_on(path)
        return tile(
            path_name(path, edition),
            _("{n} of {all}", n=len(paper.blossom_spaces.intersection(spaces)), all=len(spaces)),
            partial(_open, progress, partial(_blossom_path, path)),
            trailing=chevron(),
        )

    paths = edition.blossoms.track.paths if edition.blossoms else ()
    return panel(_("Change the blossom spaces"), column(*map(one, paths), spacing=0))


def _blossom_path(path: Path, progress: Progress, paper: PaperCopy) -> ft.Control:
    async def toggle(space: str) -> None:
        await _tick(progress, rules.with_space_toggled(paper, progress.edition, space))

    return panel(
        path_name(path, progress.edition),
        path_circles(path, paper.blossom_spaces, toggle, lambda _space: True, progress.edition),
        soft_button(_("Done"), partial(_open, progress, _blossom_paths)),
        subtitle=_("Copied from paper"),
    )
