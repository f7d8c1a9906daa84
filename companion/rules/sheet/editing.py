"""Editing a saved game, which may itself change while the edit is open.

A field is touched if it differs from the edit's `saved` sheet. It is disputed if the game has since
got yet another value for it, and Save then asks which is right.
"""

from dataclasses import replace

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.records.both_texts import both_notes
from companion.rules.records.campaign import Game
from companion.rules.sheet import fields
from companion.rules.sheet.sheet import Sheet


def begin(game: Game, edition: Edition) -> Sheet:
    """Opens an edit in which nothing is touched."""
    saved = Sheet.of(game, edition)
    return replace(saved, saved=saved)


def rebased(edit: Sheet, saved: Sheet) -> Sheet:
    """Applies the touched fields to the sheet of the game as it is saved now.

    Releases up to 1.2 did not store what an edit began with, so all that differs is disputed.
    """
    different = fields.differing(edit, saved)
    if edit.saved is None:
        touched = changed = different
    else:
        touched, changed = fields.differing(edit, edit.saved), fields.differing(saved, edit.saved)
        if not changed:
            return edit
    clashing = edit.disputed.union(changed).intersection(touched, different)
    sheet = fields.copied(touched, edit, saved).with_buildings_checked(*touched)
    return replace(sheet, saved=saved, disputed=clashing)


def with_other_reduced(sheet: Sheet, before: Sheet, saved: Sheet) -> Sheet:
    """Takes the points of a newly filled line out of `other`.

    Where a game was saved with a total and only some lines, `other` stands for the rest.
    """
    pad = sheet.edition.pad
    unknown = [line for line in pad.lines if not saved.game.entry(line)]
    rest, found = saved.game.points(OTHER), sheet.game.points(*unknown)
    if not rest or found == before.game.points(*unknown) or set(unknown).isdisjoint(pad.base_lines):
        return sheet
    return sheet.with_points(OTHER, max(0, rest - found))


def disputed(edit: Sheet) -> tuple[str, ...]:
    """Lists the fields that Save must ask about."""
    different = fields.differing(edit, edit.saved) if edit.saved and edit.disputed else ()
    return tuple(field for field in different if field in edit.disputed)


def keeping_own(edit: Sheet, field: str) -> Sheet:
    return replace(edit, disputed=edit.disputed - {field})


def keeping_saved(edit: Sheet, field: str) -> Sheet:
    sheet = fields.copied([field], edit.saved or edit, keeping_own(edit, field))
    return sheet.with_buildings_checked(field)


def keeping_both_notes(edit: Sheet) -> Sheet | None:
    """Joins the edit's note and the saved one. Returns None if one is empty or they do not fit."""
    notes = ((edit.saved or edit).game.note, edit.game.note)
    if not (all(notes) and (both := both_notes(*notes))):
        return None
    return replace(keeping_own(edit, fields.NOTE), game=replace(edit.game, note=both))
