"""What Save asks where two things were entered, and only one of them can stay."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.rules.edition.lines import TOTAL
from companion.rules.sheet import editing, fields
from companion.rules.sheet.sheet import Sheet
from companion.ui import text, theme
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.sheet.editor import Editor
from companion.ui.text import _
from companion.ui.widgets.buttons import soft_button, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import strong

_Choose = Callable[[Callable[[Sheet], Sheet]], Awaitable[None]]


def ask(editor: Editor, go_on: Callable[[], Awaitable[None]]) -> bool:
    """Asks the first question, and calls `go_on` after its answer. False if there is none."""

    async def choose(answer: Callable[[Sheet], Sheet]) -> None:
        editor.change(answer)
        editor.shell.panels.drop()
        await go_on()

    sheet = editor.sheet
    if disputed := editing.disputed(sheet):
        editor.shell.panels.open(partial(_dispute, sheet, disputed[0], choose))
    elif sheet.has_two_scores:
        editor.shell.panels.open(partial(_two_scores, editor, choose))
    else:
        return False
    editor.shell.taps.turn_page()
    return True


def _two_scores(editor: Editor, choose: _Choose) -> ft.Control:
    sheet, save = editor.sheet, editor.purpose.save
    total, lines = sheet.just_total or sheet.total_aside or 0, sheet.game.total or 0

    async def save_total() -> None:
        if save:
            await editor.finish(lambda now: save(now.with_total(total)))

    def option(title: str, goes: str, points: int, action: Action) -> ft.Control:
        return tile(
            title, goes, action, trailing=strong(points, 28), says=str(points), fill=theme.SOFT
        )

    keep_lines = partial(choose, Sheet.without_total)
    return panel(
        _("Which score is right?"),
        option(_("Keep the details"), _("The total that you typed is erased."), lines, keep_lines),
        option(
            _("Keep the total"), _("The details that you entered are erased."), total, save_total
        ),
    )


def _dispute(edit: Sheet, field: str, choose: _Choose) -> ft.Control:
    def option(title: str, sheet: Sheet, keep: Callable[[Sheet, str], Sheet]) -> ft.Control:
        answer = partial(choose, lambda now: keep(now, field))
        return tile(title, _name_and_value(sheet, field)[1] or "–", answer, fill=theme.SOFT)

    both = partial(choose, lambda now: editing.keeping_both_notes(now) or now)
    has_both = field == fields.NOTE and editing.keeping_both_notes(edit)
    return panel(
        _name_and_value(edit, field)[0],
        option(_("Keep what is saved"), edit.saved or edit, editing.keeping_saved),
        option(_("Keep my edit"), edit, editing.keeping_own),
        soft_button(_("Keep both"), both) if has_both else None,
        subtitle=_("The saved game says something else here. Which is right?"),
    )


def _name_and_value(sheet: Sheet, field: str) -> tuple[str, str]:
    """Returns a field's name and its value in words."""
    game = sheet.game
    if field in sheet.edition.pad.lines:
        parts, points = game.parts(field), str(game.points(field)) if game.entry(field) else ""
        value = f"{'+'.join(map(str, parts))} = {points}" if len(parts) > 1 else points
        return words_of(sheet.edition).line(field), value
    return {
        TOTAL: (_("Just the total"), str(sheet.just_total or _("Enter the details"))),
        fields.DATE: (_("Date"), text.short_date(game.played_on)),
        fields.PLAYERS: (_("Who played"), text.listed(game.players)),
        fields.MINUTES: (_("Duration"), text.duration(game.minutes)),
        fields.NOTE: (_("Note"), game.note),
        fields.COUNTS: (_("Does not count"), _("No") if game.counts else _("Yes")),
    }[field]
