"""Keeping a quick game: choosing its group, and then saving it as that group's next game."""

from functools import partial

import flet as ft

from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey
from companion.messages import Message, Refusal
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.sheet import quick
from companion.rules.sheet.sheet import Sheet
from companion.ui import links, text, theme
from companion.ui.cards.group.new_group import Naming
from companion.ui.page.notices import Notice
from companion.ui.sheet import steps
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.purpose import Purpose
from companion.ui.text import _
from companion.ui.widgets.basics import hexagon
from companion.ui.widgets.buttons import button, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body


def ask_for_group(editor: Editor, naming: Naming) -> None:
    """Offers the groups of the game's edition and a new one. Refuses an empty sheet."""
    editor.sheet.scored()
    book, edition = editor.shell.book, editor.kit.edition
    known = [g for g in book.groups() if g.edition_key == edition.key and not g.archived]
    if known:
        offered = [*map(book.progress_of, known)]
        editor.shell.panels.open(partial(_which_group, editor, naming, offered))
    else:
        editor.shell.panels.open(partial(_new_group, editor, naming))


def _which_group(editor: Editor, naming: Naming, offered: list[Progress]) -> ft.Control:
    shell = editor.shell

    def one(progress: Progress) -> ft.Control:
        number = len(progress.outcomes) + 1
        has_sheet = shell.book.drafts.get(DraftKey(progress.campaign.id))
        return tile(
            progress.campaign.name,
            text.dotted(
                _("As game {n}", n=number), _("Its unsaved sheet stays") if has_sheet else ""
            ),
            partial(_save_in, editor, progress),
            leading=hexagon(number, size=44),
            fill=theme.SOFT,
        )

    new = tile(
        _("New group"),
        _("As game {n}", n=1),
        partial(shell.panels.open, partial(_new_group, editor, naming)),
        leading=hexagon("plus", theme.GOLD, 44),
        fill=theme.GOLD_SOFT,
    )
    return panel(_("Which group played?"), *map(one, offered), new)


def _new_group(editor: Editor, naming: Naming) -> ft.Control:
    edition = editor.kit.edition

    async def create() -> None:
        group = groups.unsaved_group(
            editor.shell.book, naming.name.text, naming.names, editor.purpose.add_ons, edition
        )
        await _save_in(editor, replay(group))

    return panel(
        _("New group"),
        body(_("This will be its first game."), margin=ft.Margin(4, 0, 4, 6)),
        *naming.fields(edition, create),
        body(_("A new group starts with its boxes closed. All your points count."), 14)
        if editor.kit.boxes
        else None,
        button(_("Save"), create, padding=18),
    )


async def _save_in(editor: Editor, progress: Progress) -> None:
    """Saves the quick game in a group. Save first asks about blank lines, the group's included."""
    shell, group = editor.shell, progress.campaign

    async def save(sheet: Sheet) -> None:
        try:
            game_id, change = await scoring.keep_quick_game(shell.book, group, sheet.scored())
        except Refusal as refusal:
            raise Refusal(Message("Not saved. {reason}", reason=refusal.message)) from refusal
        shell.navigation.go(links.game(progress, game_id, "result"))

        async def undo() -> None:
            await shell.book.undo(change)
            shell.navigation.go(links.with_or_without_group(None, sheet.edition, "quick"))

        shell.notices.tell(Notice(_("Kept in {name}.", name=group.name), undo=undo))

    purpose = Purpose(save=save, add_ons=editor.purpose.add_ons | group.add_ons)
    await steps.save(editor.for_panel(quick.joined(editor.kit, progress.kit), purpose))
