"""Deeds that leave an edit open while the game changes, and save it later."""

from dataclasses import replace

from companion.logbook import correcting
from companion.rules.sheet import editing, fields
from companion.rules.sheet.sheet import Sheet
from tests.logbook.histories.changing import settle
from tests.logbook.histories.family import GROUP, deed


def _open_edits(phone):
    keys = ((correcting.edit_key(GROUP, one.game.id), one) for one in phone.now.outcomes)
    return [(draft, one) for key, one in keys if (draft := phone.book.drafts.get(key))]


def _values(sheet):
    """Maps each field to what a player reads there."""
    game = sheet.game
    lines = {line: game.points(line) for line in sheet.edition.pad.lines}
    details = ("played_on", "players", "minutes", "note", "counts")
    return {**lines, "total": sheet.just_total, **{name: getattr(game, name) for name in details}}


@deed(6)
async def leave_an_edit(family, phone):
    dice, edition = family.dice, phone.now.edition
    game = dice.choice(phone.campaign.games[-2:])
    key, start = correcting.edit_key(GROUP, game.id), editing.begin(game, edition)
    edit = editing.rebased(phone.book.drafts.get(key) or start, start.saved)
    match dice.choice(("note", "date", "minutes", "score")):
        case "note":
            edit = replace(edit, game=replace(edit.game, note=family.word()))
        case "date":
            edit = edit.with_date(family.day())
        case "minutes":
            edit = edit.with_minutes(dice.randint(30, 90))
        case _ if edit.just_total is not None or not edit.game.entries:
            edit = edit.with_total(dice.randint(60, 300))
        case _:
            edit = edit.with_number(
                dice.choice(edition.pad.base_lines[-2:]), 0, dice.randint(1, 20)
            )
    phone.book.drafts.put(key, edit)


@deed(6)
async def save_an_edit(family, phone):
    """Each field has the edit's value if that touched it, and else the game's, or was asked."""
    if not (edits := _open_edits(phone)):
        return None
    dice, edition = family.dice, phone.now.edition
    draft, outcome = dice.choice(edits)
    saved = Sheet.of(outcome.game, edition)
    edit = editing.rebased(draft, saved)
    began, typed, now, shown = map(_values, (draft.saved, draft, saved, edit))
    asked = editing.disputed(edit)
    for field, value in shown.items():
        is_touched = typed[field] != began[field]
        assert value == (typed if is_touched else now)[field]
        assert field in asked or not (is_touched and began[field] != now[field] != value)
    for field in asked:
        family.tally["DisputedField"] += 1
        both = editing.keeping_both_notes(edit) if field == fields.NOTE else None
        answers = (editing.keeping_own(edit, field), editing.keeping_saved(edit, field), both)
        edit = dice.choice(answers) or answers[0]
    if edit.has_two_scores:
        edit = dice.choice(
            (edit.without_total(), edit.with_total(edit.just_total or edit.total_aside))
        )
    change = await settle(family, phone, correcting.propose_edit(phone.now, outcome, edit))
    game = phone.now.outcome(outcome.game.id).game
    assert (game.total or 0, game.note) == (edit.total, edit.game.note)
    assert (game.played_on, game.minutes) == (edit.game.played_on, edit.game.minutes)
    assert game.photo == outcome.game.photo
    return change
