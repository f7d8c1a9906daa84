"""The panel of the counting walk: one question at a time, and Save at the end."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.edition.lines import Input, Section
from companion.rules.sheet import cells, counting
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.counting import Step
from companion.rules.sheet.sheet import Sheet
from companion.rules.sheet.walk import Walk
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.page.notices import Action
from companion.ui.sheet import goals, keys, markers, questions, summary
from companion.ui.sheet.cell_rows import name_of
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.walk import Walker
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, icon, meter, row, spoken
from companion.ui.widgets.buttons import button, soft_button, tappable
from companion.ui.widgets.frame import panel, panel_width
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.speech import announced, introduced
from companion.ui.widgets.texts import body, clipped, muted, strong


def _open(editor: Editor, to: Callable[[Walk], Walk]) -> None:
    walker = Walker(editor)
    walker.move(to)
    editor.shell.panels.open(lambda: _Panel(walker, editor.changed), keep=walker.keep_typed)


def open_at(editor: Editor, line: str) -> None:
    _open(editor, lambda walk: walk.join(line))


def count_on(editor: Editor) -> None:
    _open(editor, Walk.count_on)


async def save(editor: Editor, blank_is_zero: bool = False) -> None:
    """Saves the sheet. First it asks about what would be given up, and names the empty cells."""
    keep = editor.purpose.save
    if not keep or questions.ask(editor, partial(save, editor, blank_is_zero)):
        return
    if editor.owed and not (blank_is_zero or editor.sheet.is_blank):
        _open(editor, lambda walk: walk.go(None))
    else:
        await editor.finish(lambda sheet: keep(counting.with_zeros(sheet, editor.kit, editor.owed)))


@component
def _Panel(walker: Walker, _changed: Signal) -> ft.Control:
    editor, walk = walker.editor, walker.walk
    ft.use_effect(partial(_show_question, editor.shell), [walk.place if walk.at else None])
    if walk.at is None:
        return _ending(walker)
    edition, step, kind = walk.kit.edition, walk.step, walk.rule.input
    has_markers, leading = walk.cell.line in edition.pad.with_markers, None
    if not (has_markers or kind is Input.ZONES):
        leading = art.of(walk.cell.line, edition, 72 if editor.shell.layout.width >= 360 else 56)
    confirm, skip = walker.confirm, partial(walker.from_cell, Walk.skip)
    onward = [_step_button(_("Skip"), skip)] if walk.can_skip else []
    if walk.is_answered:
        onward.append(_step_button(_("Next"), confirm, theme.GREEN if has_markers else None))
    elif kind is Input.BUILDING:
        onward.append(_step_button(_("None"), confirm, theme.SOFT))
    content = column(
        None if keys.is_cramped() else _progress(walk.sheet, walk.place + 1, len(walk.steps)),
        panel(
            _name(walk.sheet, step),
            None if has_markers else goals.lines(editor, goals.earned_in(editor, step), 4),
            *([_marker_rows(editor, step)] if has_markers else keys.number_keys(walker)),
            row(_way_back(walker), *onward, spacing=5),
            subtitle=_question(walk),
            leading=leading,
        ),
        spacing=10,
    )
    return introduced(_announcement(walk), content)


def _show_question(shell: Shell) -> None:
    """Scrolls a new step back to its top, on a screen where a step may not fit."""
    if (shell.layout.is_low or shell.layout.has_large_text) and shell.panels.scroll_to_top:
        shell.tasks.if_possible(shell.panels.scroll_to_top)


def _announcement(walk: Walk) -> str:
    """Tells a screen reader what is asked now. Within a step, it names only the cell."""
    is_first = walk.cell == Cell(walk.step[0], 0)
    name, title = name_of(walk.cell, walk.kit.edition), _name(walk.sheet, walk.step)
    has_markers = walk.cell.line in walk.kit.edition.pad.with_markers
    parts = (
        _("Step {n} of {all}", n=walk.place + 1, all=len(walk.steps)) if is_first else "",
        "" if has_markers or (is_first and name == title) else name,
        _question(walk) if is_first else "",
        # A low screen does not show the total.
        _("Total {n}, so far", n=walk.sheet.total) if keys.is_cramped() else "",
    )
    return text.listed(parts) or title


def _question(walk: Walk) -> str:
    (line, slot), sheet = walk.cell, walk.sheet
    if walk.rule.input is Input.ZONES:
        return _("How many tiles are in each flag’s closed zone?")
    worth = explanations.worth(line, walk.kit)
    if cells.is_sum(sheet, walk.kit, line):
        worth = markers.plain_points(sheet.game.points(line))
    return "\n".join(filter(None, (explanations.ask(line, sheet.edition, slot), worth)))


def _progress(sheet: Sheet, place: int, last: int) -> ft.Control:
    where = _("Step {n} of {all}", n=place, all=last)
    total = row(muted(_("Total so far")), strong(sheet.total, 18), spacing=6, tight=True)
    return column(
        row(
            spoken(where, muted(where), expand=True),
            spoken(_("Total {n}, so far", n=sheet.total), total, live_region=True),
        ),
        meter(place / last),
        spacing=4,
        margin=ft.Margin.symmetric(horizontal=4),
    )


def _marker_rows(editor: Editor, step: Step) -> ft.Control:
    return column(*(markers.titled_row(editor, line, panel_width()) for line in step), spacing=4)


def _name(sheet: Sheet, step: Step) -> str:
    words, rule = words_of(sheet.edition), sheet.edition.pad.lines[step[0]]
    if rule.section in (Section.OBJECTIVES, Section.FLAGS):
        return words.source(rule.section)
    return _("Buildings") if len(step) > 1 else words.line(step[0])


def _show_markers(walker: Walker) -> None:
    """Closes the panel, and shows the markers on the sheet."""
    walker.keep_typed()
    walker.editor.show_top()


def _way_back(walker: Walker) -> ft.Control:
    """Draws the button to the previous step, or to the objectives, with their points."""
    walk = walker.walk
    game, go_back = walk.sheet.game, partial(walker.move, Walk.back)
    if walk.place:
        step = walk.steps[walk.place - 1]
    else:
        step = walk.kit.edition.pad.sections[Section.OBJECTIVES]
        go_back = partial(_show_markers, walker)
    name = _name(walk.sheet, step)
    answer = str(game.points(*step)) if any(map(game.entry, step)) else "–"
    # A long name takes two small lines, in a button of the same height.
    size, words = 14 if len(name) <= 10 else 12, _("{line}:", line=name)
    face = row(
        ft.Container(icon("previous", theme.GREEN, 14), height=32),
        strong(words, size, theme.GREEN, expand=True, expand_loose=True, **clipped(2)),
        strong(answer, 15),
        spacing=6,
        alignment=ft.MainAxisAlignment.CENTER,
        data=Fitting.ONE_LINE,
    )
    return tappable(
        _("Back to {line}: {points}", line=name, points=answer),
        go_back,
        face,
        expand=3,
        border=ft.Border.all(1.5, theme.SAND),
        padding=ft.Padding.symmetric(vertical=5, horizontal=8),
    )


def _step_button(label: str, action: Action, fill: str | None = None) -> ft.Control:
    color = theme.on(fill) if fill else theme.GREEN
    return tappable(
        label,
        action,
        strong(label, 15, color, text_align=ft.TextAlign.CENTER, **clipped()),
        expand=2,
        bgcolor=fill,
        border=ft.Border.all(1.5, fill or theme.SAND),
        padding=ft.Padding.symmetric(vertical=12),
    )


def _ending(walker: Walker) -> ft.Control:
    editor, owed = walker.editor, walker.editor.owed
    sheet, purpose = editor.sheet, editor.purpose
    if not purpose.save:
        done = soft_button(_("Done"), editor.shell.panels.close, expand=2)
        keep = button(
            _("Keep in a group"), purpose.keep, theme.SOFT if owed else theme.GREEN, expand=3
        )
        finish = row(done, keep)
    elif owed:
        finish = soft_button(_("Save with 0 for these"), partial(save, editor, blank_is_zero=True))
    else:
        finish = button(_("Save"), partial(save, editor), padding=18, ripple=False)
    is_last_counted = not any(cell.line in walker.walk.steps[-1] for cell in owed)
    return panel(
        _("Still blank") if owed else _("All counted"),
        announced(body(text.listed(_owed_name(sheet, cell) for cell in owed)))
        if owed
        else summary.lines(sheet, sheet.lines(editor.kit, purpose.add_ons)),
        summary.total(sheet),
        row(_way_back(walker)) if is_last_counted else None,
        button(_("Count them"), partial(_count_owed, walker)) if owed else None,
        finish,
    )


def _count_owed(walker: Walker) -> None:
    """Goes to the first empty cell of the walk. Objectives come last, as they leave the panel."""
    editor, steps = walker.editor, walker.walk.steps
    if cell := next((c for c in editor.owed if any(c.line in step for step in steps)), None):
        walker.move(lambda walk: walk.go(cell))
    else:
        editor.show_top()
        editor.shell.notices.tell(_("Tap the markers that you completed."))


def _owed_name(sheet: Sheet, cell: Cell) -> str:
    name, lifted = name_of(cell, sheet.edition), sheet.lifted_from(cell.line)
    if not lifted:
        return name
    return _(
        "{building} (its {markers} came off)", building=name, markers="+".join(map(str, lifted))
    )
