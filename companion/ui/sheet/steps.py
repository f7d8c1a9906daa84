"""The panel of the counting walk: one question at a time, and Save at the end."""

from functools import partial

import flet as ft

from companion.rules import counting
from companion.rules.counting import Step
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import Input, Section
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.page.drawing import Signal
from companion.ui.page.notices import Action
from companion.ui.sheet import goals, keys, markers, score_line
from companion.ui.sheet.editor import Editor
from companion.ui.sheet.walk import END, Walk, slot_value
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    body,
    button,
    clipped,
    column,
    icon,
    meter,
    muted,
    row,
    soft_button,
    spoken,
    strong,
    tappable,
)
from companion.ui.widgets.frame import panel, panel_width

# These show plain points among their keys.
_PLAIN = (Input.POINTS, Input.ZONES, Input.MARKERS, Input.BUILDING)


def open_picker(editor: Editor, line: str, slot: int = 0) -> None:
    """Joins the walk at that line."""
    walk = Walk(editor, line, slot)
    if line != END and not slot:
        walk.join(line)
    editor.shell.panels.open(lambda: _Panel(walk, editor.changed))


def count_on(editor: Editor) -> None:
    left = counting.steps_left(editor.sheet, editor.kit, editor.purpose.add_ons)
    open_picker(editor, left[0][0] if left else END)


async def save(editor: Editor) -> None:
    """Names the blank lines first, if there are any."""
    if _forgotten(editor) and not editor.sheet.is_blank:
        open_picker(editor, END)
    elif editor.purpose.save:
        await editor.finish(editor.purpose.save)


def _forgotten(editor: Editor) -> tuple[str, ...]:
    blank = counting.blank_lines(editor.sheet, editor.kit, editor.purpose.add_ons)
    if editor.purpose.asks_for_blanks:
        return blank
    # A correction answers only for a line that it has begun, such as some of the hearts.
    now, before = editor.sheet.game, editor.start.game
    begun = (line for line in blank if now.entry(line) != before.entry(line))
    return tuple(line for line in begun if line in editor.kit.edition.pad.with_slots)


@component
def _Panel(walk: Walk, _changed: Signal) -> ft.Control:
    editor, steps, place = walk.editor, walk.steps, walk.place
    if place == len(steps):
        return _ending(walk)
    edition, step = editor.kit.edition, steps[place]
    has_markers = walk.line in edition.pad.with_markers
    answering: list[ft.Control | None]
    if has_markers:
        title, leading, answering = _name(editor.sheet, step, 0), None, [_marker_rows(editor, step)]
        is_answered = any(map(editor.sheet.game.entry, step))
    else:
        title, answering = words_of(edition).slot(walk.line, walk.slot), keys.number_keys(walk)
        leading = art.of(walk.line, edition, 72 if editor.shell.layout.width >= 360 else 56)
        is_answered = slot_value(editor.sheet, walk.line, walk.slot) is not None
    worth = explanations.worth(walk.line, editor.kit)
    if walk.is_further_flag:
        worth = _("Now the next flag of this colour.")
    elif walk.rule.input not in _PLAIN and editor.sheet.has_plain_points(walk.line):
        worth = markers.plain_points(editor.sheet.game.points(walk.line))
        is_answered = True
    if is_answered:
        onward = [_step_button(_("Next"), walk.confirm, theme.GREEN if has_markers else None)]
    elif walk.rule.input is Input.BUILDING:
        nothing = _step_button(_("None"), walk.confirm, theme.SOFT)
        onward = [_step_button(_("Skip"), walk.skip), nothing]
    else:
        onward = [_step_button(_("Skip"), walk.skip)]
    return column(
        _progress(editor.sheet, place, len(steps) - 1),
        panel(
            title,
            None if has_markers else goals.lines(editor, goals.earned_in(editor, step), 4),
            *answering,
            row(_way_back(walk), *onward, spacing=5),
            subtitle="\n".join(
                filter(None, (explanations.ask(walk.line, edition, walk.slot), worth))
            ),
            leading=leading,
        ),
        spacing=10,
    )


def _progress(sheet: Sheet, place: int, last: int) -> ft.Control:
    where = _("Line {n} of {all}", n=place, all=last) if place else ""
    total = row(muted(_("Total so far")), strong(sheet.total, 18), spacing=6, tight=True)
    return column(
        row(
            spoken(where, muted(where), expand=True) if where else ft.Container(expand=True),
            spoken(_("Total {n}, so far", n=sheet.total), total),
        ),
        meter(place / max(1, last)),
        spacing=4,
        margin=ft.Margin.symmetric(horizontal=4),
    )


def _marker_rows(editor: Editor, step: Step) -> ft.Control:
    return column(*(markers.titled_row(editor, line, panel_width()) for line in step), spacing=4)


def _name(sheet: Sheet, step: Step, slot: int) -> str:
    words, rule = words_of(sheet.edition), sheet.edition.pad.lines[step[0]]
    if rule.section is Section.OBJECTIVES:
        return words.source(rule.section)
    return _("Buildings") if len(step) > 1 else words.slot(step[0], slot)


def _way_back(walk: Walk) -> ft.Control | None:
    """The previous answer."""
    if walk.previous is None:
        return None
    (line, slot), sheet = walk.previous, walk.editor.sheet
    step = next(step for step in walk.steps if line in step)
    if line in sheet.edition.pad.with_slots and line == walk.line:
        answer = str(value) if (value := slot_value(sheet, line, slot)) is not None else "–"
    else:
        answer = str(sheet.game.points(*step)) if any(map(sheet.game.entry, step)) else "–"
    is_whole = line != walk.line and line in sheet.edition.pad.with_slots
    name = words_of(sheet.edition).line(line) if is_whole else _name(sheet, step, slot)
    face = row(
        icon("previous", theme.GREEN, 14),
        strong(
            _("{line}:", line=name), 14, theme.GREEN, expand=True, expand_loose=True, **clipped()
        ),
        strong(answer, 15),
        spacing=6,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    return tappable(
        _("Back to {line}: {points}", line=name, points=answer),
        partial(walk.go, line, slot),
        face,
        expand=3,
        border=ft.Border.all(1.5, theme.SAND),
        padding=ft.Padding.symmetric(vertical=12, horizontal=8),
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


def _ending(walk: Walk) -> ft.Control:
    editor, blank = walk.editor, _forgotten(walk.editor)
    sheet, purpose = editor.sheet, editor.purpose

    async def accept() -> None:
        if purpose.save:
            keep = purpose.save
            await editor.finish(lambda sheet: keep(sheet.with_zeros(_forgotten(editor))))

    if not purpose.save:
        finish = button(_("Done"), editor.shell.panels.close)
    elif blank:
        finish = soft_button(_("Save with 0 for these"), accept)
    else:
        finish = button(_("Save"), partial(save, editor), padding=18)
    names = text.listed(map(words_of(sheet.edition).line, blank))
    return panel(
        _("Still blank") if blank else _("All counted"),
        body(names) if blank else None,
        score_line.standing(editor, sheet.total, purpose.earns(sheet)),
        None if blank else goals.met(editor),
        row(keys.another_flag(walk, walk.just_flagged)) if walk.just_flagged else None,
        None if blank else row(_way_back(walk)),
        button(_("Count them"), partial(walk.join, blank[0])) if blank else None,
        finish,
    )
